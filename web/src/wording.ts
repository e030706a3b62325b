// The engine's terms in the site's words.

import type { Flag, Verdict, Word } from "gridlex-wasm";
import type { Fault } from "./engine/protocol";
import { type Screen, screen } from "./state/address";

/**
 * The control for each option that a message may name: its label, or its label on each screen that has it.
 * Advice to set any other option is left out, since nobody could follow it.
 */
const CONTROLS: Record<string, string | Partial<Record<Screen, string>>> = {
  language: "Language",
  size: { solve: "Size", worksheets: "Size", lists: "Size" },
  rules: { solve: "Game", play: "Game", worksheets: "Game", lists: "Game" },
  column: "Column",
  wordsColumn: "Column",
  encoding: "Encoding",
  part: "Sheet or part",
  readAs: "Layout",
  dictionary: "My dictionary",
  add: "Add these",
  exclude: "Ban these",
  minLength: { solve: "Shortest word" },
  maxLength: { solve: "Length" },
  loneQ: { solve: "A lone Q is" },
  moves: { solve: "Moves" },
  wrap: { solve: "Opposite edges touch" },
  reuse: { solve: "Tiles can be used again" },
  noLimit: { solve: "No search limit" },
  pattern: { solve: "Filter" },
  starts: { solve: "Starts on" },
  through: { solve: "Passes through" },
  tiles: { solve: "Tile counts" },
  familySafe: { solve: "No rude words" },
  only: { solve: "Show", worksheets: "List bonus words" },
  forChildren: { worksheets: "For children" },
  uncensored: { worksheets: "Uncensored" },
  level: { worksheets: "Level" },
  shape: { worksheets: "Shape" },
  pick: { worksheets: "Words in each puzzle" },
  paper: { worksheets: "Paper" },
  gutter: { worksheets: "Gutter" },
  longest: { worksheets: "A word as long as" },
  allTiles: { worksheets: "Every tile is used" },
  kind: { worksheets: "Puzzle" },
  count: { worksheets: "Different puzzles" },
  message: { worksheets: "Secret message" },
  clues: { worksheets: "Print clues" },
  title: { worksheets: "Title" },
  words: { puzzles: "Words to find" },
  wordCount: { puzzles: "Number of words", worksheets: "Fewest words" },
  spanning: { puzzles: "One spans the board" },
  include: { puzzles: "Words already found", worksheets: "Words to include" },
  skipNames: { lists: "Leave out names" },
  lines: { lists: "Each line is one entry" },
  playersIn: { lists: "Players are in" },
  unique: { lists: "Distinct words" },
  suggest: { lists: "Suggest spellings" },
};

/** Advice that does not fit the site, and what stands in its place. */
const REWORDINGS: [RegExp, string][] = [
  [/give `language`/g, "choose `language`"],
  [/`language` and its code/, "your own dictionary in that language"],
  [/(use|write each on one line[^`]*|give each on a line for) ?`batch`/, "give one at a time"],
  [/ \(generating with [^)]*\)/, ""],
  [/choose other `rules`/, "choose another `rules`"],
  [/change `size`, `dice` or `minLength`/, "try another size or game"],
  [/give them after the puzzle/, "give them in `words`"],
  [/check the `size`, or crop it to the board/, "check its rows and columns, or drag the corners to the board"],
  [/crop it to the board, or take it again/, "drag the corners to the board and give its rows and columns, or take it again"],
  [/^(.*: )?`size`: (a picture's grid)/, "$2"],
  [/^`rules`: /, "the rules: "],
];
/** A player has asked for nothing of the board that is dealt. */
const IN_PLAY: [RegExp, string] = [
  /^no board was found that meets .*/s,
  "no board with words on it was found; try another size or game",
];

/** The user's own text is in quotation marks, and an option is in backticks, perhaps as in `guesses[2]`. */
const QUOTE_OR_OPTION = /"[^"]*"|`([a-z][A-Za-z]*)(?:\[\d+\])?`/g;
/** What is not within quotation marks, up to the next semicolon. */
const CLAUSE = /(?:"[^"]*"|[^;])+/g;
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

function labelOf(option: string): string | undefined {
  const control = Object.hasOwn(CONTROLS, option) ? CONTROLS[option] : undefined;
  return typeof control === "string" ? control : control?.[screen.value];
}

const canBeFollowed = (advice: string): boolean =>
  [...advice.matchAll(QUOTE_OR_OPTION)].every(([, option]) => !option || labelOf(option));

/** A message is a cause, and then advice after each semicolon. */
function withUsableAdvice(message: string): string {
  const [cause = "", ...advice] = message.match(CLAUSE) ?? [];
  const usable = advice.map((clause) => clause.trimStart().split(", or ").filter(canBeFollowed).join(", or "));
  return [cause, ...usable.filter(Boolean)].join("; ");
}

/** An option that has no control here is in plain words. */
function withLabels(message: string): string {
  return message.replace(QUOTE_OR_OPTION, (quote, option?: string) => {
    if (!option) return quote;
    const label = labelOf(option);
    return label ? `“${label}”` : `the ${option.replace(/[A-Z]/g, " $&").toLowerCase()}`;
  });
}

/** `file` is one of the package's. Its address would mean nothing to a player. */
function lostFile(file: string): string {
  const [language = "", name] = file.split("/");
  if (file === "picture.wasm") return "the reader of pictures cannot be loaded; check the connection, and try again";
  const content = name === "definitions.txt" ? "definitions" : `${languageName(language)} dictionary`;
  return `the ${name ? content : "solver"} cannot be loaded; check the connection, and try again`;
}

/** As a sentence, in the terms of the screen that is open. */
export function worded({ message, detail }: Pick<Fault, "message" | "detail">): string {
  if (detail?.type === "failed-lists") {
    const lines = message.split("\n");
    return lines.map((line) => worded({ message: line })).join("\n");
  }
  const said = detail?.type === "download" ? lostFile(detail.file) : message;
  const rewordings = screen.value === "play" ? [...REWORDINGS, IN_PLAY] : REWORDINGS;
  const fitted = rewordings.reduce((text, [advice, ours]) => text.replace(advice, ours), said);
  const named = fitted.replace(NAMED_LANGUAGE, (_, code: string) => languageName(code));
  const labelled = withLabels(withUsableAdvice(named));
  // A file's name stays as it is.
  const start = /^\S*\.\S*:/.test(labelled) ? labelled.charAt(0) : labelled.charAt(0).toUpperCase();
  return `${start}${labelled.slice(1)}${/[.?!:]$/.test(labelled) ? "" : "."}`;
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
