
/* global BoardView, WorkStore, readingsAlong, say, spellingOf, tracePaths */

/** @typedef {{text: string, traced: {word: string, path: number[]}[]}} Work */

/** @type {Work} */
const NO_WORK = { text: "", traced: [] };
/** In words. An entry has at most this many letters. */
const LONGEST_PHRASE = 100;

/** @param {string} text @returns {string} Its letters in lower case. Accents count, since “schön” is not “schon”. */
const lettersOf = (text) => text.toLowerCase().normalize("NFC").replace(/[^\p{L}\p{M}?]/gu, "");

/**
 * @param {string} text What a pupil has written. @param {Set<string>} known The letters of the bank's entries.
 * @returns {Set<string>} The letters of each entry in it. Words that make a phrase of the bank are only that phrase.
 */
function entriesOf(text, known) {
  const entries = new Set();
  for (const line of text.split("\n")) {
    const pieces = known.has(lettersOf(line)) ? [line] : line.split(/[,;]/);
    for (const words of pieces.map((piece) => piece.split(" ").map(lettersOf).filter(Boolean))) {
      if (known.size === 0) entries.add(words.join(""));
      while (words.length > 0) {
        let length = Math.min(words.length, LONGEST_PHRASE);
        while (length > 1 && !known.has(words.slice(0, length).join(""))) length--;
        entries.add(words.splice(0, length).join(""));
      }
    }
  }
  return entries;
}

/**
 * Offers to start again, and to take that back. Work that the page finds when it opens is pointed
 * out, since it may be that of the last pupil at this computer.
 * @param {HTMLElement} sheet @param {WorkStore<Work>} work
 */
function offerRestart(sheet, work) {
  const restart = sheet.querySelector(/** @type {"button"} */ (".restart"));
  const undo = sheet.querySelector(/** @type {"button"} */ (".undo"));
  const notice = sheet.querySelector(/** @type {"p"} */ (".earlier"));
  const isBlank = () => work.value.text.trim() === "";
  /** @type {(() => void)[]} */
  const undoSteps = [];
  // This tab's own copy of what it last cleared, so that Undo outlasts a reload.
  const cleared = new WorkStore(`${sheet.dataset.storage}.cleared`, NO_WORK, { area: "sessionStorage" });
  const lost = cleared.value;
  if (lost.text.trim() !== "") {
    undoSteps.push(() =>
      work.update(({ text, traced }) => ({ text: `${lost.text.trimEnd()}\n${text}`, traced: [...lost.traced, ...traced] })),
    );
    undo.hidden = false;
  }

  notice.hidden = isBlank();
  work.subscribe(() => (notice.hidden ||= isBlank()));
  restart.addEventListener("click", () => {
    work.refresh();
    if (!isBlank()) cleared.update(work.value);
    const step = work.discard(NO_WORK);
    if (step) undoSteps.push(step);
    undo.hidden = undoSteps.length === 0;
  });
  undo.addEventListener("click", () => {
    undoSteps.pop()();
    cleared.update(NO_WORK);
    undo.hidden = undoSteps.length === 0;
    if (undo.hidden) restart.focus();
  });
  // If the browser keeps nothing, leaving the page deletes the work.
  addEventListener("beforeunload", (event) => work.isSaved || isBlank() || event.preventDefault());
}

/** @param {(letter: string) => void} onLetter @returns {HTMLElement} A box for the letter that a blank stands for. */
function letterBox(onLetter) {
  const box = Object.assign(document.createElement("input"), { className: "choice", autocapitalize: "none", autocomplete: "off" });
  box.setAttribute("aria-label", say("blank"));
  box.addEventListener("input", () => {
    // A key that only starts an accent gives no letter yet.
    const [letter] = lettersOf(box.value).match(/\p{L}\p{M}*/u) ?? [];
    if (letter) onLetter(letter);
  });
  return box;
}

