// What has been typed and chosen under Word lists.

import type { GameOptions } from "gridlex-wasm";
import type { RoundFile } from "../engine/jobs/rounds";
import type { Reading, Upload } from "../engine/protocol";
import { type Game, rulesOf, sizeOf } from "./board";
import { stored } from "./stored";

export const TOOLS = { check: "Check a list", round: "Score a round", dictionary: "My dictionary" };

export interface Player {
  id: string;
  name: string;
  guesses: string;
}

export interface GuessFile extends Upload {
  /** Whether each line is one entry. */
  lines?: boolean;
}

export interface ListGame extends Game {
  board: string;
  size: string;
}
export const NO_GAME: ListGame = { board: "", size: "", rules: "classic" };

export const lists = stored(
  "lists",
  {
    tool: "check" as keyof typeof TOOLS,
    guesses: "",
    /** This and `lines` are for the typed guesses. A file carries its own. */
    guessReading: {} as Reading,
    lines: false,
    guessFile: null as GuessFile | null,
    unique: false,
    suggest: true,
    keepColumns: true,
    checkGame: NO_GAME,
    roundGame: NO_GAME,
    players: [
      { id: "0", name: "", guesses: "" },
      { id: "1", name: "", guesses: "" },
    ] as Player[],
    roundFiles: [] as RoundFile[],
    keepShared: false,
    ownWords: "",
  },
  ["tool"],
);

export const optionsOf = (game: ListGame): GameOptions => ({ rules: rulesOf(game), size: sizeOf(game.size) });

export const withChange = <Item extends { id: string }>(items: Item[], id: string, change: Partial<Item>): Item[] =>
  items.map((item) => (item.id === id ? { ...item, ...change } : item));

export const without = <Item extends { id: string }>(items: Item[], id: string): Item[] =>
  items.filter((item) => item.id !== id);
