// What every job is given, and files in and out.

import type { Bytes, Gridlex, Hooks, Note } from "gridlex-wasm";
import type { HouseUse, Reading, Upload } from "../protocol";
import { contentOfFile } from "../shelf";

export interface Context {
  gridlex: Gridlex;
  /** All the added words, and all the banned ones, each as a dictionary. */
  house: Partial<Record<HouseUse, Gridlex>>;
  hooks: Hooks;
  /** Lets the worker hear from the page, and throws if the job is no longer wanted. */
  pause: () => Promise<void>;
  /** What loading the dictionary had to tell. */
  loadNotes: Note[];
  hasFamiliar: boolean;
}

/** The page shows no more of a list than this. */
export const MOST_ROWS = 300;
/** A larger board is shown a part at a time, and cannot be played. */
export const MOST_SHOWN_SIDE = 30;

const MEDIA_TYPES = {
  pdf: "application/pdf",
  html: "text/html",
  svg: "image/svg+xml",
  txt: "text/plain",
  csv: "text/csv",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
};

export async function bytesOf(file: Upload): Promise<Bytes> {
  return { name: file.name, bytes: await contentOfFile(file) };
}

export const readingOf = (input: string | Upload): Reading | undefined =>
  typeof input === "string" ? undefined : input.reading;

export const contentOf = async (input: string | Upload): Promise<string | Bytes> =>
  typeof input === "string" ? input : bytesOf(input);
export const fileOf = (content: string | Uint8Array, format: keyof typeof MEDIA_TYPES): Blob =>
  // A spreadsheet needs the mark to read UTF-8.
  new Blob([format === "csv" ? "\uFEFF" : "", content as BlobPart], { type: MEDIA_TYPES[format] });
