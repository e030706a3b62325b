// The forms in which boards, files, words and other values can be given.

import type { Note } from "./errors.js";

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
/** Each item of an array is one guess. Text or a file may be a list in any layout, or a table. */
export type Guesses = Iterable<string> | Bytes;
/** Each player's guesses by name, or a table of all as text or a file. */
export type Players = Readonly<Record<string, Guesses>> | Iterable<readonly [name: string, Guesses]> | string | Bytes;
/** The side of a square, or rows and columns. */
export type Size = number | readonly [rows: number, columns: number] | `${number}x${number}`;
/** An exact number, or the least and the most. */
export type Range = number | readonly [least: number | null, most: number | null];

export type Direction = "n" | "ne" | "e" | "se" | "s" | "sw" | "w" | "nw";

/** Rules of your own, with the keys of a rules file in camel case. What is left out is as in `basedOn`. */
export interface OwnRules {
  /** A built-in game, by default `"classic"`. */
  basedOn?: string;
  minLength?: number;
  loneQ?: "qu" | "q" | "either";
  /** What a lone Q spells in English, where `loneQ` is not given. */
  englishQ?: "qu" | "q" | "either";
  moves?: "all" | "orthogonal" | "straight";
  directions?: readonly Direction[] | "all";
  wrap?: boolean;
  reuse?: boolean;
  /** Whether a space in a row of a board is a hole. */
  spacesAreHoles?: boolean;
  /** The side of a generated board. */
  boardSide?: number;
  /** From `minLength` up. The last one repeats. */
  lengthPoints?: readonly number[];
  /** What each letter past the last of `lengthPoints` adds. */
  lengthStep?: number;
  /** These multiply the points of a word's tiles, from `minLength` up. */
  lengthMultipliers?: readonly number[];
  /** Whether a board's multipliers count. */
  multipliers?: boolean;
  /** By letter or long tile; or by language, and then by letter. */
  letterPoints?: Readonly<Record<string, number | Readonly<Record<string, number>>>>;
  /** For a letter that `letterPoints` lacks. */
  defaultLetterPoints?: number;
  /** Is added to the letters of a long tile that `letterPoints` lacks. */
  longTileBonus?: number;
  /** For a tile such as `a/e`, in place of its letter's points. */
  eitherTilePoints?: number;
}

export interface Hooks {
  /** Hears how the input was read. Without it, warnings go to `console.warn`. */
  onNote?: (note: Note) => void;
  /** Hears of long work. `total` is 0 if it is not known. */
  onProgress?: (done: number, total: number) => void;
  /** Is asked often. Once it says yes, the call throws an error of kind `cancelled`. */
  shouldStop?: () => boolean;
}

/** Either leaves the words out. */
export type Wordless = { summary: true } | { hints: true };
/** Gives the program's text in place of objects. */
export interface AsText {
  format: "csv" | "plain";
}

/** Gives the bytes of an Excel workbook in place of objects. It needs `load({ archives: true })`. */
export interface AsWorkbook {
  format: "xlsx";
}

export type TextFormat = "html" | "svg" | "md" | "text";

/** Words or phrases, each perhaps with a clue; or a list of them as text or a file. */
export type WordBank<File = AnyFile> = Iterable<string | readonly [word: string, clue: string]> | File;
/** Each list's words by its title; or text, a file or several of those, each of any number of lists. */
export type Lists =
  | Readonly<Record<string, WordBank>>
  | Iterable<readonly [title: string, WordBank] | string | AnyFile>
  | AnyFile;
