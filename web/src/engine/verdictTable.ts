// A judged list, which is sorted and filtered where it lies, in the worker.

import type { Flag, Verdict } from "gridlex-wasm";

export interface VerdictRow {
  guess: string;
  /** Folded. */
  word: string;
  verdict: Verdict;
  flags?: Flag[];
  score?: number;
  times?: number;
  suggestions?: string[];
  /** The row of the user's table. */
  cells?: string[];
}

/** A number is a column of the user's own. */
export type Column = "guess" | "verdict" | "times" | "score" | "flags" | "suggestions" | number;

export interface Sort {
  column: Column;
  isDescending: boolean;
}

export interface Filter {
  verdict: Verdict | "";
  flag: Flag | `not ${Flag}` | "";
  text: string;
  /** Words that have been added from their rows, and stay in sight although their verdict has changed. */
  pinned: string[];
}

type Key = string | number;

function keyOf(row: VerdictRow, column: Column): Key {
  if (typeof column === "number") return row.cells?.[column]?.trim() ?? "";
  const value = row[column] ?? "";
  return Array.isArray(value) ? value.join() : value;
}

/** A column of numbers is in their order, whatever their signs and decimals. */
function comparerOf(keys: Key[], language: string): (first: Key, second: Key) => number {
  if (keys.every((key) => Number.isFinite(Number(key)))) return (first, second) => Number(first) - Number(second);
  const { compare } = new Intl.Collator(language, { numeric: true });
  return (first, second) => compare(String(first), String(second));
}

function hasFlag({ flags = [] }: VerdictRow, flag: Filter["flag"]): boolean {
  if (flag.startsWith("not ")) return !flags.some((name) => flag === `not ${name}`);
  return !flag || flags.includes(flag as Flag);
}

export class VerdictTable {
  /** The last order that was asked for. */
  #sorted?: { key: string; places: number[] };
  /** All that the text filter looks in, for each row. */
  #texts?: string[];

  constructor(
    readonly rows: VerdictRow[],
    private readonly language: string,
  ) {}

  /** The places in `rows` of those that pass the filter, in order. */
  select(filter: Filter, sort?: Sort): number[] {
    const pinned = new Set(filter.pinned);
    const text = filter.text.trim().normalize().toLowerCase();
    const texts = text ? this.#searchable() : undefined;
    return this.#inOrder(sort).filter((place) => {
      const row = this.rows[place];
      if (!row || (texts && !texts[place]?.includes(text))) return false;
      return (!filter.verdict || row.verdict === filter.verdict || pinned.has(row.word)) && hasFlag(row, filter.flag);
    });
  }

  #searchable(): string[] {
    const textOf = ({ guess, word, cells = [] }: VerdictRow): string => [guess, word, ...cells].join("\n");
    return (this.#texts ??= this.rows.map((row) => textOf(row).normalize().toLowerCase()));
  }

  #inOrder(sort?: Sort): number[] {
    const key = JSON.stringify(sort ?? null);
    if (this.#sorted?.key !== key) this.#sorted = { key, places: sort ? this.#sortedBy(sort) : [...this.rows.keys()] };
    return this.#sorted.places;
  }

  /** Only the distinct values are compared, since a long list repeats itself. Ties keep their order, and blanks go last. */
  #sortedBy({ column, isDescending }: Sort): number[] {
    const groups = new Map<Key, number[]>();
    this.rows.forEach((row, place) => {
      const key = keyOf(row, column);
      const group = groups.get(key);
      if (group) group.push(place);
      else groups.set(key, [place]);
    });
    const keys = [...groups.keys()].filter((key) => key !== "");
    keys.sort(comparerOf(keys, this.language));
    if (isDescending) keys.reverse();
    return [...keys, ""].flatMap((key) => groups.get(key) ?? []);
  }
}
