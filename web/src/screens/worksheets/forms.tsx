// The choices for a worksheet, for a key, and for the pages of both.

import type { JSX } from "preact";
import { BoardText, More, Segments, Select, Switch, Text } from "../../parts/controls";
import { GAMES, SWITCHES } from "../../state/board";
import { hasFamiliar } from "../../state/dictionary";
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

export function KeyFields(): JSX.Element {
  const { board, forChildren, hasBonus } = sheet.value;
  const hasHouseRules = [
    board.min,
    board.q,
    board.moves,
    ...Object.keys(SWITCHES).map((name) => board[name as keyof typeof SWITCHES]),
  ].some(Boolean);
  const dropHouseRules = (): void =>
    sheet.update({ board: { ...board, min: "", q: "", moves: "", wrap: false, reuse: false, unlimited: false } });
  return (
    <>
      <BoardText label="Board" value={board.text} onChange={(text) => sheet.update({ board: { ...board, text } })} />
      <Select
        label="Game"
        value={board.rules}
        choices={GAMES}
        onChange={(rules) => sheet.update({ board: { ...board, rules } })}
      />
      {hasHouseRules && (
        <p class="hint">
          With your house rules from the solver.{" "}
          <button class="link" onClick={dropHouseRules}>
            Drop them
          </button>
        </p>
      )}
      <div class="switches">
        <Switch label="For children" value={forChildren} onChange={(forChildren) => sheet.update({ forChildren })} />
        {hasFamiliar.value && !forChildren && (
          <Switch label="List bonus words" value={hasBonus} onChange={(hasBonus) => sheet.update({ hasBonus })} />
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
            hint="The letters that are left over start by spelling this."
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
