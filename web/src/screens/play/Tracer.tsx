// A board on which a path is dragged, tapped or keyed. Whether the path is allowed is for the engine to say.

import type { Cell, Tile } from "gridlex-wasm";
import type { JSX } from "preact";
import { useCallback, useRef } from "preact/hooks";
import { Board } from "../../parts/Board";

interface Props {
  tiles: Tile[][];
  path: Cell[];
  canReuse?: boolean;
  onPath: (path: Cell[]) => void;
  onSubmit: (path: Cell[]) => void;
}

export function Tracer(props: Props): JSX.Element {
  const { tiles, path, onSubmit } = props;
  // Events can come faster than the page is drawn, so this also takes each new path at once.
  const latest = useRef(props);
  latest.current = props;
  const trace = useCallback((grid: Grid) => {
    const cells = (): number[] => latest.current.path.map(([row, column]) => row * grid.columns + column);
    const show = (next: number[]): void => {
      latest.current = { ...latest.current, path: next.map((cell) => grid.position(cell)) };
      latest.current.onPath(latest.current.path);
    };
    // A tap goes back to any earlier tile, but a drag only to the one before, since it may cross its own path.
    const reaching = (cell: number, isTap: boolean): number[] | undefined => {
      const place = cells().indexOf(cell);
      if (place < 0 || latest.current.canReuse) return [...cells(), cell];
      return isTap || cell === cells().at(-2) ? cells().slice(0, place + 1) : undefined;
    };
    const submit = (): void => latest.current.onSubmit(latest.current.path);
    tracePaths(grid, { path: cells, show, submit, reaching, dragsAfresh: true });
  }, []);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || path.length === 0) return;
    event.preventDefault();
    onSubmit(path);
  };
  const label = "The board. Arrow keys move, Space adds a tile, and Enter ends the word.";
  return (
    <div class="tracer" onKeyDown={onKeyDown}>
      <Board tiles={tiles} label={label} path={path} picked={path} onGrid={trace} />
    </div>
  );
}
