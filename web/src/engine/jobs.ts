// What the page can ask of a worker. Each job cuts its answer down to what the page will show.

import {
  type Bytes,
  type Cell,
  type Checked,
  type DictionaryInfo,
  type GameOptions,
  type GenerateOptions,
  type Gridlex,
  GridlexError,
  type Hooks,
  type KeyOptions,
  type LookedUp,
  type Note,
  type ParsedBoard,
  type Players,
  type Rules,
  type Solution,
  type SolveOptions,
  type Tally,
  type Tile,
  type Verdict,
  type Word,
  type WorksheetOptions,
  load,
} from "gridlex-wasm";
import type { Reading, Upload } from "./protocol";
import { asTyped } from "./unfinished";

export interface Context {
  gridlex: Gridlex;
  hooks: Hooks;
  /** What loading the dictionary had to tell. */
  loadNotes: Note[];
  hasFamiliar: boolean;
}

/** A larger board is shown a part at a time. */
const MOST_SHOWN_SIDE = 30;
const MOST_ROWS = 300;
const MEDIA_TYPES = { pdf: "application/pdf", html: "text/html", svg: "image/svg+xml", csv: "text/csv" };

export async function bytesOf({ name, content }: Upload): Promise<Bytes> {
  return { name, bytes: await content.arrayBuffer() };
}

const contentOf = async (input: string | Upload): Promise<string | Bytes> => (typeof input === "string" ? input : bytesOf(input));
const fileOf = (content: string | Uint8Array, format: keyof typeof MEDIA_TYPES): Blob =>
  // A spreadsheet needs the mark to read UTF-8.
  new Blob([format === "csv" ? "\uFEFF" : "", content as BlobPart], { type: MEDIA_TYPES[format] });

export interface ShownWord extends Word {
  /** On a large board, the tiles around its path, and the cell of the first. */
  around?: { tiles: Tile[][]; corner: Cell };
}

export interface Solved extends Pick<Solution, "count" | "score"> {
  rows: number;
  columns: number;
  /** Absent if it is too large to show whole. */
  board?: ParsedBoard;
  words: ShownWord[];
  tileCounts?: Solution["tiles"];
  /** Tiles that are yet to be typed. */
  lacking: number;
  language: string;
}

function solve({ gridlex, hooks, hasFamiliar }: Context, args: { text: string; side?: number; game: GameOptions; query: SolveOptions }): Solved {
  const { text, side, game, query } = args;
  const options = { ...game, ...query, ...hooks, common: hasFamiliar };
  const { result, lacking } = asTyped(text, side, (board, size) => gridlex.solve(board, { ...options, size }));
  const { board, count, score, words, tiles } = result;
  const [rows, columns] = [board.length, board[0]?.length ?? 0];
  const facts = { rows, columns, count, score, lacking, language: gridlex.dictionary.language };
  const parse = (rows: string[][]): ParsedBoard => gridlex.parse(rows, { ...game, onNote: () => undefined });
  if (Math.max(rows, columns) <= MOST_SHOWN_SIDE) return { ...facts, words, board: parse(board), tileCounts: tiles };

  const withSurroundings = (word: Word): ShownWord => {
    const span = (axis: 0 | 1): [number, number] => {
      const places = word.path.map((cell) => cell[axis]);
      const first = Math.max(0, Math.min(...places) - 1);
      return [first, Math.min(Math.max(...places) + 2, first + MOST_SHOWN_SIDE)];
    };
    const [down, across] = [span(0), span(1)];
    const { tiles } = parse(board.slice(...down).map((row) => row.slice(...across)));
    return { ...word, around: { tiles, corner: [down[0], across[0]] } };
  };
  return { ...facts, words: words.map(withSurroundings) };
}

async function readBoard({ gridlex, hooks }: Context, args: { file: Upload; game: GameOptions }): Promise<string> {
  return gridlex.parse(await bytesOf(args.file), { ...args.game, ...hooks }).notation.replaceAll("/", "\n");
}

let withDefinitions: Gridlex | undefined;

async function define(_: Context, { word }: { word: string }): Promise<{ word: string; definition?: string }> {
  withDefinitions ??= await load({ definitions: true });
  return { word, definition: withDefinitions.lookUp([word], { define: true })[0]?.definition };
}

export interface Deal {
  board: ParsedBoard;
  /** How many words there are to aim for: the familiar ones, if the dictionary tells them apart. */
  goal: number;
}

