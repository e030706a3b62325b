// Where one tile of a picture's board is corrected.

import type { Cell } from "gridlex-wasm";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { placeOf } from "../Board";
import { tileOf } from "../boardEdits";
import { Text } from "../controls";

interface Props {
  cell: Cell;
  tile: string;
  /** The picture, and the view box that shows this cell of it. */
  address?: string;
  view: string;
  /** Whether no other tile is doubtful. */
  isLast: boolean;
  onTile: (tile: string) => void;
  onDone: () => void;
}

export function Correction({ cell, tile, address, view, isLast, onTile, onDone }: Props): JSX.Element {
  const [typed, setTyped] = useState(tile);
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    box.current?.focus();
    box.current?.select();
  }, []);
  const onChange = (text: string): void => {
    setTyped(text);
    const next = /^[.?]$/.test(text.trim()) ? text.trim() : tileOf("whole", text);
    if (next) onTile(next);
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    onDone();
  };
  return (
    <form class="correction" onSubmit={onSubmit}>
      <svg viewBox={view} preserveAspectRatio="none" aria-hidden="true">
        <image href={address} width="1" height="1" preserveAspectRatio="none" />
      </svg>
      <Text label={`The tile in ${placeOf(cell)}`} value={typed} boxRef={box} onChange={onChange} />
      <div class="actions">
        <button type="button" onClick={() => onChange(".")}>
          No tile
        </button>
        <button class="primary">{isLast ? "OK" : "OK, next"}</button>
      </div>
    </form>
  );
}
