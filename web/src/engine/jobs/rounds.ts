// Scoring a round, whose players may be typed, in a file each, in tables, or any mix of these.

import type { GameOptions, Note, Tally, Word } from "gridlex-wasm";
import type { Upload } from "../protocol";
import { type Context, MOST_ROWS, bytesOf, fileOf } from "./context";

const MOST_MISSED = 30;
const TABLE_ENDINGS = /\.(csv|tsv|xlsx?|xls[mb]|ods)(\.gz)?$/i;
const HEADING = /^(words?|guess(es)?|answers?|found)$/i;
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

/** Whether the names that head a table are in truth the first guesses of a list. */
function isList(players: Player[], scores: (guess: string) => boolean): boolean {
  const guessed = players.filter(([name]) => !CAPITALISED.test(name) && scores(name));
  return 2 * guessed.length >= players.length || players.every(([, guesses]) => guesses.length === 0);
}

/** Each file is read by itself, so that its encoding and layout apply to no other. */
async function playersIn(file: RoundFile, { gridlex, hooks }: Context, { board, game }: RoundArgs): Promise<Player[]> {
  const content = await bytesOf(file);
  const owner = file.name.replace(/\.[^.]*(\.gz)?$/, "");
  const options = { ...game, ...file.reading, ...hooks };
  const asList = (): Player[] => playersOf(gridlex.tally(board, [[owner, content]], options));
  if (file.playersIn === "one" || !(file.playersIn || TABLE_ENDINGS.test(file.name))) return asList();
  if (file.playersIn) return playersOf(gridlex.tally(board, content, { ...options, playersIn: file.playersIn }));

  // What is said of the table holds only if it proves to be one.
  const notes: Note[] = [];
  const players = playersOf(gridlex.tally(board, content, { ...options, onNote: (note) => notes.push(note) }));
  const scores = (guess: string): boolean => gridlex.check(board, [guess], game)[0]?.verdict === "valid";
  const headed = players.find(([name]) => HEADING.test(name));
  if (!headed && isList(players, scores)) return asList();
  const [name = "", guesses = []] = players[0] ?? [];
  // The top of a single column is a name only if it is the file's, or is capitalised and would not score.
  const isNamed = name.toLowerCase() === owner.toLowerCase() || (CAPITALISED.test(name) && !scores(name));
  const list = players.length === 1 && !headed && !isNamed ? asList() : [];
  if (list[0]?.[1].length === guesses.length + 1) return list;
  notes.forEach((note) => hooks.onNote?.(note));
  return headed ? [[owner, headed[1]]] : players;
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
