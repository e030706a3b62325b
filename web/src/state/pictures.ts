// The picture that a board was read from, and what is still to be checked in it. Each tab has its own.

import { signal } from "@preact/signals";
import type { Cell, Corners } from "gridlex-wasm";
import type { Upload } from "../engine/protocol";
import { stored } from "./stored";

export interface Checking {
  file: Upload;
  /** As it was read. It has no rows until a grid is found. */
  board: string[][];
  /** Those that have been neither corrected nor confirmed. */
  doubtful: Cell[];
  doubt?: string;
  corners: Corners;
  /** Where the user has dragged them. They stay there, whatever is found within them. */
  frame?: Corners;
  /** Rows by columns, if the user has typed them. */
  size: string;
}

const NO_PICTURES = { solve: null as Checking | null, search: null as Checking | null, strands: null as Checking | null };
export type PicturePlace = keyof typeof NO_PICTURES;
export const pictures = stored("pictures", NO_PICTURES, Object.keys(NO_PICTURES));

/** What takes a picture that is dropped, pasted or chosen, while a screen with a board is open. */
export const pictureTaker = signal<((picture: File) => void) | undefined>(undefined);

/** Hands over the first picture among these files, and says whether it did. */
export function takePicture(files: FileList | null | undefined): boolean {
  const picture = [...(files ?? [])].find(({ type }) => type.startsWith("image/"));
  const take = pictureTaker.peek();
  if (picture) take?.(picture);
  return Boolean(picture && take);
}
