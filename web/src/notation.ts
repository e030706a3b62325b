// The rows of a board's text.

/** A slash within a tile's brackets ends no row. */
const ROW = /(?:\[[^\][]*\]|\([^)(]*\)|[^\n/])+/g;

export const rowsOf = (text: string): string[] => text.match(ROW) ?? [];

/** Notation with a line for each row. A lone row keeps its slash, without which it would be read as a square. */
export const inLines = (notation: string): string =>
  rowsOf(notation).length > 1 ? rowsOf(notation).join("\n") : notation;

/** Rows and columns as people type them, if they are whole yet. */
export function shapeOf(size: string): [number, number] | undefined {
  const [, rows, columns] = /^\s*(\d+)\s*(?:[x×*,\s]|by)\s*(\d+)\s*$/i.exec(size) ?? [];
  return rows ? [Number(rows), Number(columns)] : undefined;
}
