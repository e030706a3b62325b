// A board, with a path drawn on it. Given `onPick` or `onGrid`, its tiles are buttons that the arrow keys move among.

import type { Cell, Solution, Tile } from "gridlex-wasm";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "../../../crates/print/templates/tracing.js";
import { emsOf } from "./fitting";

const MULTIPLIERS = { dl: "double letter", tl: "triple letter", dw: "double word", tw: "triple word" };

export const isSame = (a: Readonly<Cell> | undefined, b: Readonly<Cell> | undefined): boolean =>
  !!a && a[0] === b?.[0] && a[1] === b[1];
export const placeOf = ([row, column]: Readonly<Cell>): string => `row ${row + 1}, column ${column + 1}`;

/** Of a tile's side, what its face may take across. board.css has the same. */
const FACE_SHARE = 0.8;
/** In rems. */
const SMALLEST_TYPE = 0.75;

/** The side, in rems, below which a tile's small print could not be read. It is 0 if there is none. */
function leastSide(tiles: Tile[][], isCounted: boolean): number {
  const hasMultipliers = tiles.some((row) => row.some(({ multipliers }) => multipliers.length > 0));
  const forMarks = isCounted ? (hasMultipliers ? 3.75 : 2.875) : hasMultipliers ? 2.25 : 0;
  const long = tiles.flat().filter(({ face }) => face.length > 2);
  return Math.max(forMarks, ...long.map(({ face }) => (SMALLEST_TYPE * emsOf(face)) / FACE_SHARE));
}

/** Whether it needs the width of a phone, and so can have nothing beside it. */
export function isWide(tiles: Tile[][], isCounted = false): boolean {
  const columns = tiles[0]?.length ?? 0;
  return columns > 6 || tiles.length > 8 || Math.max(columns, tiles.length) * leastSide(tiles, isCounted) > 10;
}

/** In words, since a screen reader passes over a dash or a slash. */
function spokenFace({ text, face }: Tile): string {
  if (text === "." || text === "?") return text === "." ? "Hole" : "Blank";
  const spoken = face
    .replaceAll("/", " or ")
    .replace(/^-(.*)/, "$1 to end a word")
    .replace(/-$/, " to start a word");
  // Voice control finds a tile by what is written on it.
  return face.includes("/") ? `${face}, ${spoken}` : spoken;
}

interface Props {
  tiles: Tile[][];
  label: string;
  path?: Cell[];
  /** The tiles that count as pressed. */
  picked?: Cell[];
  /** Those that may have been misread. */
  doubtful?: Cell[];
  picksHoles?: boolean;
  counts?: Solution["tiles"];
  onPick?: (cell: Cell) => void;
  /** Is given the tiles once they are on the page, and again if their shape changes. It must stay the same. */
  onGrid?: (grid: Grid) => void;
}

export function Board(props: Props): JSX.Element {
  const { tiles, label, path = [], picked = [], doubtful = [], picksHoles, counts, onPick, onGrid } = props;
  const rows = tiles.length;
  const columns = tiles[0]?.length ?? 0;
  const hasButtons = Boolean(onPick ?? onGrid);
  // Each layout gets a new element, so the last one's listeners go with the old element.
  const layout = [rows, columns, hasButtons].join();
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const grid = element.current && hasButtons && new Grid(element.current, rows, columns);
    if (grid) onGrid?.(grid);
  }, [rows, columns, hasButtons, onGrid]);

  const drawTile = (tile: Tile, cell: Cell): JSX.Element => {
    const isHole = tile.text === ".";
    const count = counts?.[cell[0]]?.[cell[1]];
    const isPicked = picked.some((other) => isSame(other, cell));
    const place = path.findIndex((other) => isSame(other, cell));
    const isDoubtful = doubtful.some((other) => isSame(other, cell));
    const isIdle = isHole && !picksHoles;
    const looks = ["tile", isHole && "hole", isDoubtful && "doubtful", place >= 0 && "used", place === 0 && "first"];
    const spoken = [spokenFace(tile), ...tile.multipliers.map((name) => MULTIPLIERS[name]), placeOf(cell)];
    if (isDoubtful) spoken.push("doubtful");
    if (count && !isHole) spoken.push(`${count.starts} words start here and ${count.uses} use it`);
    const content = !isHole && (
      <>
        <span class="face" style={tile.face.length > 1 ? { "--ems": emsOf(tile.face) } : undefined}>
          {tile.face}
        </span>
        {tile.multipliers.length > 0 && (
          <span class={`multiplier ${tile.multipliers[0]}`} data-text={tile.multipliers.join(" ")} />
        )}
        {count && <span class="starts" data-text={count.starts} />}
        {count && <span class="uses" data-text={count.uses} />}
      </>
    );
    const shared = { class: looks.filter(Boolean).join(" "), "data-cell": cell.join() };
    if (!hasButtons) return <div {...shared}>{content}</div>;
    return (
      <button
        {...shared}
        aria-label={spoken.join(", ")}
        aria-pressed={isPicked}
        aria-disabled={isIdle}
        tabIndex={-1}
        onClick={() => isIdle || onPick?.(cell)}
      >
        {content}
      </button>
    );
  };

  return (
    <div
      class={counts ? "board counted" : "board"}
      style={{ "--rows": rows, "--columns": columns, "--least-side": `${leastSide(tiles, Boolean(counts))}rem` }}
      role={hasButtons ? "group" : "img"}
      aria-label={label}
    >
      <div key={layout} ref={element} class="tiles">
        {tiles.flatMap((row, down) => row.map((tile, across) => drawTile(tile, [down, across])))}
      </div>
      <svg viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
        <path d={arrowsAlong(path)} />
      </svg>
    </div>
  );
}
