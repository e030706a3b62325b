// Dealing a board, and judging a guess on it.

import {
  RULES,
  type Cell,
  type Checked,
  type GameOptions,
  type GenerateOptions,
  type ParsedBoard,
  GridlexError,
} from "gridlex-wasm";
import { type Spelled, withSpellings } from "../entries";
import { type Context, MOST_SHOWN_SIDE } from "./context";

export interface Deal {
  board: ParsedBoard;
  /** How many words there are to aim for: the familiar ones, if the dictionary tells them apart. */
  goal: number;
  /** Whether a path may come back to a tile. */
  canReuse?: boolean;
}

const isUnmet = (error: unknown): boolean => error instanceof GridlexError && error.kind === "unmet";

export function deal(
  { gridlex, hooks, hasFamiliar }: Context,
  args: { game: GameOptions; board?: string; side?: number; seed?: number },
): Deal {
  const { game, side = 4, seed } = args;
  // Other words or other rules may have no good board at all.
  const isUsual = hasFamiliar && RULES.some((rules) => rules === game.rules);
  const roll = (wishes: GenerateOptions): string[][] | undefined =>
    gridlex.generate({
      ...game,
      ...wishes,
      size: side,
      seed,
      familySafe: true,
      summary: true,
      onNote: () => undefined,
    })[0]?.board;
  const rollWell = (): string[][] | undefined => {
    try {
      return roll({
        common: hasFamiliar,
        wordCount: [3 * side * side, null],
        longest: 7,
        allTiles: true,
        timeLimit: isUsual ? undefined : 2,
      });
    } catch (error) {
      // A user's own list may be too short for that.
      if (!isUnmet(error)) throw error;
    }
    try {
      return roll({ maximize: "words", wordCount: [1, null], timeLimit: 1 });
    } catch (error) {
      // Where its words never come by chance, this lays one, or says that none fits.
      if (!isUnmet(error)) throw error;
      return roll({ longest: 1 });
    }
  };
  const board = gridlex.parse(args.board ?? rollWell() ?? "", { ...game, ...hooks });
  if (Math.max(board.tiles.length, board.tiles[0]?.length ?? 0) > MOST_SHOWN_SIDE) {
    const message = `this board is too large to play; give one of up to ${MOST_SHOWN_SIDE} tiles a side`;
    throw new DOMException(message, "TooLarge");
  }
  const only = hasFamiliar ? "familiar" : undefined;
  const goal = gridlex.solve(board.notation, { ...game, only, familySafe: true, summary: true }).count;
  return { board, goal, canReuse: /^reuse = true/m.test(gridlex.rules(game)) };
}

export function judge(
  { gridlex, hasFamiliar }: Context,
  args: { board: string; game: GameOptions; found: string[]; guess: string | Cell[] },
): Spelled<Checked> | undefined {
  const { board, found, guess } = args;
  const options = { ...args.game, common: hasFamiliar };
  const isFound = ({ word }: Checked): boolean => found.includes(word);
  let [judged] = typeof guess === "string" ? gridlex.check(board, [guess], options) : [];
  if (typeof guess !== "string") {
    // A path over an either-or tile may spell several words, and each time that it is given it gets the next.
    const readings = gridlex.checkPaths(board, Array<Cell[]>(found.length + 1).fill(guess), options);
    judged = readings.find((reading) => reading.verdict === "valid" && !isFound(reading)) ?? readings[0];
  }
  if (judged?.verdict === "valid" && isFound(judged)) judged = { ...judged, verdict: "duplicate", score: 0 };
  return judged && withSpellings(gridlex, judged);
}
