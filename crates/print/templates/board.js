
/* global Grid, WorkStore, arrowsAlong */
/* exported BoardView, plain, say, sheetInView */

/** @param {string} name @param {Record<string, string | number>} values @returns {string} A phrase in the page's language. */
const say = (name, values = {}) => document.body.getAttribute(`data-${name}`).replace(/\{(\w+)\}/g, (_, gap) => String(values[gap]));

document.querySelector(".index")?.addEventListener("click", () => (document.querySelector("details").open = false));

/** @param {string} text @returns {string} Its letters, in lower case and without accents. */
const plain = (text) => text.toLowerCase().normalize("NFD").replace(/[^\p{L}?]/gu, "");

/** @returns {HTMLElement} The sheet in the middle of the window. */
function sheetInView() {
  const sheets = [...document.querySelectorAll("section")];
  return sheets.findLast((sheet) => sheet.getBoundingClientRect().top < innerHeight / 2) ?? sheets[0];
}

/** A reload hides the answers, which moves every key, so the browser's own memory of the place would be wrong. */
function keepPlace() {
  const place = new WorkStore(`gridlex.place.${location.pathname}`, { id: "", top: 0 }, { area: "sessionStorage" });
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  history.scrollRestoration = "manual";
  addEventListener("pagehide", () => place.update({ id: sheetInView().id, top: sheetInView().getBoundingClientRect().top }));
  // The history has no places now, so Back within the file goes by the address.
  addEventListener("popstate", () => (document.getElementById(location.hash.slice(1)) ?? document.body).scrollIntoView());
  addEventListener("pageshow", () => {
    const sheet = navigation?.type !== "navigate" && document.getElementById(place.value.id);
    if (!sheet) return;
    sheet.scrollIntoView();
    if (sheet.matches(".puzzle")) scrollBy(0, sheet.getBoundingClientRect().top - place.value.top);
  });
}

keepPlace();

/** A sheet's board. */
class BoardView extends Grid {
  /** @param {HTMLElement} sheet */
  constructor(sheet) {
    super(sheet.querySelector(".board"), Number(sheet.dataset.rows), Number(sheet.dataset.columns));
    /** What each tile shows when no path is on it. */
    this.faces = new Map([...this.tiles].map(([cell, tile]) => [cell, tile.firstChild.textContent]));
    /** The same as words have it. */
    this.letters = new Map([...this.tiles].map(([cell, tile]) => [cell, tile.dataset.letters ?? this.faces.get(cell).toLowerCase()]));
  }

  /**
   * Numbers a path's tiles and joins them with arrows.
   * @param {number[]} path @param {(string | undefined)[]} letters What each blank or either-or tile on it stands for.
   */
  draw(path, letters = []) {
    for (const tile of /** @type {NodeListOf<HTMLElement>} */ (this.element.querySelectorAll(".used"))) {
      if (tile.classList.contains("blank")) tile.firstChild.textContent = this.faces.get(Number(tile.dataset.cell));
      tile.classList.remove("used", "first", "blank");
      tile.removeAttribute("data-order");
    }
    for (const cell of new Set(path)) {
      const tile = this.tiles.get(cell);
      const visits = [...path.keys()].filter((at) => path[at] === cell);
      tile.dataset.order = visits.map((at) => at + 1).join(",");
      tile.classList.add("used");
      tile.classList.toggle("first", cell === path[0]);
      if (letters[visits[0]]) {
        tile.classList.add("blank");
        tile.firstChild.textContent = [...new Set(visits.map((at) => letters[at]))].join("/");
      }
    }
    this.element.querySelector(".trail").setAttribute("d", arrowsAlong(path.map((cell) => this.position(cell))));
  }

  /** @param {number} cell Scrolls a board that is too large for its frame to here. */
  bringIntoView(cell) {
    const frame = this.element.parentElement;
    const tile = this.tiles.get(cell);
    frame.scrollTo(tile.offsetLeft - frame.clientWidth / 2, tile.offsetTop - frame.clientHeight / 2);
  }
}
