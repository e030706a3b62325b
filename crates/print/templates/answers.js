
/* global BoardView, plain, roam, say, sheetInView */

/** @type {HTMLInputElement | null} */
const reveal = document.querySelector("#reveal");

/**
 * @param {HTMLElement} word
 * @returns {{cells: number[], letters: (string | undefined)[]}[]} Paths that together reach every cell
 * which it can use, the best first.
 */
function pathsOf(word) {
  return word.dataset.paths.split(",").map((path) => {
    const tiles = path.split(" ").map((tile) => tile.split("="));
    return { cells: tiles.map(([cell]) => Number(cell)), letters: tiles.map(([, letter]) => letter) };
  });
}

/** @param {Element} part Scrolls back, if need be, so that its top is not under the bar. */
function keepInView(part) {
  const overshoot = part.getBoundingClientRect().top - document.querySelector(".bar").getBoundingClientRect().bottom;
  if (overshoot < 0) scrollBy(0, overshoot);
}

/** @param {HTMLElement} button Works the switch, which by keyboard is a long way back from most keys. */
function offerSwitch(button) {
  const label = () => (button.textContent = reveal.checked ? button.dataset.on : button.dataset.off);
  button.addEventListener("click", () => reveal.click());
  reveal.addEventListener("change", label);
  label();
  button.hidden = false;
}

/** @param {HTMLElement} sheet One board's answer key. */
function openKey(sheet) {
  const board = new BoardView(sheet);
  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) => /** @type {HTMLElement[]} */ ([...sheet.querySelectorAll(selector)]);
  const [answers] = all(".answers");
  const [status] = all(".status");
  const [definition] = all(".definition");
  const items = all("li");
  // A worksheet's key has neither a filter nor its button.
  const filter = sheet.querySelector("input");
  const clear = sheet.querySelector(/** @type {"button"} */ (".clear"));
  const hint = filter ? `${say("point")} ${say("choose")}` : say("point");
  /** @type {number | null} */
  let chosen = null;
  /** @type {HTMLElement | null} */
  let held = null;

  /** @param {HTMLElement} word */
  const pathToShow = (word) => pathsOf(word).find(({ cells }) => chosen === null || cells.includes(chosen));

  /** @param {HTMLElement | null} word The word whose path to draw, or none. */
  function trace(word) {
    const path = word && pathToShow(word);
    board.draw(path?.cells ?? [], path?.letters);
    if (path) board.bringIntoView(path.cells[path.cells.length >> 1]);
    all(".traced, .held").forEach((other) => other.classList.remove("traced", "held"));
    word?.classList.add("traced");
    held?.classList.add("held");
    const meaning = word?.dataset.definition;
    definition.textContent = meaning ? `${word.querySelector("span").textContent} — ${meaning}` : "";
  }

  const words = () => all("[data-paths]").filter((word) => !word.closest(".left-out"));
  const resetTabStop = roam(answers, words, (from, down, across) => {
    const shown = words();
    return shown[shown.indexOf(from) + down + across];
  });

  /** Shows the words that pass the filter and can use the chosen tile. */
  function narrow() {
    const wanted = plain(filter?.value ?? "");
    const isNarrowed = wanted !== "" || chosen !== null;
    let count = 0;
    for (const item of items) {
      const names = [item.dataset.word, ...item.querySelector("span").textContent.split("/")];
      const isShown = names.some((name) => plain(name).includes(wanted)) && Boolean(pathToShow(item.querySelector("button")));
      item.classList.toggle("left-out", !isShown);
      count += Number(isShown);
    }
    all(".group, .section").forEach((part) => part.classList.toggle("left-out", !part.querySelector("li:not(.left-out)")));
    all(".longest, .section :is(h3, h4) small").forEach((part) => part.classList.toggle("left-out", isNarrowed));
    if (filter) {
      board.tiles.forEach((tile, cell) => tile.setAttribute("aria-pressed", String(cell === chosen)));
      clear.disabled = !isNarrowed;
    }
    const conditions = chosen === null ? "with-text" : wanted ? "with-both" : "with-tile";
    status.textContent = isNarrowed ? say(conditions, { word: filter.value.trim(), shown: count, all: items.length }) : hint;
    held = null;
    trace(null);
    resetTabStop();
  }

  function reset() {
    chosen = null;
    if (filter) filter.value = "";
    narrow();
  }

  /** @param {Event} event @returns {HTMLElement | null} */
  const wordOf = (event) => /** @type {Element} */ (event.target).closest("[data-paths]");
  answers.addEventListener("pointerover", (event) => event.pointerType === "touch" || trace(held ?? wordOf(event)));
  answers.addEventListener("pointerleave", (event) => event.pointerType === "touch" || trace(held));
  answers.addEventListener("focusin", (event) => trace(wordOf(event)));
  answers.addEventListener("click", (event) => {
    if (!wordOf(event)) return;
    held = wordOf(event) === held ? null : wordOf(event);
    trace(held);
  });
  const body = sheet.querySelector(".body");
  if (filter) {
    board.tiles.forEach((tile, cell) => tile.addEventListener("click", () => {
      if (!reveal.checked) return;
      chosen = cell === chosen ? null : cell;
      narrow();
      keepInView(body);
    }));
    filter.addEventListener("input", narrow);
    clear.addEventListener("click", reset);
    clear.disabled = true;
  }
  sheet.addEventListener("keydown", (event) => event.key === "Escape" && reset());
  reveal.addEventListener("change", () => (held || chosen !== null || filter?.value || sheet.querySelector(".used")) && reset());
  status.textContent = hint;
  // Its height is fixed, or showing a meaning would move the words under the finger that chose one.
  if (sheet.querySelector("[data-definition]")) Object.assign(definition, { tabIndex: 0, className: "definition offered" });
  offerSwitch(all(".flip")[0]);
  all(".controls").forEach((controls) => (controls.hidden = false));
}

if (reveal) {
  document.querySelectorAll(/** @type {"section"} */ (".key")).forEach(openKey);
  // Browsers restore a switch on a reload, and on the way back from another page.
  addEventListener("pageshow", () => reveal.checked && reveal.click());
  // Every key changes its height at once, and the sheet in view must stay there.
  reveal.addEventListener("click", () => {
    reveal.checked = !reveal.checked;
    const current = sheetInView();
    const top = current.getBoundingClientRect().top;
    reveal.checked = !reveal.checked;
    scrollBy(0, current.getBoundingClientRect().top - top);
    if (current.matches(".key")) keepInView(current);
  });
}
