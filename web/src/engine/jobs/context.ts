// What every job is given, and files in and out.

import type { Bytes, Gridlex, Hooks, Note } from "gridlex-wasm";
import type { Upload } from "../protocol";

export interface Context {
  gridlex: Gridlex;
  hooks: Hooks;
  /** What loading the dictionary had to tell. */
  loadNotes: Note[];
  hasFamiliar: boolean;
}

const MEDIA_TYPES = { pdf: "application/pdf", html: "text/html", svg: "image/svg+xml", csv: "text/csv" };

export async function bytesOf({ name, content }: Upload): Promise<Bytes> {
  return { name, bytes: await content.arrayBuffer() };
}

export const contentOf = async (input: string | Upload): Promise<string | Bytes> =>
  typeof input === "string" ? input : bytesOf(input);
export const fileOf = (content: string | Uint8Array, format: keyof typeof MEDIA_TYPES): Blob =>
  // A spreadsheet needs the mark to read UTF-8.
  new Blob([format === "csv" ? "\uFEFF" : "", content as BlobPart], { type: MEDIA_TYPES[format] });
