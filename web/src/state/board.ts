// The board in the solver, the rules that it is played by, and the filters on its words. Each tab has its own.

import { type GameOptions, RULES, type Rules } from "gridlex-wasm";
import { stored } from "./stored";

/** Any other of the library's rule sets goes by its own name. */
const GAME_NAMES: Partial<Record<Rules, string>> = {
  classic: "Classic Boggle",
  big: "Big Boggle",
  "super-big": "Super Big Boggle",
  "word-hunt": "Word Hunt",
  plain: "A point a word",
};
const nameOf = (rules: Rules): string =>
  GAME_NAMES[rules] ?? rules.charAt(0).toUpperCase() + rules.slice(1).replaceAll("-", " ");

/** A built-in rule set, or rules of the user's own. */
export interface Game {
  rules: Rules | "own";
  /** As TOML. They are kept while a built-in set is chosen. What an earlier release stored has none. */
  ownRules?: string;
}

export const GAMES = {
  ...Object.fromEntries(RULES.map((rules) => [rules, nameOf(rules)])),
  own: "My own rules",
} as Record<Game["rules"], string>;

export const rulesOf = ({ rules, ownRules = "" }: Game): GameOptions["rules"] =>
  // A line's end keeps one word from being taken for the name of a built-in set.
  rules === "own" ? `${ownRules}\n` : rules;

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

/** Each of these, once set, overrules the game. */
export const NO_HOUSE_RULES = {
  min: "",
  q: "" as keyof typeof CHOICES.q,
  moves: "" as keyof typeof CHOICES.moves,
  wrap: false,
  reuse: false,
  unlimited: false,
};

export const PLAIN_BOARD = { text: "", rules: "classic" as Game["rules"], ownRules: "", side: "", ...NO_HOUSE_RULES };
export type BoardState = typeof PLAIN_BOARD;

export const EXAMPLE = "pers\nlatg\nsine\nters";
export const board = stored("board", PLAIN_BOARD, Object.keys(PLAIN_BOARD));

export const NO_NARROWING = { pattern: "", only: "" as "" | "familiar" | "bonus", longest: "" };
const NO_FILTERS = { ...NO_NARROWING, sort: "score" as "score" | "length" | "word", familySafe: false, tiles: false };
export type FilterState = typeof NO_FILTERS;
export const filters = stored("filters", NO_FILTERS, Object.keys(NO_FILTERS));

/** Whether `side` gives rows and columns, which hold for any board. A square's side holds only for a run of letters. */
export const isShape = (side: string): boolean => /^\d+x\d+$/.test(side);

/** The engine reads a typed size, and says if it is none. */
export function sizeOf(typed: string): GameOptions["size"] {
  return (typed.toLowerCase().replace(/[×*]/, "x").replaceAll(" ", "") as `${number}x${number}`) || undefined;
}

/** Those that have been set. */
export function houseRulesOf(state: BoardState): Partial<typeof NO_HOUSE_RULES> {
  const names = Object.keys(NO_HOUSE_RULES) as (keyof typeof NO_HOUSE_RULES)[];
  return Object.fromEntries(names.filter((name) => state[name]).map((name) => [name, state[name]]));
}

export function gameOf(state: BoardState): GameOptions {
  const { side, min, q, moves, wrap, reuse, unlimited } = state;
  return {
    rules: rulesOf(state),
    size: isShape(side) ? sizeOf(side) : undefined,
    minLength: Number(min) || undefined,
    loneQ: q || undefined,
    moves: moves || undefined,
    wrap: wrap || undefined,
    reuse: reuse || undefined,
    noLimit: unlimited,
  };
}
