// A book with a puzzle for each of many lists.

import type { JSX } from "preact";
import type { Outcome, Upload } from "../../engine/protocol";
import { FILE_FIELDS, FileCard, ReadingFields, TEXT_FIELDS } from "../../parts/FileCard";
import { DropZone, FileButton, ListBox, useSameList } from "../../parts/files";
import { offerUndo } from "../../state/notice";
import { Desk, Welcome } from "./Desk";
import { PuzzleFields } from "./forms";
import { PageFields } from "./PageFields";
import { BadCount, Printout, Shuffle, countOf, usePreview } from "./Printout";
import { BOOK_PRINTING, book, hidingOptions } from "./state";

const EXAMPLE = `# Out of doors

## The pond
frog, newt, tadpole, heron, dragonfly, lily pad, reed, otter, duckling, minnow

## The farm
tractor, barn, goat, sheep, harvest, meadow, piglet, scarecrow, orchard, hay

## The seaside
crab, pebble, lighthouse, seaweed, harbour, starfish, tide, gull, sandcastle, wave
`;
const COUNT_LABEL = "Puzzles of each list";
const MOST_OF_A_LIST = 50;

/** A file takes the place of one of its name. The new ones go last, with “Week 2” before “Week 10”. */
function addFiles(added: Upload[]): void {
  const sorted = [...added].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const newFor = (file: Upload): Upload | undefined => added.find(({ name }) => name === file.name);
  const isReplacing = book.value.files.some(newFor);
  const undo = book.discard(({ files }) => ({
    files: [
      ...files.map((file) => newFor(file) ?? file),
      ...sorted.filter((file) => !files.some(({ name }) => name === file.name)),
    ],
  }));
  if (isReplacing) offerUndo("A file has taken the place of the one of its name.", undo);
}

/** A way of reading that was chosen for files goes with the last of them. */
function removeFiles(removed: Upload[], what: string): void {
  const undo = book.discard(({ files, reading }) => {
    const left = files.filter((file) => !removed.some(({ id }) => id === file.id));
    return { files: left, reading: left.length > 0 ? reading : {} };
  });
  offerUndo(`Removed ${what}.`, undo);
}

function Lists({ outcome }: { outcome?: Outcome }): JSX.Element {
  const { lists, files, reading } = book.value;
  const isSameList = useSameList(lists, reading);
  return (
    <DropZone onFiles={addFiles}>
      <div class="stack">
        <div>
          <ListBox
            label="Lists"
            rows={files.length > 0 && !lists ? 2 : 9}
            value={lists}
            placeholder={"# Week 1\ncat, dog, hen\n\n# Week 2\n…"}
            onChange={(typed) => book.update({ lists: typed, reading: files.length > 0 || isSameList(typed) ? reading : {} })}
            onFile={(file) => {
              book.update({ lists: "" });
              addFiles([file]);
            }}
            fileName="the pasted lists"
          />
          <p class="hint">
            Put a heading above each list. Or drop files here, or{" "}
            <FileButton label="choose some" class="link" multiple onFiles={addFiles} />: a workbook has a list on each
            sheet, and a table a column headed “title”.
          </p>
        </div>
        {files.map((file) => (
          <FileCard key={file.id} file={file} onRemove={() => removeFiles([file], file.name)} />
        ))}
        {files.length > 1 && <button onClick={() => removeFiles(files, "the files")}>Remove all the files</button>}
        {(files.length > 0 || lists.trim()) && (
          <ReadingFields
            outcome={outcome}
            value={reading}
            offered={files.length > 0 ? FILE_FIELDS : TEXT_FIELDS}
            onChange={(reading) => book.update({ reading })}
          />
        )}
      </div>
    </DropZone>
  );
}

export function BookMaker(): JSX.Element {
  const state = book.value;
  const lists = [...(state.lists.trim() ? [state.lists] : []), ...state.files];
  const count = countOf(state.count, MOST_OF_A_LIST);
  const options = { ...hidingOptions(state, count ?? 1), ...state.reading, nameLine: state.hasNameLine };
  const matter = lists.length > 0 && count ? { lists, options } : undefined;
  const preview = usePreview(matter);
  const form = (
    <>
      <Lists outcome={preview.outcome} />
      <PuzzleFields of={book} countLabel={COUNT_LABEL} />
      <PageFields of={book} hiding={book} usual={BOOK_PRINTING} />
    </>
  );
  return (
    <Desk form={form} isBusy={preview.isBusy}>
      {!count && <BadCount label={COUNT_LABEL} most={MOST_OF_A_LIST} />}
      {lists.length > 0 ? (
        <Printout name="book" {...{ matter, preview, state }}>
          <Shuffle of={book} />
        </Printout>
      ) : (
        <Welcome heading="A term’s sheets, or a whole book" onExample={() => book.update({ lists: EXAMPLE, reading: {} })}>
          Each list gets a puzzle under its title. The book has contents, page numbers, and the keys at the back.
        </Welcome>
      )}
    </Desk>
  );
}
