// The solver.

import type { Cell, Tile } from "gridlex-wasm";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ShownWord, Solved } from "../../engine/jobs/solving";
import { useJob } from "../../engine/useJob";
import { isSame } from "../../parts/Board";
import { CopyButton } from "../../parts/controls";
import { PictureBoard } from "../../parts/picture/PictureBoard";
import { Stage } from "../../parts/Stage";
import { Status } from "../../parts/Status";
import { WordCard } from "../../parts/WordCard";
import { WordList } from "../../parts/WordList";
import { entry } from "../../state/address";
import { EXAMPLE, board, filters, gameOf } from "../../state/board";
import { dictionary } from "../../state/dictionary";
import { addressOf, hashOf, isShareable } from "../../state/link";
import { counted, number } from "../../wording";
import { printKeyOf } from "../worksheets/state";
import { Arrival, linkFaults } from "./Arrival";
import { BoardForm, onPicture } from "./BoardForm";
import { Filters, type Pin, isNarrowed, queryOf, widen } from "./Filters";

const FIRST_WORDS = 72;
/** More on one page would make it slow. The filters reach the rest. */
const MOST_WORDS = 3000;
const EMPTY_BOARD = Array<Tile[]>(4).fill(Array<Tile>(4).fill({ text: ".", face: ".", multipliers: [] }));

/** State that belongs to one board, and starts afresh with the next. */
function useForBoard<State>(key: string): [State | undefined, (state?: State) => void] {
  const [kept, keep] = useState<{ key: string; state?: State }>({ key });
  return [kept.key === key ? kept.state : undefined, (state) => keep({ key, state })];
}

export function Solve(): JSX.Element {
  return (
    <>
      <Arrival />
      <PictureBoard place="solve" text={board.value.text} onText={onPicture} />
      <Solver />
    </>
  );
}

function Solver(): JSX.Element {
  const { text, side } = board.value;
  const [pin, setPin] = useForBoard<Pin>(entry.value + side + text);
  const [top = FIRST_WORDS, setTop] = useForBoard<number>(text);
  const [chosen, choose] = useForBoard<string>(text);
  const query = { ...queryOf(pin), top };
  const isSolvable = text.trim() && linkFaults().length === 0;
  const job = useJob(
    "solve",
    isSolvable ? { text, side: Number(side) || undefined, game: gameOf(board.value), query } : undefined,
  );
  const solved = job.outcome?.value;
  const named = (name?: string): ShownWord | undefined => solved?.words.find(({ word }) => word === name);
  const word = named(chosen) ?? named(solved?.featured);
  const [row, column] = word?.around?.corner ?? [0, 0];
  const tiles = solved?.board?.tiles ?? word?.around?.tiles ?? EMPTY_BOARD;
  const onPick = (cell: Cell): void =>
    setPin(isSame(cell, pin?.cell) ? undefined : { cell, how: pin?.how ?? "through" });
  const clearFilters = (): void => {
    widen();
    setPin();
  };

  return (
    <div class="solve">
      <BoardForm fault={job.outcome?.fault} />
      <Stage
        tiles={tiles}
        label={solved ? "The board" : "An empty board"}
        path={word?.path.map((cell) => [cell[0] - row, cell[1] - column])}
        picked={pin && [pin.cell]}
        counts={solved?.tileCounts}
        onPick={solved?.board && onPick}
      >
        {solved && word && (
          <WordCard
            word={word}
            language={solved.language}
            isDefined={chosen !== undefined}
            words={solved.words}
            onChoose={choose}
            isPlaced={!solved.board}
          />
        )}
      </Stage>
      <section class="card stack results" aria-label="Words" aria-busy={job.isBusy}>
        {!text.trim() && <Welcome />}
        {text.trim() && <Heading solved={solved} onClear={isNarrowed(query) ? clearFilters : undefined} />}
        {text.trim() && <Filters pin={pin} onPin={setPin} />}
        <Status of={job} doing="Solving" />
        {solved?.words.some(({ familiar }) => familiar === false) && (
          <p class="hint legend">
            <strong>Familiar words</strong> and rare bonus words both score.
          </p>
        )}
        {solved && solved.words.length > 0 && (
          <WordList
            label="Words on the board"
            words={solved.words}
            language={solved.language}
            chosen={word?.word}
            onChoose={choose}
          />
        )}
        {solved && solved.count > solved.words.length && top < MOST_WORDS && (
          <button onClick={() => setTop(Math.min(top * 5, MOST_WORDS))}>
            Show more of the {number(solved.count)} words
          </button>
        )}
        {solved && solved.count > MOST_WORDS && top === MOST_WORDS && (
          <p class="hint">These are the first {number(MOST_WORDS)}. The filter reaches the others.</p>
        )}
      </section>
    </div>
  );
}

function showExample(): void {
  board.update({ text: EXAMPLE });
  // On a short screen the button is below where the board appears.
  scrollTo(0, 0);
}

function Welcome(): JSX.Element {
  return (
    <div class="welcome">
      <h2>Every word on any letter grid</h2>
      <p>Type your board, row by row, or paste a screenshot of it. Its words appear as you go, the best first.</p>
      <button class="primary" onClick={showExample}>
        Try an example
      </button>
    </div>
  );
}

/** The notation has its shape in it. */
function play(notation: string): void {
  location.hash = hashOf({ ...board.value, text: notation, side: "" }, dictionary.value.choice, "play");
}

function Heading({ solved, onClear }: { solved?: Solved; onClear?: () => void }): JSX.Element {
  const link = (): string => addressOf(hashOf(board.value, dictionary.value.choice));
  const notation = solved?.lacking === 0 ? solved.board?.notation : undefined;
  return (
    <div class="heading">
      <div aria-live="polite">
        <h2>{solved ? `${counted(solved.count, "word")} · ${counted(solved.score, "point")}` : "Words"}</h2>
        {solved && solved.lacking > 0 && <p class="hint">So far. The board lacks {counted(solved.lacking, "tile")}.</p>}
        {solved && filters.value.familySafe && <p class="hint">Without rude words.</p>}
        {onClear && (
          <p class="hint">
            With your filters.{" "}
            <button class="link" onClick={onClear}>
              Clear them
            </button>
          </p>
        )}
      </div>
      {notation && (
        <div class="actions">
          {isShareable(board.value) && <CopyButton label="Share" text={link} />}
          {isShareable(board.value) && <button onClick={() => play(notation)}>Play it</button>}
          <button onClick={() => printKeyOf(notation, board.value)}>Print</button>
        </div>
      )}
    </div>
  );
}
