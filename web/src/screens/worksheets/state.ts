// What is to be printed.

import type { Direction, KeyOptions, PrintOptions, WorksheetOptions } from "gridlex-wasm";
import type { Reading, Upload } from "../../engine/protocol";
import { inLines } from "../../notation";
import { type BoardState, PLAIN_BOARD, gameOf, sizeOf } from "../../state/board";
import { hasFamiliar } from "../../state/dictionary";
import { offerUndo } from "../../state/notice";
import { stored } from "../../state/stored";

export const KINDS = { straight: "Word search", winding: "Winding", cover: "Every tile" };
export const LEVELS = { easy: "Across and down", usual: "And diagonal", hard: "And backwards" };
const DIRECTIONS: Record<keyof typeof LEVELS, Direction[] | "all" | undefined> = {
  easy: ["e", "s"],
  usual: undefined,
  hard: "all",
};

export const newSeed = (): number => Math.floor(Math.random() * 1e9);

const BLANK = {
  source: "words" as "words" | "board",
  words: "",
  /** How the typed words are read. */
  reading: {} as Reading,
  file: null as Upload | null,
  kind: "straight" as keyof typeof KINDS,
  level: "usual" as keyof typeof LEVELS,
  count: "1",
  size: "",
  message: "",
  clues: false,
  seed: newSeed(),
  board: PLAIN_BOARD,
  isForChildren: true,
  uncensored: false,
  hasBonus: true,
  title: "",
  paper: (/-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4") as "a4" | "letter",
  pages: "both" as "both" | "puzzle" | "key",
  perPage: "1",
  largePrint: false,
  lowerCase: false,
};
export const sheet = stored("sheet", BLANK, ["source"]);

export function printKeyOf(notation: string, state: BoardState): void {
  const old = sheet.value.board.text;
  const text = inLines(notation);
  // The notation has its shape in it, and the choice of rude words was made for another board.
  const undo = sheet.discard({ source: "board", board: { ...state, text, side: "" }, uncensored: false });
  if (old.trim() && old !== text) offerUndo("This board has taken the place of the one that was here.", undo);
  location.hash = "#worksheets";
}

function printOptions(): PrintOptions {
  const { title, paper, pages, perPage, largePrint, lowerCase } = sheet.value;
  return { title: title.trim() || undefined, paper, pages, perPage: Number(perPage) as 1, largePrint, lowerCase };
}

export function worksheetOptions(count: number): WorksheetOptions {
  const { kind, level, size, message, clues, seed } = sheet.value;
  const ofLines = kind === "straight" && { directions: DIRECTIONS[level], message: message.trim() || undefined };
  return { ...printOptions(), ...ofLines, kind, count, seed, clues, size: sizeOf(size) };
}

export function keyOptions(): KeyOptions {
  const { board, isForChildren, uncensored, hasBonus } = sheet.value;
  return {
    ...printOptions(),
    ...gameOf(board),
    ...(isForChildren ? { forChildren: true } : uncensored && { uncensored }),
    only: hasBonus || isForChildren || !hasFamiliar.value ? undefined : "familiar",
  };
}
