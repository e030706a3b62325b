// The word search and the Strands board that are being solved. Each tab has its own.

import type { Reading, Upload } from "../engine/protocol";
import { stored } from "./stored";

export const KINDS = { search: "Word search", strands: "Strands" };
export type Kind = keyof typeof KINDS;

/** What was typed and how it is read, or a file that stands in its place. */
export const NO_INPUT = { text: "", reading: {} as Reading, file: null as Upload | null };
export type Input = typeof NO_INPUT;

export const NO_SEARCH = { grid: NO_INPUT, bank: NO_INPUT };
export type SearchState = typeof NO_SEARCH;

/** What the player has asked to see of a board's answer. */
export const NOTHING_ASKED = {
  isAsked: false,
  /** The place of the set in sight among the likeliest, from 0. */
  set: 0,
  /** The words that have been shown. They stay in sight in any set that has them. */
  seen: [] as string[],
  /** What is to be shown besides, once the search has ended. */
  wanted: "nothing" as "nothing" | "hint" | "all",
  unlimited: false,
};
export const NO_STRANDS = { text: "", count: "", spanning: true, found: [] as string[], ...NOTHING_ASKED };
export type StrandsState = typeof NO_STRANDS;

export const WORD_COUNTS = Array.from({ length: 19 }, (_, index) => String(index + 2));

// Each puzzle is one field, so that a new tab never starts with one puzzle's board and another's hints.
const NO_PUZZLES = { kind: "search" as Kind, search: NO_SEARCH, strands: NO_STRANDS };
export type PuzzlesState = typeof NO_PUZZLES;
export const puzzles = stored("puzzles", NO_PUZZLES, Object.keys(NO_PUZZLES));

type Undo = (() => void) | undefined;

export const editSearch = (change: Partial<SearchState>): Undo =>
  puzzles.discard(({ search }) => ({ search: { ...search, ...change } }));

export const editStrands = (change: Partial<StrandsState>): Undo =>
  puzzles.discard(({ strands }) => ({ strands: { ...strands, ...change } }));
