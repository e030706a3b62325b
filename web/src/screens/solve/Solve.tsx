// The solver.

import type { Cell, Tile } from "gridlex-wasm";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Solved } from "../../engine/jobs";
import { useJob } from "../../engine/useJob";
import { Board, isSame } from "../../parts/Board";
import { Status } from "../../parts/Status";
import { WordCard } from "../../parts/WordCard";
import { WordList } from "../../parts/WordList";
import { hashOf, isShareable } from "../../state/address";
import { EXAMPLE, board, gameOf } from "../../state/board";
import { dictionary } from "../../state/dictionary";
import { announce } from "../../state/notice";
import { counted, number } from "../../wording";
import { printKeyOf } from "../worksheets/state";
import { BoardForm } from "./BoardForm";
import { Filters, type Pin, isNarrowed, queryOf, widen } from "./Filters";

const FIRST_WORDS = 120;
/** More on one page would make it slow. The filters reach the rest. */
const MOST_WORDS = 3000;
const EMPTY_BOARD = Array<Tile[]>(4).fill(Array<Tile>(4).fill({ text: ".", face: ".", multipliers: [] }));

/** State that belongs to one board, and starts afresh with the next. */
function useForBoard<State>(key: string): [State | undefined, (state?: State) => void] {
  const [kept, keep] = useState<{ key: string; state?: State }>({ key });
  return [kept.key === key ? kept.state : undefined, (state) => keep({ key, state })];
}

export function Solve(): JSX.Element {
  const { text, side } = board.value;
  const [pin, setPin] = useForBoard<Pin>(side + text);
  const [top = FIRST_WORDS, setTop] = useForBoard<number>(text);
  const [chosen, choose] = useForBoard<string>(text);
  const query = { ...queryOf(pin), top };
  const job = useJob("solve", text.trim() ? { text, side: Number(side) || undefined, game: gameOf(board.value), query } : undefined);
  const solved = job.outcome?.value;
  const word = solved?.words.find(({ word }) => word === chosen) ?? solved?.words[0];
  const [row, column] = word?.around?.corner ?? [0, 0];
  const tiles = solved?.board?.tiles ?? word?.around?.tiles ?? EMPTY_BOARD;
  const onPick = (cell: Cell): void => setPin(isSame(cell, pin?.cell) ? undefined : { cell, how: pin?.how ?? "through" });
  const clearFilters = (): void => {
    widen();
    setPin();
  };

  return (
    <div class="solve">
      <BoardForm />
      <section class={`stage${(tiles[0]?.length ?? 0) > 6 || tiles.length > 8 ? " wide" : ""}`} aria-label="The path of the chosen word">
        <Board
          tiles={tiles}
          label={solved ? "The board" : "An empty board"}
          path={word?.path.map((cell) => [cell[0] - row, cell[1] - column])}
          picked={pin && [pin.cell]}
          counts={solved?.tileCounts}
          onPick={solved?.board && onPick}
        />
        {solved && word && <WordCard word={word} language={solved.language} isDefined={chosen !== undefined} onDefine={() => choose(word.word)} isPlaced={!solved.board} />}
      </section>
      <section class="card stack results" aria-label="Words" aria-busy={job.isBusy}>
        {!text.trim() && <Welcome />}
        {text.trim() && <Heading solved={solved} onClear={isNarrowed(query) ? clearFilters : undefined} />}
        {text.trim() && <Filters pin={pin} onPin={setPin} />}
        <Status of={job} doing="Solving" />
        {solved && word && <WordList label="Words on the board" words={solved.words} language={solved.language} chosen={word.word} onChoose={choose} />}
        {solved && solved.count > solved.words.length && top < MOST_WORDS && (
          <button onClick={() => setTop(Math.min(top * 5, MOST_WORDS))}>Show more of the {number(solved.count)} words</button>
        )}
        {solved && solved.count > MOST_WORDS && top === MOST_WORDS && <p class="hint">These are the first {number(MOST_WORDS)}. The filter reaches the others.</p>}
        {solved?.words.some(({ familiar }) => familiar === false) && (
          <p class="hint">
            Familiar words are in <strong>bold</strong>. The rest are bonus words, which count but which few people know.
          </p>
        )}
      </section>
    </div>
  );
}

function Welcome(): JSX.Element {
  return (
    <div class="welcome">
      <h2>Every word on any letter grid</h2>
      <p>Type your board, row by row. Its words appear as you go, the best first.</p>
      <button class="primary" onClick={() => board.update({ text: EXAMPLE })}>
        Try an example
      </button>
    </div>
  );
}

function Heading({ solved, onClear }: { solved?: Solved; onClear?: () => void }): JSX.Element {
  const [copied, setCopied] = useForBoard<true>(hashOf(board.value, dictionary.value.choice));
  const share = async (): Promise<void> => {
    history.replaceState("typed", "", hashOf(board.value, dictionary.value.choice));
    try {
      await navigator.clipboard.writeText(location.href);
      setCopied(true);
    } catch {
      announce("This browser would not copy the link. The address of this page is that link.");
    }
  };
  const notation = solved?.lacking === 0 ? solved.board?.notation : undefined;
  return (
    <div class="heading">
      <div aria-live="polite">
        <h2>{solved ? `${counted(solved.count, "word")} · ${counted(solved.score, "point")}` : "Words"}</h2>
        {solved && solved.lacking > 0 && <p class="hint">So far. The board lacks {counted(solved.lacking, "tile")}.</p>}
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
          {isShareable(board.value) && <button onClick={() => void share()}>{copied ? "Link copied" : "Share"}</button>}
          <button onClick={() => printKeyOf(notation, board.value)}>Print</button>
        </div>
      )}
    </div>
  );
}
