// A board's words, and their meanings.

import {
  type Cell,
  type GameOptions,
  type Gridlex,
  type ParsedBoard,
  type Solution,
  type SolveOptions,
  type Tile,
  type Word,
  load,
} from "gridlex-wasm";
import { inLines } from "../../notation";
import { ifDecent } from "../entries";
import type { Upload } from "../protocol";
import { asTyped } from "../unfinished";
import { type Context, MOST_SHOWN_SIDE, bytesOf } from "./context";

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
  /** The first of them that is not rude, which the page may single out unasked. */
  featured?: string;
  tileCounts?: Solution["tiles"];
  /** Tiles that are yet to be typed. */
  lacking: number;
  language: string;
}

export function solve(
  { gridlex, hooks, hasFamiliar }: Context,
  args: { text: string; side?: number; game: GameOptions; query: SolveOptions },
): Solved {
  const { text, side, game, query } = args;
  const options = { ...game, ...query, ...hooks, common: hasFamiliar };
  const { result, lacking } = game.size
    ? { result: gridlex.solve(text, options), lacking: 0 }
    : asTyped(text, side, (board, size) => gridlex.solve(board, { ...options, size }));
  const { board, count, score, words, tiles } = result;
  const [rows, columns] = [board.length, board[0]?.length ?? 0];
  const featured = words.find(({ word }) => query.familySafe || ifDecent(gridlex, word))?.word;
  const facts = { rows, columns, count, score, featured, lacking, language: gridlex.dictionary.language };
  const parse = (rows: string[][]): ParsedBoard =>
    gridlex.parse(rows, { ...game, size: undefined, onNote: () => undefined });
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

export async function readBoard(
  { gridlex, hooks }: Context,
  args: { file: Upload; game: GameOptions },
): Promise<string> {
  const options = { ...args.game, ...args.file.reading, ...hooks };
  return inLines(gridlex.parse(await bytesOf(args.file), options).notation);
}

/** Rules as TOML, with every key written out. It throws if there is a slip in them. */
export function writeRules({ gridlex }: Context, { rules }: Pick<GameOptions, "rules">): string {
  return gridlex.rules({ rules });
}

let withDefinitions: Gridlex | undefined;

export async function define(_: Context, { word }: { word: string }): Promise<{ word: string; definition?: string }> {
  withDefinitions ??= await load({ definitions: true });
  const [entry] = withDefinitions.lookUp([word], { define: true });
  // A decent word gets no definition that holds a rude one. Whoever chose a rude word has asked for its meaning.
  const decent = entry?.definition === undefined ? undefined : ifDecent(withDefinitions, word, { define: true });
  return { word, definition: (decent ?? entry)?.definition };
}
