// The grid of a word search, and where the picked entry lies on it.

import type { Cell } from "gridlex-wasm";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Searched, Sought } from "../../engine/jobs/puzzles";
import { placeOf } from "../../parts/Board";
import { number, shortened } from "../../wording";
import { type Mark, MarkedBoard } from "./MarkedBoard";

/** puzzles.css has this many, so that words which touch can be told apart. */
const COLOURS = 5;

function marksOf({ paths, nearMiss }: Sought, look: string): Mark[] {
  if (nearMiss) return [{ path: nearMiss.path, look: `${look} near`, ring: nearMiss.cell }];
  return paths.map((path) => ({ path, look }));
}

function spanOf(path: Cell[]): string {
  const [first = [0, 0]] = path;
  const last = path.at(-1) ?? first;
  return path.length > 1 ? `from ${placeOf(first)} to ${placeOf(last)}` : `at ${placeOf(first)}`;
}

function whereIs({ paths, nearMiss }: Sought, place: number): string {
  const path = paths[place];
  const which = paths.length > 1 ? `(${number(place + 1)} of ${number(paths.length)}) ` : "";
  if (path) return `${which}is ${spanOf(path)}.`;
  if (!nearMiss) return "is not in the grid.";
  const { cell, found, wanted } = nearMiss;
  return `is missing. It would be there if ${placeOf(cell)} were ${wanted}, not ${found}.`;
}

export function SearchGrid({ searched, entry }: { searched: Searched; entry?: Sought }): JSX.Element {
  const { letters, entries, language } = searched;
  const [chosen, choose] = useState({ entry, place: 0 });
  const place = chosen.entry === entry ? chosen.place : 0;
  const path = entry?.paths[place];

  const marks = useMemo(() => {
    if (!entry) return entries.flatMap((one, index) => marksOf(one, `colour-${index % COLOURS}`));
    const others = entries.filter((one) => one !== entry && !one.nearMiss).flatMap((one) => marksOf(one, "faint"));
    const current = path ? [{ path, look: "picked current", ring: path[0] }] : [];
    return [...others, ...marksOf(entry, "picked"), ...current];
  }, [entries, entry, path]);

  // With nothing picked, the first missing entry is the one that wants attention.
  const told = entry ?? entries.find(({ paths }) => paths.length === 0);
  const size = `${number(letters.rows.length)} by ${number(letters.columns)}`;
  return (
    <section class="showing" aria-label="The grid">
      <MarkedBoard
        letters={letters}
        label={`The grid, ${size}, with ${entry ? shortened(entry.text) : "the words"} marked`}
        marks={marks}
        centre={path ? path[path.length >> 1] : told?.nearMiss?.cell}
      />
      <div class="caption">
        <p aria-live="polite">
          {told ? (
            <>
              <bdi lang={language}>{shortened(told.text)}</bdi> {whereIs(told, place)}
            </>
          ) : (
            "Pick a word to see its places."
          )}
        </p>
        {entry && entry.paths.length > 1 && (
          <button onClick={() => choose({ entry, place: (place + 1) % entry.paths.length })}>Next place</button>
        )}
      </div>
    </section>
  );
}
