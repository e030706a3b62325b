"use strict";

/** @param {string} text @returns {string} The text in lower case and without accents. */
const plain = (text) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");

/** @param {HTMLElement} word @returns {number[]} Its cells, counted row by row. */
const pathOf = (word) => word.dataset.path.split(" ").map(Number);

/** @param {HTMLElement} key One board's answer key. */
function bringToLife(key) {
  const find = (selector) => key.querySelector(selector);
  const all = (selector) => [...key.querySelectorAll(selector)];
  const [answers, filter, toggle, status] = [".answers", "input", ".toggle", ".status"].map(find);
  const [tiles, items, hint] = [all(".tile"), all("li"), status.textContent];
  const columns = Number(key.dataset.columns);
  let chosenTile = null;

  /** @param {HTMLElement | null} word The word whose path to draw, or none. */
  function trace(word) {
    const path = word ? pathOf(word) : [];
    const points = path.map((cell) => [(cell % columns) + 0.5, Math.floor(cell / columns) + 0.5]);
    const [cx, cy] = points[0] ?? [0, 0];
    find(".board polyline").setAttribute("points", points.join(" "));
    for (const [name, value] of Object.entries({ cx, cy, r: word ? 0.36 : 0 })) {
      find(".board circle").setAttribute(name, value);
    }
    tiles.forEach((tile) => tile.classList.toggle("used", path.includes(Number(tile.dataset.cell))));
    find(".traced")?.classList.remove("traced");
    word?.classList.add("traced");
    const meaning = word?.dataset.definition;
    find(".definition").textContent = meaning ? `${word.querySelector("span").textContent} — ${meaning}` : "";
  }

  /** Shows the words that pass the filter and use the chosen tile. */
  function narrow() {
    const wanted = plain(filter.value.trim());
    const cell = Number(chosenTile?.dataset.cell);
    for (const item of items) {
      const names = plain(`${item.dataset.word} ${item.querySelector("span").textContent}`);
      const usesTile = !chosenTile || pathOf(item.firstElementChild).includes(cell);
      item.hidden = !(usesTile && names.includes(wanted));
    }
    all(".group, .section").forEach((part) => (part.hidden = !part.querySelector("li:not([hidden])")));
    const isNarrowed = Boolean(wanted || chosenTile);
    all(".longest, .section :is(h3, h4) small").forEach((part) => (part.hidden = isNarrowed));
    tiles.forEach((tile) => tile.setAttribute("aria-pressed", String(tile === chosenTile)));
    const count = `${items.filter((item) => !item.hidden).length} of ${items.length} words`;
    const narrowed = chosenTile ? `${count} use this tile. Choose it again for all.` : `${count} match.`;
    status.textContent = isNarrowed ? narrowed : answers.hidden ? "The answers are hidden." : hint;
    trace(null);
  }

  for (const type of ["mouseover", "focusin", "click"]) {
    answers.addEventListener(type, (event) => {
      const word = event.target.closest("[data-path]");
      if (word) trace(word);
    });
  }
  for (const tile of tiles) {
    tile.addEventListener("click", () => {
      chosenTile = tile === chosenTile ? null : tile;
      narrow();
    });
  }
  filter.addEventListener("input", narrow);
  toggle.addEventListener("click", () => {
    answers.hidden = filter.disabled = !answers.hidden;
    toggle.textContent = answers.hidden ? "Show answers" : "Hide answers";
    narrow();
  });
  find(".controls").hidden = false;
}

document.querySelectorAll(".key").forEach(bringToLife);
