// The board and the game of one of the tools.

import type { JSX } from "preact";
import type { Fault } from "../../engine/protocol";
import { BoardText } from "../../parts/BoardText";
import { ShapeField } from "../../parts/controls";
import { isReplaced } from "../../parts/files";
import { GameSelect, RulesEditor } from "../../parts/GameFields";
import { type ListGame, lists } from "../../state/lists";

interface Props {
  label: string;
  field: "checkGame" | "roundGame";
  fault?: Fault;
}

export function BoardFields({ label, field, fault }: Props): JSX.Element {
  const game = lists.value[field];
  const { board, size } = game;
  const edit = (change: Partial<ListGame>): (() => void) | undefined =>
    lists.discard((old) => ({ [field]: { ...old[field], ...change } }));
  const onBoard = (typed: string): void => void edit({ board: typed, size: isReplaced(board, typed) ? "" : size });
  return (
    <>
      <BoardText label={label} value={board} fault={fault} onChange={onBoard}>
        <GameSelect game={game} disabled={!board.trim()} onChange={edit} />
      </BoardText>
      <RulesEditor game={game} onChange={edit} />
      <ShapeField value={size} fault={fault} onChange={(size) => edit({ size })} />
    </>
  );
}
