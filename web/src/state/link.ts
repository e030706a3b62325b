// A board and its rules, as the part of a link after the #.

import { type BoardState, CHOICES, PLAIN_BOARD, SWITCHES, isShape } from "./board";
import { type Choice, isBuiltIn, own, ownOf } from "./dictionary";

/** Longer links are cut by mail and chat programs. */
export const MOST_CHARACTERS = 8000;

export interface Link {
  board: BoardState;
  choice?: Choice;
  /** Why its words would not be those that its sender saw. */
  faults: string[];
}

const keysOf = <Table extends object>(table: Table): (keyof Table & string)[] => Object.keys(table) as never;
export const shortened = (text: string): string => (text.length > 30 ? `${text.slice(0, 30)}…` : text);

export const isShareable = ({ text, rules, ownRules }: BoardState): boolean =>
  text.length + (rules === "own" ? ownRules.length : 0) <= MOST_CHARACTERS;

export function languageFields(choice: Choice): Record<string, string> {
  const tag = ownOf(choice)?.tag;
  return { lang: isBuiltIn(choice) ? choice : "own", ...(tag && { tag }) };
}

export function hashOf(state: BoardState, choice: Choice, screen = "solve"): string {
  if (!state.text.trim() || !isShareable(state)) return `#${screen}`;
  const fields = new URLSearchParams({ board: state.text, ...languageFields(choice) });
  // They come before a field that is a plain word, since a chat program drops the punctuation at a link's end.
  if (state.rules === "own") fields.set("toml", state.ownRules);
  for (const name of keysOf(CHOICES)) if (state[name] !== PLAIN_BOARD[name]) fields.set(name, state[name]);
  for (const name of keysOf(SWITCHES)) if (state[name]) fields.set(name, "1");
  return `#${screen}?${fields.toString().replaceAll("%2F", "/")}`;
}

export const addressOf = (hash: string): string => new URL(hash, location.href).href;

function isChoice(name: string, value: string): boolean {
  if (name === "side" && isShape(value)) return true;
  return Object.hasOwn(CHOICES, name) && Object.hasOwn(CHOICES[name as keyof typeof CHOICES], value);
}

/** `others` are the fields that the screen reads for itself. */
export function readLink(fields: URLSearchParams, others: string[] = []): Link {
  const ownRules = fields.get("toml");
  const board: Record<string, unknown> = { ...PLAIN_BOARD, text: fields.get("board") ?? "", ownRules: ownRules ?? "" };
  const faults: string[] = [];
  if ((ownRules !== null) !== (fields.get("rules") === "own"))
    faults.push("This link has only a part of its sender’s own rules. It may have been cut short.");
  let choice: Choice | undefined;
  for (const [name, value] of fields) {
    if (isChoice(name, value)) board[name] = value;
    else if (Object.hasOwn(SWITCHES, name) && /^[01]$/.test(value)) board[name] = value === "1";
    else if (name === "lang" && isBuiltIn(value)) choice = value;
    else if (name === "lang" && value === "own") {
      choice = own.value.dictionaries.find(({ tag }) => tag === (fields.get("tag") ?? ""))?.id;
      if (!choice) faults.push("This link was made with its sender’s own dictionary, which is not in this browser.");
    } else if (!["board", "tag", "toml", ...others].includes(name))
      faults.push(`The link’s “${shortened(`${name}=${value}`)}” is not a setting that gridlex has.`);
  }
  return { board: board as BoardState, choice, faults };
}
