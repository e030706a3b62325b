/* exported BoardView, plain, roam, say */

/** @param {string} name @param {Record<string, string | number>} values @returns {string} A phrase in the page's language. */
const say = (name, values = {}) => document.body.getAttribute(`data-${name}`).replace(/\{(\w+)\}/g, (_, gap) => String(values[gap]));

document.querySelector(".index")?.addEventListener("click", () => (document.querySelector("details").open = false));

/** @param {string} text @returns {string} Its letters, in lower case and without accents. */
const plain = (text) => text.toLowerCase().normalize("NFD").replace(/[^\p{L}?]/gu, "");

/**
 * Makes a group of buttons one Tab stop, within which the arrow keys move.
 * @param {HTMLElement} group
 * @param {() => HTMLElement[]} members Those that can take the focus now.
 * @param {(from: HTMLElement, down: number, across: number) => HTMLElement | undefined} beside
 * @returns {() => void} To be called when the members change.
 */
function roam(group, members, beside) {
  /** @type {Record<string, [number, number]>} */
  const arrows = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  /** @param {Element | undefined} member */
  function makeStop(member) {
    group.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    member?.setAttribute("tabindex", "0");
  }
  group.addEventListener("focusin", (event) => makeStop(/** @type {Element} */ (event.target)));
  group.addEventListener("keydown", (event) => {
    const end = { Home: 0, End: -1 }[event.key];
    if (end === undefined && !(event.key in arrows)) return;
    event.preventDefault();
    const from = /** @type {HTMLElement} */ (event.target);
    (end === undefined ? beside(from, ...arrows[event.key]) : members().at(end))?.focus();
  });
  makeStop(members()[0]);
  return () => makeStop(members()[0]);
}

/** A sheet's board. Cells are counted row by row. */
class BoardView {
  /** @param {HTMLElement} sheet */
  constructor(sheet) {
    this.columns = Number(sheet.dataset.columns);
    this.rows = Number(sheet.dataset.rows);
    /** @type {HTMLElement} */
    this.element = sheet.querySelector(".board");
    const tiles = /** @type {HTMLElement[]} */ ([...sheet.querySelectorAll(".tile")]);
    this.tiles = new Map(tiles.map((tile) => [Number(tile.dataset.cell), tile]));
    roam(this.element, () => tiles, (from, down, across) => {
      // Holes are stepped over.
      let cell = Number(from.dataset.cell);
      do cell = this.beside(cell, down, across, false);
      while (cell >= 0 && !this.tiles.has(cell));
      return this.tiles.get(cell);
    });
  }

  /** @param {number} cell @returns {[number, number]} Its column and its row. */
  position(cell) {
    return [cell % this.columns, Math.floor(cell / this.columns)];
  }

  /**
   * @param {number} cell @param {number} down @param {number} across @param {boolean} wraps
   * @returns {number} The cell one step away, or -1.
   */
  beside(cell, down, across, wraps) {
    const [x, y] = this.position(cell);
    const [column, row] = [(x + across + this.columns) % this.columns, (y + down + this.rows) % this.rows];
    return wraps || (column === x + across && row === y + down) ? row * this.columns + column : -1;
  }

  /**
   * An arrow for one step. Across the edge of a wrapped board it leaves on one side and comes in on
   * the other.
   * @param {number} from @param {number} to @param {number} aside How far to keep to the right.
   * @returns {string} As SVG path data.
   */
  arrow(from, to, aside) {
    const [start, end] = [this.position(from), this.position(to)];
    const gaps = [end[0] - start[0], end[1] - start[1]];
    const [across, down] = gaps.map((gap) => (Math.abs(gap) > 1 ? -Math.sign(gap) : gap));
    const length = Math.hypot(across, down);
    /** @type {(centre: number[], along: number, right?: number) => string} */
    const point = ([x, y], along, right = 0) =>
      `${x + 0.5 + (along * across - (right + aside) * down) / length} ${y + 0.5 + (along * down + (right + aside) * across) / length}`;
    const reach = 0.3 * Math.sqrt(length);
    const detour = across !== gaps[0] || down !== gaps[1] ? `L${point(start, 0.6 * length)}M${point(end, -0.6 * length)}` : "";
    const head = `M${point(end, -reach - 0.13, 0.11)}L${point(end, -reach)}L${point(end, -reach - 0.13, -0.11)}`;
    return `M${point(start, reach)}${detour}L${point(end, -reach)}${head}`;
  }

  /**
   * Numbers a path's tiles and joins them with arrows.
   * @param {number[]} path @param {(string | undefined)[]} letters What each blank on it stands for.
   */
  draw(path, letters = []) {
    for (const tile of this.element.querySelectorAll(".used")) {
      if (tile.classList.contains("blank")) tile.firstChild.textContent = "?";
      tile.classList.remove("used", "first", "blank");
      tile.removeAttribute("data-order");
    }
    for (const cell of new Set(path)) {
      const [tile, visits] = [this.tiles.get(cell), [...path.keys()].filter((at) => path[at] === cell)];
      tile.dataset.order = visits.map((at) => at + 1).join(",");
      tile.classList.add("used");
      tile.classList.toggle("first", cell === path[0]);
      if (letters[visits[0]]) {
        tile.classList.add("blank");
        tile.firstChild.textContent = [...new Set(visits.map((at) => letters[at]))].join("/");
      }
    }
    const steps = path.slice(1).map((to, at) => [path[at], to]);
    const arrows = steps.map(([from, to]) => this.arrow(from, to, steps.some(([a, b]) => a === to && b === from) ? 0.14 : 0));
    this.element.querySelector(".trail").setAttribute("d", arrows.join(""));
  }

  /** @param {number} cell Scrolls a board that is too large for its frame to here. */
  bringIntoView(cell) {
    const [frame, tile] = [this.element.parentElement, this.tiles.get(cell)];
    frame.scrollTo(tile.offsetLeft - frame.clientWidth / 2, tile.offsetTop - frame.clientHeight / 2);
  }
}
