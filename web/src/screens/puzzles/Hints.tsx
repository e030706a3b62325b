// Asking for the words of a Strands board, and those that are in sight.

import type { JSX } from "preact";
import type { Covered, Strand } from "../../engine/jobs/puzzles";
import type { Job } from "../../engine/useJob";
import { placeOf } from "../../parts/Board";
import { Status } from "../../parts/Status";
import { NOTHING_ASKED, type StrandsState, editStrands, puzzles } from "../../state/puzzles";
import { counted } from "../../wording";
import { ShareButton } from "./ShareButton";
import { FoundWords } from "./StrandsForm";

interface Props {
  search: Job<"cover">;
  /** That of the set in sight among the likeliest, from 0. */
  place: number;
  shown: Strand[];
  /** How many words the set has. */
  total: number;
  onEdit: (change: Partial<StrandsState>) => void;
  onFound: (found: string[]) => void;
}

/** A button that has nothing to do is not `disabled`, or the keyboard would lose its place. */
const pressable = (isUseful: boolean, act: () => void): { "aria-disabled": boolean; onClick?: () => void } => ({
  "aria-disabled": !isUseful,
  onClick: isUseful ? act : undefined,
});

export function Hints({ search, place, shown, total, onEdit, onFound }: Props): JSX.Element {
  const state = puzzles.value.strands;
  const covered = search.outcome?.value;
  const hasMore = total === 0 || shown.length < total;
  const ask = (wanted: StrandsState["wanted"]): void => {
    onEdit({ isAsked: true, wanted });
    if (search.outcome?.fault) search.retry();
  };
  const turnTo = (set: number): void => onEdit({ set, wanted: state.wanted === "all" ? "all" : "nothing" });
  const status = <Status of={search} doing="Searching" />;
  // Above its field, a word's fault would be hidden by the pinned board.
  const isFoundAtFault = search.outcome?.fault?.settings.includes("include");

  // The buttons come before all that grows and shrinks, so that they stay under the thumb.
  return (
    <>
      <div class="actions">
        <button class="primary" {...pressable(hasMore, () => ask("hint"))}>
          Show one word
        </button>
        <button {...pressable(hasMore, () => ask("all"))}>Show all</button>
      </div>
      {total > 0 && (
        <div class="sets">
          <div aria-live="polite">
            <h2>{`${shown.length} of ${counted(total, "word")}`}</h2>
            <small>{place === 0 ? "The likeliest set" : `Set ${place + 1}`}</small>
          </div>
          <button aria-label="Previous set" {...pressable(place > 0, () => turnTo(place - 1))}>
            ‹
          </button>
          <button {...pressable(place === state.set, () => turnTo(place + 1))}>Next set</button>
        </div>
      )}
      {!isFoundAtFault && status}
      <div class="status" aria-live="polite">
        {covered && !search.isBusy && <Caveat covered={covered} state={state} />}
        {covered && shown.length > 0 && (
          <ul class="strand-list" aria-label="Words in sight">
            {shown.map((strand) => (
              <li key={strand.word} class={strand.span ? "spanning" : undefined}>
                <span>
                  <bdi lang={covered.language}>{strand.text}</bdi>
                  <small>{`${strand.span ? "Spans the board, from" : "From"} ${placeOf(strand.path[0] ?? [0, 0])}`}</small>
                </span>
                <button
                  aria-label={`${strand.isFound ? "Found" : "Confirm"} ${strand.text}`}
                  {...pressable(!strand.isFound, () => onFound([...new Set([...state.found, strand.text])]))}
                >
                  {strand.isFound ? "Found" : "Confirm"}
                </button>
              </li>
            ))}
          </ul>
        )}
      </div>
      {shown.some(({ isFound }) => !isFound) && (
        <p class="hint">These are guesses, made without the theme. Confirm each that the game takes, to narrow the rest.</p>
      )}
      <FoundWords onEdit={onFound}>{isFoundAtFault && status}</FoundWords>
      <div class="actions">
        {shown.length > 0 && <button onClick={() => editStrands(NOTHING_ASKED)}>Hide the words</button>}
        <ShareButton forms={[puzzles.value]} />
      </div>
    </>
  );
}

/** Says why there is no set to show, or that a likelier one may exist. Only a whole search can say that there is none. */
function Caveat({ covered, state }: { covered: Covered; state: StrandsState }): JSX.Element | null {
  const { sets, isComplete } = covered;
  const isShort = sets.length <= state.set;
  if (!isComplete) {
    const sought = sets.length > 0 ? "another set" : "a set";
    const upshot = isShort ? ` before it found ${sought}, but there may be one` : ", so there may be likelier sets";
    return (
      <div class="message warning">
        <span>The search reached its limit{upshot}.</span>
        {!state.unlimited && <button onClick={() => editStrands({ unlimited: true })}>Search with no limit</button>}
      </div>
    );
  }
  if (!isShort) return null;
  if (sets.length > 0) return <p class="message">There is no other set.</p>;
  return (
    <p class="message error">
      No set of words from this dictionary fits. Check the letters, the number of words, and those that you have found.
    </p>
  );
}
