// Verdicts on lists and rounds, and reading a dictionary.

import type { Checked, DictionaryInfo, LookedUp, Players, Rules, Tally, Verdict, Word } from "gridlex-wasm";
import type { Reading, Upload } from "../protocol";
import { type Context, bytesOf, contentOf, fileOf } from "./context";

/** The page shows no more of a list than this. */
const MOST_ROWS = 300;

export interface ListArgs {
  guesses: string | Upload;
  /** With none, the words are only looked up. */
  board: string;
  rules: Rules;
  lines: boolean;
  reading: Reading;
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
  { board, rules, lines, reading, ...args }: ListArgs,
): Promise<Verdicts> {
  const [guesses, options] = [await contentOf(args.guesses), { lines, ...reading, ...hooks }];
  const checked = board ? gridlex.check(board, guesses, { ...options, rules }) : undefined;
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
  { board, rules, lines, reading, ...args }: ListArgs,
): Promise<Blob> {
  const [guesses, options] = [await contentOf(args.guesses), { lines, ...reading, ...hooks, format: "csv" as const }];
  return fileOf(board ? gridlex.check(board, guesses, { ...options, rules }) : gridlex.lookUp(guesses, options), "csv");
}

export interface RoundArgs {
  board: string;
  /** Each player's list, or one table of all. */
  players: [name: string, guesses: string | Upload][] | Upload;
  options: { rules: Rules; keepShared: boolean; playersIn?: "columns" | "rows" } & Reading;
}

async function playersOf({ players }: RoundArgs): Promise<Players> {
  if (!Array.isArray(players)) return bytesOf(players);
  return Promise.all(players.map(async ([name, guesses]) => [name, await contentOf(guesses)] as const));
}

export interface Scores {
  players: (Tally["players"][number] & { guessCount: number; validCount: number })[];
  missed: Word[];
  missedCount: number;
}

export async function scoreRound({ gridlex, hooks }: Context, args: RoundArgs): Promise<Scores> {
  const { players, missed } = gridlex.tally(args.board, await playersOf(args), { ...args.options, ...hooks });
  const cut = players.slice(0, MOST_ROWS).map(({ words, ...player }) => {
    const validCount = words.filter(({ verdict }) => verdict === "valid").length;
    return { ...player, validCount, guessCount: words.length, words: words.slice(0, MOST_ROWS) };
  });
  return { players: cut, missed: missed.slice(0, 30), missedCount: missed.length };
}

export async function scoreRoundAsCsv({ gridlex, hooks }: Context, args: RoundArgs): Promise<Blob> {
  return fileOf(gridlex.tally(args.board, await playersOf(args), { ...args.options, ...hooks, format: "csv" }), "csv");
}

/** The dictionary of the request, which has been read by now. */
export function inspect(
  { gridlex, hooks, loadNotes }: Context,
  args: { compile: boolean },
): DictionaryInfo & { compiled?: Blob } {
  loadNotes.forEach((note) => hooks.onNote?.(note));
  return { ...gridlex.dictionary, compiled: args.compile ? new Blob([gridlex.compile() as BlobPart]) : undefined };
}
