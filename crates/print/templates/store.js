// The store of a person's work, for the HTML puzzle and for the site.

/**
 * A JSON object that the browser keeps under one key. Each change is made to the newest saved
 * state, so that no tab undoes another's, and a change that deletes can be taken back.
 * @template {object} State
 */
class WorkStore {
  /** A write reaches the other tabs well within this time. */
  static #CROSSING_MS = 5000;
  static #MOST_WRITERS = 8;

  /** @type {State} */
  value;
  /** Whether the browser took the last change. If not, the change lasts as long as the page. */
  isSaved = true;
  #key;
  #initial;
  #lineFields;
  #area;
  /** @type {string | null} The saved text that this tab last read or wrote. */
  #seen = null;
  /** @type {(() => void)[]} */
  #listeners = [];
  #writer = Math.random().toString(36).slice(2);
  #writes = 0;
  /** @type {[writer: string, writes: number][]} How many writes of each recent tab the state includes. */
  #included = [];
  /** @type {{number: number, time: number, before: State, after: State}[]} Those that another tab may not have seen. */
  #recent = [];

  /**
   * @param {string} key
   * @param {State} initial It stands in for each saved field that is absent or of another type.
   * @param {object} [options]
   * @param {string[]} [options.lineFields] The fields whose text is a list, and so merges by line.
   * @param {"localStorage" | "sessionStorage"} [options.area] The second is one tab's own.
   */
  constructor(key, initial, { lineFields = [], area = "localStorage" } = {}) {
    this.#key = key;
    this.#initial = initial;
    this.#lineFields = lineFields;
    this.#area = area;
    this.value = initial;
    this.refresh();
    // A page that was frozen, or that Back has restored, has missed the storage events meanwhile.
    for (const type of ["storage", "pageshow", "focus"]) addEventListener(type, () => this.refresh());
  }

  /** @param {() => void} listener Is called after each change, whichever tab made it. */
  subscribe(listener) {
    this.#listeners.push(listener);
  }

  /** Takes in what other tabs have saved. */
  refresh() {
    const text = this.#read();
    // If the storage has been cleared, this page has the only copy.
    if (text === this.#seen || text === null) return;
    const { state, included } = this.#parse(text);
    this.value = this.isSaved ? state : this.#merge(this.#parse(this.#seen).state, this.value, state);
    this.#seen = text;
    this.#included = included ?? [];
    // Browsers do not lock their storage, so of two writes at one moment the second lacks the first.
    const known = new Map(included).get(this.#writer) ?? 0;
    const crossed = included ? this.#recentWrites().filter(({ number }) => number > known) : [];
    for (const { before, after } of crossed) this.value = this.#merge(before, after, this.value);
    if (crossed.length > 0) this.#write();
    this.#listeners.forEach((listener) => listener());
  }

  /**
   * @param {Partial<State> | ((newest: State) => Partial<State>)} change The fields to set. Give a
   * function if they depend on the state.
   */
  update(change) {
    this.refresh();
    const fields = typeof change === "function" ? change(this.value) : change;
    const before = this.value;
    this.value = Object.assign({}, before, fields);
    this.#writes += 1;
    this.#recent = [...this.#recentWrites(), { number: this.#writes, time: performance.now(), before, after: this.value }];
    this.#write();
    this.#listeners.forEach((listener) => listener());
  }

  /**
   * An update that deletes or replaces work.
   * @param {Partial<State> | ((newest: State) => Partial<State>)} change
   * @returns {(() => void) | undefined} What takes it back and keeps the work done since, unless it
   * changed nothing.
   */
  discard(change) {
    this.refresh();
    const before = this.value;
    this.update(change);
    const after = this.value;
    if (WorkStore.#isSame(before, after)) return undefined;
    return () => this.update((newest) => this.#merge(after, before, newest));
  }

  #recentWrites() {
    return this.#recent.filter(({ time }) => performance.now() - time < WorkStore.#CROSSING_MS);
  }

  #write() {
    const others = this.#included.filter(([writer]) => writer !== this.#writer);
    this.#included = [...others.slice(1 - WorkStore.#MOST_WRITERS), [this.#writer, this.#writes]];
    const text = JSON.stringify(Object.assign({}, this.value, { $included: this.#included }));
    try {
      window[this.#area].setItem(this.#key, text);
      this.#seen = text;
      this.isSaved = true;
    } catch {
      this.isSaved = false;
    }
  }

  /** @returns {string | null} */
  #read() {
    try {
      return window[this.#area].getItem(this.#key);
    } catch {
      return null;
    }
  }

  /** @param {string | null} text @returns {{state: State, included?: [string, number][]}} */
  #parse(text) {
    try {
      const saved = JSON.parse(text ?? "{}");
      const fields = Object.entries(this.#initial).map(([field, initial]) => {
        const isFit = initial === null ? typeof saved[field] === "object" : WorkStore.#typeOf(saved[field]) === WorkStore.#typeOf(initial);
        return [field, isFit ? saved[field] : initial];
      });
      return { state: Object.fromEntries(fields), included: saved.$included };
    } catch {
      return { state: this.#initial };
    }
  }

  /**
   * Makes in `theirs` the changes that led from `base` to `ours`. Where both changed one value, ours wins.
   * @param {any} base @param {any} ours @param {any} theirs @param {string} [field] @returns {any}
   */
  #merge(base, ours, theirs, field = "") {
    if (WorkStore.#isSame(base, ours)) return theirs;
    if (WorkStore.#isSame(base, theirs)) return ours;
    const areAll = (/** @type {string} */ type) => [base, ours, theirs].every((value) => WorkStore.#typeOf(value) === type);
    if (areAll("array")) return this.#mergeLists(base, ours, theirs);
    if (areAll("object")) {
      const names = Object.keys({ ...theirs, ...ours });
      return Object.fromEntries(names.map((name) => [name, this.#merge(base[name], ours[name], theirs[name], name)]));
    }
    if (areAll("string") && this.#lineFields.includes(field)) {
      const lines = (/** @type {string} */ text) => text.split("\n").filter(Boolean);
      return this.#mergeLists(lines(base), lines(ours), lines(theirs)).map((line) => `${line}\n`).join("");
    }
    return ours;
  }

  /**
   * An item is known by its `id`, or else by its whole content.
   * @param {any[]} base @param {any[]} ours @param {any[]} theirs @returns {any[]}
   */
  #mergeLists(base, ours, theirs) {
    const idOf = (/** @type {any} */ item) => item?.id ?? JSON.stringify(item);
    const byId = (/** @type {any[]} */ items) => new Map(items.map((item) => [idOf(item), item]));
    const inBase = byId(base);
    const inOurs = byId(ours);
    const inTheirs = byId(theirs);
    const merged = theirs.flatMap((item) => {
      const id = idOf(item);
      if (inOurs.has(id)) return [this.#merge(inBase.get(id), inOurs.get(id), item)];
      return WorkStore.#isSame(inBase.get(id), item) ? [] : [item];
    });
    ours.forEach((item, place) => {
      if (!inBase.has(idOf(item)) && !inTheirs.has(idOf(item))) merged.splice(place, 0, item);
    });
    return merged;
  }

  /** @param {unknown} value */
  static #typeOf(value) {
    if (value === null) return "null";
    return Array.isArray(value) ? "array" : typeof value;
  }

  /** @param {unknown} first @param {unknown} second */
  static #isSame(first, second) {
    return JSON.stringify(first) === JSON.stringify(second);
  }
}

// The site imports this file as a module, and a puzzle has it inline, where it cannot export.
Object.assign(globalThis, { WorkStore });
