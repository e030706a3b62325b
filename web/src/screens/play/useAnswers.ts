// The words of a round's board that are yet to be found.

import type { Word } from "gridlex-wasm";
import type { Lexicon } from "../../engine/protocol";
import { useJob } from "../../engine/useJob";
import { gameOf } from "../../state/board";
import { type Found, type Round, progressOf, setUpOf } from "./state";

interface Answers {
  job: ReturnType<typeof useJob<"solve">>;
  missed: Word[];
  /** The lists may have changed since the round was dealt, so this is counted again. */
  goal: number;
  /** Those of the round, with the spellings that an earlier release did not keep. */
  found: Found[];
}

export function useAnswers(round: Round, words: Lexicon): Answers {
  const job = useJob(
    "solve",
    { text: round.board.notation, game: gameOf(setUpOf(round)), query: { sort: "score", familySafe: true } },
    { words },
  );
  const solved = job.outcome?.value;
  const spellings = new Map(solved?.words.map(({ word, spellings }) => [word, spellings]));
  const found = round.found.map((word) => ({ spellings: spellings.get(word.word), ...word }));
  const had = new Set(found.map(({ word }) => word));
  const missed = solved?.words.filter(({ word }) => !had.has(word)) ?? [];
  const toFind = missed.filter(({ familiar }) => familiar !== false).length;
  return { job, missed, found, goal: solved ? progressOf(round) + toFind : round.goal };
}
