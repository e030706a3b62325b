// A round under way.

import type { Cell, Tile } from "gridlex-wasm";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { foreground } from "../../engine/channel";
import type { Lexicon } from "../../engine/protocol";
import { Text } from "../../parts/controls";
import { emsOf } from "../../parts/fitting";
import { Status } from "../../parts/Status";
import { GAMES, gameOf } from "../../state/board";
import { LANGUAGES, dictionary, isBuiltIn } from "../../state/dictionary";
import { VERDICTS, counted, number, spelled, worded } from "../../wording";
import {
  type Found,
  type Round,
  change,
  dateOf,
  finish,
  leave,
  progressOf,
  scoreOf,
  setUpOf,
  today,
  wordsOf,
} from "./state";
import { Tracer } from "./Tracer";
import { useAnswers } from "./useAnswers";

interface Feedback {
  text: string;
  isGood: boolean;
}

/** What is no word is shown as it was `typed`. */
function feedbackOf(judged: Found, tiles: Tile[][], isLate: boolean, typed?: string): Feedback {
  const { verdict, score, familiar, spellings, misplaced } = judged;
  const word = spellings || verdict === "valid" ? spelled(judged) : (typed?.toLowerCase() ?? judged.word);
  const points = `+${number(score)}${familiar === false ? ", a bonus word" : ""}`;
  const praise = isLate ? "right, but too late to score" : points;
  const tile = misplaced && tiles[misplaced.cell[0]]?.[misplaced.cell[1]];
  const reason = tile ? `${tile.text} can only ${misplaced.only} a word` : VERDICTS[verdict].toLowerCase();
  return { text: `${word}: ${verdict === "valid" ? praise : reason}`, isGood: verdict === "valid" };
}

