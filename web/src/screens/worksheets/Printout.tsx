// The pages as they will be printed, and the buttons that download them.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Channel } from "../../engine/channel";
import type { Matter } from "../../engine/jobs/printing";
import { type Job, useJob } from "../../engine/useJob";
import { Select } from "../../parts/controls";
import { Status } from "../../parts/Status";
import { lexicon } from "../../state/dictionary";
import { startDownload } from "../../state/downloads";
import { offerUndo } from "../../state/notice";
import { counted, number } from "../../wording";
import { type Printing, type Settings, newSeed } from "./state";

/** Its first job downloads the full module, which must not hold up the solver. */
const previews = new Channel();

export const usePreview = (matter: Matter | undefined): Job<"preview"> =>
  useJob("preview", matter, { channel: previews });

/** Nothing, unless it is a whole number from 1 to `most`. */
export function countOf(typed: string, most: number): number | undefined {
  const count = Number(typed);
  return Number.isInteger(count) && count >= 1 && count <= most ? count : undefined;
}

export function BadCount({ label, most }: { label: string; most: number }): JSX.Element {
  return (
    <p class="message error" role="alert">
      “{label}” takes a whole number from 1 to {number(most)}.
    </p>
  );
}

/** Puzzles that have been handed out need their own keys, and only the old seed gives those. */
export function Shuffle({ of }: { of: Settings<{ seed: number }> }): JSX.Element {
  const shuffle = (): void => offerUndo("The puzzles have been shuffled.", of.discard({ seed: newSeed() }));
  return <button onClick={shuffle}>Shuffle</button>;
}

interface Props {
  /** The whole of it. There is none while a field is wrong. */
  matter?: Matter;
  preview: Job<"preview">;
  state: Printing;
  /** The name of a file that has no title. */
  name: string;
  /** How many puzzles the button is to promise. */
  count?: number;
  /** Further buttons. */
  children?: ComponentChildren;
}

/** The name says whether the file holds answers, so that the wrong one is not handed out. */
function fileNameOf(title: string, usual: string, format: string, pages: Printing["pages"]): string {
  const typed = title.replace(/[^\p{L}\p{N}]+/gu, " ").trim();
  const content = { puzzle: "", both: " with answers", key: " answers" }[pages];
  return `${typed.slice(0, 60) || usual}${content}.${format}`;
}

export function Printout({ matter, preview, state, name, count = 1, children }: Props): JSX.Element {
  const shown = preview.outcome?.value;
  const isReady = matter !== undefined && shown !== undefined;
  const save =
    (format: "pdf" | "html", pages = state.pages) =>
    (): void => {
      if (!matter) return;
      const args = { matter: { ...matter, options: { ...matter.options, pages } }, format };
      const request = { job: "print" as const, args, lexicon: lexicon.value };
      void startDownload(fileNameOf(state.title, name, format, pages), request, preview.outcome?.notes);
    };
  return (
    <>
      <div class="actions">
        <button class="primary" disabled={!isReady || shown.unprintable !== undefined} onClick={save("pdf")}>
          {count > 1 ? `Download ${counted(count, "puzzle")} as PDF` : "Download PDF"}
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
        {children}
      </div>
      {shown?.unprintable && (
        <p class="message error" role="alert">
          A PDF cannot print “{shown.unprintable}”. Take it out, or download HTML and print that.
        </p>
      )}
      <Status of={preview} doing="Laying out the pages" />
      {shown && matter && "lists" in matter && <Spreads pages={shown.pages} />}
      {shown && !(matter && "lists" in matter) && shown.pages.map((page, at) => <Page key={at} page={page} at={at} />)}
    </>
  );
}

/** A book lies open, with its odd pages on the right. */
function Spreads({ pages }: { pages: Blob[] }): JSX.Element {
  const [wanted, turnTo] = useState(2);
  const last = Math.floor(pages.length / 2);
  const spread = Math.min(wanted, last);
  const pagesOf = (at: number): number[] => [2 * at - 1, 2 * at].filter((page) => page >= 0 && page < pages.length);
  const nameOf = (at: number): string => {
    const numbers = pagesOf(at).map((page) => page + 1);
    return `${numbers.length > 1 ? "Pages" : "Page"} ${numbers.join("–")} of ${pages.length}`;
  };
  return (
    <>
      <div class="turner">
        <button disabled={spread === 0} onClick={() => turnTo(spread - 1)}>
          Back
        </button>
        <Select<string>
          label="Pages in view"
          isLabelHidden
          value={String(spread)}
          choices={Object.fromEntries(Array.from({ length: last + 1 }, (_, at) => [at, nameOf(at)]))}
          onChange={(at) => turnTo(Number(at))}
        />
        <button disabled={spread === last} onClick={() => turnTo(spread + 1)}>
          Next
        </button>
      </div>
      <div class="spread">{pagesOf(spread).map((at) => pages[at] && <Page key={at % 2} page={pages[at]} at={at} />)}</div>
    </>
  );
}

function Page({ page, at }: { page: Blob; at: number }): JSX.Element {
  const [address, setAddress] = useState<string | undefined>(undefined);
  useEffect(() => {
    const made = URL.createObjectURL(page);
    setAddress(made);
    return () => URL.revokeObjectURL(made);
  }, [page]);
  return <img class={at % 2 ? "preview" : "preview right"} src={address} alt={`Page ${at + 1}, as it will be printed`} />;
}
