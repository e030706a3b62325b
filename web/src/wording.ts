// The engine's terms in the site's words.

import type { Flag, Message, Verdict, Word } from "gridlex-wasm";

/** The label of the control for each option that a message may name. */
const LABELS: Record<string, string> = {
  dictionary: "your own dictionary",
  add: "your own dictionary",
  exclude: "your own dictionary",
  language: "Language",
  skipNames: "Leave out names",
  column: "Column",
  encoding: "Encoding",
  part: "Sheet or part",
  readAs: "Layout",
  size: "Size",
  minLength: "Shortest word",
  loneQ: "A lone Q is",
  wrap: "Opposite edges touch",
  noLimit: "No search limit",
  rules: "Game",
  pattern: "Filter",
  starts: "Starts on",
  through: "Passes through",
  tiles: "Tile counts",
  only: "Show",
  familySafe: "No rude words",
  forChildren: "For children",
  uncensored: "Uncensored",
  lines: "Each line is one entry",
  moves: "Moves",
  directions: "Directions",
  kind: "Puzzle",
  message: "Secret message",
  clues: "Print clues",
  title: "Title",
  playersIn: "Players are in",
  unique: "Distinct words",
  suggest: "Suggest spellings",
};

/** Advice that does not fit the site, and what stands in its place. */
const REWORDINGS: [RegExp, string][] = [
  [/give `language`/g, "choose `language`"],
  [/`language` and its code/, "your own dictionary in that language"],
  [/(use|write each on one line[^`]*|give each on a line for) ?`batch`/, "give one at a time"],
  [/; give `common` a list of them/, ""],
  [/ \(generating with [^)]*\)/, ""],
];

const NAMED_LANGUAGE = /`language` ([a-z]{2})\b/g;
const LANGUAGE_NAMES = new Intl.DisplayNames("en", { type: "language" });

/** In English. A code that is not well formed stands for itself. */
export function languageName(code: string): string {
  try {
    return LANGUAGE_NAMES.of(code) ?? code;
  } catch {
    return code;
  }
}

/** The codes of the languages that a message offers. */
export const languagesIn = (message: string): string[] => [
  ...new Set([...message.matchAll(NAMED_LANGUAGE)].map(([, code = ""]) => code)),
];

/** As a sentence. */
export function worded({ message, settings }: Pick<Message, "message" | "settings">): string {
  const fitted = REWORDINGS.reduce((text, [advice, ours]) => text.replace(advice, ours), message);
  const named = fitted.replace(NAMED_LANGUAGE, (_, code: string) => languageName(code));
  const labelled = settings.reduce((text, name) => text.replaceAll(`\`${name}\``, `“${LABELS[name] ?? name}”`), named);
  // A file's name stays as it is.
  const start = /^\S*\.\S*:/.test(labelled) ? labelled.charAt(0) : labelled.charAt(0).toUpperCase();
  return `${start}${labelled.slice(1)}${/[.?!]$/.test(labelled) ? "" : "."}`;
}

export const VERDICTS: Record<Verdict, string> = {
  valid: "Valid",
  "bad-path": "Those tiles don’t join up",
  "too-short": "Too short",
  "not-a-word": "Not in the dictionary",
  "not-on-board": "Not on the board",
  "tile-reused": "Uses a tile twice",
  undecided: "Too hard to decide",
  duplicate: "Already found",
  shared: "Shared with another player",
  "no-guess": "No word",
};

export const FLAGS: Record<Flag, string> = { familiar: "Familiar", rude: "Rude" };

const MOST_SHOWN = 200;
const NUMBERS = new Intl.NumberFormat("en");

export const number = (value: number): string => NUMBERS.format(value);
export const counted = (count: number, noun: string): string => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
export const spelled = ({ word, spellings }: Pick<Word, "word" | "spellings">): string =>
  spellings?.join(" / ") ?? word;
/** A user's text, cut to a length that a table can show. */
export const shortened = (text: string): string => (text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text);
