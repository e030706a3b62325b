// Dealing a board, and judging a guess on it.

import {
  type Cell,
  type Checked,
  type GameOptions,
  type GenerateOptions,
  type ParsedBoard,
  GridlexError,
} from "gridlex-wasm";
import type { Context } from "./context";

export interface Deal {
  board: ParsedBoard;
  /** How many words there are to aim for: the familiar ones, if the dictionary tells them apart. */
  goal: number;
}

const isUnmet = (error: unknown): boolean => error instanceof GridlexError && error.kind === "unmet";

export function deal(
  { gridlex, hooks, hasFamiliar }: Context,
  args: { game: GameOptions; board?: string; side?: number; seed?: number },
): Deal {
  const { game, side = 4, seed } = args;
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
        timeLimit: hasFamiliar ? undefined : 2,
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
  const only = hasFamiliar ? "familiar" : undefined;
  return { board, goal: gridlex.solve(board.notation, { ...game, only, familySafe: true, summary: true }).count };
}

export function judge(
  { gridlex, hasFamiliar }: Context,
  args: { board: string; game: GameOptions; found: Checked[]; guess: string | Cell[] },
): Checked | undefined {
  const { board, found, guess } = args;
  const options = { ...args.game, common: hasFamiliar };
  // The earlier words go first, so that the engine can tell a duplicate.
  const verdicts =
    typeof guess === "string"
      ? gridlex.check(board, [...found.map(({ word }) => word), guess], options)
      : gridlex.checkPaths(board, [...found.map(({ path }) => path), guess], options);
  return verdicts.at(-1);
}
