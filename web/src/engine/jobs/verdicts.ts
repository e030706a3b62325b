// Verdicts on a list. It is judged once, and each sort, filter and page is then taken from what the worker has kept.

import {
  type GameOptions,
  type Gridlex,
  GridlexError,
  type LookUpOptions,
  type LookedUp,
  type Note,
  type Verdict,
} from "gridlex-wasm";
import type { Reading, Upload } from "../protocol";
import { type Filter, type Sort, type VerdictRow, VerdictTable } from "../verdictTable";
import { type Context, contentOf, fileOf } from "./context";

const PAGE_ROWS = 100;
/** Between two such runs of suggestions, the worker hears whether it should go on. */
const SUGGESTED_AT_ONCE = 100;
/** What is not all letters cannot lie on a board, and no dictionary takes it. */
const ONLY_LETTERS = /^\p{L}[\p{L}\p{M}]{0,99}$/u;

export interface ListArgs {
  guesses: string | Upload;
  reading?: Reading;
  lines?: boolean;
  unique: boolean;
  keepColumns: boolean;
  /** With none, the words are only looked up. */
  board: string;
  game: GameOptions;
}

export interface View {
  filter: Filter;
  sort?: Sort;
  /** From 0. */
  page: number;
}

interface Totals {
  total: number;
  counts: [Verdict, number][];
  /** With a board. */
  score?: number;
  unique: boolean;
  /** The user's columns, but for that of the guesses. */
  ownColumns: { index: number; heading: string }[];
  /** The rows of the user's table that hold no guess, such as a title. */
  wordless: number;
}

export interface ShownRow extends VerdictRow {
  /** Its place in the whole list. */
  place: number;
  isBanned: boolean;
  canBeAdded: boolean;
}

export interface Page extends Totals {
  rows: ShownRow[];
  /** How many rows pass the filter, and how many of those come before this page. */
  matching: number;
  first: number;
  pageNumber: number;
  pageCount: number;
  hasSuggestions: boolean;
}

interface Judged {
  table: VerdictTable;
  totals: Totals;
  notes: Note[];
}

let kept: { key: string; gridlex: Gridlex; judged: Judged } | undefined;

type Guesses = Parameters<Gridlex["lookUp"]>[0];
type Result = LookedUp & { score?: number };

function judge(gridlex: Gridlex, { board, game }: ListArgs, guesses: Guesses, options: LookUpOptions): Result[] {
  return board ? gridlex.check(board, guesses, { ...options, ...game }) : gridlex.lookUp(guesses, options);
}

function optionsOf({ reading, lines, unique, keepColumns }: ListArgs): LookUpOptions {
  return { ...reading, lines, unique, keepColumns, flags: true };
}

/** Columns are kept by default, so a list whose records cannot be columns is judged without them. */
function judgeWithAnyColumns(gridlex: Gridlex, list: ListArgs, guesses: Guesses, hooks: Context["hooks"]): Result[] {
  const options = { ...optionsOf(list), ...hooks };
  try {
    return judge(gridlex, list, guesses, options);
  } catch (error) {
    if (!(error instanceof GridlexError && error.message.includes("fields cannot be kept"))) throw error;
    const cause = error.message.replace(/;[^;]*$/, "");
    hooks.onNote?.({ message: cause, settings: [], location: error.location, warning: false });
    return judge(gridlex, list, guesses, { ...options, keepColumns: false });
  }
}

function totalsOf(results: Result[], rows: VerdictRow[], list: ListArgs): Totals {
  const counts = new Map<Verdict, number>();
  for (const { verdict } of rows) counts.set(verdict, (counts.get(verdict) ?? 0) + 1);
  const columns = Object.keys(results[0]?.columns ?? {}).map((heading, index) => ({ index, heading }));
  const holdsGuesses = (index: number): boolean => rows.every(({ guess, cells }) => cells?.[index]?.trim() === guess);
  const guessColumn = columns.length === 1 ? columns[0] : columns.find(({ index }) => holdsGuesses(index));
  return {
    total: rows.length,
    counts: [...counts].sort(([first], [second]) => second.localeCompare(first)),
    score: list.board ? rows.reduce((sum, { score = 0 }) => sum + score, 0) : undefined,
    unique: list.unique,
    ownColumns: columns.filter((column) => column !== guessColumn),
    wordless: results.length - rows.length,
  };
}

