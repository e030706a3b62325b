// What has been typed and chosen under Word lists.

import type { GameOptions, Rules } from "gridlex-wasm";
import type { RoundFile } from "../../engine/jobs/rounds";
import type { Upload } from "../../engine/protocol";
import { sizeOf } from "../../state/board";
import { stored } from "../../state/stored";

export const TOOLS = { check: "Check a list", round: "Score a round", dictionary: "My dictionary" };

export interface Player {
  id: string;
  name: string;
  guesses: string;
}

export const lists = stored(
  "lists",
  {
    tool: "check" as keyof typeof TOOLS,
    guesses: "",
    guessFile: null as Upload | null,
    lines: false,
    board: "",
    size: "",
    rules: "classic" as Rules,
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

// An earlier version saved players with no id.
if (lists.value.players.some(({ id }) => !id))
  lists.update(({ players }) => ({ players: players.map((player, index) => ({ ...player, id: String(index) })) }));

export function listGame(): GameOptions {
  const { rules, size } = lists.value;
  return { rules, size: sizeOf(size) };
}

export const withChange = <Item extends { id: string }>(items: Item[], id: string, change: Partial<Item>): Item[] =>
  items.map((item) => (item.id === id ? { ...item, ...change } : item));

export const without = <Item extends { id: string }>(items: Item[], id: string): Item[] =>
  items.filter((item) => item.id !== id);
