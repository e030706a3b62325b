// The choices for a worksheet, for a key, and for the pages of both.

import type { JSX } from "preact";
import type { Fault } from "../../engine/protocol";
import { BoardText } from "../../parts/BoardText";
import { More, Segments, Select, ShapeField, Switch, Text } from "../../parts/controls";
import { GameSelect, RulesEditor } from "../../parts/GameFields";
import { type BoardState, NO_HOUSE_RULES, houseRulesOf, isShape } from "../../state/board";
import { hasFamiliar } from "../../state/dictionary";
import { offerUndo } from "../../state/notice";
import { KINDS, LEVELS, sheet } from "./state";

const ABOUT_KINDS: typeof KINDS = {
  straight: "Words run in straight lines.",
  winding: "Words wind through tiles that touch, as in Boggle.",
  cover: "Words wind, never cross, and use every tile once.",
};
const PAGES = { both: "Puzzles and keys", puzzle: "Puzzles only", key: "Keys only" };

export function PuzzleFields(): JSX.Element {
  const state = sheet.value;
  return (
    <>
      <div>
        <Segments label="Puzzle" value={state.kind} choices={KINDS} onChange={(kind) => sheet.update({ kind })} />
        <p class="hint">{ABOUT_KINDS[state.kind]}</p>
      </div>
      <div class="fields">
        <Text
          label="Different puzzles"
          inputMode="numeric"
          value={state.count}
          onChange={(count) => sheet.update({ count })}
        />
        {state.kind === "straight" && (
          <Select
            label="Directions"
            value={state.level}
            choices={LEVELS}
            onChange={(level) => sheet.update({ level })}
          />
        )}
      </div>
    </>
  );
}

export function KeyFields({ fault }: { fault?: Fault }): JSX.Element {
  const { board, isForChildren, uncensored, hasBonus } = sheet.value;
  const hasHouseRules = Object.keys(houseRulesOf(board)).length > 0;
  const edit = (change: Partial<BoardState>): (() => void) | undefined =>
    sheet.discard((newest) => ({ board: { ...newest.board, ...change } }));
  const dropHouseRules = (): void => {
    const undo = edit(NO_HOUSE_RULES);
    offerUndo("Your house rules have been dropped.", undo);
  };
  return (
    <>
      <BoardText label="Board" value={board.text} fault={fault} onChange={(text) => edit({ text })} />
      <ShapeField value={isShape(board.side) ? board.side : ""} fault={fault} onChange={(side) => edit({ side })} />
      <GameSelect game={board} onChange={edit} />
      <RulesEditor game={board} onChange={edit} />
      {hasHouseRules && (
        <p class="hint">
          With your house rules from the solver.{" "}
          <button class="link" onClick={dropHouseRules}>
            Drop them
          </button>
        </p>
      )}
      <div class="switches">
        <Switch
          label="For children"
          value={isForChildren}
          onChange={(isForChildren) => sheet.update({ isForChildren, uncensored: false })}
        />
        {hasFamiliar.value && !isForChildren && (
          <Switch label="List bonus words" value={hasBonus} onChange={(hasBonus) => sheet.update({ hasBonus })} />
        )}
        {!isForChildren && (
          <Switch label="Uncensored" value={uncensored} onChange={(uncensored) => sheet.update({ uncensored })} />
        )}
      </div>
    </>
  );
}

export function PageFields(): JSX.Element {
  const state = sheet.value;
  const isWords = state.source === "words";
  return (
    <>
      <Text label="Title" value={state.title} placeholder="Optional" onChange={(title) => sheet.update({ title })} />
      <More label={isWords ? "Pages, size and clues" : "Pages"}>
        <div class="fields">
          <Select
            label="Paper"
            value={state.paper}
            choices={{ a4: "A4", letter: "US Letter" }}
            onChange={(paper) => sheet.update({ paper })}
          />
          <Select<string>
            label="On each page"
            value={state.perPage}
            choices={{ 1: "One", 2: "Two", 4: "Four" }}
            onChange={(perPage) => sheet.update({ perPage })}
          />
          <Select label="Print" value={state.pages} choices={PAGES} onChange={(pages) => sheet.update({ pages })} />
          {isWords && (
            <Text
              label="Size"
              value={state.size}
              placeholder="Automatic, or 12x12"
              onChange={(size) => sheet.update({ size })}
            />
          )}
        </div>
        {isWords && state.kind === "straight" && (
          <Text
            label="Secret message"
            value={state.message}
            hint="Every third letter that the words leave over spells this."
            onChange={(message) => sheet.update({ message })}
          />
        )}
        <div class="switches">
          <Switch
            label="Large print"
            value={state.largePrint}
            onChange={(largePrint) => sheet.update({ largePrint })}
          />
          <Switch label="Small letters" value={state.lowerCase} onChange={(lowerCase) => sheet.update({ lowerCase })} />
          {isWords && <Switch label="Print clues" value={state.clues} onChange={(clues) => sheet.update({ clues })} />}
        </div>
        {isWords && (
          <p class="hint">
            A clue follows its word and a dash, as in “frog - it hops”, or is the next column of a table.
          </p>
        )}
      </More>
    </>
  );
}
