// What is to be printed. Books and new boards have settings of their own, so that none acts unseen on another job.

import type { BookOptions, KeyOptions, PrintOptions } from "gridlex-wasm";
import type { Rolled } from "../../engine/jobs/printing";
import type { Reading, Upload } from "../../engine/protocol";
import { inLines } from "../../notation";
import { type BoardState, PLAIN_BOARD, gameOf, sizeOf } from "../../state/board";
import { hasFamiliar } from "../../state/dictionary";
import { offerUndo } from "../../state/notice";
import { stored } from "../../state/stored";

export const SOURCES = { words: "From my words", book: "A book of lists", board: "From a board", boards: "New boards" };
export const KINDS = { straight: "Word search", winding: "Winding", cover: "Every tile" };
export const LEVELS = { easy: "Easy", usual: "Medium", hard: "Hard" };

export const newSeed = (): number => Math.floor(Math.random() * 1e9);

/** Any of the stores, as a form sees it. */
export interface Settings<State> {
  value: State;
  discard: (change: Partial<State>) => (() => void) | undefined;
  update: (change: Partial<State>) => void;
}

export const PRINTING = {
  title: "",
  paper: /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4",
  /** It counts if the paper is "other". */
  paperSize: "",
  gutter: "",
  pages: "both" as "both" | "puzzle" | "key",
  perPage: "1",
  keysPerPage: "",
  hasNameLine: true,
  largePrint: false,
  lowerCase: false,
};
export type Printing = typeof PRINTING;
export const BOOK_PRINTING = { ...PRINTING, hasNameLine: false };

export const HIDING = {
  kind: "straight" as keyof typeof KINDS,
  level: "usual" as keyof typeof LEVELS,
  shape: "",
  count: "1",
  pick: "",
  size: "",
  message: "",
  clues: false,
  hasBank: true,
  seed: newSeed(),
};
export type Hiding = typeof HIDING;

const KEYING = { board: PLAIN_BOARD, isForChildren: true, uncensored: false, hasBonus: true };
export type Keying = typeof KEYING;

export const sheet = stored(
  "sheet",
  {
    source: "words" as keyof typeof SOURCES,
    words: "",
    /** How the typed words are read. */
    reading: {} as Reading,
    file: null as Upload | null,
    ...HIDING,
    ...KEYING,
    ...PRINTING,
  },
  ["source"],
);

export const book = stored("book", {
  lists: "",
  files: [] as Upload[],
  /** It holds for the typed lists and for every file. */
  reading: {} as Reading,
  ...HIDING,
  ...BOOK_PRINTING,
});

/** The boards themselves are stored, since another release may roll others from a seed. */
export const rolled = stored("rolled", {
  boards: [] as (Rolled & { id: string; isKept: boolean })[],
  count: "1",
  side: "4",
  fewest: "",
  most: "",
  longest: "",
  include: "",
  allTiles: false,
  ...KEYING,
  ...PRINTING,
});

export function printKeyOf(notation: string, state: BoardState): void {
  const old = sheet.value.board.text;
  const text = inLines(notation);
  // The notation has its shape in it, and the choice of rude words was made for another board.
  const undo = sheet.discard({ source: "board", board: { ...state, text, side: "" }, uncensored: false });
  if (old.trim() && old !== text) offerUndo("This board has taken the place of the one that was here.", undo);
  location.hash = "#worksheets";
}

/** What is no number goes to the engine as it is, which says so. */
export function numberOf(typed: string): number | undefined {
  return typed.trim() ? ((/^\s*\d+\s*$/.test(typed) ? Number(typed) : typed) as number) : undefined;
}

function printOptions(state: Printing): PrintOptions {
  const { title, paper, paperSize, gutter, pages, perPage, keysPerPage, hasNameLine, largePrint, lowerCase } = state;
  return {
    title: title.trim() || undefined,
    paper: paper === "other" ? paperSize.trim() || undefined : paper,
    gutter: gutter.trim() || undefined,
    pages,
    perPage: Number(perPage) as 1,
    keysPerPage: numberOf(keysPerPage) as 1 | undefined,
    noNameLine: !hasNameLine,
    largePrint,
    lowerCase,
  };
}

/** Only what the form shows for the kind of puzzle counts. */
export function hidingOptions(state: Hiding & Printing, count: number): BookOptions {
  const { kind, level, shape, pick, size, message, clues, hasBank, seed } = state;
  const ofLines = { level: level === "usual" ? undefined : level, message: message.trim() || undefined };
  return {
    ...printOptions(state),
    ...(kind === "straight" && ofLines),
    ...{ kind, count, seed, clues, noBank: !hasBank, pick: numberOf(pick), size: sizeOf(size) },
    shape: (kind !== "cover" && shape) || undefined,
  };
}

export function keyOptions(state: Keying & Printing): KeyOptions {
  const { board, isForChildren, uncensored, hasBonus } = state;
  return {
    ...printOptions(state),
    ...gameOf(board),
    ...(isForChildren ? { forChildren: true } : uncensored && { uncensored }),
    only: hasBonus || isForChildren || !hasFamiliar.value ? undefined : "familiar",
  };
}