export function Playing({ round, words }: { round: Round; words: Lexicon }): JSX.Element {
  const [path, setPath] = useState<Cell[]>([]);
  const [typed, setTyped] = useState("");
  const [feedback, setFeedback] = useState<Feedback | undefined>(undefined);
  const { tiles, notation } = round.board;
  const { job, found, goal } = useAnswers(round, words);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    // A letter goes into the box wherever the focus is, from the moment that the board appears.
    const onKeyDown = ({ key, ctrlKey, metaKey, target }: KeyboardEvent): void => {
      if (/^(\p{L}|Dead)$/u.test(key) && !ctrlKey && !metaKey && !(target instanceof HTMLSelectElement))
        form.current?.querySelector("input")?.focus();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);

  const submit = async (guess: string | Cell[]): Promise<void> => {
    setPath([]);
    setTyped("");
    setFeedback(undefined);
    const args = {
      board: notation,
      game: gameOf(setUpOf(round)),
      found: wordsOf(round).map(({ word }) => word),
      guess,
    };
    const { value, fault } = await foreground.run({ job: "judge", lexicon: words, args });
    if (!value) return setFeedback(fault && { text: worded(fault), isGood: false });
    // What matters is whether the answers had been shown when it was sent.
    const list = round.late ? "late" : "found";
    let { verdict } = value;
    change(round, (newest) => {
      // It may have been sent twice before the first answer came.
      if (verdict === "valid" && wordsOf(newest).some(({ word }) => word === value.word)) verdict = "duplicate";
      return verdict === "valid" ? { [list]: [...(newest[list] ?? []), value] } : {};
    });
    return setFeedback(
      feedbackOf({ ...value, verdict }, tiles, list === "late", typeof guess === "string" ? guess : undefined),
    );
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (typed.trim() || path.length > 0) void submit(typed.trim() || path);
  };
  const onPath = (next: Cell[]): void => {
    setPath(next);
    setTyped("");
  };
  const onType = (text: string): void => {
    setTyped(text);
    setPath([]);
  };
  const traced = spellingOf(readingsAlong(path.map(([row, column]) => tiles[row]?.[column]?.text ?? "")));

  return (
    <div class="playing">
      <section class="stack table" aria-label="The round">
        <Changes round={round} />
        <div class="scoreboard">
          <p>
            <strong>{number(scoreOf(round))}</strong> {scoreOf(round) === 1 ? "point" : "points"}
          </p>
          {round.endsAt && <Clock round={round} endsAt={round.endsAt} />}
          <button onClick={() => finish(round)}>Finish</button>
        </div>
        <p class={`call ${traced ? "traced" : feedback ? (feedback.isGood ? "good" : "bad") : ""}`} role="status">
          <span style={traced ? { "--ems": emsOf(traced) } : undefined}>
            {traced || (feedback?.text ?? "Drag across the tiles, tap them, or type")}
          </span>
        </p>
        <Tracer
          tiles={tiles}
          path={path}
          canReuse={round.canReuse}
          onPath={onPath}
          onSubmit={(path) => void submit(path)}
        />
        <form ref={form} class="guess" onSubmit={onSubmit}>
          <Text label="Type a word" isLabelHidden placeholder="Type a word" value={typed} onChange={onType} />
          {path.length > 0 && (
            <button type="button" onClick={() => setPath([])}>
              Clear
            </button>
          )}
          <button class="primary">Enter</button>
        </form>
        {/* It floats, since the board must not move from under a finger. */}
        <div class="floating">
          <Status of={{ ...job, outcome: job.outcome && { ...job.outcome, notes: [] } }} doing="Loading the words" />
        </div>
      </section>
      <section class="card stack" aria-label="Your words">
        <div>
          <h2>
            {number(progressOf(round))} of {counted(goal, words.dictionary ? "word" : "familiar word")}
          </h2>
          <p class="hint">
            {round.day ? `The board of ${dateOf(round.day)}` : "A new board"} · {GAMES[round.rules]}
          </p>
        </div>
        <progress aria-label="Words found" value={progressOf(round)} max={goal || 1} />
        {round.found.length === 0 && (
          <p class="hint">The words that you find are listed here. Rare ones score too, as bonus words.</p>
        )}
        <ul class="chips" lang={words.language}>
          {found.toReversed().map(({ word, spellings, score, familiar }) => (
            <li key={word} class={familiar === false ? "bonus" : undefined}>
              {spelled({ word, spellings })} <small>{number(score)}</small>
            </li>
          ))}
        </ul>
        {round.late && <p class="hint">You have seen the answers, so the words that you find now score nothing.</p>}
        <ul class="chips" lang={words.language}>
          {round.late?.toReversed().map((word) => (
            <li key={word.word}>{spelled(word)}</li>
          ))}
        </ul>
      </section>
    </div>
  );
}

/** What has changed around the round since it began. */
function Changes({ round }: { round: Round }): JSX.Element | null {
  const isOld = round.day !== undefined && round.day !== today();
  if (!isOld && round.choice === dictionary.value.choice) return null;
  const words = isBuiltIn(round.choice) ? LANGUAGES[round.choice] : "your dictionary";
  return (
    <div class="message warning changes">
      <span>{isOld ? "This is an earlier day’s board." : `This round goes on in ${words}.`}</span>
      <button onClick={() => leave(round)}>Start another</button>
    </div>
  );
}

function Clock({ round, endsAt }: { round: Round; endsAt: number }): JSX.Element {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const tick = (): void => (Date.now() >= endsAt ? finish(round) : setNow(Date.now()));
    tick();
    const timer = setInterval(tick, 250);
    return () => clearInterval(timer);
  }, [round, endsAt]);
  const seconds = Math.max(0, Math.ceil((endsAt - now) / 1000));
  return (
    <p class={seconds <= 10 ? "clock urgent" : "clock"}>
      <span role="timer" aria-label="Time left">
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
      </span>
      <span class="unseen" role="alert">
        {seconds <= 10 && "Ten seconds left"}
      </span>
    </p>
  );
}
