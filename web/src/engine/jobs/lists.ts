// Verdicts on lists, and reading a dictionary.

import type { Checked, DictionaryInfo, GameOptions, LookedUp, Verdict } from "gridlex-wasm";
import type { Upload } from "../protocol";
import { type Context, MOST_ROWS, contentOf, fileOf, readingOf } from "./context";

export interface ListArgs {
  guesses: string | Upload;
  /** With none, the words are only looked up. */
  board: string;
  game: GameOptions;
  lines: boolean;
}

export interface Verdicts {
  total: number;
  score?: number;
  /** The first rows of all, and of each verdict with its count. */
  rows: (LookedUp | Checked)[];
  groups: { verdict: Verdict; count: number; rows: (LookedUp | Checked)[] }[];
}

export async function checkList(
  { gridlex, hooks }: Context,
  { board, game, lines, ...args }: ListArgs,
): Promise<Verdicts> {
  const guesses = await contentOf(args.guesses);
  const options = { lines, ...readingOf(args.guesses), ...hooks };
  const checked = board ? gridlex.check(board, guesses, { ...options, ...game }) : undefined;
  const rows = checked ?? gridlex.lookUp(guesses, options);
  const groups = [...new Set(rows.map(({ verdict }) => verdict))]
    .sort()
    .reverse()
    .map((verdict) => {
      const own = rows.filter((row) => row.verdict === verdict);
      return { verdict, count: own.length, rows: own.slice(0, MOST_ROWS) };
    });
  return {
    total: rows.length,
    score: checked?.reduce((sum, { score }) => sum + score, 0),
    rows: rows.slice(0, MOST_ROWS),
    groups,
  };
}

export async function checkListAsCsv(
  { gridlex, hooks }: Context,
  { board, game, lines, ...args }: ListArgs,
): Promise<Blob> {
  const guesses = await contentOf(args.guesses);
  const options = { lines, ...readingOf(args.guesses), ...hooks, format: "csv" as const };
  return fileOf(
    board ? gridlex.check(board, guesses, { ...options, ...game }) : gridlex.lookUp(guesses, options),
    "csv",
  );
}

/** The dictionary of the request, which has been read by now. */
export function inspect(
  { gridlex, hooks, loadNotes }: Context,
  args: { compile: boolean },
): DictionaryInfo & { compiled?: Blob } {
  loadNotes.forEach((note) => hooks.onNote?.(note));
  return { ...gridlex.dictionary, compiled: args.compile ? new Blob([gridlex.compile() as BlobPart]) : undefined };
}
