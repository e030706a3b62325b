// Worksheets, books and keys, as files and as pages to look at.

import { type BookOptions, type GenerateOptions, GridlexError, type KeyOptions } from "gridlex-wasm";
import type { Upload } from "../protocol";
import { type Context, contentOf, fileOf, readingOf } from "./context";

export type Format = "pdf" | "html" | "svg";

/** What is to be printed. */
export type Matter =
  | { words: string | Upload; options: BookOptions }
  | { lists: (string | Upload)[]; options: BookOptions }
  | { board: string; options: KeyOptions }
  | { boards: string[]; options: KeyOptions };

export interface Preview {
  pages: Blob[];
  /** A character that the pages have and a PDF cannot print. */
  unprintable?: string;
}

/** The fonts of a PDF have all of these. */
const USUAL_TEXT = /^[\0-\u017F\u2010-\u2027\u202F\u2190-\u2199]*$/;

async function render({ gridlex, hooks }: Context, matter: Matter, format: Format): Promise<string | Uint8Array> {
  const shared = { ...hooks, format: format as "pdf" };
  if ("board" in matter) return gridlex.key(matter.board, { ...matter.options, ...shared });
  if ("boards" in matter) return gridlex.keys(matter.boards, { ...matter.options, ...shared });
  if ("lists" in matter) {
    return gridlex.book(await Promise.all(matter.lists.map(contentOf)), { ...matter.options, ...shared });
  }
  return gridlex.worksheet(await contentOf(matter.words), { ...matter.options, ...readingOf(matter.words), ...shared });
}

export async function print(context: Context, args: { matter: Matter; format: Format }): Promise<Blob> {
  return fileOf(await render(context, args.matter, args.format), args.format);
}

/** A browser has more fonts than a PDF has, so the pages alone would not show that one will fail. */
async function unprintableIn(context: Context, matter: Matter, svg: string): Promise<string | undefined> {
  try {
    if (!USUAL_TEXT.test(svg)) await render(context, matter, "pdf");
    return undefined;
  } catch (error) {
    if (!(error instanceof GridlexError)) throw error;
    // A book's error is about its lists, and names the character only in its text.
    const character = /the PDF font has no '(.+?)' \(U\+/.exec(error.message)?.[1];
    if (character === undefined) throw error;
    return character;
  }
}

export async function preview(context: Context, matter: Matter): Promise<Preview> {
  const svg = String(await render(context, matter, "svg"));
  // Each page is one group, which starts with a rectangle of its size.
  const font = /font-family="[^"]*"/.exec(svg)?.[0] ?? "";
  const groups = svg.matchAll(/<g transform="[^"]*">\n(<rect width="(.*?)" height="(.*?)"[^]*?)<\/g>/g);
  const pages = Array.from(groups, ([, shapes, width, height]) => {
    const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
    return fileOf(`<svg xmlns="http://www.w3.org/2000/svg" ${size} ${font}>${shapes}</svg>`, "svg");
  });
  return { pages, unprintable: await unprintableIn(context, matter, svg) };
}

export interface Rolled {
  notation: string;
  faces: string[][];
}

export function roll({ gridlex, hooks, hasFamiliar }: Context, options: GenerateOptions): Rolled[] {
  const boards = gridlex.generate({ ...options, ...hooks, common: hasFamiliar, summary: true });
  return boards.map(({ board }) => {
    const { notation, tiles } = gridlex.parse(board, { rules: options.rules });
    return { notation, faces: tiles.map((row) => row.map(({ face }) => face)) };
  });
}
