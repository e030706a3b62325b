// The tools for whole lists of words.

import type { JSX } from "preact";
import { Segments } from "../../parts/controls";
import { TOOLS, lists } from "../../state/lists";
import { CheckList } from "./CheckList";
import { MyDictionary } from "./MyDictionary";
import { ScoreRound } from "./ScoreRound";

const VIEWS = { check: CheckList, round: ScoreRound, dictionary: MyDictionary };

export function Lists(): JSX.Element {
  const { tool } = lists.value;
  const View = VIEWS[tool];
  return (
    <div class="stack">
      <div class="tools">
        <Segments label="Tool" isLabelHidden value={tool} choices={TOOLS} onChange={(tool) => lists.update({ tool })} />
      </div>
      <View />
    </div>
  );
}
