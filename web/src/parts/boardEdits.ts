// Writing tiles and holes into a board's text for its user.

import { rowsOf } from "../notation";

/** Longer text is no board that was typed by hand. */
const MOST_CHARACTERS = 2000;
const LETTER = /\p{L}\p{M}*/gu;
const TILE = /(?:\[[^\]]*\]|\([^)]*\)|[\p{L}.?]\p{M}*)(?::[dt][lw])*/giu;

export const TILE_KINDS = {
  whole: { label: "Letters together", example: "th" },
  either: { label: "One or another", example: "a e" },
  prefix: { label: "Starts a word", example: "re" },
  suffix: { label: "Ends a word", example: "ing" },
};
export type TileKind = keyof typeof TILE_KINDS;

/** A tile in the board's notation. It may be typed as a game shows it, such as `A/E` or `-ING`, whatever the kind. */
export function tileOf(kind: TileKind, typed: string): string | undefined {
  const text = typed.trim().toLowerCase();
  const parts = text.match(/[\p{L}\p{M}]+/gu) ?? [];
  const letters = parts.join("");
  if (!letters) return undefined;
  if (kind === "either" || text.includes("/")) {
    const readings = parts.length > 1 ? parts : (letters.match(LETTER) ?? []);
    return readings.length > 1 ? `[${readings.join("/")}]` : undefined;
  }
  if (kind === "prefix" || text.endsWith("-")) return `[${letters}-]`;
  if (kind === "suffix" || text.startsWith("-")) return `[-${letters}]`;
  return letters.match(LETTER)?.length === 1 ? letters : `[${letters}]`;
}

/** A phone's keyboard turns three dots into an ellipsis, and a second space into a full stop. Both were holes. */
export function asKeyed(old: string, text: string, cursor: number): string {
  const before = text.slice(0, Math.max(cursor - 2, 0));
  const after = text.slice(cursor);
  const isSecondSpace = old === `${before} ${after}` && text === `${before}. ${after}`;
  return isSecondSpace ? `${before}  ${after}` : text.replaceAll("…", "...");
}

/** Whether spaces part the tiles, as the first row shows. */
function isSpaced(text: string): boolean {
  const [row = ""] = rowsOf(text.slice(0, MOST_CHARACTERS).trim());
  const groups = row.trim().split(/ +/);
  return groups.length > 1 && groups.slice(0, 2).every((group) => group.match(TILE)?.length === 1);
}

/** `start` is that of the `whole` text, up to the cursor. */
export function withTile(start: string, tile: string, whole: string): string {
  if (!isSpaced(whole)) return start + tile;
  return `${start}${/\S$/.test(start) ? " " : ""}${tile} `;
}

/** The tiles of each line, as they are written. */
export const tilesOf = (text: string): string[][] => text.split("\n", 100).map((line) => line.match(TILE) ?? []);

/** The same text, with another tile in one place. */
export function withTileAt(text: string, [row, column]: readonly [number, number], tile: string): string {
  const lines = text.split("\n");
  let at = 0;
  return lines.with(row, lines[row]?.replace(TILE, (old) => (at++ === column ? tile : old)) ?? "").join("\n");
}

/** The board with its short rows filled out by holes, if they can be placed evenly. */
export function withHoles(text: string, place: "middle" | "ends"): string | undefined {
  if (text.length > MOST_CHARACTERS || /[^\s/]/.test(text.replace(TILE, ""))) return undefined;
  const lines = rowsOf(text.trim());
  const rows = (lines.length > 1 ? lines : text.trim().split(/\s+/)).map((row) => row.match(TILE) ?? []);
  const width = Math.max(...rows.map(({ length }) => length));
  const short = rows.filter(({ length }) => length < width);
  const isEven = ({ length }: string[]): boolean => (place === "middle" ? length : width - length) % 2 === 0;
  if (short.length === 0 || !short.every(isEven)) return undefined;

  const filled = (row: string[]): string => {
    const holes = ".".repeat(width - row.length);
    if (place === "middle") return row.toSpliced(row.length / 2, 0, holes).join("");
    const half = holes.slice(holes.length / 2);
    return half + row.join("") + half;
  };
  return rows.map(filled).join("\n");
}
