// Scoring a round, whose players may be typed, in a file each, in tables, or any mix of these.

import type { GameOptions, Tally, Word } from "gridlex-wasm";
import { type Spelled, withSpellings } from "../entries";
import type { Upload } from "../protocol";
import { type Context, MOST_ROWS, bytesOf, fileOf } from "./context";

const MOST_MISSED = 30;
const TABLE_ENDINGS = /\.(csv|tsv|jsonl?|xlsx?|xls[mb]|ods)(\.gz)?$/i;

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

type Scored = Tally["players"][number];

export interface Scores {
  players: (Omit<Scored, "words"> & {
    words: Spelled<Scored["words"][number]>[];
    guessCount: number;
    validCount: number;
  })[];
  missed: Word[];
  missedCount: number;
}

type Player = [name: string, guesses: string | string[]];

const playersOf = ({ players }: Tally): Player[] =>
  players.map(({ name, words }) => [name, words.map(({ word }) => word)]);

/** Each file is read by itself, so that its encoding and layout apply to no other. */
async function playersIn(file: RoundFile, { gridlex, hooks }: Context, { board, game }: RoundArgs): Promise<Player[]> {
  const content = await bytesOf(file);
  const owner = file.name.replace(/\.[^.]*(\.gz)?$/, "");
  const options = { ...game, ...file.reading, ...hooks };
  const { playersIn: place } = file;
  if (place === "one" || !(place || TABLE_ENDINGS.test(file.name)))
    return playersOf(gridlex.tally(board, [[owner, content]], options));
  return playersOf(gridlex.tally(board, content, { ...options, playersIn: place }));
}

async function allPlayers(context: Context, args: RoundArgs): Promise<Player[]> {
  const players = [...args.typed];
  for (const file of args.files) players.push(...(await playersIn(file, context, args)));
  return players;
}

export async function scoreRound(context: Context, args: RoundArgs): Promise<Scores> {
  const options = { ...args.game, keepShared: args.keepShared, ...context.hooks };
  const { players, missed } = context.gridlex.tally(args.board, await allPlayers(context, args), options);
  // Many players give the same words.
  const known = new Map<string, Word["spellings"]>();
  const spellingsOf = (judged: Scored["words"][number]): Word["spellings"] => {
    if (!known.has(judged.word)) known.set(judged.word, withSpellings(context.gridlex, judged).spellings);
    return known.get(judged.word);
  };
  const cut = players.map(({ words, ...player }) => {
    const validCount = words.filter(({ verdict }) => verdict === "valid").length;
    const shown = words.slice(0, MOST_ROWS).map((word) => ({ ...word, spellings: spellingsOf(word) }));
    return { ...player, validCount, guessCount: words.length, words: shown };
  });
  return { players: cut, missed: missed.slice(0, MOST_MISSED), missedCount: missed.length };
}

export async function scoreRoundAsCsv(context: Context, args: RoundArgs): Promise<Blob> {
  const options = { ...args.game, keepShared: args.keepShared, ...context.hooks, format: "csv" as const };
  return fileOf(context.gridlex.tally(args.board, await allPlayers(context, args), options), "csv");
}
