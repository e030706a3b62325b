// The round in play and the earlier ones, which every tab shares.

import type { Checked } from "gridlex-wasm";
import type { Spelled } from "../../engine/entries";
import type { Deal } from "../../engine/jobs/playing";
import { type BoardState, type Game, PLAIN_BOARD } from "../../state/board";
import type { Choice } from "../../state/dictionary";
import { offerUndo } from "../../state/notice";
import { stored } from "../../state/stored";

/** Many more would crowd the rest of the site out of the browser's storage. */
export const MOST_KEPT = 100;

export type Found = Spelled<Checked>;

export interface Round extends Deal {
  /** The day, if it is that day's board. */
  day?: number;
  rules: Game["rules"];
  /** The text of its own rules, and any house rules. Absent if it has neither. */
  house?: Partial<BoardState>;
  /** The dictionary that it began with, which it keeps. */
  choice: Choice;
  found: Found[];
  /** The words that were found after the answers had been shown, which score nothing. Absent until then. */
  late?: Found[];
  /** As `Date.now()` counts. */
  endsAt?: number;
  isOver: boolean;
}

export const play = stored("play", {
  round: null as Round | null,
  /** The rounds that have been put aside, the latest last. */
  kept: [] as Round[],
  side: "4",
  rules: "classic" as Game["rules"],
  ownRules: "",
  /** A board of the player's own. */
  text: "",
  seconds: "",
});

export const idOf = ({ board, choice, rules, house }: Round): string =>
  JSON.stringify([board.notation, choice, rules, house]);

/** Its board and rules, as the solver and a link have them. */
export const setUpOf = ({ board, rules, house }: Round): BoardState => ({
  ...PLAIN_BOARD,
  ...house,
  rules,
  text: board.notation,
});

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

export const startOf = (day: number): Date =>
  new Date(Math.floor(day / 10_000), (Math.floor(day / 100) % 100) - 1, day % 100);
export const dateOf = (day: number): string => startOf(day).toLocaleDateString("en", { dateStyle: "long" });

/** As in 20271231, by the user's own calendar. It is the seed of the day's board. */
export const dayOf = (date: Date): number => date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();
export const today = (): number => dayOf(new Date());

export const wordsOf = ({ found, late = [] }: Round): Found[] => [...found, ...late];
export const scoreOf = ({ found }: Round): number => found.reduce((sum, { score }) => sum + score, 0);
/** How many of the words to aim for have been found. */
export const progressOf = ({ found }: Round): number => found.filter(({ familiar }) => familiar !== false).length;
