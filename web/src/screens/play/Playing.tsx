// A round under way.

import type { Cell, Checked } from "gridlex-wasm";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { foreground } from "../../engine/channel";
import type { Lexicon } from "../../engine/protocol";
import { Text } from "../../parts/controls";
import { GAMES } from "../../state/board";
import { LANGUAGES, dictionary } from "../../state/dictionary";
import { VERDICTS, counted, number, worded } from "../../wording";
import { type Round, change, dateOf, leave, play, progressOf, scoreOf, today } from "./state";
import { Tracer } from "./Tracer";

interface Feedback {
  text: string;
  isGood: boolean;
}

function feedbackOf({ word, verdict, score, familiar }: Checked): Feedback {
  const praise = `+${number(score)}${familiar === false ? ", a bonus word" : ""}`;
  return {
    text: `${word}: ${verdict === "valid" ? praise : VERDICTS[verdict].toLowerCase()}`,
    isGood: verdict === "valid",
  };
}

export function Playing({ round, words }: { round: Round; words: Lexicon }): JSX.Element {
  const [path, setPath] = useState<Cell[]>([]);
  const [typed, setTyped] = useState("");
  const [feedback, setFeedback] = useState<Feedback | undefined>(undefined);
  const { tiles, notation } = round.board;
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    // A letter goes into the box wherever the focus is.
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
    const args = { board: notation, game: { rules: round.rules }, found: round.found, guess };
    const { value, fault } = await foreground.run({ job: "judge", lexicon: words, args });
    const now = play.value.round;
    if (!value) return setFeedback(fault && { text: worded(fault), isGood: false });
    if (now?.board.notation !== notation) return undefined;
    // It may have been sent twice before the first answer came.
    const verdict =
      value.verdict === "valid" && now.found.some(({ word }) => word === value.word) ? "duplicate" : value.verdict;
    if (verdict === "valid") change({ found: [...now.found, value] });
    return setFeedback(feedbackOf({ ...value, verdict }));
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
  const traced = path.map(([row, column]) => tiles[row]?.[column]?.text).join("");

  return (
    <div class="playing">
      <section class="stack table" aria-label="The round">
        <Changes round={round} />
        <div class="scoreboard">
          <p>
            <strong>{number(scoreOf(round))}</strong> {scoreOf(round) === 1 ? "point" : "points"}
          </p>
          {round.endsAt && <Clock endsAt={round.endsAt} />}
          <button onClick={() => change({ isOver: true })}>Finish</button>
        </div>
        <p class={`call ${traced ? "traced" : feedback ? (feedback.isGood ? "good" : "bad") : ""}`} role="status">
          {traced || (feedback?.text ?? "Drag across the tiles, tap them, or type")}
        </p>
        <Tracer tiles={tiles} path={path} onPath={onPath} onSubmit={(path) => void submit(path)} />
        <form ref={form} class="guess" onSubmit={onSubmit}>
          <Text label="Type a word" isLabelHidden placeholder="Type a word" value={typed} onChange={onType} />
          {path.length > 0 && (
            <button type="button" onClick={() => setPath([])}>
              Clear
            </button>
          )}
          <button class="primary">Enter</button>
        </form>
      </section>
      <section class="card stack" aria-label="Your words">
        <div>
          <h2>
            {number(progressOf(round))} of {counted(round.goal, words.dictionary ? "word" : "familiar word")}
          </h2>
          <p class="hint">
            {round.day ? `The board of ${dateOf(round.day)}` : "A new board"} · {GAMES[round.rules]}
          </p>
        </div>
        <progress aria-label="Words found" value={progressOf(round)} max={round.goal || 1} />
        {round.found.length === 0 && (
          <p class="hint">The words that you find are listed here. Rare ones score too, as bonus words.</p>
        )}
        <ul class="chips" lang={words.language}>
          {round.found.toReversed().map(({ word, score, familiar }) => (
            <li key={word} class={familiar === false ? "bonus" : undefined}>
              {word} <small>{number(score)}</small>
            </li>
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
  const words = round.choice === "own" ? "your dictionary" : LANGUAGES[round.choice];
  return (
    <div class="message warning changes">
      <span>{isOld ? "This is an earlier day’s board." : `This round goes on in ${words}.`}</span>
      <button onClick={leave}>Start another</button>
    </div>
  );
}

function Clock({ endsAt }: { endsAt: number }): JSX.Element {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const tick = (): void => (Date.now() >= endsAt ? change({ isOver: true }) : setNow(Date.now()));
    tick();
    const timer = setInterval(tick, 250);
    return () => clearInterval(timer);
  }, [endsAt]);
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
