// The end of a round: what was found, and what was missed.

import type { Word } from "gridlex-wasm";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Lexicon } from "../../engine/protocol";
import { CopyButton, Segments } from "../../parts/controls";
import { useQuiet } from "../../parts/slips";
import { Stage } from "../../parts/Stage";
import { Status } from "../../parts/Status";
import { WordCard } from "../../parts/WordCard";
import { WordList } from "../../parts/WordList";
import { LANGUAGES } from "../../state/dictionary";
import { counted, number } from "../../wording";
import { linkTo } from "./invitation";
import { type Round, dateOf, goOn, leave, progressOf, scoreOf } from "./state";
import { useAnswers } from "./useAnswers";

type Group = "missed" | "bonus" | "found";

function boastOf(round: Round, link: string): string {
  const board = round.day ? `the gridlex board of ${dateOf(round.day)}` : "this gridlex board";
  const language = LANGUAGES[round.choice] ?? "my own dictionary";
  return `I scored ${counted(scoreOf(round), "point")} on ${board} (${language}). ${link}`;
}

export function Review({ round, words }: { round: Round; words: Lexicon }): JSX.Element {
  const [group, setGroup] = useState<Group>("missed");
  const [chosen, choose] = useState<string | undefined>(undefined);
  const { job, missed, found, goal } = useAnswers(round, words);
  const heading = useRef<HTMLHeadingElement>(null);
  // The controls of the round are gone, and with them the focus.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  const solved = job.outcome?.value;
  const groups: Record<Group, Word[]> = {
    missed: missed.filter(({ familiar }) => familiar !== false),
    bonus: missed.filter(({ familiar }) => familiar === false),
    found: found.toSorted((a, b) => b.score - a.score),
  };
  const labels = {
    missed: `Missed (${number(groups.missed.length)})`,
    ...(groups.bonus.length > 0 && { bonus: `Rare (${number(groups.bonus.length)})` }),
    found: `Found (${number(found.length)})`,
  };
  const word = groups[group].find(({ word }) => word === chosen) ?? groups[group][0];
  const hasTime = !round.endsAt || round.endsAt > Date.now();
  const isQuiet = useQuiet(!hasTime);
  const link = linkTo(round);
  const late = round.late?.length ?? 0;

  return (
    <div class={isQuiet ? "solve" : "solve sudden"}>
      <section class="card stack form" aria-label="Your result">
        <div>
          <h2 ref={heading} tabIndex={-1}>
            {hasTime ? "You scored" : "Time is up. You scored"} {counted(scoreOf(round), "point")}
          </h2>
          <p class="hint">
            You found {number(progressOf(round))} of {counted(goal, words.dictionary ? "word" : "familiar word")}
            {found.length > progressOf(round) && `, and ${counted(found.length - progressOf(round), "bonus word")}`}.
            {late > 0 && ` The ${counted(late, "word")} that you found after seeing the answers did not score.`}
          </p>
        </div>
        <div class="actions">
          <button class="primary" disabled={!isQuiet} onClick={() => leave(round)}>
            Play another
          </button>
          {link && <CopyButton label="Share" text={() => boastOf(round, link)} />}
          {hasTime && <button onClick={() => goOn(round)}>Keep playing</button>}
        </div>
      </section>
      <Stage tiles={round.board.tiles} label={`The board: ${round.board.notation}`} path={word?.path}>
        {solved && word && (
          <WordCard
            word={word}
            language={solved.language}
            isDefined={chosen !== undefined}
            words={groups[group]}
            onChoose={choose}
          />
        )}
      </Stage>
      <section class="card stack results" aria-label="Words">
        <Status of={job} doing="Finding the words" />
        {solved && (
          <Segments<Group> label="Which words" isLabelHidden value={group} choices={labels} onChange={setGroup} />
        )}
        {solved && word && (
          <WordList
            label={labels[group] ?? ""}
            words={groups[group]}
            language={solved.language}
            chosen={word.word}
            onChoose={choose}
          />
        )}
        {solved && !word && <p class="hint">{group === "found" ? "None this time." : "You missed none of them!"}</p>}
      </section>
    </div>
  );
}