async function judgeList({ gridlex, hooks }: Context, list: ListArgs): Promise<Judged> {
  const notes: Note[] = [];
  const onNote = (note: Note): void => {
    notes.push(note);
    hooks.onNote?.(note);
  };
  const results = judgeWithAnyColumns(gridlex, list, await contentOf(list.guesses), { ...hooks, onNote });
  const rows = results
    .filter(({ verdict }) => verdict !== "no-guess")
    .map(({ guess, word, verdict, flags, score, times, columns }): VerdictRow => {
      return { guess: guess.trim(), word, verdict, flags, score, times, cells: columns && Object.values(columns) };
    });
  return { table: new VerdictTable(rows, gridlex.dictionary.language), totals: totalsOf(results, rows, list), notes };
}

async function judgedOnce(context: Context, list: ListArgs): Promise<Judged> {
  const { gridlex, hooks } = context;
  const key = JSON.stringify(list);
  if (kept?.key === key && kept.gridlex === gridlex) {
    kept.judged.notes.forEach((note) => hooks.onNote?.(note));
    return kept.judged;
  }
  // The old list's memory may be needed for the new one.
  kept = undefined;
  const judged = await judgeList(context, list);
  kept = { key, gridlex, judged };
  return judged;
}

/** Suggestions cost far more than verdicts, so they are found only for the rows that need them. */
async function addSuggestions({ gridlex, hooks, pause }: Context, list: ListArgs, rows: VerdictRow[]): Promise<void> {
  const lacking = rows.filter(({ verdict, suggestions }) => verdict === "not-a-word" && !suggestions);
  const byGuess = new Map<string, VerdictRow[]>(lacking.map(({ guess }) => [guess, []]));
  for (const row of lacking) byGuess.get(row.guess)?.push(row);
  const guesses = [...byGuess.keys()];
  for (let done = 0; done < guesses.length; done += SUGGESTED_AT_ONCE) {
    if (done > 0) await pause();
    hooks.onProgress?.(done, guesses.length);
    const some = guesses.slice(done, done + SUGGESTED_AT_ONCE);
    const results = judge(gridlex, list, some, { suggest: true, onNote: hooks.onNote });
    for (const [index, guess] of some.entries()) {
      for (const row of byGuess.get(guess) ?? []) row.suggestions = results[index]?.suggestions ?? [];
    }
  }
}

/** The places of the rows that a view shows on all of its pages. */
async function select(context: Context, list: ListArgs, table: VerdictTable, view: View): Promise<number[]> {
  if (view.sort?.column === "suggestions") await addSuggestions(context, list, table.rows);
  return table.select(view.filter, view.sort);
}

export async function verdicts(
  context: Context,
  { list, view, suggest }: { list: ListArgs; view: View; suggest: boolean },
): Promise<Page> {
  const { table, totals } = await judgedOnce(context, list);
  const places = await select(context, list, table, view);
  const pageCount = Math.max(Math.ceil(places.length / PAGE_ROWS), 1);
  const pageNumber = Math.min(view.page, pageCount - 1);
  const first = pageNumber * PAGE_ROWS;
  const shown = places.slice(first, first + PAGE_ROWS);
  const onPage = shown.flatMap((place) => table.rows[place] ?? []);
  if (suggest) await addSuggestions(context, list, onPage);
  const bans = context.house.exclude?.lookUp(onPage.map(({ guess }) => guess));
  const rows = onPage.map((row, index): ShownRow => {
    const isBanned = row.verdict === "not-a-word" && bans?.[index]?.verdict === "valid";
    // A row that has been added keeps its button, so that the keyboard's focus is never dropped.
    const isMissing = row.verdict === "not-a-word" || view.filter.pinned.includes(row.word);
    const canBeAdded = isMissing && !isBanned && ONLY_LETTERS.test(row.guess);
    return { ...row, place: shown[index] ?? 0, isBanned, canBeAdded };
  });
  return { ...totals, rows, matching: places.length, first, pageNumber, pageCount, hasSuggestions: suggest };
}

/** With a `view`, only the rows that it shows, in its order. */
export async function verdictsAsFile(
  context: Context,
  { list, view, suggest, format }: { list: ListArgs; view?: View; suggest: boolean; format: "csv" | "xlsx" },
): Promise<Blob> {
  const { gridlex, hooks } = context;
  const rows = view && (await select(context, list, (await judgedOnce(context, list)).table, view));
  const options = { ...optionsOf(list), ...hooks, suggest, rows, format: format as "csv" };
  const guesses = await contentOf(list.guesses);
  const { board, game } = list;
  return fileOf(
    board ? gridlex.check(board, guesses, { ...options, ...game }) : gridlex.lookUp(guesses, options),
    format,
  );
}
