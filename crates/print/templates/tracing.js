// Tracing a path on a board and drawing its arrows, for the HTML key and for the site.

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

/** A board on the page, whose cells are counted row by row. The arrow keys move among its buttons. */
class Grid {
  /** @param {HTMLElement} element Its first children are the cells. @param {number} rows @param {number} columns */
  constructor(element, rows, columns) {
    this.element = element;
    this.rows = rows;
    this.columns = columns;
    const cells = /** @type {HTMLElement[]} */ ([...element.children]);
    this.tiles = new Map([...cells.entries()].filter(([, cell]) => cell.matches(".tile:not(.hole)")));
    roam(element, () => cells.filter((cell) => cell.matches("button")), (from, down, across) => {
      let cell = cells.indexOf(from);
      do cell = this.beside(cell, down, across, false);
      while (cell >= 0 && !cells[cell].matches("button"));
      return cells[cell];
    });
  }

  /** @param {number} cell @returns {[row: number, column: number]} */
  position(cell) {
    return [Math.floor(cell / this.columns), cell % this.columns];
  }

  /**
   * @param {number} cell @param {number} down @param {number} across @param {boolean} wraps
   * @returns {number} The cell one step away, or -1.
   */
  beside(cell, down, across, wraps) {
    const [y, x] = this.position(cell);
    const row = (y + down + this.rows) % this.rows;
    const column = (x + across + this.columns) % this.columns;
    return wraps || (row === y + down && column === x + across) ? row * this.columns + column : -1;
  }

  /**
   * @param {number} x @param {number} y A point of the window.
   * @param {number} reach How far it may be from a tile's centre, in cells.
   * @returns {number} That tile's cell, or -1.
   */
  tileAt(x, y, reach) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const across = ((x - left) / width) * this.columns;
    const down = ((y - top) / height) * this.rows;
    const cell = Math.floor(down) * this.columns + Math.floor(across);
    const isTile = across >= 0 && across < this.columns && this.tiles.has(cell);
    return isTile && Math.hypot((across % 1) - 0.5, (down % 1) - 0.5) <= reach ? cell : -1;
  }
}

/**
 * Turns drags, taps and keys on a board into a path, which the page keeps.
 * @param {Grid} grid
 * @param {object} page
 * @param {() => number[]} page.path
 * @param {(path: number[]) => void} page.show
 * @param {() => void} page.submit
 * @param {(cell: number, isTap: boolean) => number[] | undefined} page.reaching The path taken to that cell, if that is allowed.
 * @param {() => unknown} [page.listed] The word that the path spells, if it is one of those sought.
 * @param {boolean} [page.endsWhenListed] Such a word needs no second tap on its last tile.
 * @param {boolean} [page.dragsAfresh] A drag never goes on from tapped tiles, and leaves nothing if it is given up.
 */
