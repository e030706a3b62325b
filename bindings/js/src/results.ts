// What the calls return: the objects that the program prints with `--format json`.

import type { Rules } from "./options.js";

/** Row and column, each from 0. */
export type Cell = [row: number, column: number];

export interface Word {
  /** In small letters, with accents folded as its language does. */
  word: string;
  /** How the word list spells it, if that differs. */
  spellings?: string[];
  score: number;
  /** The path that scores best. */
  path: Cell[];
  /** With `common` or `only`. */
  familiar?: boolean;
  /** With `define`, if there is one. */
  definition?: string;
  /** With `allPaths`: up to 10,000. */
  paths?: Cell[][];
  more_paths?: true;
}

/** What a result was found with. */
export interface Setting {
  /** `"custom"` stands for rules of your own, which a result does not keep. */
  rules: Rules | "custom";
  dictionary: { name: string; fingerprint: string };
}

export interface Summary extends Setting {
  /** Rows of tiles. A hole is `"."`, a blank `"?"`, and multipliers follow the letters, as in `"a:dl"`. */
  board: string[][];
  /** The words selected, before `top` cuts them. */
  count: number;
  score: number;
  /** With `tiles`: how many of those words can start on each cell, and how many can use it. */
  tiles?: { starts: number; uses: number }[][];
  /** With `hints`: how many words have a start, a length, or both. */
  hints?: { start?: string; letters?: number; words: number }[];
}

export interface Solution extends Summary {
  words: Word[];
}

/** A grid's outer corners, clockwise from its first cell, in shares of the picture's width and height. */
export type Corners = [x: number, y: number][];

/** The board in a picture. It is sure only if there is no doubtful tile and no `doubt`. */
export interface Picture {
  board: string[][];
  /** The tiles that may be wrong. */
  doubtful: Cell[];
  /** Why the grid as a whole may be wrong. */
  doubt?: string;
  corners: Corners;
}

/** Where a generated board or a puzzle came from. The same two always give the same one. */
export interface Origin {
  seed: number;
  index: number;
}

export type Verdict =
  | "valid"
  | "bad-path"
  | "too-short"
  | "not-a-word"
  | "not-on-board"
  | "tile-reused"
  /** The search reached its step budget. */
  | "undecided"
  | "duplicate"
  /** In a round, another player gave it too. */
  | "shared"
  /** With `keepColumns`, a title, a total or another row that holds no guess. */
  | "no-guess";

export type Flag = "familiar" | "rude";

/** The verdict on a word, with no board. */
export interface LookedUp {
  /** As it was given. */
  guess: string;
  word: string;
  verdict: Verdict;
  familiar?: boolean;
  definition?: string;
  /** With `unique`: how often the word was guessed. `guess` is the first of those guesses. */
  times?: number;
  /** With `suggest`, for a `not-a-word`: up to three, the likeliest first. */
  suggestions?: string[];
  /** With `flags`. */
  flags?: Flag[];
  /** With `keepColumns`: the row's own cells, by heading, or by number from 1 where there is none. */
  columns?: Record<string, string>;
}

export interface Checked extends LookedUp {
  score: number;
  /** Empty if there is none. */
  path: Cell[];
  /** The tile to blame, if the guess fails only because that must start or end a word. */
  misplaced?: { cell: Cell; only: "start" | "end" };
}

export interface Tally {
  /** Best first. */
  players: { name: string; rank: number; score: number; words: Omit<Checked, "guess">[] }[];
  /** The words that nobody found, best first. */
  missed: Word[];
}

/** In the order of the boards. */
export interface Totals {
  counts: number[];
  scores: number[];
}

/** The first four are null if there is no board. */
export interface Distribution {
  mean: number | null;
  median: number | null;
  min: number | null;
  max: number | null;
  histogram: [value: number, boards: number][];
}

export interface Stats extends Setting {
  boards: number;
  count: Distribution;
  score: Distribution;
  /** Those that most boards hold come first. */
  words: { word: string; spellings?: string[]; boards: number }[];
}

export interface HiddenWord {
  word: string;
  /** As it was typed. */
  text: string;
  clue?: string;
  path: Cell[];
}

export interface Puzzle extends Origin {
  /** That of its list in a book, or else the `title` that was given. */
  title?: string;
  board: string[][];
  words: HiddenWord[];
  message?: HiddenWord;
}

/** A puzzle with no answer in it. `lengths` has the number of letters in each word of a phrase. */
export interface PuzzlePage {
  title?: string;
  board: string[][];
  /** With `noBank`, each is empty. */
  words: ({ word: string; text: string } | { clue: string; lengths: number[] } | Record<string, never>)[];
  message?: { lengths: number[] };
  index: number;
}

/** An entry of a word search that is in its grid. */
export interface FoundWord {
  /** Folded, and without its spaces and punctuation. */
  word: string;
  /** As it was written. */
  text: string;
  /** Every place where it lies. */
  paths: Cell[][];
}

/** Where a missing entry would lie, if `cell` held the letter `wanted` in place of `found`. */
export interface NearMiss {
  word: string;
  text: string;
  path: Cell[];
  cell: Cell;
  found: string;
  wanted: string;
}

/** A solved word search. */
export interface Found {
  board: string[][];
  words: FoundWord[];
  /** The entries that are not in the grid, as they were written. */
  missing: string[];
  /** At most one for each missing entry. */
  near_misses: NearMiss[];
  /** The letters that no entry uses, in reading order. */
  leftover: string;
  leftover_cells: Cell[];
  title: string | null;
}

export interface CoverWord {
  /** Folded, and with no spaces. */
  word: string;
  /** For display: a word with its accents, or a phrase with its likeliest spaces. */
  text: string;
  path: Cell[];
  /** On the entry that touches two opposite sides. */
  span?: true;
}

/** A set of words that use every tile once and never cross. */
export interface Cover {
  words: CoverWord[];
  board: string[][];
  /** False if the search reached its budget, so that there may be likelier sets. */
  complete: boolean;
}

export interface Tile {
  /** Its folded letters, `"."` for a hole or `"?"` for a blank. */
  text: string;
  /** As a die shows it, such as `"Qu"`. */
  face: string;
  multipliers: ("dl" | "tl" | "dw" | "tw")[];
}

export interface ParsedBoard {
  /** Text that reads back as the same board. */
  notation: string;
  tiles: Tile[][];
}

export interface DictionaryInfo {
  name: string;
  language: string;
  words: number;
  fingerprint: string;
  fold?: string;
}
