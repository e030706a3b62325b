// A judged list: its totals, its filters, one page of its rows, and its downloads.

import type { Note } from "gridlex-wasm";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ListArgs, Page, View } from "../../engine/jobs/verdicts";
import type { Filter } from "../../engine/verdictTable";
import { Select, Text } from "../../parts/controls";
import { lexicon } from "../../state/dictionary";
import { startDownload } from "../../state/downloads";
import { FLAGS, VERDICTS, counted, number } from "../../wording";
import { VerdictRows } from "./VerdictRows";

const NO_FILTER: Filter = { verdict: "", flag: "", text: "", pinned: [] };
export const WHOLE_LIST: View = { filter: NO_FILTER, page: 0 };

const FLAG_FILTERS: Record<Filter["flag"], string> = {
  "": "Any",
  ...FLAGS,
  "not familiar": "Not familiar",
  "not rude": "Not rude",
};
const FORMATS = { csv: "Download CSV", xlsx: "Download Excel" };
const WORKBOOK_ENDING = /\.(xls[xmb]?|ods)$/i;

interface Props {
  list: ListArgs;
  suggest: boolean;
  view: View;
  page: Page;
  notes: Note[];
  onView: (view: View) => void;
}

function headingOf({ counts, total, score, unique }: Page): string {
  const valid = counts.find(([verdict]) => verdict === "valid")?.[1] ?? 0;
  const share = `${number(valid)} of ${unique ? counted(total, "distinct word") : number(total)} valid`;
  return score === undefined ? share : `${share} · ${counted(score, "point")}`;
}

export function Verdicts(props: Props): JSX.Element {
  const { view, page, onView } = props;
  const { filter } = view;
  const top = useRef<HTMLDivElement>(null);
  const narrow = (change: Partial<Filter>): void =>
    onView({ ...view, filter: { ...filter, ...change, pinned: [] }, page: 0 });
  const pin = (word: string): void => onView({ ...view, filter: { ...filter, pinned: [...filter.pinned, word] } });
  const turnTo = (number: number): void => {
    onView({ ...view, page: number });
    top.current?.scrollIntoView({ block: "nearest" });
  };
  // The chosen verdict keeps its button when its last word has been added, so that it can be turned off.
  const isGone = filter.verdict !== "" && !page.counts.some(([verdict]) => verdict === filter.verdict);
  const counts: Page["counts"] = filter.verdict && isGone ? [...page.counts, [filter.verdict, 0]] : page.counts;
  return (
    <>
      <div class="heading">
        <h2 aria-live="polite">{headingOf(page)}</h2>
      </div>
      <div class="actions pills" role="group" aria-label="Show only one verdict">
        {counts.map(([verdict, count]) => (
          <button
            key={verdict}
            aria-pressed={verdict === filter.verdict}
            onClick={() => narrow({ verdict: verdict === filter.verdict ? "" : verdict })}
          >
            {VERDICTS[verdict]} <strong>{number(count)}</strong>
          </button>
        ))}
      </div>
      <div class="fields" ref={top}>
        <Text
          label="Find in the rows"
          placeholder="Any text"
          value={filter.text}
          onChange={(text) => narrow({ text })}
        />
        <Select label="Flag" value={filter.flag} choices={FLAG_FILTERS} onChange={(flag) => narrow({ flag })} />
      </div>
      <Downloads {...props} />
      {page.matching > 0 && (
        <VerdictRows page={page} sort={view.sort} onSort={(sort) => onView({ ...view, sort, page: 0 })} onAdd={pin} />
      )}
      {page.matching === 0 && page.total > 0 && (
        <p class="message">
          <span>No row passes the filter.</span>
          <button onClick={() => narrow(NO_FILTER)}>Show all rows</button>
        </p>
      )}
      {page.pageCount > 1 && <Pager page={page} onTurn={turnTo} />}
      {page.unique && page.ownColumns.length > 0 && (
        <p class="hint">Your columns are those of each word’s first row.</p>
      )}
      {page.wordless > 0 && (
        <p class="hint">
          Not shown: {counted(page.wordless, "row")} with no word to check. A download of all rows has{" "}
          {page.wordless > 1 ? "them" : "it"}.
        </p>
      )}
    </>
  );
}

function Downloads({ list, suggest, view, page, notes }: Props): JSX.Element {
  const [chosen, setChosen] = useState<"all" | "shown">("all");
  const isNarrowed = page.matching < page.total;
  const all = page.total === 1 ? "The one row" : `All ${number(page.total)} rows`;
  const shown = isNarrowed ? `Only the ${number(page.matching)} that the filter shows` : `${all}, as sorted here`;
  const hasChoice = page.matching > 0 && (isNarrowed || view.sort !== undefined);
  const isShown = hasChoice && chosen === "shown";
  const source = typeof list.guesses === "string" ? "" : list.guesses.name;
  const download = (format: keyof typeof FORMATS): void => {
    const stem = source.replace(/(\.tar)?\.\w+(\.gz)?$/i, "");
    const name = [stem, isShown && isNarrowed && "filtered", `verdicts.${format}`].filter(Boolean).join(" ");
    // A plain list has no columns to keep, and gets a row of headings instead.
    const keepColumns = page.ownColumns.length > 0 || page.wordless > 0;
    const args = { list: { ...list, keepColumns }, suggest, format, view: isShown ? view : undefined };
    void startDownload(name, { job: "verdictsAsFile", args, lexicon: lexicon.value }, notes);
  };
  const formats = WORKBOOK_ENDING.test(source) ? (["xlsx", "csv"] as const) : (["csv", "xlsx"] as const);
  return (
    <div class="downloads">
      <Select
        label="Rows to download"
        value={isShown ? "shown" : "all"}
        choices={hasChoice ? { all, shown } : { all }}
        onChange={setChosen}
      />
      {formats.map((format, index) => (
        <button key={format} class={index === 0 ? "primary" : undefined} onClick={() => download(format)}>
          {FORMATS[format]}
        </button>
      ))}
    </div>
  );
}

function Pager({ page, onTurn }: { page: Page; onTurn: (number: number) => void }): JSX.Element {
  const { first, rows, matching, pageNumber, pageCount } = page;
  const last = pageCount - 1;
  // A button that became disabled would drop the keyboard's focus.
  const button = (label: string, sign: string, target: number): JSX.Element => {
    const isIdle = target === pageNumber || target < 0 || target > last;
    return (
      <button aria-label={`${label} page`} aria-disabled={isIdle} onClick={() => isIdle || onTurn(target)}>
        {sign}
      </button>
    );
  };
  return (
    <div class="pager" role="group" aria-label="Pages">
      {button("First", "«", 0)}
      {button("Previous", "‹", pageNumber - 1)}
      <span aria-live="polite">
        {number(first + 1)}–{number(first + rows.length)} of {number(matching)}
      </span>
      {button("Next", "›", pageNumber + 1)}
      {button("Last", "»", last)}
    </div>
  );
}
