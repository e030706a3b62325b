// Solving word searches and Strands.

import {
  type Cell,
  type CoverOptions,
  type CoverWord,
  type FindOptions,
  type GameOptions,
  type Gridlex,
  GridlexError,
  type ParsedBoard,
} from "gridlex-wasm";
import { type Letters, faceOf, lettersOf } from "../letters";
import type { Reading, Upload } from "../protocol";
import { type Attempt, asTyped, isRun } from "../unfinished";
import { type Context, contentOf, fileOf } from "./context";

const STRANDS_ROWS = 8;
const STRANDS_COLUMNS = 6;
const STRANDS_TILES = STRANDS_ROWS * STRANDS_COLUMNS;
/** A grid with more cells than this would not fit in a link. */
const MOST_LINKED_CELLS = 8000;

export interface SearchArgs {
  grid: string | Upload;
  /** Absent if the words are with the grid. */
  bank?: string | Upload;
  reading: Reading;
}

/** An entry of the bank. */
export interface Sought {
  text: string;
  /** Empty if it is missing. */
  paths: Cell[][];
  nearMiss?: { path: Cell[]; cell: Cell; found: string; wanted: string };
}

export interface Searched {
  letters: Letters;
  /** The missing ones come first. */
  entries: Sought[];
  leftover: string;
  title: string | null;
  language: string;
  /** The grid as text, unless it is too large for a link. */
  notation?: string;
}

export async function find({ gridlex, hooks }: Context, { grid, bank, reading }: SearchArgs): Promise<Searched> {
  const found = gridlex.find(await contentOf(grid), bank && (await contentOf(bank)), { ...reading, ...hooks });
  const { language } = gridlex.dictionary;
  const nearMisses = new Map(
    found.near_misses.map(({ text, path, cell, found: held, wanted }) => [
      text,
      { path, cell, found: faceOf(held, language), wanted: faceOf(wanted, language) },
    ]),
  );
  const missing = found.missing.map((text) => ({ text, paths: [], nearMiss: nearMisses.get(text) }));
  const letters = lettersOf(found.board, language);
  const isSmall = letters.rows.length * letters.columns <= MOST_LINKED_CELLS;
  const parsed = isSmall ? gridlex.parse(found.board, { rules: "word-search", onNote: () => undefined }) : undefined;
  return {
    letters,
    entries: [...missing, ...found.words.map(({ text, paths }) => ({ text, paths }))],
    leftover: found.leftover,
    title: found.title,
    language,
    notation: parsed?.notation.replaceAll("/", "\n"),
  };
}

export async function findKey(
  { gridlex, hooks }: Context,
  args: SearchArgs & { paper: FindOptions["paper"]; format: "pdf" | "html" },
): Promise<Blob> {
  const { grid, bank, reading, paper, format } = args;
  const options = { ...reading, ...hooks, paper, format: format as "pdf" };
  return fileOf(await gridlex.findKey(await contentOf(grid), bank && (await contentOf(bank)), options), format);
}

export interface StrandsBoard {
  letters: Letters;
  notation: string;
  /** Tiles that are yet to be typed. It is negative if one line has too many. */
  lacking: number;
}

/** Reads a run of letters as the start of 8 rows of 6. */
function parseRun(gridlex: Gridlex, run: string, options: GameOptions): Attempt<ParsedBoard> {
  const sized: GameOptions = { ...options, size: [STRANDS_ROWS, STRANDS_COLUMNS] };
  try {
    return { result: gridlex.parse(run, sized), lacking: 0 };
  } catch (error) {
    if (!(error instanceof GridlexError) || error.detail?.type !== "no-shape") throw error;
    // Too many are shown in rows as well, where the slip can be seen.
    const { tiles } = error.detail;
    const rows = Math.max(STRANDS_ROWS, Math.ceil(tiles / STRANDS_COLUMNS));
    const padded = run + ".".repeat(rows * STRANDS_COLUMNS - tiles);
    return { result: gridlex.parse(padded, { ...options, size: [rows, STRANDS_COLUMNS] }), lacking: STRANDS_TILES - tiles };
  }
}

export function readStrands({ gridlex, hooks }: Context, { text }: { text: string }): StrandsBoard {
  const typed = text.trim();
  // Single letters on one line are a run, whatever stands between them.
  const isSpacedOut = /^\p{L}\p{M}*([ \t,]+\p{L}\p{M}*)*,?$/u.test(typed);
  const board = isSpacedOut ? typed.replace(/[ \t,]/g, "") : typed;
  const options: GameOptions = { ...hooks, rules: "plain", loneQ: "q" };
  const { result, lacking } = isRun(board)
    ? parseRun(gridlex, board, options)
    : asTyped(board, undefined, (rows) => gridlex.parse(rows, options));
  const tiles = result.tiles.map((row) => row.map((tile) => tile.text));
  return { letters: lettersOf(tiles, gridlex.dictionary.language), notation: result.notation, lacking };
}

export interface Strand extends CoverWord {
  /** Whether it is one of those that the player gave. */
  isFound: boolean;
}

export interface Covered {
  /** The likeliest first. The spanning entry comes last in each. */
  sets: Strand[][];
  /** False if the search reached its budget. */
  isComplete: boolean;
  language: string;
}

export async function cover(
  { gridlex, hooks }: Context,
  args: { board: string; found: string[]; options: CoverOptions },
): Promise<Covered> {
  const { board, found, options } = args;
  const { language } = gridlex.dictionary;
  const joined = found.map((entry) => entry.replace(/[^\p{L}\p{M}]/gu, ""));
  const folded = new Set(gridlex.lookUp(joined, { onNote: () => undefined }).map(({ word }) => word));
  // The screen tells of the budget in its own words, beside the button that lifts it.
  const onNote: typeof hooks.onNote = (note) => note.settings.includes("noLimit") || hooks.onNote?.(note);
  try {
    const covers = await gridlex.cover(board, { ...options, ...hooks, onNote, include: found });
    const sets = covers.map(({ words }) =>
      words
        .map((word) => ({ ...word, isFound: folded.has(word.word) }))
        .sort((first, second) => Number(first.span ?? false) - Number(second.span ?? false)),
    );
    return { sets, isComplete: covers.every(({ complete }) => complete), language };
  } catch (error) {
    if (error instanceof GridlexError && error.kind === "budget") return { sets: [], isComplete: false, language };
    throw error;
  }
}
