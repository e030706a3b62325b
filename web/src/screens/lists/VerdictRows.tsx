// One page of verdicts, under headings that sort.

import type { ComponentChildren, JSX } from "preact";
import type { Page, ShownRow } from "../../engine/jobs/verdicts";
import type { Column, Sort } from "../../engine/verdictTable";
import { FLAGS, VERDICTS, number, shortened } from "../../wording";
import { addFromRow, addedSingly, removeFromRow } from "./houseWords";

interface Heading {
  column: Column;
  label: string;
  isFigure?: boolean;
  cell: (row: ShownRow) => ComponentChildren;
}

interface Props {
  page: Page;
  sort?: Sort;
  onSort: (sort?: Sort) => void;
  /** Hears the folded word of a row that has been added to the house words. */
  onAdd: (word: string) => void;
}

const text = (value: string): JSX.Element => <bdi>{shortened(value)}</bdi>;

function headingsOf(page: Page, onAdd: Props["onAdd"]): Heading[] {
  const added = addedSingly();
  const verdict = (row: ShownRow): JSX.Element => (
    <div class="verdict">
      <span class={row.verdict === "valid" ? "good" : "bad"}>{row.isBanned ? "Banned" : VERDICTS[row.verdict]}</span>
      <AddButton row={row} isAdded={added.has(row.guess.toLowerCase())} onAdd={onAdd} />
    </div>
  );
  const flags = ({ flags = [] }: ShownRow): JSX.Element[] =>
    flags.map((flag) => (
      <span key={flag} class={`flag ${flag}`}>
        {FLAGS[flag]}
      </span>
    ));
  const points = ({ verdict, score = 0 }: ShownRow): string => (verdict === "valid" ? number(score) : "");
  const results: (Heading | false)[] = [
    { column: "guess", label: "Word", cell: ({ guess }) => text(guess) },
    page.unique && { column: "times", label: "Times", isFigure: true, cell: ({ times = 0 }) => number(times) },
    { column: "verdict", label: "Verdict", cell: verdict },
    page.score !== undefined && { column: "score", label: "Points", isFigure: true, cell: points },
    page.hasSuggestions && {
      column: "suggestions",
      label: "Suggestions",
      cell: ({ suggestions = [] }) => text(suggestions.join(", ")),
    },
    { column: "flags", label: "Flags", cell: flags },
  ];
  const own = page.ownColumns.map(({ index, heading }): Heading => ({
    column: index,
    // A column with no heading is known by its number.
    label: /^\d\d?$/.test(heading) ? `Column ${heading}` : shortened(heading),
    cell: ({ cells }) => text(cells?.[index] ?? ""),
  }));
  return [...results.filter((heading) => heading !== false), ...own];
}

/** A column sorts one way, then the other, and then gives back the list's own order. Figures start from the largest. */
function nextSort({ column, isFigure = false }: Heading, sort?: Sort): Sort | undefined {
  if (sort?.column !== column) return { column, isDescending: isFigure };
  return sort.isDescending === isFigure ? { column, isDescending: !isFigure } : undefined;
}

export function VerdictRows({ page, sort, onSort, onAdd }: Props): JSX.Element {
  const headings = headingsOf(page, onAdd);
  const orderOf = (column: Column): "ascending" | "descending" | undefined =>
    sort?.column === column ? (sort.isDescending ? "descending" : "ascending") : undefined;
  const looksOf = ({ column, isFigure }: Heading): string | undefined =>
    isFigure ? "figure" : typeof column === "number" ? "own" : undefined;
  return (
    <div class="verdicts">
      <table aria-label="Verdicts">
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading.column} scope="col" class={looksOf(heading)} aria-sort={orderOf(heading.column)}>
                <button onClick={() => onSort(nextSort(heading, sort))}>
                  <bdi>{heading.label}</bdi>
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {page.rows.map((row) => (
            <tr key={row.place}>
              {headings.map((heading) => (
                <td key={heading.column} class={looksOf(heading)}>
                  {heading.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface AddProps extends Pick<Props, "onAdd"> {
  row: ShownRow;
  isAdded: boolean;
}

function AddButton({ row, isAdded, onAdd }: AddProps): JSX.Element | null {
  if (!isAdded && !row.canBeAdded) return null;
  const onClick = ({ detail: clicks }: MouseEvent): void => {
    // The second click of a pair would take the word out again.
    if (clicks > 1) return;
    onAdd(row.word);
    if (isAdded) removeFromRow(row.guess);
    else addFromRow(row.guess);
  };
  return (
    <button aria-label={`${isAdded ? "Added" : "Add"} ${row.guess}`} aria-pressed={isAdded} onClick={onClick}>
      {isAdded ? "Added" : "Add"}
    </button>
  );
}
