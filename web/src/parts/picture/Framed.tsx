// A picture with its grid outlined. Each corner can be dragged, or moved with the arrow keys.

import type { Corners } from "gridlex-wasm";
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";

type Point = Corners[number];

const NAMES = ["Top left", "Top right", "Bottom right", "Bottom left"];
const STEPS: Record<string, Point> = {
  ArrowLeft: [-0.01, 0],
  ArrowRight: [0.01, 0],
  ArrowUp: [0, -0.01],
  ArrowDown: [0, 0.01],
};

const within = (share: number): number => Math.min(Math.max(share, 0), 1);

interface Props {
  address: string;
  corners: Corners;
  /** The outlines of the cells to point out. */
  marked: Corners[];
  onCorners: (corners: Corners) => void;
  /** What goes with the picture, if the browser can show it. */
  children: ComponentChildren;
}

export function Framed({ address, corners, marked, onCorners, children }: Props): JSX.Element | null {
  const [isBroken, setBroken] = useState(false);
  const [moving, setMoving] = useState<Corners | undefined>(undefined);
  const image = useRef<HTMLImageElement>(null);
  if (isBroken) return null;

  const shown = moving ?? corners;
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
        <img ref={image} src={address} alt="What you gave" draggable={false} onError={() => setBroken(true)} />
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={shown.join(" ")} />
          {marked.map((outline) => (
            <polygon key={outline.join()} class="cell" points={outline.join(" ")} />
          ))}
        </svg>
        {shown.map(handle)}
      </div>
      {children}
    </div>
  );
}
