// A board's faces as one string for each row, since a million strings would be slow to pass to the page.

const SEPARATOR = " ";

export interface Letters {
  rows: string[];
  columns: number;
}

/** In capitals, unless the capital is longer, as that of ß is. */
export function faceOf(tile: string, language: string): string {
  const capital = tile.toLocaleUpperCase(language);
  return capital.length === tile.length ? capital : tile;
}

export function lettersOf(board: string[][], language: string): Letters {
  const faces = new Map<string, string>();
  const remembered = (tile: string): string => {
    const face = faces.get(tile) ?? faceOf(tile, language);
    faces.set(tile, face);
    return face;
  };
  return { rows: board.map((row) => row.map(remembered).join(SEPARATOR)), columns: board[0]?.length ?? 0 };
}

export const facesOf = (row: string): string[] => row.split(SEPARATOR);
