// A board, with a path drawn on it. Given `onPick`, its tiles are buttons that the arrow keys move among.

import type { Cell, Solution, Tile } from "gridlex-wasm";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

const STEPS: Record<string, Cell> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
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
  /** `isKey` is false for a click or a tap. */
  onPick?: (cell: Cell, isKey: boolean) => void;
}

export function Board({ tiles, label, path = [], picked = [], counts, onPick }: Props): JSX.Element {
  const [rows, columns] = [tiles.length, tiles[0]?.length ?? 0];
  const [moved, setMoved] = useState<Cell>([0, 0]);
  const focus: Cell = [Math.min(moved[0], rows - 1), Math.min(moved[1], columns - 1)];

  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    event.currentTarget
      .querySelector<HTMLElement>(`[data-cell="${focus[0] + step[0]},${focus[1] + step[1]}"]`)
      ?.focus();
  };

  const drawTile = (tile: Tile, cell: Cell): JSX.Element => {
    const [isHole, count] = [tile.text === ".", counts?.[cell[0]]?.[cell[1]]];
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
    if (!onPick) return <div {...shared}>{content}</div>;
    return (
      <button
        {...shared}
        aria-label={spoken.join(", ")}
        aria-pressed={isPicked}
        aria-disabled={isHole}
        tabIndex={isSame(focus, cell) ? 0 : -1}
        onFocus={() => setMoved(cell)}
        onClick={(event) => isHole || onPick(cell, event.detail === 0)}
      >
        {content}
      </button>
    );
  };

  return (
    <div
      class={counts ? "board counted" : "board"}
      style={{ "--rows": rows, "--columns": columns }}
      role={onPick ? "group" : "img"}
      aria-label={label}
      onKeyDown={onKeyDown}
    >
      <div class="tiles">{tiles.flatMap((row, down) => row.map((tile, across) => drawTile(tile, [down, across])))}</div>
      <svg viewBox={`-0.5 -0.5 ${columns} ${rows}`} aria-hidden="true">
        {path.slice(1).map((to, index) => (
          <Step key={index} from={path[index] ?? to} to={to} />
        ))}
      </svg>
    </div>
  );
}

/** An arrow between two tiles, clear of their letters. A step round the edge leaves on one side and comes in on the other. */
function Step({ from, to }: { from: Cell; to: Cell }): JSX.Element {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const near = (distance: number): number => (Math.abs(distance) > 1 ? -Math.sign(distance) : distance);
  const [y, x] = [near(down), near(across)];
  const angle = (Math.atan2(y, x) * 180) / Math.PI;
  const reach = x && y ? 0.33 : 0.21;
  const arrow = (row: number, column: number): JSX.Element => (
    <path
      transform={`translate(${column} ${row}) rotate(${angle})`}
      d={`M${-reach} -.035H${reach - 0.2}V-.115L${reach} 0L${reach - 0.2} .115V.035H${-reach}Z`}
    />
  );
  return (
    <>
      {arrow(from[0] + y / 2, from[1] + x / 2)}
      {(y !== down || x !== across) && arrow(to[0] - y / 2, to[1] - x / 2)}
    </>
  );
}
