// The choices for puzzles that hide words, and for keys.

import type { JSX } from "preact";
import { Segments, Select, Switch, Text } from "../../parts/controls";
import { GameSelect, RulesEditor } from "../../parts/GameFields";
import { type BoardState, NO_HOUSE_RULES, houseRulesOf } from "../../state/board";
import { hasFamiliar } from "../../state/dictionary";
import { offerUndo } from "../../state/notice";
import { type Hiding, KINDS, type Keying, LEVELS, type Settings } from "./state";

const ABOUT_LEVELS: typeof LEVELS = {
  easy: "Words run across and down, and seldom cross.",
  usual: "Words run across, down and along the diagonals.",
  hard: "Words run every way and often cross, among false starts.",
};
const ABOUT_KINDS = {
  winding: "Words wind through tiles that touch, as in Boggle.",
  cover: "Words wind, never cross, and use every tile once.",
};
const SHAPES = { "": "Square", circle: "Circle", diamond: "Diamond", heart: "Heart", star: "Star", triangle: "Triangle" };

export function PuzzleFields({ of, countLabel }: { of: Settings<Hiding>; countLabel: string }): JSX.Element {
  const { kind, level, shape, count, pick } = of.value;
  return (
    <>
      <div>
        <Segments label="Puzzle" value={kind} choices={KINDS} onChange={(kind) => of.update({ kind })} />
        <p class="hint">{kind === "straight" ? ABOUT_LEVELS[level] : ABOUT_KINDS[kind]}</p>
      </div>
      <div class="fields">
        {kind === "straight" && (
          <Select label="Level" value={level} choices={LEVELS} onChange={(level) => of.update({ level })} />
        )}
        {kind !== "cover" && (
          <Select<string> label="Shape" value={shape} choices={SHAPES} onChange={(shape) => of.update({ shape })} />
        )}
        <Text label={countLabel} inputMode="numeric" value={count} onChange={(count) => of.update({ count })} />
        <Text
          label="Words in each puzzle"
          inputMode="numeric"
          placeholder="All"
          value={pick}
          onChange={(pick) => of.update({ pick })}
        />
      </div>
    </>
  );
}

interface GameProps {
  board: BoardState;
  onChange: (change: Partial<BoardState>) => (() => void) | undefined;
}

export function GameFields({ board, onChange }: GameProps): JSX.Element {
  const dropHouseRules = (): void => offerUndo("Your house rules have been dropped.", onChange(NO_HOUSE_RULES));
  return (
    <>
      <GameSelect game={board} onChange={onChange} />
      <RulesEditor game={board} onChange={onChange} />
      {Object.keys(houseRulesOf(board)).length > 0 && (
        <p class="hint">
          With your house rules from the solver.{" "}
          <button class="link" onClick={dropHouseRules}>
            Drop them
          </button>
        </p>
      )}
    </>
  );
}

export function AudienceFields({ of }: { of: Settings<Keying> }): JSX.Element {
  const { isForChildren, uncensored, hasBonus } = of.value;
  return (
    <div class="switches">
      <Switch
        label="For children"
        value={isForChildren}
        onChange={(isForChildren) => of.update({ isForChildren, uncensored: false })}
      />
      {hasFamiliar.value && !isForChildren && (
        <Switch label="List bonus words" value={hasBonus} onChange={(hasBonus) => of.update({ hasBonus })} />
      )}
      {!isForChildren && (
        <Switch label="Uncensored" value={uncensored} onChange={(uncensored) => of.update({ uncensored })} />
      )}
    </div>
  );
}
