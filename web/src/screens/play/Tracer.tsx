// A board on which a path is dragged, tapped or keyed. Whether the path is allowed is for the engine to say.

import type { Cell, Tile } from "gridlex-wasm";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Board, isSame } from "../../parts/Board";

/** A drag takes a tile only this near its middle, in tiles, so that a diagonal misses those beside it. */
const REACH = 0.4;
/** A quick drag is followed in steps of this length, so that it skips no tile. */
const STRIDE = 0.1;

type Point = [down: number, across: number];
type Pointing = PointerEvent & { currentTarget: HTMLElement };

interface Props {
  tiles: Tile[][];
  path: Cell[];
  onPath: (path: Cell[]) => void;
  onSubmit: (path: Cell[]) => void;
}

export function Tracer({ tiles, path, onPath, onSubmit }: Props): JSX.Element {
  // Events can come faster than the page is drawn, so a drag keeps its own path.
  const drag = useRef<{ id: number; at: Point; path: Cell[]; hasMoved: boolean; isFresh: boolean } | undefined>(
    undefined,
  );

  const pointOf = ({ clientX, clientY, currentTarget }: Pointing): Point => {
    const { top, left, height, width } = (
      currentTarget.querySelector(".tiles") ?? currentTarget
    ).getBoundingClientRect();
    return [
      ((clientY - top) / height) * tiles.length - 0.5,
      ((clientX - left) / width) * (tiles[0]?.length ?? 0) - 0.5,
    ];
  };
  const cellAt = ([down, across]: Point, reach: number): Cell | undefined => {
    const cell: Cell = [Math.round(down) + 0, Math.round(across) + 0];
    const isTile = (tiles[cell[0]]?.[cell[1]]?.text ?? ".") !== ".";
    return isTile && Math.hypot(down - cell[0], across - cell[1]) <= reach ? cell : undefined;
  };

  /** The last tile again ends the word, and an earlier one goes back to it. */
  const pick = (cell: Cell): void => {
    const place = path.findIndex((other) => isSame(other, cell));
    if (place < 0) onPath([...path, cell]);
    else if (place < path.length - 1) onPath(path.slice(0, place + 1));
    else if (place === 0) onPath([]);
    else onSubmit(path);
  };

  const onPointerDown = (event: Pointing): void => {
    const at = pointOf(event);
    const cell = cellAt(at, 1);
    if (!cell || event.button !== 0 || drag.current) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { id: event.pointerId, at, path: [cell], hasMoved: false, isFresh: path.length === 0 };
    if (path.length === 0) onPath([cell]);
  };

  const onPointerMove = (event: Pointing): void => {
    const state = drag.current;
    if (state?.id !== event.pointerId) return;
    const [from, to] = [state.at, pointOf(event)];
    const steps = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / STRIDE);
    for (let step = 1; step <= steps; step++) {
      const cell = cellAt(
        [from[0] + ((to[0] - from[0]) * step) / steps, from[1] + ((to[1] - from[1]) * step) / steps],
        REACH,
      );
      if (isSame(cell, state.path.at(-2))) state.path = state.path.slice(0, -1);
      else if (cell && !state.path.some((other) => isSame(other, cell))) state.path = [...state.path, cell];
    }
    state.at = to;
    state.hasMoved ||= state.path.length > 1;
    if (state.hasMoved) onPath(state.path);
  };

  const onPointerEnd = (event: Pointing): void => {
    const state = drag.current;
    if (state?.id !== event.pointerId) return;
    drag.current = undefined;
    if (event.type === "pointercancel" || (state.hasMoved && state.path.length === 1)) onPath([]);
    else if (state.hasMoved) onSubmit(state.path);
    else if (state.path[0] && !state.isFresh) pick(state.path[0]);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && path.length > 0) onSubmit(path);
    else if (event.key === "Backspace") onPath(path.slice(0, -1));
    else if (event.key === "Escape") onPath([]);
    else return;
    event.preventDefault();
  };

  return (
    <div
      class="tracer"
      {...{ onPointerDown, onPointerMove, onKeyDown }}
      onPointerUp={onPointerEnd}
      onPointerCancel={onPointerEnd}
    >
      <Board
        tiles={tiles}
        label="The board. Arrow keys move, Space adds a tile, and Enter ends the word."
        path={path}
        picked={path}
        onPick={(cell, isKey) => isKey && pick(cell)}
      />
    </div>
  );
}