function deal({ gridlex, hooks, hasFamiliar }: Context, args: { game: GameOptions; board?: string; side?: number; seed?: number }): Deal {
  const { game, side = 4, seed } = args;
  const roll = (wishes: GenerateOptions): string[][] | undefined =>
    gridlex.generate({ ...game, ...wishes, size: side, seed, familySafe: true, summary: true, onNote: () => undefined })[0]?.board;
  const rollWell = (): string[][] | undefined => {
    try {
      return roll({ common: hasFamiliar, wordCount: [3 * side * side, null], longest: 7, allTiles: true, timeLimit: hasFamiliar ? undefined : 2 });
    } catch (error) {
      // A user's own list may be too short for that.
      if (error instanceof GridlexError && error.kind === "unmet") return roll({ maximize: "words", timeLimit: 1 });
      throw error;
    }
  };
  const board = gridlex.parse(args.board ?? rollWell() ?? "", { ...game, ...hooks });
  const only = hasFamiliar ? "familiar" : undefined;
  return { board, goal: gridlex.solve(board.notation, { ...game, only, familySafe: true, summary: true }).count };
}

function judge({ gridlex, hasFamiliar }: Context, args: { board: string; game: GameOptions; found: Checked[]; guess: string | Cell[] }): Checked | undefined {
  const { board, found, guess } = args;
  const options = { ...args.game, common: hasFamiliar };
  // The earlier words go first, so that the engine can tell a duplicate.
  const verdicts =
    typeof guess === "string"
      ? gridlex.check(board, [...found.map(({ word }) => word), guess], options)
      : gridlex.checkPaths(board, [...found.map(({ path }) => path), guess], options);
  return verdicts.at(-1);
}

type Format = "pdf" | "html" | "svg";

async function worksheet({ gridlex, hooks }: Context, args: { words: string | Upload; options: WorksheetOptions; format: Format }): Promise<Blob> {
  const options = { ...args.options, ...hooks, format: args.format as "pdf" };
  return fileOf(await gridlex.worksheet(await contentOf(args.words), options), args.format);
}

async function key({ gridlex, hooks }: Context, args: { board: string; options: KeyOptions; format: Format }): Promise<Blob> {
  return fileOf(await gridlex.key(args.board, { ...args.options, ...hooks, format: args.format as "pdf" }), args.format);
}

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

async function checkList({ gridlex, hooks }: Context, { board, rules, lines, reading, ...args }: ListArgs): Promise<Verdicts> {
  const [guesses, options] = [await contentOf(args.guesses), { lines, ...reading, ...hooks }];
  const checked = board ? gridlex.check(board, guesses, { ...options, rules }) : undefined;
  const rows = checked ?? gridlex.lookUp(guesses, options);
  const groups = [...new Set(rows.map(({ verdict }) => verdict))].sort().reverse().map((verdict) => {
    const own = rows.filter((row) => row.verdict === verdict);
    return { verdict, count: own.length, rows: own.slice(0, MOST_ROWS) };
  });
  return { total: rows.length, score: checked?.reduce((sum, { score }) => sum + score, 0), rows: rows.slice(0, MOST_ROWS), groups };
}

async function checkListAsCsv({ gridlex, hooks }: Context, { board, rules, lines, reading, ...args }: ListArgs): Promise<Blob> {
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

async function scoreRound({ gridlex, hooks }: Context, args: RoundArgs): Promise<Scores> {
  const { players, missed } = gridlex.tally(args.board, await playersOf(args), { ...args.options, ...hooks });
  const cut = players.slice(0, MOST_ROWS).map(({ words, ...player }) => {
    const validCount = words.filter(({ verdict }) => verdict === "valid").length;
    return { ...player, validCount, guessCount: words.length, words: words.slice(0, MOST_ROWS) };
  });
  return { players: cut, missed: missed.slice(0, 30), missedCount: missed.length };
}

async function scoreRoundAsCsv({ gridlex, hooks }: Context, args: RoundArgs): Promise<Blob> {
  return fileOf(gridlex.tally(args.board, await playersOf(args), { ...args.options, ...hooks, format: "csv" }), "csv");
}

/** The dictionary of the request, which has been read by now. */
function inspect({ gridlex, hooks, loadNotes }: Context, args: { compile: boolean }): DictionaryInfo & { compiled?: Blob } {
  loadNotes.forEach((note) => hooks.onNote?.(note));
  return { ...gridlex.dictionary, compiled: args.compile ? new Blob([gridlex.compile() as BlobPart]) : undefined };
}

export const JOBS = { solve, readBoard, define, deal, judge, worksheet, key, checkList, checkListAsCsv, scoreRound, scoreRoundAsCsv, inspect };
