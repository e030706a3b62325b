// What the calls take. The options are the program's, in camel case.

import type { Note } from "./errors.js";
import type { Cell } from "./results.js";

/** A file's content: text, an archive or a workbook. A name helps messages, and tells a table by its ending. */
export type Bytes = Uint8Array | ArrayBuffer | { name: string; bytes: Uint8Array | ArrayBuffer };
/** Calls that return a promise can wait for these as well. */
export type AnyFile = Bytes | Blob | URL | Response;

/** Rows of tiles; a row may be a string. */
export type Rows = readonly (string | readonly string[])[];
/** Text such as `"pers/latg/sine/ters"`, rows, or a result, which also gives `rules` its default. */
export type Board = string | Rows | { board: Rows };
/** Boards, or text or a file with one on each line. */
export type Boards = Iterable<Board> | Bytes;
/** The name of a built-in dictionary, an array of words, or a word list or compiled dictionary. */
export type Words<File = Bytes> = string | readonly string[] | File;
/** Each item of an array is one guess. Text and files are split at spaces, commas and line ends. */
export type Guesses = Iterable<string> | Bytes;
/** Each player's guesses by name, or a table of all as text or a file. */
export type Players = Readonly<Record<string, Guesses>> | Iterable<readonly [name: string, Guesses]> | string | Bytes;
/** The side of a square, or rows and columns. */
export type Size = number | readonly [rows: number, columns: number] | `${number}x${number}`;
/** An exact number, or the least and the most. */
export type Range = number | readonly [least: number | null, most: number | null];

export type Rules = "classic" | "big" | "super-big" | "word-hunt" | "squaredle" | "plain" | "word-search" | "ruzzle";
export type Direction = "n" | "ne" | "e" | "se" | "s" | "sw" | "w" | "nw";

export interface Hooks {
  /** Hears how the input was read. Without it, warnings go to `console.warn`. */
  onNote?: (note: Note) => void;
  /** Hears of long work. `total` is 0 if it is not known. */
  onProgress?: (done: number, total: number) => void;
  /** Is asked often. Once it says yes, the call throws an error of kind `cancelled`. */
  shouldStop?: () => boolean;
}

export interface FileOptions extends Hooks {
  /** Such as `"windows-1252"`, for files with no byte-order mark. By default UTF-8. */
  encoding?: string;
  /** The file of an archive, the sheet or the JSON field to read. */
  part?: string | readonly string[];
}

export interface ListOptions extends FileOptions {
  /** The column of a table, by number from 1 or by heading. By default it is detected. */
  column?: string | number;
  /** How the list is set out. By default it is detected. */
  readAs?: string;
}

export interface LoadOptions extends ListOptions {
  /** By default the built-in one of `language`. Several files are merged. */
  dictionary?: Words<AnyFile> | readonly AnyFile[];
  /** It decides how accents fold. `en`, `fr`, `de`, `es` and `nl` are built in. */
  language?: string;
  /** Words to allow as well. */
  add?: Words<AnyFile>;
  /** Words never to allow. */
  exclude?: Words<AnyFile>;
  /** The `.aff` file, if `dictionary` is Hunspell's `.dic`. */
  affixes?: AnyFile;
  /** Letters that count as others, as in `"ё=е,j=i"`. */
  fold?: string;
  /** Drops a list's capitalised entries. */
  skipNames?: boolean;
  /** Keeps this many words of a frequency list. */
  mostFrequent?: number;
  /** Downloads the English definitions, which `define` needs. */
  definitions?: boolean;
  /** Downloads the readers of gzip, zip and workbooks, for the calls that return no promise. */
  archives?: boolean;
}

export interface GameOptions extends FileOptions {
  /** It sets the scoring, the shortest word and Q. By default `classic`. */
  rules?: Rules;
  /** For a board that is one run of letters, or is to be generated. */
  size?: Size;
  minLength?: number;
  /** What a lone Q tile spells. */
  loneQ?: "qu" | "q" | "either";
  moves?: "all" | "orthogonal" | "straight";
  /** Words run straight, and only these ways. */
  directions?: readonly Direction[] | "all";
  /** A word may return to a tile. */
  reuse?: boolean;
  /** Opposite edges touch. */
  wrap?: boolean;
  /** Lifts the step budget that stops a runaway search. */
  noLimit?: boolean;
}

export interface Familiar<File = Bytes> {
  /** The familiar words; the rest are bonus words. `true` is those of the built-in dictionary. */
  common?: boolean | Words<File>;
}

