// A picture with its grid outlined. Each corner can be dragged, or moved with the arrow keys.

import type { Cell, Corners } from "gridlex-wasm";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Upload } from "../../engine/protocol";
import { contentOfFile } from "../../engine/shelf";

type Point = Corners[number];

const NAMES = ["Top left", "Top right", "Bottom right", "Bottom left"];
const STEPS: Record<string, Point> = {
  ArrowLeft: [-0.01, 0],
  ArrowRight: [0.01, 0],
  ArrowUp: [0, -0.01],
  ArrowDown: [0, 0.01],
};

const within = (share: number): number => Math.min(Math.max(share, 0), 1);

/** The outline of one cell. It leaves out perspective, which is near enough to point by. */
function outlineOf([row, column]: Cell, [rows, columns]: Cell, corners: Corners): Corners {
  const at = ([down, across]: Cell): Point => {
    const [x, y] = [(column + across) / columns, (row + down) / rows];
    const weights = [(1 - x) * (1 - y), x * (1 - y), x * y, (1 - x) * y];
    const along = (axis: 0 | 1): number => corners.reduce((sum, it, index) => sum + it[axis] * (weights[index] ?? 0), 0);
    return [along(0), along(1)];
  };
  return [at([0, 0]), at([0, 1]), at([1, 1]), at([1, 0])];
}

interface Props {
  file: Upload;
  /** Those of the grid that was found, and those that the user has placed. */
  corners: Corners;
  frame?: Corners;
  /** The grid's rows and columns, and a cell to point out. */
  shape: Cell;
  picked?: Cell;
  onCorners: (corners: Corners) => void;
  /** What goes with the picture, if the browser can show it. */
  children: ComponentChildren;
}

export function Framed({ file, corners, frame, shape, picked, onCorners, children }: Props): JSX.Element | null {
  const [address, setAddress] = useState<string | undefined>(undefined);
  const [moving, setMoving] = useState<Corners | undefined>(undefined);
  const image = useRef<HTMLImageElement>(null);
  useEffect(() => {
    const made = contentOfFile(file).then((bytes) => URL.createObjectURL(new Blob([bytes])));
    made.then(setAddress, () => undefined);
    return () => void made.then(URL.revokeObjectURL, () => undefined);
    // Its id stands for its content.
    // eslint-disable-next-line react-hooks/exhaustive-deps
  }, [file.id]);
  if (!address) return null;

  const shown = moving ?? frame ?? corners;
  const move = (index: number, [x, y]: Point): void => setMoving(shown.with(index, [within(x), within(y)]));
  const release = (): void => {
    if (moving) onCorners(moving);
    setMoving(undefined);
  };
  const handle = ([x, y]: Point, index: number): JSX.Element => (
    <button
      key={index}
      class="corner"
      aria-label={`${NAMES[index]} corner`}
      style={{ left: `${100 * within(x)}%`, top: `${100 * within(y)}%` }}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={({ currentTarget, pointerId, clientX, clientY }) => {
        const box = currentTarget.hasPointerCapture(pointerId) && image.current?.getBoundingClientRect();
        if (box) move(index, [(clientX - box.x) / box.width, (clientY - box.y) / box.height]);
      }}
      onPointerUp={release}
      onPointerCancel={() => setMoving(undefined)}
      onKeyDown={(event) => {
        const step = STEPS[event.key];
        if (!step) return;
        event.preventDefault();
        move(index, [x + step[0], y + step[1]]);
      }}
      onKeyUp={release}
    />
  );
  return (
    <div class="stack">
      <div class="framed">
        <img ref={image} src={address} alt={file.name} draggable={false} onError={() => setAddress(undefined)} />
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={shown.join(" ")} />
          {picked && <polygon class="cell" points={outlineOf(picked, shape, corners).join(" ")} />}
        </svg>
        {shown.map(handle)}
      </div>
      {children}
    </div>
  );
}
