// The address: which screen is open, and the solver's board. It is all after the #, which no host is sent.

import { effect, signal } from "@preact/signals";
import { type BoardState, CHOICES, PLAIN_BOARD, SWITCHES, board } from "./board";
import { type Choice, LANGUAGES, dictionary, own } from "./dictionary";
import { announce, notices } from "./notice";

export const SCREENS = { solve: "Solve", play: "Play", worksheets: "Worksheets", lists: "Word lists" };
export type Screen = keyof typeof SCREENS;

/** Longer links are cut by mail and chat programs. */
const MOST_CHARACTERS = 8000;
/** Safari allows only so many changes of address a minute. */
const SETTLE_MS = 350;

export const screen = signal<Screen>("solve");

const keysOf = <Table extends object>(table: Table): (keyof Table & string)[] => Object.keys(table) as never;
const shortened = (text: string): string => (text.length > 30 ? `${text.slice(0, 30)}…` : text);

export const isShareable = (state: BoardState): boolean => state.text.length <= MOST_CHARACTERS;

export function hashOf(state: BoardState, choice: Choice): string {
  if (!state.text.trim() || !isShareable(state)) return "#solve";
  const fields = new URLSearchParams({ board: state.text, lang: choice });
  for (const name of keysOf(CHOICES)) if (state[name] !== PLAIN_BOARD[name]) fields.set(name, state[name]);
  for (const name of keysOf(SWITCHES)) if (state[name]) fields.set(name, "1");
  return `#solve?${fields.toString().replaceAll("%2F", "/")}`;
}

function follow(): void {
  const [, name = "", query = ""] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  if (name && !Object.hasOwn(SCREENS, name))
    announce(`There is no page called “${shortened(name)}”, so here is the solver.`);
  screen.value = Object.hasOwn(SCREENS, name) ? (name as Screen) : "solve";
  const fields = new URLSearchParams(query);
  const isOurs = history.state === "typed" || location.hash === hashOf(board.value, dictionary.value.choice);
  // An address that this page wrote may be a moment older than what is stored.
  if (fields.has("board") && !(isOurs && board.value.text)) openShared(fields);
}

function openShared(fields: URLSearchParams): void {
  const [before, language] = [board.value, dictionary.value];
  const shared: Record<string, unknown> = { ...PLAIN_BOARD, text: fields.get("board") };
  for (const [name, value] of fields) {
    const isChoice = Object.hasOwn(CHOICES, name) && Object.hasOwn(CHOICES[name as keyof typeof CHOICES], value);
    if (isChoice) shared[name] = value;
    else if (Object.hasOwn(SWITCHES, name) && /^[01]$/.test(value)) shared[name] = value === "1";
    else if (name === "lang" && (Object.hasOwn(LANGUAGES, value) || (value === "own" && own.value)))
      dictionary.update({ choice: value as Choice });
    else if (name === "lang" && value === "own")
      announce("This link was made with its sender’s own dictionary, so your words may differ.");
    else if (name !== "board")
      announce(`The link’s “${shortened(`${name}=${value}`)}” is not a setting that gridlex has, so it was left out.`);
  }
  board.update(shared);
  if (before.text.trim() && before.text !== board.value.text) {
    const run = (): void => {
      board.update(before);
      dictionary.update(language);
    };
    announce("This link has taken the place of the board that you had.", { label: "Bring mine back", run });
  }
}

export function watchAddress(): void {
  follow();
  addEventListener("hashchange", () => {
    notices.value = [];
    follow();
  });
  effect(() => {
    if (screen.value !== "solve") return undefined;
    const hash = hashOf(board.value, dictionary.value.choice);
    const timer = setTimeout(() => history.replaceState("typed", "", hash), SETTLE_MS);
    return () => clearTimeout(timer);
  });
}
