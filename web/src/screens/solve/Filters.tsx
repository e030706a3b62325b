// Which of a board's words are listed, and in what order.

import type { Cell, SolveOptions } from "gridlex-wasm";
import type { JSX } from "preact";
import { placeOf } from "../../parts/Board";
import { More, Segments, Select, Switch, Text } from "../../parts/controls";
import { NO_NARROWING, board, filters } from "../../state/board";
import { hasFamiliar } from "../../state/dictionary";

const SORTS = { score: "Best first", length: "Longest first", word: "A to Z" };
const KINDS = { "": "All words", familiar: "Familiar words", bonus: "Bonus words" };
const LENGTHS = {
  "": "Any length",
  ...Object.fromEntries([3, 4, 5, 6, 7, 8, 9, 10].map((letters) => [letters, `Up to ${letters} letters`])),
};

/** A tile that the words must touch. */
export interface Pin {
  cell: Cell;
  how: "through" | "starts";
}

export function queryOf(pin?: Pin): SolveOptions {
  const { only, longest, familySafe, tiles } = filters.value;
  const typed = filters.value.pattern.trim();
  // Plain letters may be anywhere in the word.
  const pattern = /[*?[]/.test(typed) ? typed : typed && `*${typed}*`;
  // Where every word scores alike, the best is the longest.
  const sort =
    filters.value.sort === "score" && ["plain", "word-search"].includes(board.value.rules)
      ? "length"
      : filters.value.sort;
  const kind = hasFamiliar.value && only ? only : undefined;
  return {
    pattern: pattern || undefined,
    sort,
    only: kind,
    maxLength: Number(longest) || undefined,
    familySafe,
    tiles,
    ...(pin && { [pin.how]: pin.cell }),
  };
}

export const isNarrowed = ({ pattern, only, maxLength, starts, through }: SolveOptions): boolean =>
  [pattern, only, maxLength, starts, through].some(Boolean);
export const widen = (): void => filters.update(NO_NARROWING);

export function Filters({ pin, onPin }: { pin?: Pin; onPin: (pin?: Pin) => void }): JSX.Element {
  const state = filters.value;
  return (
    <div class="stack filters">
      <div class="fields">
        <Text
          label="Filter"
          isLabelHidden
          value={state.pattern}
          placeholder="Filter: ing, s*, ?a??"
          onChange={(pattern) => filters.update({ pattern })}
        />
        <Select
          label="Order"
          isLabelHidden
          value={state.sort}
          choices={SORTS}
          onChange={(sort) => filters.update({ sort })}
        />
      </div>
      {pin && (
        <div class="pin">
          <Segments
            label="The chosen tile"
            isLabelHidden
            value={pin.how}
            choices={{ through: "Passes through", starts: "Starts on" }}
            onChange={(how) => onPin({ ...pin, how })}
          />
          <span>{placeOf(pin.cell)}</span>
          <button class="link" onClick={() => onPin()}>
            Any tile
          </button>
        </div>
      )}
      <More label="More filters, and tile counts">
        <div class="fields">
          {hasFamiliar.value && (
            <Select label="Show" value={state.only} choices={KINDS} onChange={(only) => filters.update({ only })} />
          )}
          <Select<string>
            label="Length"
            value={state.longest}
            choices={LENGTHS}
            onChange={(longest) => filters.update({ longest })}
          />
        </div>
        <div class="switches">
          <Switch label="Tile counts" value={state.tiles} onChange={(tiles) => filters.update({ tiles })} />
          <Switch
            label="No rude words"
            value={state.familySafe}
            onChange={(familySafe) => filters.update({ familySafe })}
          />
        </div>
        <p class="hint">
          In the filter, ? is one letter and * is any. Choose a tile to keep the words that use it.
          {state.tiles &&
            " On each tile, the upper count is of the words that start there, and the lower of those that use it."}
        </p>
      </More>
    </div>
  );
}