function tracePaths(grid, { path, show, submit, reaching, listed, endsWhenListed, dragsAfresh }) {
  /** A drag takes a tile only this near its centre, in cells, so that a diagonal misses the tiles beside it. */
  const REACH = 0.4;
  /** A quick drag is followed in steps of this many pixels, so that it skips no tile. */
  const STRIDE = 4;
  /** @type {{last: PointerEvent, first: number, hasTapped: boolean, hasMoved: boolean} | undefined} */
  let drag;

  /** @param {number} cell A second tap on the last tile ends the word. */
  function tap(cell) {
    if (cell === path().at(-1)) return path().length > 1 || listed?.() ? submit() : show([]);
    show((path().length > 0 && reaching(cell, true)) || [cell]);
    if (endsWhenListed && path().length > 1 && listed()) submit();
  }

  /** @param {number} cell */
  function dragTo(cell) {
    if (cell < 0 || cell === (drag.hasMoved ? path().at(-1) : drag.first)) return;
    if (!drag.hasMoved && (dragsAfresh || path().at(-1) !== drag.first)) show([drag.first]);
    drag.hasMoved = true;
    show(reaching(cell, false) ?? path());
  }

  /** @param {PointerEvent} event */
  function release({ pointerId, type }) {
    if (drag?.last.pointerId !== pointerId) return;
    if (type === "pointercancel" || (drag.hasMoved && path().length < 2)) show(dragsAfresh ? [] : path());
    else if (drag.hasMoved) submit();
    else if (!drag.hasTapped) tap(drag.first);
    drag = undefined;
  }

  grid.element.addEventListener("pointerdown", (event) => {
    const first = grid.tileAt(event.x, event.y, 1);
    if (first < 0 || event.button !== 0 || drag) return;
    grid.element.setPointerCapture(event.pointerId);
    drag = { last: event, first, hasTapped: dragsAfresh && path().length === 0, hasMoved: false };
    if (drag.hasTapped) tap(first);
  });
  grid.element.addEventListener("pointermove", (event) => {
    if (drag?.last.pointerId !== event.pointerId) return;
    const { x, y } = drag.last;
    const steps = Math.ceil(Math.hypot(event.x - x, event.y - y) / STRIDE);
    for (let step = 1; step <= steps; step++) {
      dragTo(grid.tileAt(x + ((event.x - x) * step) / steps, y + ((event.y - y) * step) / steps, REACH));
    }
    drag.last = event;
  });
  grid.element.addEventListener("pointerup", release);
  grid.element.addEventListener("pointercancel", release);
  // A click with no count comes from the keyboard or a screen reader.
  grid.tiles.forEach((tile, cell) => tile.addEventListener("click", (event) => event.detail === 0 && tap(cell)));
  grid.element.addEventListener("keydown", ({ key }) => {
    if (key === "Backspace") show(path().slice(0, -1));
    if (key === "Escape") show([]);
  });
}

/**
 * An arrow for each step of a path, clear of the letters. A step over the edge of a wrapped board
 * leaves on one side and comes in on the other.
 * @param {[row: number, column: number][]} path
 * @returns {string} SVG path data to stroke, in which a cell is one unit wide.
 */
function arrowsAlong(path) {
  const steps = path.slice(1).map((to, at) => [path[at], to]);
  const arrows = steps.map(([from, to]) => {
    // A step that is also taken backwards keeps to the right, so that both arrows show.
    const aside = steps.some((step) => step.join() === [to, from].join()) ? 0.14 : 0;
    const gaps = [to[0] - from[0], to[1] - from[1]];
    const [down, across] = gaps.map((gap) => (Math.abs(gap) > 1 ? -Math.sign(gap) : gap));
    const length = Math.hypot(across, down);
    /** @type {(centre: number[], along: number, right?: number) => string} */
    const point = ([y, x], along, right = 0) =>
      `${x + 0.5 + (along * across - (right + aside) * down) / length} ${y + 0.5 + (along * down + (right + aside) * across) / length}`;
    const reach = 0.3 * Math.sqrt(length);
    const detour = down !== gaps[0] || across !== gaps[1] ? `L${point(from, 0.6 * length)}M${point(to, -0.6 * length)}` : "";
    const head = `M${point(to, -reach - 0.13, 0.11)}L${point(to, -reach)}L${point(to, -reach - 0.13, -0.11)}`;
    return `M${point(from, reach)}${detour}L${point(to, -reach)}${head}`;
  });
  return arrows.join("");
}

/**
 * @param {string[]} tiles The texts or faces along a path, such as `b`, `A/E` and `-ing`.
 * @returns {string[][]} What each can spell in its place there. One that may not stand there has nothing.
 */
function readingsAlong(tiles) {
  return tiles.map((tile, at) => {
    /** @param {string} reading */
    const fits = (reading) => (!reading.endsWith("-") || at === 0) && (!reading.startsWith("-") || at === tiles.length - 1);
    return [...new Set(tile.split("/").filter(fits).map((reading) => reading.replace("-", "")))];
  });
}

/** @param {string[][]} readings @returns {string} Their letters, with each choice left open, as in `b[a/e]t`. */
function spellingOf(readings) {
  return readings.map((choices) => (choices.length > 1 ? `[${choices.join("/")}]` : choices.join(""))).join("");
}

// The site imports this file as a module, and a key has it inline, where it cannot export.
Object.assign(globalThis, { Grid, arrowsAlong, readingsAlong, spellingOf, tracePaths });
