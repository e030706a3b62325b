// What has been typed under Word lists.

import type { Rules } from "gridlex-wasm";
import { stored } from "../../state/stored";

export const TOOLS = { check: "Check a list", round: "Score a round", dictionary: "My dictionary" };

export const lists = stored("lists", {
  tool: "check" as keyof typeof TOOLS,
  guesses: "",
  lines: false,
  board: "",
  rules: "classic" as Rules,
  players: [
    { name: "", guesses: "" },
    { name: "", guesses: "" },
  ],
  keepShared: false,
  ownWords: "",
});
