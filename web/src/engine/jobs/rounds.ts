// Scoring a round, whose players may be typed, in a file each, in tables, or any mix of these.

import type { GameOptions, Tally, Word } from "gridlex-wasm";
import type { Upload } from "../protocol";
import { type Context, MOST_ROWS, bytesOf, fileOf } from "./context";

const MOST_MISSED = 30;
const TABLE_ENDINGS = /\.(csv|tsv|xlsx?|xls[mb]|ods)(\.gz)?$/i;
const SEPARATORS = /\s*[,;\t"]\s*/;
const LETTER = /\p{L}/u;
const HEADING = /^(words?|guess(es)?|answers?|found)$/i;
const ABOUT_A_WORD = /^(score|points?|length|verdict|path|notes?|comments?)$/i;
const CAPITALISED = /^\p{Lu}.*\p{Ll}/u;

export interface RoundFile extends Upload {
  /** Where it has its players, or `one` if it is one player's list. By default this is detected. */
  playersIn?: "one" | "columns" | "rows";
}

export interface RoundArgs {
  board: string;
  game: GameOptions;
  keepShared: boolean;
  typed: Player[];
  files: RoundFile[];
}

export interface Scores {
  players: (Tally["players"][number] & { guessCount: number; validCount: number })[];
  missed: Word[];
  missedCount: number;
}

type Player = [name: string, guesses: string | string[]];

const playersOf = ({ players }: Tally): Player[] =>
  players.map(({ name, words }) => [name, words.map(({ word }) => word)]);

const cellsOf = (line: string): string[] => line.split(SEPARATORS).filter((cell) => LETTER.test(cell));

/** The entries of a table whose text is a single row or a single column, and so cannot hold several players. */
function loneEntries(lines: string[]): string[] | undefined {
  const rows = lines.map(cellsOf);
  return rows.length === 1 || rows.every((cells) => cells.length <= 1) ? rows.flat() : undefined;
}

/** Each file is read by itself, so that its encoding and layout apply to no other. */
async function playersIn(file: RoundFile, { gridlex, hooks }: Context, { board, game }: RoundArgs): Promise<Player[]> {
  const content = await bytesOf(file);
  const owner = file.name.replace(/\.[^.]*(\.gz)?$/, "");
  const options = { ...game, ...file.reading, ...hooks };
  const asTable = (playersIn?: "columns" | "rows"): Player[] =>
    playersOf(gridlex.tally(board, content, { ...options, playersIn }));
  if (file.playersIn === "one" || !(file.playersIn || TABLE_ENDINGS.test(file.name)))
    return playersOf(gridlex.tally(board, [[owner, content]], options));
  if (file.playersIn) return asTable(file.playersIn);

  const lines = gridlex.lookUp(content, { ...file.reading, ...hooks, lines: true }).map(({ guess }) => guess);
  const [first, ...rest] = loneEntries(lines) ?? [];
  if (first !== undefined) {
    if (HEADING.test(first) || first.toLowerCase() === owner.toLowerCase()) return [[owner, rest]];
    const isName = CAPITALISED.test(first) && gridlex.check(board, [first], game)[0]?.verdict !== "valid";
    return [isName && !rest.every((guess) => CAPITALISED.test(guess)) ? [first, rest] : [owner, [first, ...rest]]];
  }
  const [heading = "", ...others] = cellsOf(lines[0] ?? "");
  if (!HEADING.test(heading) || !others.every((other) => ABOUT_A_WORD.test(other))) return asTable();
  // The library takes the heading of the words for a player's name.
  const players = asTable("columns").filter(([name]) => name === heading);
  return players.map(([, guesses]) => [owner, guesses]);
}

async function allPlayers(context: Context, args: RoundArgs): Promise<Player[]> {
  const players = [...args.typed];
  for (const file of args.files) players.push(...(await playersIn(file, context, args)));
  return players;
}

export async function scoreRound(context: Context, args: RoundArgs): Promise<Scores> {
  const options = { ...args.game, keepShared: args.keepShared, ...context.hooks };
  const { players, missed } = context.gridlex.tally(args.board, await allPlayers(context, args), options);
  const cut = players.map(({ words, ...player }) => {
    const validCount = words.filter(({ verdict }) => verdict === "valid").length;
    return { ...player, validCount, guessCount: words.length, words: words.slice(0, MOST_ROWS) };
  });
  return { players: cut, missed: missed.slice(0, MOST_MISSED), missedCount: missed.length };
}

export async function scoreRoundAsCsv(context: Context, args: RoundArgs): Promise<Blob> {
  const options = { ...args.game, keepShared: args.keepShared, ...context.hooks, format: "csv" as const };
  return fileOf(context.gridlex.tally(args.board, await allPlayers(context, args), options), "csv");
}
