// The words of a round's board that are yet to be found.

import type { Word } from "gridlex-wasm";
import type { Lexicon } from "../../engine/protocol";
import { useJob } from "../../engine/useJob";
import { type Round, progressOf } from "./state";

interface Answers {
  job: ReturnType<typeof useJob<"solve">>;
  missed: Word[];
  /** The lists may have changed since the round was dealt, so this is counted again. */
  goal: number;
}

export function useAnswers(round: Round, words: Lexicon): Answers {
  const job = useJob(
    "solve",
    { text: round.board.notation, game: { rules: round.rules }, query: { sort: "score", familySafe: true } },
    { words },
  );
  const solved = job.outcome?.value;
  const found = new Set(round.found.map(({ word }) => word));
  const missed = solved?.words.filter(({ word }) => !found.has(word)) ?? [];
  const toFind = missed.filter(({ familiar }) => familiar !== false).length;
  return { job, missed, goal: solved ? progressOf(round) + toFind : round.goal };
}
