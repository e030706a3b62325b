// A word search or a Strands board, as the part of a link after the #. It holds no answer and no hint.

import { signal } from "@preact/signals";
import { type Choice, dictionary } from "./dictionary";
import { MOST_CHARACTERS, languageFields, readLink, shortened } from "./link";
import { offerUndo } from "./notice";
import { NO_INPUT, NO_STRANDS, type PuzzlesState, WORD_COUNTS, puzzles } from "./puzzles";

/** What the screen shows. */
export interface PuzzleView {
  puzzles: PuzzlesState;
  choice: Choice;
  /** Why the answer would not be the one that the link's sender saw. While there are any, nothing is solved. */
  faults: string[];
}

type Field = [name: string, value: string];

export const linkFaults = signal<string[]>([]);

export function currentPuzzle(): PuzzleView {
  return { puzzles: puzzles.value, choice: dictionary.value.choice, faults: linkFaults.value };
}

export function showPuzzle(view: PuzzleView): void {
  puzzles.show(view.puzzles);
  dictionary.show({ choice: view.choice });
  linkFaults.value = view.faults;
}

/** Nothing if there is no puzzle, or if it is in a file. */
function fieldsOf({ kind, search, strands }: PuzzlesState): Record<string, string> | undefined {
  if (kind === "strands") {
    const { text, count, spanning } = strands;
    return text.trim() ? { strands: text, count, spanning: spanning ? "" : "0" } : undefined;
  }
  const { grid, bank } = search;
  const isPlain = [grid, bank].every(({ file, reading }) => !file && !Object.values(reading).some(Boolean));
  return isPlain && grid.text.trim() ? { search: grid.text, words: bank.text } : undefined;
}

/** Nothing if a link cannot carry the puzzle. */
export function puzzleHash(state: PuzzlesState, choice: Choice): string | undefined {
  const fields = fieldsOf(state);
  if (!fields || Object.values(fields).join("").length > MOST_CHARACTERS) return undefined;
  const given = Object.entries({ ...fields, ...languageFields(choice) }).filter(([, value]) => value);
  return `#puzzles?${new URLSearchParams(given).toString().replaceAll("%2F", "/")}`;
}

const isLanguage = ([name]: Field): boolean => name === "lang" || name === "tag";

function isKnown([name, value]: Field, isStrands: boolean): boolean {
  if (!isStrands) return name === "search" || name === "words";
  if (name === "count") return WORD_COUNTS.includes(value);
  return name === "spanning" ? /^[01]$/.test(value) : name === "strands";
}

/** The puzzle of a link, in the place of the one of its kind. A Strands board that is already there keeps its hints. */
function withLink(before: PuzzlesState, fields: URLSearchParams): PuzzlesState {
  const text = fields.get("strands");
  if (text === null) {
    const grid = { ...NO_INPUT, text: fields.get("search") ?? "" };
    const bank = { ...NO_INPUT, text: fields.get("words") ?? "" };
    return { ...before, kind: "search", search: { grid, bank } };
  }
  const count = WORD_COUNTS.find((known) => known === fields.get("count")) ?? "";
  const spanning = fields.get("spanning") !== "0";
  const old = before.strands;
  const isSame = text === old.text && count === old.count && spanning === old.spanning;
  return { ...before, kind: "strands", strands: isSame ? old : { ...NO_STRANDS, text, count, spanning } };
}

export function openPuzzleLink(fields: URLSearchParams): void {
  const isStrands = fields.has("strands");
  if (!isStrands && !fields.has("search")) return;
  const before = currentPuzzle();
  const { choice = before.choice, faults } = readLink(new URLSearchParams([...fields].filter(isLanguage)));
  const unknown = [...fields]
    .filter((field) => !isLanguage(field) && !isKnown(field, isStrands))
    .map((field) => `The link’s “${shortened(field.join("="))}” is not a setting that this puzzle has.`);
  const linked = withLink(before.puzzles, fields);
  showPuzzle({ puzzles: linked, choice, faults: [...faults, ...unknown] });

  const { kind } = linked;
  const { search, strands } = before.puzzles;
  const hadOne = Boolean(isStrands ? strands.text.trim() : (search.grid.file ?? search.grid.text.trim()));
  if (!hadOne || JSON.stringify(before.puzzles[kind]) === JSON.stringify(linked[kind])) return;
  offerUndo("This link has taken the place of the puzzle that you had.", () =>
    showPuzzle({ puzzles: { ...puzzles.value, kind, [kind]: before.puzzles[kind] }, choice: before.choice, faults: [] }),
  );
}
