// Solving a board that is still being typed. The engine says how many tiles are lacking, and holes
// stand in for them.

import { type GameOptions, GridlexError } from "gridlex-wasm";

/** What a run of letters is taken to be heading for, until it is longer. */
const USUAL_SIDE = 4;
const MOST_LACKING = 100;
const EITHER_TILE = /[[(][\p{L}\p{M}-]+\/[\p{L}\p{M}/-]*[\])]?/gu;
/** A tile in brackets, or a multiplier, whose end is yet to be typed. */
const HALF_TYPED = /([[(][\p{L}\p{M}/-]{0,20}|:[dt]?)$/iu;

/** Whether the text leaves the board's shape unsaid. */
export const isRun = (text: string): boolean => !/[\s/,;|]|\[\[|["']/.test(text.trim().replace(EITHER_TILE, "x"));

export interface Attempt<Result> {
  result: Result;
  /** How many holes were added. */
  lacking: number;
}

/** Where spaces are the holes, the last row is made as long as the first with more of them. */
function asPicture(text: string): { board: string; lacking: number }[] {
  const first = text.slice(0, text.indexOf("\n"));
  const last = text.slice(text.lastIndexOf("\n") + 1);
  const spaces = first.length - last.length;
  if (!text.includes("\n") || spaces <= 0 || spaces > MOST_LACKING) return [];
  const pitch = /^\S( \S)+$/.test(first.trim()) ? 2 : 1;
  return [{ board: text + " ".repeat(spaces), lacking: Math.ceil(spaces / pitch) }];
}

export function asTyped<Result>(
  typed: string,
  chosenSide: number | undefined,
  solve: (board: string, size: GameOptions["size"]) => Result,
): Attempt<Result> {
  // A tile that is only begun is left out for now.
  const text = typed.trimEnd().replace(HALF_TYPED, "").trimEnd() || ".";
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
    const holes = lacking > 0 && lacking <= MOST_LACKING ? [".", " .", ",."] : [];
    const endings = holes.map((hole) => ({ board: text + hole.repeat(lacking), lacking }));
    for (const { board, lacking } of [...endings, ...(detail?.type === "ragged-row" ? asPicture(text) : [])]) {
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
