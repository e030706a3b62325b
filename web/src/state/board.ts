// The board in the solver, and the rules that it is played by.

import type { GameOptions, Rules } from "gridlex-wasm";
import { stored } from "./stored";

export const GAMES: Record<Rules, string> = {
  classic: "Classic Boggle",
  big: "Big Boggle",
  "super-big": "Super Big Boggle",
  "word-hunt": "Word Hunt",
  squaredle: "Squaredle",
  ruzzle: "Ruzzle",
  "word-search": "Word search",
  plain: "A point a word",
};

const counting = (values: number[], label: (value: number) => string): Record<string, string> =>
  Object.fromEntries(values.map((value) => [value, label(value)]));

/** The choices for each field, with their labels. An empty one leaves it to the game or the letters. */
export const CHOICES = {
  rules: GAMES,
  side: { "": "Automatic", ...counting([2, 3, 4, 5, 6, 7, 8], (side) => `${side} × ${side}`) },
  min: {
    "": "As in the game",
    ...counting([1, 2, 3, 4, 5, 6, 7, 8], (letters) => `${letters} ${letters > 1 ? "letters" : "letter"}`),
  },
  q: { "": "As in the game", qu: "Qu", q: "Q", either: "Q or Qu" },
  moves: {
    "": "As in the game",
    all: "To eight neighbours",
    orthogonal: "No diagonals",
    straight: "In straight lines",
  },
};
export const SWITCHES = {
  wrap: "Opposite edges touch",
  reuse: "Tiles can be used again",
  unlimited: "No search limit",
};

export const PLAIN_BOARD = {
  text: "",
  rules: "classic" as Rules,
  side: "",
  min: "",
  q: "" as keyof typeof CHOICES.q,
  moves: "" as keyof typeof CHOICES.moves,
  wrap: false,
  reuse: false,
  unlimited: false,
};
export type BoardState = typeof PLAIN_BOARD;

export const EXAMPLE = "pers\nlatg\nsine\nters";
export const board = stored("board", PLAIN_BOARD);

export function gameOf({ rules, min, q, moves, wrap, reuse, unlimited }: BoardState): GameOptions {
  return {
    rules,
    minLength: Number(min) || undefined,
    loneQ: q || undefined,
    moves: moves || undefined,
    wrap,
    reuse,
    noLimit: unlimited,
  };
}
