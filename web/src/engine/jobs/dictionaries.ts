// Reading a user's dictionary, and showing its house words.

import type { DictionaryInfo, Gridlex } from "gridlex-wasm";
import type { HouseUse } from "../protocol";
import { type Context, MOST_ROWS, fileOf } from "./context";

export interface HouseWord {
  /** Folded. */
  word: string;
  spellings?: string[];
  /** Those of the singly given words that are this one. */
  entries: string[];
}

export interface HouseWords {
  total: number;
  matching: number;
  /** The first of those that match. */
  words: HouseWord[];
}

const spellingsOf = (words?: Gridlex): string[] =>
  words?.words().flatMap(({ word, spellings }) => spellings ?? word) ?? [];

/** The dictionary of the request, which has been read by now. */
export function inspect(
  { gridlex, hooks, loadNotes }: Context,
  args: { compile: boolean },
): DictionaryInfo & { compiled?: Blob } {
  loadNotes.forEach((note) => hooks.onNote?.(note));
  return { ...gridlex.dictionary, compiled: args.compile ? new Blob([gridlex.compile() as BlobPart]) : undefined };
}

/** Every word of the request's added lists, as it is spelled there. */
export function readHouseWords({ house, hooks, loadNotes }: Context): string[] {
  loadNotes.forEach((note) => hooks.onNote?.(note));
  return spellingsOf(house.add);
}

/** `entries` are the singly given words, and `search` is part of a word. */
export function houseWords(
  { gridlex, house }: Context,
  { use, search, entries }: { use: HouseUse; search: string; entries: string[] },
): HouseWords {
  const all = house[use]?.words() ?? [];
  const sought = gridlex.lookUp([search])[0]?.word ?? "";
  const matching = all.filter(({ word }) => word.includes(sought));
  const given = gridlex.lookUp(entries);
  const words = matching.slice(0, MOST_ROWS).map((shown) => ({
    ...shown,
    entries: given.filter(({ word }) => word === shown.word).map(({ guess }) => guess),
  }));
  return { total: all.length, matching: matching.length, words };
}

export function houseWordsAsText({ house }: Context, { use }: { use: HouseUse }): Blob {
  return fileOf(house[use]?.words({ format: "plain", spellings: true }) ?? "", "txt");
}
