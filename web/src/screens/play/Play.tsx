// The game: choosing a board, playing it, and seeing what was missed.

import type { JSX } from "preact";
import { foreground } from "../../engine/channel";
import { useTask } from "../../engine/useJob";
import { Segments, Select } from "../../parts/controls";
import { Status } from "../../parts/Status";
import { GAMES } from "../../state/board";
import { choices, dictionary, isBuiltIn, lexicon, lexiconOf } from "../../state/dictionary";
import { counted } from "../../wording";
import { Playing } from "./Playing";
import { Review } from "./Review";
import { MOST_KEPT, type Round, dateOf, idOf, open, play, remove, scoreOf, today } from "./state";

const TIMERS = { "": "No timer", 80: "80 s", 180: "3 min", 300: "5 min" };
const SIDES = { 4: "4 × 4", 5: "5 × 5", 6: "6 × 6" };

export function Play(): JSX.Element {
  const { round } = play.value;
  const words = round && lexiconOf(round.choice);
  if (!round || !words) return <Start />;
  const View = round.isOver ? Review : Playing;
  // Whatever a player guesses, the round's language is beyond doubt.
  return <View key={idOf(round)} round={round} words={{ ...words, isEnglishMeant: true }} />;
}

function Start(): JSX.Element {
  const settings = play.value;
  const dealing = useTask<"deal">(foreground);
  const begin = async (day?: number): Promise<void> => {
    const [rules, side] = day ? (["classic", 4] as const) : [settings.rules, Number(settings.side)];
    const deal = (
      await dealing.start({ job: "deal", lexicon: lexicon.value, args: { game: { rules }, side, seed: day } })
    )?.value;
    const endsAt = settings.seconds ? Date.now() + 1000 * Number(settings.seconds) : undefined;
    if (deal) open({ ...deal, day, rules, choice, endsAt, found: [], isOver: false });
  };
  const { choice } = dictionary.value;
  const played = settings.kept.find((round) => round.day === today() && round.choice === choice);
  return (
    <div class="start stack">
      <div class="welcome">
        <h2>How many words can you find?</h2>
        <p>
          Join tiles that touch, diagonals too, and use each only once in a word. Drag across them, tap them in turn, or
          type.
        </p>
      </div>
      <Segments<string>
        label="Timer"
        isLabelHidden
        value={settings.seconds}
        choices={TIMERS}
        onChange={(seconds) => play.update({ seconds })}
      />
      <section class="card stack">
        <div>
          <h3>Today’s board</h3>
          <p class="hint">
            {dateOf(today())}. It is the same for everyone who plays{" "}
            {isBuiltIn(choice) ? "in your language" : "with your dictionary"}.
          </p>
        </div>
        <button class="primary" onClick={() => (played ? open(played) : void begin(today()))}>
          {played
            ? `${played.isOver ? "See today’s result" : "Go on with today’s board"}: ${counted(scoreOf(played), "point")}`
            : "Play today’s board"}
        </button>
      </section>
      <section class="card stack">
        <h3>A new board</h3>
        <div class="fields">
          <Select<string>
            label="Size"
            value={settings.side}
            choices={SIDES}
            onChange={(side) => play.update({ side })}
          />
          <Select label="Game" value={settings.rules} choices={PLAYABLE} onChange={(rules) => play.update({ rules })} />
        </div>
        <button onClick={() => void begin()}>Play a new board</button>
      </section>
      <Status of={dealing} doing="Rolling the dice" />
      <Earlier rounds={settings.kept.filter((round) => round !== played)} />
    </div>
  );
}

function Earlier({ rounds }: { rounds: Round[] }): JSX.Element | null {
  if (rounds.length === 0) return null;
  return (
    <section class="card stack" aria-label="Earlier rounds">
      <h3>Earlier rounds</h3>
      {rounds.toReversed().map((round) => {
        const name = round.day ? dateOf(round.day) : round.board.notation.toUpperCase();
        const language = choices.value[round.choice];
        return (
          <div key={idOf(round)} class="message attached">
            <span class="who">
              {name}
              <small>
                {counted(scoreOf(round), "point")} · {language ?? "Its dictionary has been removed"}
              </small>
            </span>
            <button disabled={!language} aria-label={`Open the round of ${name}`} onClick={() => open(round)}>
              Open
            </button>
            {/* A second go at today's board would be played knowing the answers. */}
            {round.day !== today() && (
              <button aria-label={`Remove the round of ${name}`} onClick={() => remove(round)}>
                Remove
              </button>
            )}
          </div>
        );
      })}
      {rounds.length >= MOST_KEPT - 1 && <p class="hint">The latest {MOST_KEPT} rounds are kept.</p>}
    </section>
  );
}

/** Straight lines on dice hold too few words for a game. */
const PLAYABLE = Object.fromEntries(Object.entries(GAMES).filter(([rules]) => rules !== "word-search")) as Partial<
  typeof GAMES
>;
