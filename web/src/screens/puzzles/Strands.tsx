// A Strands board, whose words are shown only as they are asked for.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Channel } from "../../engine/channel";
import type { Strand, StrandsBoard } from "../../engine/jobs/puzzles";
import type { Args } from "../../engine/protocol";
import { useJob } from "../../engine/useJob";
import { Status } from "../../parts/Status";
import { NO_STRANDS, type StrandsState, editStrands, puzzles } from "../../state/puzzles";
import { counted } from "../../wording";
import { Hints } from "./Hints";
import { type Mark, MarkedBoard } from "./MarkedBoard";
import { StrandsForm } from "./StrandsForm";

const EXAMPLE = { ...NO_STRANDS, text: "dragon\ngorylf\nenfero\nwtdhin\nponlfe\ntadwon\nlopmin\neotter", count: "8" };
const NO_WORDS: Strand[] = [];

/** A long search must not hold up the drawing of the board. */
const searches = new Channel();

function argsOf(state: StrandsState, board: StrandsBoard | undefined): Args<"cover"> | undefined {
  const { isAsked, found, count, spanning, set, unlimited } = state;
  if (!isAsked || board?.lacking !== 0) return undefined;
  const options = { wordCount: Number(count) || undefined, spanning, top: set + 1, noLimit: unlimited };
  return { board: board.notation, found, options };
}

/** Those of a set that the player has found, has seen, or has asked for. A new hint comes first. */
function inSight(words: Strand[], seen: string[], wanted: StrandsState["wanted"]): Strand[] {
  if (wanted === "all") return words;
  const known = words.filter(({ word, isFound }) => isFound || seen.includes(word));
  const hint = wanted === "hint" ? words.find((word) => !known.includes(word)) : undefined;
  return hint ? [hint, ...known] : known;
}

const markOf = ({ path, span }: Strand): Mark => ({ path, look: span ? "strand spanning" : "strand", ring: path[0] });

export function Strands(): JSX.Element {
  const state = puzzles.value.strands;
  const reading = useJob("readStrands", state.text.trim() ? { text: state.text } : undefined);
  const board = reading.outcome?.value;
  // While a new board is being read, `board` is still the old one.
  const search = useJob("cover", argsOf(state, reading.isBusy ? undefined : board), { channel: searches });
  const sets = search.outcome?.value?.sets ?? [];
  const place = Math.min(state.set, sets.length - 1);
  const words = sets[place] ?? NO_WORDS;
  const shown = useMemo(() => inSight(words, state.seen, state.wanted), [words, state.seen, state.wanted]);
  const marks = useMemo(() => shown.map(markOf), [shown]);

  /** What is in sight counts as seen, so that the change by itself shows no new word. */
  const edit = (change: Partial<StrandsState>): void => {
    const seen = [...new Set([...state.seen, ...shown.map(({ word }) => word)])];
    editStrands({ seen, wanted: "nothing", ...change });
  };
  const searchAnew = (change: Partial<StrandsState>): void => edit({ ...change, set: 0, unlimited: false });

  return (
    <div class="puzzle strands">
      <StrandsForm onEdit={searchAnew}>
        <Status of={reading} doing="Reading the board" />
      </StrandsForm>
      {!state.text.trim() && <Welcome />}
      {board && (
        <>
          <section class="showing" aria-label="The board and its paths">
            <MarkedBoard letters={board.letters} label={`${counted(shown.length, "word")} drawn`} marks={marks} />
          </section>
          <section class="card stack" aria-label="Hints" aria-busy={reading.isBusy || search.isBusy}>
            {board.lacking === 0 ? (
              <Hints
                {...{ search, place, shown }}
                total={words.length}
                onEdit={edit}
                onFound={(found) => searchAnew({ found, isAsked: true })}
              />
            ) : (
              <Unfinished lacking={board.lacking} />
            )}
          </section>
        </>
      )}
    </div>
  );
}

function Welcome(): JSX.Element {
  return (
    <div class="card welcome">
      <h2>A hint for Strands</h2>
      <p>Type its 8 rows of 6 letters, or all 48 on one line. No word is shown until you ask for it.</p>
      <button class="primary" onClick={() => editStrands(EXAMPLE)}>
        Try an example
      </button>
    </div>
  );
}

function Unfinished({ lacking }: { lacking: number }): JSX.Element {
  const letters = counted(Math.abs(lacking), "letter");
  return (
    <div role="status">
      <p>{lacking > 0 ? `The board lacks ${letters}.` : `The board has ${letters} too many.`}</p>
      <p class="hint">Letters on one line are read as 8 rows of 6. For another size, give each row a line.</p>
    </div>
  );
}
