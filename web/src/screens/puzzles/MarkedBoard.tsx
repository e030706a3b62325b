// A board with many paths marked on it. One that is too large for its place scrolls, and only the part in sight is drawn.

import type { Cell } from "gridlex-wasm";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Letters, facesOf } from "../../engine/letters";

export interface Mark {
  path: Cell[];
  /** Its classes in puzzles.css. */
  look: string;
  /** A cell of the path to single out. */
  ring?: Cell;
}

/** Rows from `top` and columns from `left`, up to but not including `bottom` and `right`. */
type Area = Record<"top" | "bottom" | "left" | "right", number>;

/** The drawn area grows and moves by this many cells, so that most scrolling draws nothing new. */
const BLOCK = 16;

/** The side of a cell in the drawing's units, as in puzzles.css. Browsers misplace type that is less than a unit high. */
const SIDE = 100;
const middleOf = (index: number): number => (index + 0.5) * SIDE;

interface Props {
  letters: Letters;
  label: string;
  /** The later ones lie on top. */
  marks: Mark[];
  /** A cell to bring into sight. */
  centre?: Cell;
}

function areaInSight(frame: HTMLElement, side: number): Area {
  const before = (pixels: number): number => Math.max(0, Math.floor(pixels / side / BLOCK - 0.5) * BLOCK);
  const after = (pixels: number): number => Math.ceil(pixels / side / BLOCK + 0.5) * BLOCK;
  return {
    top: before(frame.scrollTop),
    bottom: after(frame.scrollTop + frame.clientHeight),
    left: before(frame.scrollLeft),
    right: after(frame.scrollLeft + frame.clientWidth),
  };
}

const sideOfCell = (frame: HTMLElement, columns: number): number => (frame.firstElementChild?.clientWidth ?? 0) / columns;

function drawMark({ path, look, ring }: Mark): JSX.Element {
  // The first point comes twice, so that a path of one cell is a dot.
  const points = [...path.slice(0, 1), ...path].map(([row, column]) => [middleOf(column), middleOf(row)]).join(" ");
  return (
    <g class={`mark ${look}`}>
      <polyline class="edge" points={points} />
      <polyline points={points} />
      {ring && <circle cx={middleOf(ring[1])} cy={middleOf(ring[0])} r={0.42 * SIDE} />}
    </g>
  );
}

function drawArea(letters: Letters, marks: Mark[], { top, bottom, left, right }: Area): JSX.Element {
  const isInside = ([row, column]: Cell): boolean => row >= top && row < bottom && column >= left && column < right;
  const drawFace = (face: string, row: number, column: number): JSX.Element | null =>
    face === "." ? null : (
      <text key={column} x={middleOf(column)} y={middleOf(row)} class={face.length > 1 ? "several" : undefined}>
        {face}
      </text>
    );
  return (
    <>
      <g>{marks.filter(({ path }) => path.some(isInside)).map(drawMark)}</g>
      {letters.rows.slice(top, bottom).map((row, down) => (
        <g key={top + down}>
          {facesOf(row)
            .slice(left, right)
            .map((face, across) => drawFace(face, top + down, left + across))}
        </g>
      ))}
    </>
  );
}

export function MarkedBoard({ letters, label, marks, centre }: Props): JSX.Element {
  const { rows, columns } = letters;
  const frame = useRef<HTMLDivElement>(null);
  const [area, setArea] = useState<Area>({ top: 0, bottom: BLOCK, left: 0, right: BLOCK });

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return undefined;
    const measure = (): void => {
      const side = sideOfCell(element, columns);
      if (side === 0) return;
      const now = areaInSight(element, side);
      setArea((before) => (JSON.stringify(before) === JSON.stringify(now) ? before : now));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener("scroll", measure);
    return () => {
      observer.disconnect();
      element.removeEventListener("scroll", measure);
    };
  }, [rows.length, columns]);

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element || !centre) return;
    const side = sideOfCell(element, columns);
    const left = (centre[1] + 0.5) * side - element.clientWidth / 2;
    const top = (centre[0] + 0.5) * side - element.clientHeight / 2;
    element.scrollTo(left, top);
  }, [centre, columns]);

  const drawing = useMemo(() => drawArea(letters, marks, area), [letters, marks, area]);
  return (
    <div class="marked" style={{ "--rows": rows.length, "--columns": columns }}>
      <div ref={frame} class="marked-frame" role="img" aria-label={label} tabIndex={0}>
        <svg viewBox={`0 0 ${columns * SIDE} ${rows.length * SIDE}`} aria-hidden="true">
          {drawing}
        </svg>
      </div>
    </div>
  );
}
