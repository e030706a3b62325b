// Puzzles from a teacher's words, or the key of any board, with the page in sight.

import type { JSX } from "preact";
import type { Matter } from "../../engine/jobs/printing";
import { BoardText } from "../../parts/BoardText";
import { ShapeField } from "../../parts/controls";
import { ListInput } from "../../parts/files";
import { type BoardState, isShape } from "../../state/board";
import { BookMaker } from "./BookMaker";
import { Desk, Welcome } from "./Desk";
import { AudienceFields, GameFields, PuzzleFields } from "./forms";
import { NewBoards } from "./NewBoards";
import { PageFields } from "./PageFields";
import { BadCount, Printout, Shuffle, countOf, usePreview } from "./Printout";
import { hidingOptions, keyOptions, sheet } from "./state";

const EXAMPLE = "frog\nnewt\ntadpole\nheron\ndragonfly\nlily pad\nreed\notter\nduckling\nminnow";
const MOST_PUZZLES = 1000;

export function Worksheets(): JSX.Element {
  const View = { words: FromWords, book: BookMaker, board: FromBoard, boards: NewBoards }[sheet.value.source];
  return <View />;
}

function FromWords(): JSX.Element {
  const state = sheet.value;
  const { words, reading, file } = state;
  const hasWords = Boolean(file ?? words.trim());
  const matterOf = (count: number): Matter => ({
    words: file ?? words,
    options: { ...hidingOptions(state, count), ...(!file && reading) },
  });
  const count = countOf(state.count, MOST_PUZZLES);
  const preview = usePreview(hasWords ? matterOf(Math.min(count ?? 1, Number(state.perPage))) : undefined);
  const form = (
    <>
      <ListInput
        label="Words to hide"
        text={words}
        reading={reading}
        file={file}
        outcome={preview.outcome}
        placeholder="One on each line, or with commas between"
        onText={(words, reading) => sheet.update({ words, reading })}
        onFile={(file) => sheet.discard({ file })}
      />
      <PuzzleFields of={sheet} countLabel="Different puzzles" />
      <PageFields of={sheet} hiding={sheet} />
    </>
  );
  return (
    <Desk form={form} isBusy={preview.isBusy}>
      {!count && <BadCount label="Different puzzles" most={MOST_PUZZLES} />}
      {hasWords ? (
        <Printout matter={count ? matterOf(count) : undefined} name="worksheets" {...{ preview, state, count }}>
          <Shuffle of={sheet} />
        </Printout>
      ) : (
        <Welcome heading="Word searches from your own words" onExample={() => sheet.update({ words: EXAMPLE, reading: {} })}>
          Give every pupil a different puzzle, each with its key. The filler never spells anything rude.
        </Welcome>
      )}
    </Desk>
  );
}

function FromBoard(): JSX.Element {
  const state = sheet.value;
  const { board } = state;
  const matter = board.text.trim() ? { board: board.text, options: keyOptions(state) } : undefined;
  const preview = usePreview(matter);
  const fault = preview.outcome?.fault;
  const edit = (change: Partial<BoardState>): (() => void) | undefined =>
    sheet.discard((newest) => ({ board: { ...newest.board, ...change } }));
  const form = (
    <>
      <BoardText label="Board" value={board.text} fault={fault} onChange={(text) => edit({ text })} />
      <ShapeField value={isShape(board.side) ? board.side : ""} fault={fault} onChange={(side) => edit({ side })} />
      <GameFields board={board} onChange={edit} />
      <AudienceFields of={sheet} />
      <PageFields of={sheet} />
    </>
  );
  return (
    <Desk form={form} isBusy={preview.isBusy}>
      {matter ? (
        <Printout name="board" {...{ matter, preview, state }} />
      ) : (
        <Welcome heading="A puzzle sheet and its key">Type any board, to print it with all its words.</Welcome>
      )}
    </Desk>
  );
}
