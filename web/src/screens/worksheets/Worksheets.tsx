// Puzzles from a teacher's words, or the key of any board, with the page in sight.

import type { PrintOptions } from "gridlex-wasm";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Channel } from "../../engine/channel";
import type { Request } from "../../engine/protocol";
import { useJob } from "../../engine/useJob";
import { Segments } from "../../parts/controls";
import { ListInput } from "../../parts/files";
import { Status } from "../../parts/Status";
import { lexicon } from "../../state/dictionary";
import { startDownload } from "../../state/downloads";
import { offerUndo } from "../../state/notice";
import { counted } from "../../wording";
import { KeyFields, PageFields, PuzzleFields } from "./forms";
import { keyOptions, newSeed, sheet, worksheetOptions } from "./state";

type Printing = "worksheet" | "key";

const EXAMPLE = "frog\nnewt\ntadpole\nheron\ndragonfly\nlily pad\nreed\notter\nduckling\nminnow";
const MOST_PUZZLES = 1000;

/** Its first job downloads the full module, which must not hold up the solver. */
const previews = new Channel();

function requestFor(
  format: "pdf" | "html" | "svg",
  count: number,
  pages: PrintOptions["pages"] = sheet.value.pages,
): Pick<Request<Printing>, "job" | "args"> | undefined {
  const { source, words, reading, file, board } = sheet.value;
  if (source === "board") {
    const options = { ...keyOptions(), pages };
    return board.text.trim() ? { job: "key", args: { board: board.text, options, format } } : undefined;
  }
  const options = { ...worksheetOptions(count), ...(!file && reading), pages };
  return (file ?? words.trim()) ? { job: "worksheet", args: { words: file ?? words, options, format } } : undefined;
}

/** The name says whether the file holds answers, so that the wrong one is not handed out. */
function fileNameOf(format: string, pages: PrintOptions["pages"]): string {
  const { title, source } = sheet.value;
  const typed = title.replace(/[^\p{L}\p{N}]+/gu, " ").trim();
  const name = typed.slice(0, 60) || (source === "words" ? "worksheets" : "board");
  const content = { puzzle: "", both: " with answers", key: " answers" }[pages ?? "both"];
  return `${name}${content}.${format}`;
}

/** Puzzles that have been handed out need their own keys, and only the old seed gives those. */
const shuffle = (): void => offerUndo("The puzzles have been shuffled.", sheet.discard({ seed: newSeed() }));

export function Worksheets(): JSX.Element {
  const state = sheet.value;
  const isWords = state.source === "words";
  const count = isWords ? Number(state.count) : 1;
  const isCountGood = Number.isInteger(count) && count >= 1 && count <= MOST_PUZZLES;
  const shown = requestFor("svg", isCountGood ? Math.min(count, Number(state.perPage)) : 1);
  const preview = useJob(shown?.job ?? "key", shown?.args, { channel: previews });
  const isReady = isCountGood && preview.outcome?.value !== undefined;

  const save =
    (format: "pdf" | "html", pages = state.pages) =>
    (): void => {
      const request = requestFor(format, count, pages);
      const name = fileNameOf(format, pages);
      if (request) void startDownload(name, { ...request, lexicon: lexicon.value }, preview.outcome?.notes);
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
            reading={state.reading}
            file={state.file}
            outcome={preview.outcome}
            placeholder="One on each line, or with commas between"
            onText={(words, reading) => sheet.update({ words, reading })}
            onFile={(file) => sheet.discard({ file })}
          />
        )}
        {isWords ? <PuzzleFields /> : <KeyFields fault={preview.outcome?.fault} />}
        <PageFields />
      </section>
      <section class="stack" aria-label="The pages" aria-busy={preview.isBusy}>
        {shown && (
          <div class="actions">
            <button class="primary" disabled={!isReady} onClick={save("pdf")}>
              {count > 1 && isCountGood ? `Download ${counted(count, "puzzle")} as PDF` : "Download PDF"}
            </button>
            {state.pages !== "key" && (
              <button disabled={!isReady} onClick={save("html", "puzzle")}>
                As HTML, for pupils
              </button>
            )}
            {state.pages !== "puzzle" && (
              <button disabled={!isReady} onClick={save("html")}>
                HTML with answers
              </button>
            )}
            {isWords && <button onClick={shuffle}>Shuffle</button>}
          </div>
        )}
        {!isCountGood && (
          <p class="message error" role="alert">
            “Different puzzles” takes a whole number from 1 to {MOST_PUZZLES.toLocaleString("en")}.
          </p>
        )}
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