/** @param {HTMLElement} sheet One puzzle, on which a pupil traces and writes words. */
function openPuzzle(sheet) {
  const board = new BoardView(sheet);
  const box = sheet.querySelector("textarea");
  const status = sheet.querySelector("output");
  const add = sheet.querySelector(/** @type {"button"} */ (".add"));
  const clear = sheet.querySelector(/** @type {"button"} */ (".clear"));
  const bank = [...sheet.querySelectorAll(/** @type {"li"} */ (".bank li"))];
  const steps = sheet.dataset.steps.split(" ").map((step) => step.split(",").map(Number));
  const [wraps, reuses, isStraight] = ["wrap", "reuse", "straight"].map((rule) => rule in sheet.dataset);
  const hint = say(isStraight ? "drag-straight" : "drag");
  const work = new WorkStore(sheet.dataset.storage, NO_WORK, { lineFields: ["text"] });
  /** @type {number[]} */
  let path = [];

  /** @param {number[]} cells */
  const readings = (cells = path) => readingsAlong(cells.map((cell) => board.letters.get(cell)));
  const spelled = () => spellingOf(readings(waysOf(path)[0]));
  /** @param {HTMLElement} item */
  const namesOf = (item) => [item.dataset.letters, item.textContent].map(lettersOf);
  const known = new Set(bank.flatMap(namesOf));
  /** @param {number[]} cells Whether they keep to the directions of the words. */
  const runsForwards = (cells) =>
    !isStraight || cells.length < 2 || steps.some(([down, across]) => board.beside(cells[0], down, across, wraps) === cells[1]);
  /** A word may be dragged from either end. @param {number[]} cells @returns {number[][]} The ways in which they may be read. */
  const waysOf = (cells) => {
    const ways = isStraight || bank.length > 0 ? [cells, [...cells].reverse()] : [cells];
    return ways.filter((way) => runsForwards(way) && readings(way).every((choices) => choices.length > 0));
  };

  /** @param {number[]} cells @param {string} news */
  function show(cells, news = hint) {
    path = cells;
    withdrawChoices();
    board.draw(path);
    status.textContent = spelled().toUpperCase() || news;
    add.disabled = clear.disabled = path.length === 0;
  }

  /** @param {number} to @returns {number[] | undefined} The path so far, taken to that cell by the rules. */
  function reaching(to) {
    const cells = moving(to);
    return cells && waysOf(cells).length > 0 ? cells : undefined;
  }

  /** @param {number} to @returns {number[] | undefined} The same, by the moves alone. */
  function moving(to) {
    if (!isStraight) {
      if (!reuses && to === path.at(-2)) return path.slice(0, -1);
      const touches = steps.some(([down, across]) => board.beside(path.at(-1), down, across, wraps) === to);
      return touches && (reuses || !path.includes(to)) ? [...path, to] : undefined;
    }
    const lines = [...steps, ...steps.map(([down, across]) => [-down, -across])].map(([down, across]) => {
      const line = [path[0]];
      do line.push(board.beside(line.at(-1), down, across, wraps));
      while (board.tiles.has(line.at(-1)) && ![to, path[0]].includes(line.at(-1)));
      return line;
    });
    return lines.filter((line) => line.at(-1) === to && to !== path[0]).sort((a, b) => a.length - b.length)[0];
  }

  /** Shows the work: in the box, on paper, in the word bank and on the board. */
  function reflect() {
    // Setting the same text would cost the box its caret and its own undo.
    if (box.value !== work.value.text) box.value = work.value.text;
    if (!work.isSaved) sheet.querySelector(".yours small").textContent = say("not-kept");
    const written = entriesOf(box.value, known);
    sheet.querySelector(".written").textContent = box.value.trim();
    bank.forEach((item) => item.classList.toggle("done", namesOf(item).some((name) => written.has(name))));
    const kept = work.value.traced.filter(({ word }) => sheet.classList.contains("worksheet") && written.has(lettersOf(word)));
    const lines = kept.map((traced) => `M${[traced.path[0], ...traced.path].map((cell) => board.position(cell).reverse().map((line) => line + 0.5)).join("L")}`);
    sheet.querySelector(".found").setAttribute("d", lines.join(""));
  }

  /**
   * @returns {{items: HTMLElement[], way: number[]} | undefined} A word of the bank that the path can
   * spell, with any others of the same letters. It is one still to be found if possible.
   */
  function listed() {
    const matches = waysOf(path).flatMap((way) => {
      const tiles = readings(way).map((choices) => `(?:${choices.map((letters) => lettersOf(letters).replace("?", "\\p{L}\\p{M}*")).join("|")})`);
      const pattern = new RegExp(`^${tiles.join("")}$`, "u");
      return bank.filter((item) => pattern.test(namesOf(item)[0])).map((item) => ({ item, way }));
    });
    const match = matches.find(({ item }) => !item.classList.contains("done")) ?? matches[0];
    return match && { items: bank.filter(({ dataset }) => dataset.letters === match.item.dataset.letters), way: match.way };
  }

  function withdrawChoices() {
    sheet.querySelectorAll(".choice").forEach((choice) => choice.remove());
  }

  /**
   * Adds the word, once the pupil has said how each blank and each either-or tile is to be read.
   * @param {string[][]} open What each tile of the path may still spell.
   */
  function choose(open) {
    const at = open.findIndex((choices) => choices.length > 1 || choices[0] === "?");
    if (at < 0) return write(spellingOf(open));
    withdrawChoices();
    /** @param {string} letters */
    const narrowed = (letters) => open.map((choices, place) => (place === at ? [letters] : choices));
    /** @param {string} letters */
    function settle(letters) {
      // The control is about to go, and the keyboard must not lose its place.
      board.tiles.get(path.at(-1)).focus({ preventScroll: true });
      choose(narrowed(letters));
    }
    /** @param {string} letters */
    function buttonFor(letters) {
      const button = Object.assign(document.createElement("button"), { type: "button", className: "action choice" });
      button.textContent = spellingOf(narrowed(letters)).toUpperCase();
      button.addEventListener("click", () => settle(letters));
      return button;
    }
    const isBlank = open[at][0] === "?";
    const controls = isBlank ? [letterBox(settle)] : open[at].map(buttonFor);
    if (isBlank) status.textContent = `${spellingOf(open).toUpperCase()} · ${say("blank")}`;
    add.before(...controls);
    add.disabled = true;
    controls[0].focus({ preventScroll: true });
  }

  function addWord() {
    const match = listed();
    path = match?.way ?? waysOf(path)[0] ?? path;
    if (bank.length === 0) choose(readings());
    else if (match) write(...match.items.map((item) => item.textContent));
    else show([], say("not-listed", { word: spelled() }));
  }

  /** @param {string[]} words The word that the path spells, and any others of the same letters. */
  function write(...words) {
    work.refresh();
    const [word] = words;
    const written = entriesOf(work.value.text, known);
    const fresh = words.filter((other) => !written.has(lettersOf(other)));
    const isNew = fresh.length > 0;
    work.update(({ text, traced }) => ({
      text: isNew ? `${text.trimEnd()}\n${fresh.join("\n")}\n`.trimStart() : text,
      traced: [...traced.filter((other) => other.word !== word), { word, path }],
    }));
    box.scrollTop = box.scrollHeight;
    show([], say(isNew ? "added" : "repeated", { word: words.join(", ") }));
  }

  tracePaths(board, { path: () => path, show, submit: addWord, reaching, listed, endsWhenListed: isStraight });
  sheet.addEventListener("keydown", (event) => event.key === "Escape" && show([]));
  add.addEventListener("click", addWord);
  clear.addEventListener("click", () => show([]));
  sheet.querySelector(".restart").addEventListener("click", () => show([]));
  // An edit is made to the newest text, even if word of another tab's change has not come yet.
  box.addEventListener("beforeinput", () => work.refresh());
  box.addEventListener("input", () => work.update({ text: box.value }));
  work.subscribe(reflect);
  offerRestart(sheet, work);

  // A finger must still be able to scroll a board that is larger than its frame.
  const frame = board.element.parentElement;
  new ResizeObserver(() => {
    board.element.classList.toggle("fits", frame.scrollWidth <= frame.clientWidth && frame.scrollHeight <= frame.clientHeight);
  }).observe(frame);
  reflect();
  show([]);
  sheet.querySelectorAll(/** @type {"div"} */ (".controls")).forEach((controls) => (controls.hidden = false));
}

document.querySelectorAll(/** @type {"section"} */ (".puzzle")).forEach(openPuzzle);
