// A verdict on each word of a list.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { ListArgs, View } from "../../engine/jobs/verdicts";
import { useJob } from "../../engine/useJob";
import { Segments, Switch } from "../../parts/controls";
import { ListInput, isReplaced } from "../../parts/files";
import { Status } from "../../parts/Status";
import { lists, optionsOf } from "../../state/lists";
import { BoardFields } from "./BoardFields";
import { WHOLE_LIST, Verdicts } from "./Verdicts";

const ROWS = { every: "Every row", unique: "Distinct words" };

/** The order and the filter outlast a visit to another screen, but belong to one file. */
const chosen = signal<{ file?: string; view: View }>({ view: WHOLE_LIST });

function argsOf(): ListArgs | undefined {
  const { guesses, guessReading, guessFile, lines, unique, keepColumns, checkGame } = lists.value;
  if (!guessFile && !guesses.trim()) return undefined;
  const source = guessFile
    ? { guesses: guessFile, reading: guessFile.reading, lines: guessFile.lines }
    : { guesses, reading: guessReading, lines };
  const board = checkGame.board.trim() && checkGame.board;
  return { ...source, unique, keepColumns, board, game: optionsOf(checkGame) };
}

function setLines(lines: boolean): void {
  lists.update(({ guessFile }) => (guessFile ? { guessFile: { ...guessFile, lines } } : { lines }));
}

/** Each file starts afresh, without the verdicts, the order or the filter of the last. */
export const CheckList = (): JSX.Element => <OneList key={lists.value.guessFile?.id} />;

function OneList(): JSX.Element {
  const { guesses, guessReading, guessFile, lines, unique, suggest, keepColumns } = lists.value;
  const list = argsOf();
  const view = chosen.value.file === guessFile?.id ? chosen.value.view : WHOLE_LIST;
  const setView = (view: View): void => void (chosen.value = { file: guessFile?.id, view });
  const job = useJob("verdicts", list && { list, view, suggest }, { kept: list });
  const { outcome } = job;
  const page = list && outcome?.value;

  const onText = (typed: string, reading: typeof guessReading): void => {
    const isNew = isReplaced(guesses, typed);
    lists.update({ guesses: typed, guessReading: reading, lines: lines && !isNew });
    if (isNew) setView(WHOLE_LIST);
  };
  // The column that was sorted by may be gone.
  const setColumns = (change: { unique?: boolean; suggest?: boolean; keepColumns?: boolean }): void => {
    lists.update(change);
    setView({ ...view, sort: undefined, page: 0 });
  };
  return (
    <div class="split checking">
      <section class="card stack" aria-label="The list">
        <ListInput
          label="Words to check"
          text={guesses}
          reading={guessReading}
          file={guessFile}
          outcome={outcome}
          placeholder="Type or paste any number of words, or the cells of a spreadsheet"
          onText={onText}
          onFile={(guessFile) => lists.discard({ guessFile })}
        />
        <Segments
          label="Show"
          value={unique ? "unique" : "every"}
          choices={ROWS}
          onChange={(rows) => setColumns({ unique: rows === "unique" })}
        />
        <div class="switches">
          <Switch label="Suggest spellings" value={suggest} onChange={(suggest) => setColumns({ suggest })} />
          <Switch label="Keep my columns" value={keepColumns} onChange={(keepColumns) => setColumns({ keepColumns })} />
          <Switch
            label="Each line is one entry"
            value={guessFile ? Boolean(guessFile.lines) : lines}
            onChange={setLines}
          />
        </div>
        <BoardFields label="Board (optional)" field="checkGame" fault={outcome?.fault} />
      </section>
      <section class="card stack" aria-label="Verdicts" aria-busy={job.isBusy}>
        {!list && (
          <div class="welcome">
            <h2>Which of these words count?</h2>
            <p>
              Give a list, a spreadsheet, JSON or a zip file, to look up each word and add those that are missing. With
              a board, you also see whether each can be traced, and what it scores.
            </p>
          </div>
        )}
        <Status of={{ ...job, isBusy: job.isBusy && !page }} doing="Checking" areNotesOpen />
        {list && page && (
          <>
            <Verdicts {...{ list, page, view, suggest }} notes={outcome.notes} onView={setView} />
            {/* Progress floats, since a row must not move from under the pointer. */}
            <div class="floating">
              <Status of={{ ...job, outcome: undefined }} doing="Checking" />
            </div>
          </>
        )}
      </section>
    </div>
  );
}
