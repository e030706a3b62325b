// Boggle boards that are rolled to order, kept, and printed with their keys.

import type { GenerateOptions } from "gridlex-wasm";
import type { JSX } from "preact";
import { background } from "../../engine/channel";
import { createTask } from "../../engine/useJob";
import { inLines } from "../../notation";
import { Select, Switch, Text } from "../../parts/controls";
import { Status } from "../../parts/Status";
import { type BoardState, gameOf } from "../../state/board";
import { dictionary, hasFamiliar, lexicon } from "../../state/dictionary";
import { save } from "../../state/downloads";
import { hashOf } from "../../state/link";
import { offerUndo } from "../../state/notice";
import { newId } from "../../state/stored";
import { Desk, Welcome } from "./Desk";
import { AudienceFields, GameFields } from "./forms";
import { PageFields } from "./PageFields";
import { BadCount, Printout, countOf, usePreview } from "./Printout";
import { keyOptions, newSeed, numberOf, rolled } from "./state";

const COUNT_LABEL = "Different boards";
const MOST_BOARDS = 200;
const SIDES = Object.fromEntries([3, 4, 5, 6, 7, 8].map((side) => [side, `${side} × ${side}`]));

const rolling = createTask<"roll">(background);

function wishes(count: number): GenerateOptions {
  const { board, side, fewest, most, longest, include, allTiles, isForChildren, uncensored } = rolled.value;
  const range = [numberOf(fewest) ?? null, numberOf(most) ?? null] as const;
  return {
    ...gameOf(board),
    ...{ count, allTiles, seed: newSeed(), size: Number(side), longest: numberOf(longest) },
    ...(isForChildren ? { forChildren: true } : { familySafe: !uncensored }),
    wordCount: range.some((end) => end !== null) ? range : undefined,
    include: include.trim() || undefined,
  };
}

/** The boards that are kept stay in their places, and the others make up the number. */
async function roll(wanted: number): Promise<void> {
  const outcome = await rolling.value.start({ job: "roll", lexicon: lexicon.value, args: wishes(wanted) });
  const fresh = outcome?.value?.map((board) => ({ ...board, id: newId(), isKept: false }));
  if (!fresh) return;
  const isReplacing = rolled.value.boards.some(({ isKept }) => !isKept);
  const undo = rolled.discard(({ boards }) => ({
    boards: [...boards.flatMap((board) => (board.isKept ? [board] : fresh.splice(0, 1))), ...fresh],
  }));
  if (isReplacing) offerUndo("The boards that were not kept have been rolled again.", undo);
}

function Wishes(): JSX.Element {
  const state = rolled.value;
  const numeric = (label: string, field: "count" | "fewest" | "most" | "longest", placeholder?: string): JSX.Element => (
    <Text {...{ label, placeholder }} inputMode="numeric" value={state[field]} onChange={(text) => rolled.update({ [field]: text })} />
  );
  const edit = (change: Partial<BoardState>): (() => void) | undefined =>
    rolled.discard((newest) => ({ board: { ...newest.board, ...change } }));
  return (
    <>
      <GameFields board={state.board} onChange={edit} />
      <div class="fields">
        {numeric(COUNT_LABEL, "count")}
        <Select<string> label="Size" value={state.side} choices={SIDES} onChange={(side) => rolled.update({ side })} />
        {numeric("Fewest words", "fewest", "Any")}
        {numeric("Most words", "most", "Any")}
        {numeric("A word as long as", "longest", "Any")}
        <Switch label="Every tile is used" value={state.allTiles} onChange={(allTiles) => rolled.update({ allTiles })} />
      </div>
      {hasFamiliar.value && <p class="hint">These count only familiar words.</p>}
      <Text
        label="Words to include"
        value={state.include}
        placeholder="Optional, with commas between"
        onChange={(include) => rolled.update({ include })}
      />
      <AudienceFields of={rolled} />
    </>
  );
}

function Boards(): JSX.Element {
  const { boards, board: game } = rolled.value;
  const keep = (id: string, isKept: boolean): void =>
    rolled.update((newest) => ({ boards: newest.boards.map((board) => (board.id === id ? { ...board, isKept } : board)) }));
  return (
    <ol class="rolled" aria-label="The boards">
      {boards.map(({ id, notation, faces, isKept }, at) => (
        <li key={id}>
          <div class="faces" role="img" aria-label={notation} style={{ "--columns": faces[0]?.length }}>
            {faces.flat().map((face, cell) => (
              <span key={cell}>{face}</span>
            ))}
          </div>
          <div class="actions">
            <Switch label={`Keep ${at + 1}`} value={isKept} onChange={(isOn) => keep(id, isOn)} />
            <a href={hashOf({ ...game, text: inLines(notation) }, dictionary.value.choice)} aria-label={`Solve board ${at + 1}`}>
              Solve
            </a>
          </div>
        </li>
      ))}
    </ol>
  );
}

export function NewBoards(): JSX.Element {
  const state = rolled.value;
  const count = countOf(state.count, MOST_BOARDS);
  const kept = state.boards.filter(({ isKept }) => isKept).length;
  const wanted = (count ?? 0) - kept;
  const boards = state.boards.map(({ notation }) => notation);
  const options = keyOptions(state);
  const preview = usePreview(boards.length > 0 ? { boards: boards.slice(0, Number(state.perPage)), options } : undefined);
  const saveText = (): void => save(new Blob([`${boards.join("\n")}\n`], { type: "text/plain" }), "boards.txt");
  const form = (
    <>
      <Wishes />
      {!count && <BadCount label={COUNT_LABEL} most={MOST_BOARDS} />}
      <button class="primary" disabled={wanted <= 0 || rolling.value.isBusy} onClick={() => void roll(wanted)}>
        {boards.length > 0 ? "Roll again" : "Roll"}
      </button>
      {count && wanted <= 0 ? <p class="hint">To roll another, keep fewer boards, or ask for more than {kept}.</p> : null}
      <Status of={rolling.value} doing="Rolling" />
      <PageFields of={rolled} />
    </>
  );
  return (
    <Desk form={form} isBusy={preview.isBusy}>
      {boards.length > 0 ? (
        <>
          <Boards />
          <Printout matter={{ boards, options }} name="boards" count={boards.length} {...{ preview, state }}>
            <button onClick={saveText}>Save as text</button>
          </Printout>
        </>
      ) : (
        <Welcome heading="Boggle boards for a whole class">
          Roll as many as you need, with your own words in them if you like. Keep those that you want, and print each
          with its key.
        </Welcome>
      )}
    </Desk>
  );
}
