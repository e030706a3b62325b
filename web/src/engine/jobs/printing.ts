// Worksheets and keys, as files.

import type { KeyOptions, WorksheetOptions } from "gridlex-wasm";
import type { Upload } from "../protocol";
import { type Context, contentOf, fileOf, readingOf } from "./context";

type Format = "pdf" | "html" | "svg";

export async function worksheet(
  { gridlex, hooks }: Context,
  args: { words: string | Upload; options: WorksheetOptions; format: Format },
): Promise<Blob> {
  const options = { ...args.options, ...readingOf(args.words), ...hooks, format: args.format as "pdf" };
  return fileOf(await gridlex.worksheet(await contentOf(args.words), options), args.format);
}

export async function key(
  { gridlex, hooks }: Context,
  args: { board: string; options: KeyOptions; format: Format },
): Promise<Blob> {
  return fileOf(
    await gridlex.key(args.board, { ...args.options, ...hooks, format: args.format as "pdf" }),
    args.format,
  );
}
