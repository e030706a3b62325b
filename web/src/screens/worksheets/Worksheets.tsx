// Puzzles from a teacher's words, or the key of any board, with the page in sight.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Channel, background } from "../../engine/channel";
import type { Reading, Request, Upload } from "../../engine/protocol";
import { useJob, useTask } from "../../engine/useJob";
import { Segments } from "../../parts/controls";
import { ListInput, ReadingFields, download } from "../../parts/files";
import { Status } from "../../parts/Status";
import { lexicon } from "../../state/dictionary";
import { counted } from "../../wording";
import { KeyFields, PageFields, PuzzleFields } from "./forms";
import { keyOptions, newSeed, sheet, worksheetOptions } from "./state";

type Printing = "worksheet" | "key";

const EXAMPLE = "frog\nnewt\ntadpole\nheron\ndragonfly\nlily pad\nreed\notter\nduckling\nminnow";
const MOST_PUZZLES = 1000;

/** Its first job downloads the full module, which must not hold up the solver. */
const previews = new Channel();
const file = signal<Upload | undefined>(undefined);
const reading = signal<Reading>({});

function requestFor(
  format: "pdf" | "html" | "svg",
  count: number,
): Pick<Request<Printing>, "job" | "args"> | undefined {
  const { source, words, board } = sheet.value;
  if (source === "board")
    return board.text.trim() ? { job: "key", args: { board: board.text, options: keyOptions(), format } } : undefined;
  const options = { ...worksheetOptions(count), ...reading.value };
  return (file.value ?? words.trim())
    ? { job: "worksheet", args: { words: file.value ?? words, options, format } }
    : undefined;
}

export function Worksheets(): JSX.Element {
  const state = sheet.value;
  const isWords = state.source === "words";
  const count = isWords ? Number(state.count) : 1;
  const isCountGood = Number.isInteger(count) && count >= 1 && count <= MOST_PUZZLES;
  const shown = requestFor("svg", isCountGood ? Math.min(count, Number(state.perPage)) : 1);
  const preview = useJob(shown?.job ?? "key", shown?.args, { channel: previews });
  const saving = useTask<Printing>(background);
  const isReady = isCountGood && preview.outcome?.value !== undefined;

  const save = async (format: "pdf" | "html"): Promise<void> => {
    const request = requestFor(format, count);
    setSavedFrom(settings);
    const made = request && (await saving.start({ ...request, lexicon: lexicon.value }))?.value;
    const name =
      state.title
        .replace(/[^\p{L}\p{N}]+/gu, " ")
        .trim()
        .slice(0, 60) || (isWords ? "worksheets" : "key");
    if (made) download(made, `${name}.${format}`);
  };
  const [savedFrom, setSavedFrom] = useState("");
  const settings = JSON.stringify([requestFor("pdf", count), lexicon.value]);
  // The preview has said the rest already.
  const said = new Set(preview.outcome?.notes.map(({ message }) => message));
  const news =
    savedFrom === settings && saving.outcome
      ? { ...saving.outcome, notes: saving.outcome.notes.filter(({ message }) => !said.has(message)) }
      : undefined;
  const onFile = (chosen?: Upload): void => {
    file.value = chosen;
    reading.value = {};
  };

  return (
    <div class="split">
      <section class="card stack" aria-label="What to print">
        <Segments
          label="Start from"
          isLabelHidden
          value={state.source}
          choices={{ words: "From my words", board: "From a board" }}
          onChange={(source) => sheet.update({ source })}
        />
        {isWords && (
          <ListInput
            label="Words to hide"
            text={state.words}
            file={file.value}
            placeholder="One on each line, or with commas between"
            onText={(words) => sheet.update({ words })}
            onFile={onFile}
          />
        )}
        {isWords && (
          <ReadingFields
            outcome={preview.outcome}
            value={reading.value}
            onChange={(value) => (reading.value = value)}
          />
        )}
        {isWords ? <PuzzleFields /> : <KeyFields />}
        <PageFields />
      </section>
      <section class="stack" aria-label="The pages" aria-busy={preview.isBusy}>
        {shown && (
          <div class="actions">
            <button class="primary" disabled={!isReady} onClick={() => void save("pdf")}>
              {count > 1 && isCountGood ? `Download ${counted(count, "puzzle")} as PDF` : "Download PDF"}
            </button>
            <button disabled={!isReady} onClick={() => void save("html")}>
              As HTML
            </button>
            {isWords && <button onClick={() => sheet.update({ seed: newSeed() })}>Shuffle</button>}
          </div>
        )}
        {!isCountGood && (
          <p class="message error" role="alert">
            “Different puzzles” takes a whole number from 1 to {MOST_PUZZLES.toLocaleString("en")}.
          </p>
        )}
        <Status of={{ ...saving, outcome: news }} doing="Making the file" />
        <Status of={preview} doing="Laying out the page" />
        {preview.outcome?.value && <Preview pages={preview.outcome.value} />}
        {!shown && (
          <div class="card welcome">
            <h2>{isWords ? "Word searches from your own words" : "A puzzle sheet and its key"}</h2>
            <p>
              {isWords
                ? "Give every pupil a different puzzle, each with its key. The filler never spells anything rude."
                : "Type any board, to print it with all its words."}
            </p>
            {isWords && (
              <button class="primary" onClick={() => sheet.update({ words: EXAMPLE })}>
                Try an example
              </button>
            )}
          </div>
        )}
      </section>
    </div>
  );
}

function Preview({ pages }: { pages: Blob }): JSX.Element {
  const [address, setAddress] = useState<string | undefined>(undefined);
  useEffect(() => {
    const made = URL.createObjectURL(pages);
    setAddress(made);
    return () => URL.revokeObjectURL(made);
  }, [pages]);
  return <img class="preview" src={address} alt="The first puzzle and its key, as they will be printed" />;
}
