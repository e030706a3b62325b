// A board, with a path drawn on it. Given `onPick` or `onGrid`, its tiles are buttons that the arrow keys move among.

import type { Cell, Solution, Tile } from "gridlex-wasm";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "../../../crates/print/templates/tracing.js";

const MULTIPLIERS = { dl: "double letter", tl: "triple letter", dw: "double word", tw: "triple word" };

export const isSame = (a: Readonly<Cell> | undefined, b: Readonly<Cell> | undefined): boolean =>
  !!a && a[0] === b?.[0] && a[1] === b[1];
export const placeOf = ([row, column]: Readonly<Cell>): string => `row ${row + 1}, column ${column + 1}`;

interface Props {
  tiles: Tile[][];
  label: string;
  path?: Cell[];
  /** The tiles that count as pressed. */
  picked?: Cell[];
  counts?: Solution["tiles"];
  onPick?: (cell: Cell) => void;
  /** Is given the tiles once they are on the page, and again if their shape changes. It must stay the same. */
  onGrid?: (grid: Grid) => void;
}

export function Board({ tiles, label, path = [], picked = [], counts, onPick, onGrid }: Props): JSX.Element {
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
    const looks = [
      "tile",
      isHole && "hole",
      place >= 0 && "used",
      place === 0 && "first",
      tile.face.length > 1 && (tile.face.length > 2 ? "long" : "pair"),
    ];
    const spoken = [
      isHole ? "Hole" : tile.text === "?" ? "Blank" : tile.face,
      ...tile.multipliers.map((name) => MULTIPLIERS[name]),
      placeOf(cell),
    ];
    if (count && !isHole) spoken.push(`${count.starts} words start here and ${count.uses} use it`);
    const content = !isHole && (
      <>
        <span class="face">{tile.face}</span>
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
        aria-disabled={isHole}
        tabIndex={-1}
        onClick={() => isHole || onPick?.(cell)}
      >
        {content}
      </button>
    );
  };

  return (
    <div
      class={counts ? "board counted" : "board"}
      style={{ "--rows": rows, "--columns": columns }}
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
