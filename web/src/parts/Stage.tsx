// A board that stays in sight, with the card of the word that is drawn on it.

import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { Board, isWide } from "./Board";

export function Stage({
  children,
  ...board
}: ComponentProps<typeof Board> & { children: ComponentChildren }): JSX.Element {
  const look = isWide(board.tiles, Boolean(board.counts)) ? "stage wide" : "stage";
  return (
    <section class={look} aria-label="The path of the chosen word">
      {/* A board whose small print needs more room than this scrolls within it. Its buttons, if any, take the keys. */}
      <div class="frame" tabIndex={board.onPick ? undefined : 0}>
        <Board {...board} />
      </div>
      {children}
    </section>
  );
}
