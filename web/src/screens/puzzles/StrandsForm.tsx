// What the player knows of a Strands puzzle.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { BoardText } from "../../parts/BoardText";
import { Select, Switch, Text } from "../../parts/controls";
import { isReplaced } from "../../parts/files";
import { PictureButtons } from "../../parts/picture/PictureBoard";
import { offerUndo } from "../../state/notice";
import { NOTHING_ASKED, type StrandsState, WORD_COUNTS, editStrands, puzzles } from "../../state/puzzles";
import { shortened } from "../../wording";

const COUNTS = { "": "Not known", ...Object.fromEntries(WORD_COUNTS.map((count) => [count, count])) };

/** Any change hides the words, or the next puzzle would be spoiled as it was typed. */
function setBoard(text: string): void {
  const old = puzzles.value.strands;
  const dropsWords = old.found.length > 0 && isReplaced(old.text, text);
  const undo = editStrands({ ...NOTHING_ASKED, text, found: dropsWords ? [] : old.found });
  if (dropsWords) offerUndo("The words that you had found have gone with their board.", undo);
}

interface FormProps {
  onEdit: (change: Partial<StrandsState>) => void;
  children: ComponentChildren;
}

export function StrandsForm({ onEdit, children }: FormProps): JSX.Element {
  const { text, count, spanning } = puzzles.value.strands;
  return (
    <section class="card stack" aria-label="The puzzle">
      <BoardText label="Board" value={text} hasKeys={false} onChange={setBoard}>
        <div class="stack">
          <Select<string> label="Number of words" value={count} choices={COUNTS} onChange={(count) => onEdit({ count })} />
          <Switch label="One spans the board" value={spanning} onChange={(spanning) => onEdit({ spanning })} />
        </div>
      </BoardText>
      <PictureButtons />
      {children}
    </section>
  );
}

interface FoundProps {
  onEdit: (found: string[]) => void;
  children: ComponentChildren;
}

export function FoundWords({ onEdit, children }: FoundProps): JSX.Element {
  const { found } = puzzles.value.strands;
  const [typed, setTyped] = useState("");
  const add = (event: Event): void => {
    event.preventDefault();
    const entries = typed.split(/[,;]/).map((entry) => entry.trim().toLowerCase());
    if (entries.some(Boolean)) onEdit([...new Set([...found, ...entries.filter(Boolean)])]);
    setTyped("");
  };
  return (
    <>
      <form class="adding" onSubmit={add}>
        <Text label="Words already found" placeholder="With commas between" value={typed} onChange={setTyped} />
        <button>Add</button>
      </form>
      {children}
      {found.length > 0 && (
        <ul class="actions pills" aria-label="Your words">
          {found.map((entry) => (
            <li key={entry}>
              <button aria-label={`Remove ${shortened(entry)}`} onClick={() => onEdit(found.filter((other) => other !== entry))}>
                <bdi>{shortened(entry)}</bdi> ×
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
