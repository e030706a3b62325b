// Solving a board that is still being typed. The engine says how many tiles are lacking, and holes
// stand in for them.

import { type GameOptions, GridlexError } from "gridlex-wasm";

/** What a run of letters is taken to be heading for, until it is longer. */
const USUAL_SIDE = 4;
const MOST_LACKING = 100;

/** Whether the text leaves the board's shape unsaid. */
export const isRun = (text: string): boolean => !/[\s/,;|]|\[\[|["']/.test(text.trim());

export interface Attempt<Result> {
  result: Result;
  /** How many holes were added. */
  lacking: number;
}

export function asTyped<Result>(
  typed: string,
  chosenSide: number | undefined,
  solve: (board: string, size: GameOptions["size"]) => Result,
): Attempt<Result> {
  const text = typed.trimEnd();
  // One or four letters make a square, but are far more often a start.
  const side = isRun(text) ? (chosenSide ?? (text.length <= USUAL_SIDE ? USUAL_SIDE : undefined)) : undefined;
  try {
    return { result: solve(text, side), lacking: 0 };
  } catch (error) {
    const detail = error instanceof GridlexError ? error.detail : undefined;
    let [lacking, size] = [0, side];
    if (detail?.type === "ragged-row") lacking = detail.expected - detail.found;
    if (detail?.type === "no-shape") {
      size ??= Math.max(USUAL_SIDE, Math.ceil(Math.sqrt(detail.tiles)));
      lacking = size * size - detail.tiles;
    }
    for (const hole of lacking > 0 && lacking <= MOST_LACKING ? [".", " .", ",."] : []) {
      const board = text + hole.repeat(lacking);
      try {
        return { result: solve(board, size), lacking };
      } catch (other) {
        // Any other kind is about a board that could be read.
        if (other instanceof GridlexError && !other.detail && other.settings.some((name) => name !== "size"))
          throw other;
      }
    }
    throw error;
  }
}
