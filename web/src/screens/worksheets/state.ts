// What is to be printed.

import type { Direction, KeyOptions, PrintOptions, WorksheetOptions } from "gridlex-wasm";
import { type BoardState, PLAIN_BOARD, gameOf } from "../../state/board";
import { hasFamiliar } from "../../state/dictionary";
import { stored } from "../../state/stored";

export const KINDS = { straight: "Word search", winding: "Winding", cover: "Every tile" };
export const LEVELS = { easy: "Across and down", usual: "And diagonal", hard: "And backwards" };
const DIRECTIONS: Record<keyof typeof LEVELS, Direction[] | "all" | undefined> = {
  easy: ["e", "s"],
  usual: undefined,
  hard: "all",
};

export const newSeed = (): number => Math.floor(Math.random() * 1e9);

export const sheet = stored("sheet", {
  source: "words" as "words" | "board",
  words: "",
  kind: "straight" as keyof typeof KINDS,
  level: "usual" as keyof typeof LEVELS,
  count: "1",
  size: "",
  message: "",
  clues: false,
  seed: newSeed(),
  board: PLAIN_BOARD,
  forChildren: false,
  hasBonus: true,
  title: "",
  paper: (/-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4") as "a4" | "letter",
  pages: "both" as "both" | "puzzle" | "key",
  perPage: "1",
  largePrint: false,
  lowerCase: false,
});

export function printKeyOf(notation: string, state: BoardState): void {
  sheet.update({ source: "board", board: { ...state, text: notation.replaceAll("/", "\n") } });
  location.hash = "#worksheets";
}

function printOptions(): PrintOptions {
  const { title, paper, pages, perPage, largePrint, lowerCase } = sheet.value;
  return { title: title.trim() || undefined, paper, pages, perPage: Number(perPage) as 1, largePrint, lowerCase };
}

export function worksheetOptions(count: number): WorksheetOptions {
  const { kind, level, size, message, clues, seed } = sheet.value;
  const ofLines = kind === "straight" && { directions: DIRECTIONS[level], message: message.trim() || undefined };
  // The engine reads a size, and says if it is none.
  const typedSize = size.toLowerCase().replace(/[×*]/, "x").replaceAll(" ", "") as `${number}x${number}`;
  return { ...printOptions(), ...ofLines, kind, count, seed, clues, size: typedSize || undefined };
}

export function keyOptions(): KeyOptions {
  const { board, forChildren, hasBonus } = sheet.value;
  return {
    ...printOptions(),
    ...gameOf(board),
    forChildren,
    only: hasBonus || !hasFamiliar.value ? undefined : "familiar",
  };
}
