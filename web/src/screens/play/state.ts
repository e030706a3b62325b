// The round in play and the earlier ones, which every tab shares.

import type { Checked, Rules } from "gridlex-wasm";
import type { Deal } from "../../engine/jobs/playing";
import type { Choice } from "../../state/dictionary";
import { offerUndo } from "../../state/notice";
import { stored } from "../../state/stored";

/** Many more would crowd the rest of the site out of the browser's storage. */
export const MOST_KEPT = 100;

export interface Round extends Deal {
  /** The day, if it is that day's board. */
  day?: number;
  rules: Rules;
  /** The dictionary that it began with, which it keeps. */
  choice: Choice;
  found: Checked[];
  /** The words that were found after the answers had been shown, which score nothing. Absent until then. */
  late?: Checked[];
  /** As `Date.now()` counts. */
  endsAt?: number;
  isOver: boolean;
}

export const play = stored("play", {
  round: null as Round | null,
  /** The rounds that have been put aside, the latest last. */
  kept: [] as Round[],
  side: "4",
  rules: "classic" as Rules,
  seconds: "",
});

export const idOf = ({ board, choice, rules }: Round): string => `${board.notation} ${choice} ${rules}`;

/** Changes a round wherever it is by now, since another tab may have put it aside. */
export function change(round: Round, fields: (newest: Round) => Partial<Round>): void {
  const changed = (other: Round): Round => (idOf(other) === idOf(round) ? { ...other, ...fields(other) } : other);
  play.update((state) => ({ round: state.round && changed(state.round), kept: state.kept.map(changed) }));
}

export const finish = (round: Round): void => change(round, () => ({ isOver: true }));
export const goOn = (round: Round): void => change(round, ({ late = [] }) => ({ isOver: false, late }));

/** Puts the round in play aside, for another or for the start. A round that is kept goes on as it was left. */
export function open(next: Round | null): void {
  play.update(({ round, kept }) => {
    const all = round ? [...kept, round] : kept;
    const same = next && all.findLast((other) => idOf(other) === idOf(next));
    const isWorthKeeping = (other: Round): boolean => other.day === today() || wordsOf(other).length > 0;
    const others = all.filter((other) => other !== same && isWorthKeeping(other));
    return { round: same ?? next, kept: others.slice(-MOST_KEPT) };
  });
}

/** Goes back to the start. */
export function leave(round: Round): void {
  open(null);
  if (!round.isOver) offerUndo("That round has been put aside.", () => open(round));
}

export function remove(round: Round): void {
  const undo = play.discard(({ kept }) => ({ kept: kept.filter((other) => idOf(other) !== idOf(round)) }));
  offerUndo("The round has been removed.", undo);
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

export const wordsOf = ({ found, late = [] }: Round): Checked[] => [...found, ...late];
export const scoreOf = ({ found }: Round): number => found.reduce((sum, { score }) => sum + score, 0);
/** How many of the words to aim for have been found. */
export const progressOf = ({ found }: Round): number => found.filter(({ familiar }) => familiar !== false).length;
