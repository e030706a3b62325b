// Where the content of a user's files lies, for the page and its workers alike.

import { get } from "idb-keyval";
import type { Upload } from "./protocol";

export const FILE_PREFIX = "gridlex.file.";

/** The files that the browser would not save, by `id`. A worker is sent these with each job. */
export const unsaved = new Map<string, Blob>();

export async function contentOfFile({ id, name, text }: Upload): Promise<ArrayBuffer> {
  const held = text === undefined ? unsaved.get(id) : new Blob([text]);
  const content = await (held?.arrayBuffer() ?? get<ArrayBuffer>(FILE_PREFIX + id));
  if (!content) throw new DOMException(`${name}: this file is no longer in the browser; choose it again`, "Lost");
  return content;
}