export interface Decency {
  /** Leaves out a built-in list of rude words. */
  familySafe?: boolean;
  /** The same for a far wider list. Only familiar words are then listed. */
  forChildren?: boolean;
}

export interface SolveOptions extends GameOptions, Familiar, Decency {
  /** Only the first words, by score unless `sort` is given. */
  top?: number;
  sort?: "word" | "score" | "length";
  maxLength?: number;
  /** `?` is a letter, `*` any letters, and `[aeiou]` one of these. */
  pattern?: string;
  /** Only words that can start on this cell, such as `[0, 1]` or `"B1"`. */
  starts?: Readonly<Cell> | string;
  through?: Readonly<Cell> | string;
  only?: "familiar" | "bonus";
  /** Adds definitions, after `load({ definitions: true })`. */
  define?: boolean;
  allPaths?: boolean;
  tiles?: boolean;
}

/** Either leaves the words out. */
export type Wordless = { summary: true } | { hints: true };
/** Gives the program's text in place of objects. */
export interface AsText {
  format: "csv" | "plain";
}

export interface LookUpOptions extends FileOptions {
  /** Adds definitions, after `load({ definitions: true })`. */
  define?: boolean;
  /** In text or a file, each line is one guess. */
  lines?: boolean;
}

export interface CheckOptions extends LookUpOptions, GameOptions, Familiar {
  /** Asks only whether each guess can be traced. */
  noDictionary?: boolean;
}

export interface TallyOptions extends GameOptions {
  /** Lets a word score for everyone who found it. */
  keepShared?: boolean;
  /** Lists obscenities and slurs too among the missed words. */
  uncensored?: boolean;
  /** Where a table has its players. By default it is detected. */
  playersIn?: "columns" | "rows";
}

export interface Series {
  /** By default 1. */
  count?: number;
  /** By default a random one, which each result gives. */
  seed?: number;
  /** The index of the first, from 0. */
  start?: number;
  /** Its holes stay holes. */
  shape?: Board;
}

export interface GenerateOptions extends GameOptions, Series, Familiar, Decency {
  /** A set by name, or each die's faces. */
  dice?: "classic" | "classic-1976" | "big" | "super-big" | "french" | Rows | Bytes;
  /** With `common`, these four count only familiar words. */
  wordCount?: Range;
  score?: Range;
  /** Some word has at least this many letters. */
  longest?: number;
  /** Every tile is on the path of some word. */
  allTiles?: boolean;
  /** Every board spells these. */
  include?: string | readonly string[];
  /** None of these can be traced. */
  avoid?: Words;
  /** Hunts for the best boards, for 10 seconds unless `timeLimit` is given. */
  maximize?: "score" | "words";
  /** In seconds. */
  timeLimit?: number;
}

export type TextFormat = "html" | "svg" | "md" | "text";

export interface PrintOptions {
  title?: string;
  /** By default that of the words. */
  sheetLanguage?: "en" | "fr" | "de" | "es" | "nl";
  paper?: "a4" | "letter";
  pages?: "puzzle" | "key" | "both";
  perPage?: 1 | 2 | 4;
  largePrint?: boolean;
  lowerCase?: boolean;
}

export interface KeyOptions extends GameOptions, PrintOptions, Familiar<AnyFile>, Decency {
  only?: "familiar" | "bonus";
  /** Lists obscenities and slurs too, which are otherwise left out. */
  uncensored?: boolean;
  /** Shows definitions, in HTML. */
  define?: boolean;
}

/** Words or phrases, each perhaps with a clue; or a list of them as text or a file. */
export type WordBank = Iterable<string | readonly [word: string, clue: string]> | AnyFile;

export interface WorksheetOptions extends ListOptions, PrintOptions, Series {
  /** That of the words, which need not be built in. By default the dictionary's. */
  language?: string;
  /** A word search, words that wind, or winding words that use every tile once. */
  kind?: "straight" | "winding" | "cover";
  /** By default as small as is comfortable. */
  size?: Size;
  /** By default e, s, se and ne. */
  directions?: readonly Direction[] | "all";
  /** Every third letter that the words of a word search leave over spells this. */
  message?: string;
  /** In `cover`, this word touches two opposite sides. */
  span?: string;
  /** Prints each word's clue in its place. */
  clues?: boolean;
  /** The filler never spells these, nor any rude word. */
  avoid?: Words<AnyFile>;
}
