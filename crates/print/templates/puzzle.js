
/* global BoardView, WorkStore, plain, readingsAlong, say, spellingOf, tracePaths */

/** @typedef {{text: string, traced: {word: string, path: number[]}[]}} Work */

/** @type {Work} */
const NO_WORK = { text: "", traced: [] };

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
  const readings = (cells = path) => readingsAlong(cells.map((cell) => board.faces.get(cell).toLowerCase()));
  const spelled = () => spellingOf(readings());
  const entries = () => new Set(box.value.split(/[\n,;]/).flatMap((entry) => [entry, ...entry.split(" ")]).map(plain));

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
    return cells && readings(cells).every((choices) => choices.length > 0) ? cells : undefined;
  }

  /** @param {number} to @returns {number[] | undefined} The same, by the moves alone. */
  function moving(to) {
    if (!isStraight) {
      if (!reuses && to === path.at(-2)) return path.slice(0, -1);
      const touches = steps.some(([down, across]) => board.beside(path.at(-1), down, across, wraps) === to);
      return touches && (reuses || !path.includes(to)) ? [...path, to] : undefined;
    }
    const lines = steps.map(([down, across]) => {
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
    const written = entries();
    sheet.querySelector(".written").textContent = box.value.trim();
    bank.forEach((item) => item.classList.toggle("done", [item.dataset.letters, item.textContent].some((name) => written.has(plain(name)))));
    const kept = work.value.traced.filter(({ word }) => sheet.classList.contains("worksheet") && written.has(plain(word)));
    const lines = kept.map((traced) => `M${[traced.path[0], ...traced.path].map((cell) => board.position(cell).reverse().map((line) => line + 0.5)).join("L")}`);
    sheet.querySelector(".found").setAttribute("d", lines.join(""));
  }

  /** @returns {HTMLElement | undefined} A word of the bank that the path can spell, and one still to be found if possible. */
  function listed() {
    const tiles = readings().map((choices) => `(?:${choices.map((letters) => plain(letters).replace("?", "\\?")).join("|")})`);
    const pattern = new RegExp(`^${tiles.join("")}$`, "u");
    const words = bank.filter((item) => pattern.test(plain(item.dataset.letters)));
    return words.find((item) => !item.classList.contains("done")) ?? words[0];
  }

  function withdrawChoices() {
    sheet.querySelectorAll(".choice").forEach((choice) => choice.remove());
  }

  /**
   * Adds the word, once the pupil has said how each either-or tile is to be read.
   * @param {string[][]} open What each tile of the path may still spell.
   */
  function choose(open) {
    const at = open.findIndex((choices) => choices.length > 1);
    if (at < 0) return write(spellingOf(open));
    withdrawChoices();
    const buttons = open[at].map((letters) => {
      const narrowed = open.map((choices, place) => (place === at ? [letters] : choices));
      const button = Object.assign(document.createElement("button"), { type: "button", className: "action choice" });
      button.textContent = spellingOf(narrowed).toUpperCase();
      const last = board.tiles.get(path.at(-1));
      button.addEventListener("click", () => {
        // The button is about to go, and the keyboard must not lose its place.
        last.focus({ preventScroll: true });
        choose(narrowed);
      });
      return button;
    });
    add.before(...buttons);
    add.disabled = true;
    buttons[0].focus({ preventScroll: true });
  }

  function addWord() {
    if (bank.length === 0) choose(readings());
    else if (listed()) write(listed().textContent);
    else show([], say("not-listed", { word: spelled() }));
  }

  /** @param {string} word The word that the path spells. */
  function write(word) {
    work.refresh();
    const isNew = !work.value.text.split("\n").some((line) => plain(line) === plain(word));
    work.update(({ text, traced }) => ({
      text: isNew ? `${text.trimEnd()}\n${word}\n`.trimStart() : text,
      traced: [...traced.filter((other) => other.word !== word), { word, path }],
    }));
    box.scrollTop = box.scrollHeight;
    show([], say(isNew ? "added" : "repeated", { word }));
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
