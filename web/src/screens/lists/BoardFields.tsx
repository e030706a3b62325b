// The board and the game of one of the tools.

import type { JSX } from "preact";
import type { Fault } from "../../engine/protocol";
import { BoardText, Select, ShapeField } from "../../parts/controls";
import { isReplaced } from "../../parts/files";
import { GAMES } from "../../state/board";
import { type ListGame, lists } from "../../state/lists";

interface Props {
  label: string;
  field: "checkGame" | "roundGame";
  fault?: Fault;
}

export function BoardFields({ label, field, fault }: Props): JSX.Element {
  const { board, size, rules } = lists.value[field];
  const edit = (change: Partial<ListGame>): void => lists.update((old) => ({ [field]: { ...old[field], ...change } }));
  const onBoard = (typed: string): void => edit({ board: typed, size: isReplaced(board, typed) ? "" : size });
  return (
    <>
      <div class="entry">
        <BoardText label={label} value={board} onChange={onBoard} />
        <Select
          label="Game"
          value={rules}
          choices={GAMES}
          disabled={!board.trim()}
          onChange={(rules) => edit({ rules })}
        />
      </div>
      <ShapeField value={size} fault={fault} onChange={(size) => edit({ size })} />
    </>
  );
}
