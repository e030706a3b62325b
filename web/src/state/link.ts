// A board and its rules, as the part of a link after the #.

import { type BoardState, CHOICES, PLAIN_BOARD, SWITCHES, isShape } from "./board";
import { type Choice, isBuiltIn, own, ownOf } from "./dictionary";

/** Longer links are cut by mail and chat programs. */
const MOST_CHARACTERS = 8000;

export interface Link {
  board: BoardState;
  choice?: Choice;
  /** Why its words would not be those that its sender saw. */
  faults: string[];
}

const keysOf = <Table extends object>(table: Table): (keyof Table & string)[] => Object.keys(table) as never;
export const shortened = (text: string): string => (text.length > 30 ? `${text.slice(0, 30)}…` : text);

export const isShareable = (state: BoardState): boolean => state.text.length <= MOST_CHARACTERS;

export function hashOf(state: BoardState, choice: Choice): string {
  if (!state.text.trim() || !isShareable(state)) return "#solve";
  const fields = new URLSearchParams({ board: state.text, lang: isBuiltIn(choice) ? choice : "own" });
  const tag = ownOf(choice)?.tag;
  if (tag) fields.set("tag", tag);
  for (const name of keysOf(CHOICES)) if (state[name] !== PLAIN_BOARD[name]) fields.set(name, state[name]);
  for (const name of keysOf(SWITCHES)) if (state[name]) fields.set(name, "1");
  return `#solve?${fields.toString().replaceAll("%2F", "/")}`;
}

function isChoice(name: string, value: string): boolean {
  if (name === "side" && isShape(value)) return true;
  return Object.hasOwn(CHOICES, name) && Object.hasOwn(CHOICES[name as keyof typeof CHOICES], value);
}

export function readLink(fields: URLSearchParams): Link {
  const board: Record<string, unknown> = { ...PLAIN_BOARD, text: fields.get("board") };
  const faults: string[] = [];
  let choice: Choice | undefined;
  for (const [name, value] of fields) {
    if (isChoice(name, value)) board[name] = value;
    else if (Object.hasOwn(SWITCHES, name) && /^[01]$/.test(value)) board[name] = value === "1";
    else if (name === "lang" && isBuiltIn(value)) choice = value;
    else if (name === "lang" && value === "own") {
      choice = own.value.dictionaries.find(({ tag }) => tag === (fields.get("tag") ?? ""))?.id;
      if (!choice) faults.push("This link was made with its sender’s own dictionary, which is not in this browser.");
    } else if (name !== "board" && name !== "tag")
      faults.push(`The link’s “${shortened(`${name}=${value}`)}” is not a setting that gridlex has.`);
  }
  return { board: board as BoardState, choice, faults };
}
