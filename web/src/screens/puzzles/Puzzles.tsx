// Solving a puzzle that someone else has set.

import type { JSX } from "preact";
import { Segments } from "../../parts/controls";
import { PictureBoard } from "../../parts/picture/PictureBoard";
import { choices, dictionary } from "../../state/dictionary";
import { linkFaults } from "../../state/puzzleLink";
import { KINDS, NOTHING_ASKED, NO_INPUT, editSearch, editStrands, puzzles } from "../../state/puzzles";
import { Strands } from "./Strands";
import { WordSearch } from "./WordSearch";

const VIEWS = { search: WordSearch, strands: Strands };
/** The text of each kind's board, which a picture can fill in. */
const BOARDS = {
  search: () => ({
    text: puzzles.value.search.grid.text,
    onText: (text: string) => editSearch({ grid: { ...NO_INPUT, text } }),
  }),
  strands: () => ({
    text: puzzles.value.strands.text,
    onText: (text: string, isNew: boolean) => editStrands({ ...NOTHING_ASKED, text, ...(isNew && { found: [] }) }),
  }),
};

export function Puzzles(): JSX.Element {
  const { kind } = puzzles.value;
  const View = VIEWS[kind];
  if (linkFaults.value.length > 0) {
    return (
      <div class="message error" role="alert">
        <span>
          {linkFaults.value.join(" ")} The puzzle can be solved without that, in{" "}
          {choices.value[dictionary.value.choice]}.
        </span>
        <button onClick={() => (linkFaults.value = [])}>Solve it anyway</button>
      </div>
    );
  }
  return (
    <div class="stack">
      <div class="tools">
        <Segments
          label="Kind of puzzle"
          isLabelHidden
          value={kind}
          choices={KINDS}
          onChange={(kind) => puzzles.update({ kind })}
        />
      </div>
      <PictureBoard key={kind} place={kind} {...BOARDS[kind]()} />
      <View />
    </div>
  );
}
