// The round in play, which outlasts a reload.

import type { Checked, Rules } from "gridlex-wasm";
import type { Deal } from "../../engine/jobs/playing";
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

export const play = stored(
  "play",
  {
    round: null as Round | null,
    /** The daily rounds that have been put aside, one for each dictionary. */
    kept: [] as Round[],
    side: "4",
    rules: "classic" as Rules,
    seconds: "",
  },
  { isShared: true },
);

export function change(round: Partial<Round>): void {
  if (play.value.round) play.update({ round: { ...play.value.round, ...round } });
}

/** Goes back to the start, keeping today's result. */
export function leave(): void {
  const { round, kept } = play.value;
  const others = kept.filter(
    (other) => other.day === today() && !(round?.day === other.day && round?.choice === other.choice),
  );
  play.update({ round: null, kept: round?.day === today() ? [...others, round] : others });
}

export function dateOf(day: number): string {
  return new Date(Math.floor(day / 10_000), (Math.floor(day / 100) % 100) - 1, day % 100).toLocaleDateString("en", {
    dateStyle: "long",
  });
}

/** As in 20271231, by the user's own calendar. It is the seed of the day's board. */
export function today(): number {
  const now = new Date();
  return now.getFullYear() * 10_000 + (now.getMonth() + 1) * 100 + now.getDate();
}

export const scoreOf = ({ found }: Round): number => found.reduce((sum, { score }) => sum + score, 0);
/** How many of the words to aim for have been found. */
export const progressOf = ({ found }: Round): number => found.filter(({ familiar }) => familiar !== false).length;
