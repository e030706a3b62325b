// Copies a link to a puzzle.

import type { JSX } from "preact";
import { CopyButton } from "../../parts/controls";
import { dictionary } from "../../state/dictionary";
import { addressOf } from "../../state/link";
import { puzzleHash } from "../../state/puzzleLink";
import type { PuzzlesState } from "../../state/puzzles";

/** It takes the first of `forms` that a link can carry, and is absent if there is none. */
export function ShareButton({ forms }: { forms: PuzzlesState[] }): JSX.Element | null {
  const hash = forms.map((form) => puzzleHash(form, dictionary.value.choice)).find(Boolean);
  return hash ? <CopyButton label="Share" text={() => addressOf(hash)} /> : null;
}
