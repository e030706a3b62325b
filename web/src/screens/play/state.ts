// The round in play, which outlasts a reload.

import type { Checked, Rules } from "gridlex-wasm";
import type { Deal } from "../../engine/jobs";
import type { Choice } from "../../state/dictionary";
import { stored } from "../../state/stored";

export interface Round extends Deal {
  /** The day, if it is that day's board. */
  day?: number;
  rules: Rules;
  /** The dictionary that it began with, which it keeps. */
  choice: Choice;
  found: Checked[];
  /** As `Date.now()` counts. */
  endsAt?: number;
  isOver: boolean;
}

export const play = stored("play", {
  round: null as Round | null,
  side: "4",
  rules: "classic" as Rules,
  seconds: "",
});

export function change(round: Partial<Round>): void {
  if (play.value.round) play.update({ round: { ...play.value.round, ...round } });
}

/** As in 20271231, by the user's own calendar. It is the seed of the day's board. */
export function today(): number {
  const now = new Date();
  return now.getFullYear() * 10_000 + (now.getMonth() + 1) * 100 + now.getDate();
}

export const scoreOf = ({ found }: Round): number => found.reduce((sum, { score }) => sum + score, 0);
/** How many of the words to aim for have been found. */
export const progressOf = ({ found }: Round): number => found.filter(({ familiar }) => familiar !== false).length;
