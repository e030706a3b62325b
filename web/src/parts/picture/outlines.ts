// Where a picture's cells are, and the address that shows it.

import type { Cell, Corners } from "gridlex-wasm";
import { useEffect, useState } from "preact/hooks";
import type { Upload } from "../../engine/protocol";
import { contentOfFile } from "../../engine/shelf";

/** The outline of one cell. It leaves out perspective, which is near enough to point by. */
export function outlineOf([row, column]: Cell, board: string[][], corners: Corners): Corners {
  const at = ([down, across]: Cell): Corners[number] => {
    const [x, y] = [(column + across) / (board[0]?.length ?? 1), (row + down) / board.length];
    const weights = [(1 - x) * (1 - y), x * (1 - y), x * y, (1 - x) * y];
    const along = (axis: 0 | 1): number => corners.reduce((sum, it, index) => sum + it[axis] * (weights[index] ?? 0), 0);
    return [along(0), along(1)];
  };
  return [at([0, 0]), at([0, 1]), at([1, 1]), at([1, 0])];
}

/** A view box that holds an outline and a little around it. */
export function boxAround(outline: Corners): string {
  const span = (axis: 0 | 1): [number, number] => {
    const places = outline.map((point) => point[axis]);
    const length = Math.max(...places) - Math.min(...places);
    return [Math.min(...places) - length / 4, 1.5 * length];
  };
  const [[left, width], [top, height]] = [span(0), span(1)];
  return [left, top, width, height].join(" ");
}

export function useAddress(file: Upload | undefined): string | undefined {
  const [address, setAddress] = useState<string | undefined>(undefined);
  useEffect(() => {
    setAddress(undefined);
    const made = file && contentOfFile(file).then((bytes) => URL.createObjectURL(new Blob([bytes])));
    made?.then(setAddress, () => undefined);
    return () => void made?.then(URL.revokeObjectURL, () => undefined);
    // Its id stands for its content.
    // eslint-disable-next-line react-hooks/exhaustive-deps
  }, [file?.id]);
  return address;
}
