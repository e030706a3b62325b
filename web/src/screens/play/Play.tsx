// The game: choosing a board, playing it, and seeing what was missed.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { foreground } from "../../engine/channel";
import { useTask } from "../../engine/useJob";
import { BoardText } from "../../parts/BoardText";
import { More, Segments, Select } from "../../parts/controls";
import { GameSelect, RulesEditor } from "../../parts/GameFields";
import { useTop } from "../../parts/slips";
import { Status } from "../../parts/Status";
import { dropLink } from "../../state/address";
import { type BoardState, GAMES, PLAIN_BOARD, gameOf, houseRulesOf } from "../../state/board";
import { answerLanguage, choices, dictionary, isBuiltIn, lexicon, lexiconOf } from "../../state/dictionary";
import { counted } from "../../wording";
import { invitation } from "./invitation";
import { Playing } from "./Playing";
import { Review } from "./Review";
import { MOST_KEPT, type Round, dateOf, idOf, open, play, remove, scoreOf, today } from "./state";

const TIMERS = { "": "No timer", 80: "80 s", 180: "3 min", 300: "5 min" };
const SIDES = { 4: "4 × 4", 5: "5 × 5", 6: "6 × 6" };

export function Play(): JSX.Element {
  // A link leaves the round in play as it is, until its own board is chosen.
  const round = invitation.value ? null : play.value.round;
  const words = round && lexiconOf(round.choice);
  useTop(round && words ? `${idOf(round)} ${round.isOver}` : "");
  if (!round || !words) return <Start />;
  const View = round.isOver ? Review : Playing;
  // Whatever a player guesses, the round's language is beyond doubt.
  return <View key={idOf(round)} round={round} words={{ ...words, isEnglishMeant: true }} />;
}

function enter(round: Round): void {
  open(round);
  dropLink();
}

/** What a round keeps of its rules, besides their name. */
function houseOf(setUp: BoardState): Round["house"] {
  const house = { ...houseRulesOf(setUp), ...(setUp.rules === "own" && { ownRules: setUp.ownRules }) };
  return Object.keys(house).length > 0 ? house : undefined;
}

function Start(): JSX.Element {
  const settings = play.value;
  const link = invitation.value;
  const dealing = useTask<"deal">(foreground);
  const retry = useRef<() => void>(undefined);
  /** With no text, the dice are rolled. */
  const begin = async (setUp: BoardState, side = 4, day?: number): Promise<void> => {
    retry.current = () => void begin(setUp, side, day);
    const { choice } = dictionary.value;
    const args = { game: gameOf(setUp), board: setUp.text || undefined, side, seed: day };
    const deal = (await dealing.start({ job: "deal", lexicon: lexicon.value, args }))?.value;
    const endsAt = settings.seconds ? Date.now() + 1000 * Number(settings.seconds) : undefined;
    if (deal)
      enter({ ...deal, day, rules: setUp.rules, house: houseOf(setUp), choice, endsAt, found: [], isOver: false });
  };
  const onLanguage = (code: string): void => {
    answerLanguage(code);
    retry.current?.();
  };
  const { choice } = dictionary.value;
  const day = link?.day ?? today();
  const rounds = settings.round ? [...settings.kept, settings.round] : settings.kept;
  const played = rounds.find((round) => round.day === day && round.choice === choice);
  const chosen = { ...PLAIN_BOARD, rules: settings.rules, ownRules: settings.ownRules };
  const whose = day === today() ? "today’s" : "that day’s";
  const hasBoard = Boolean(link?.board.text.trim());
  return (
    <div class="start stack">
      <div class="welcome">
        <h2>How many words can you find?</h2>
        <p>
          Join tiles that touch, diagonals too, and use each only once in a word. Drag across them, tap them in turn, or
          type.
        </p>
      </div>
      {link && link.faults.length > 0 && (
        <p class="message error" role="alert">
          {link.faults.join(" ")} What you play here, in {choices.value[choice]}, may not be what its sender played.
        </p>
      )}
      <Segments<string>
        label="Timer"
        isLabelHidden
        value={settings.seconds}
        choices={TIMERS}
        onChange={(seconds) => play.update({ seconds })}
      />
      {link && hasBoard && (
        <section class="card stack">
          <div>
            <h3>A board for you</h3>
            <p class="hint">
              {link.board.rules === "own" ? "Rules of its own" : GAMES[link.board.rules]} · {choices.value[choice]}
            </p>
          </div>
          <button class="primary" onClick={() => void begin(link.board)}>
            Play this board
          </button>
        </section>
      )}
      <section class="card stack">
        <div>
          <h3>{day === today() ? "Today’s board" : "The board of your link"}</h3>
          <p class="hint">
            {dateOf(day)}. It is the same for everyone who plays{" "}
            {isBuiltIn(choice) ? `in ${choices.value[choice]}` : "with your dictionary"}.
          </p>
        </div>
        <button
          class={hasBoard ? undefined : "primary"}
          onClick={() => (played ? enter(played) : void begin(PLAIN_BOARD, 4, day))}
        >
          {played
            ? `${played.isOver ? `See ${whose} result` : `Go on with ${whose} board`}: ${counted(scoreOf(played), "point")}`
            : `Play ${whose} board`}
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
          {/* Straight lines on dice hold too few words for a game. */}
          <GameSelect game={settings} without="word-search" onChange={play.discard} />
        </div>
        <RulesEditor game={settings} onChange={play.discard} />
        <button onClick={() => void begin(chosen, Number(settings.side))}>Play a new board</button>
        <More label="Or type one of your own">
          <BoardText
            label="Your board"
            value={settings.text}
            fault={dealing.outcome?.fault}
            onChange={(text) => play.update({ text })}
          />
          <button disabled={!settings.text.trim()} onClick={() => void begin({ ...chosen, text: settings.text })}>
            Play your board
          </button>
        </More>
      </section>
      {/* It stays in sight, whichever button was pressed. */}
      <div class="docked">
        <Status of={{ ...dealing, retry: retry.current }} doing="Rolling the dice" onLanguage={onLanguage} />
      </div>
      <Earlier rounds={rounds.filter((round) => round !== played)} />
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
            <button disabled={!language} aria-label={`Open the round of ${name}`} onClick={() => enter(round)}>
              Open
            </button>
            {/* A second go at today's board would be played knowing the answers. */}
            {round.day !== today() && round !== play.value.round && (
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
