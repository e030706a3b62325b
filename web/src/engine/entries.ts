// What the dictionary knows of one word. Only solving tells this, so the word is sought on a board of its own.

import type { Gridlex, SolveOptions, Word } from "gridlex-wasm";

function entryOf(gridlex: Gridlex, word: string, options: SolveOptions = {}): Word | undefined {
  const row = word.match(/\P{M}\p{M}*/gu) ?? [];
  const search: SolveOptions = { rules: "plain", size: [1, row.length], pattern: word };
  return gridlex.solve([row], { ...search, ...options, onNote: () => undefined }).words[0];
}

/** The word, unless it is rude. */
export const ifDecent = (gridlex: Gridlex, word: string, options: SolveOptions = {}): Word | undefined =>
  entryOf(gridlex, word, { familySafe: true, ...options });

export type Spelled<Judged> = Judged & Pick<Word, "spellings">;

/** The verdicts that only a word of the dictionary can have. */
const OF_WORDS = ["valid", "duplicate", "shared", "not-on-board", "tile-reused"];

/** Adds the accents and capitals that a verdict's word has lost. */
export function withSpellings<Judged extends { word: string; verdict: string }>(
  gridlex: Gridlex,
  judged: Judged,
): Spelled<Judged> {
  return OF_WORDS.includes(judged.verdict)
    ? { ...judged, spellings: entryOf(gridlex, judged.word)?.spellings }
    : judged;
}
