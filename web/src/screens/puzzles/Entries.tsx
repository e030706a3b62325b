// The entries of a word search, to pick among. They are radio buttons, and so one stop for the Tab key.

import type { JSX } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import type { Sought } from "../../engine/jobs/puzzles";
import { Text } from "../../parts/controls";
import { number, shortened } from "../../wording";

/** More on one page would make it slow. The filter reaches the rest. */
const MOST_LISTED = 200;
/** A shorter list is taken in at a glance, and needs no filter. */
const FEWEST_FILTERED = 40;

interface Props {
  entries: Sought[];
  language: string;
  picked?: string;
  onPick: (text: string | undefined) => void;
}

function remarkOn({ paths, nearMiss }: Sought): string {
  if (paths.length > 1) return `${number(paths.length)} places`;
  if (paths.length === 1) return "";
  return nearMiss ? "one letter off" : "missing";
}

export function Entries({ entries, language, picked, onPick }: Props): JSX.Element {
  const name = useId();
  const [typed, setTyped] = useState("");
  const hasFilter = entries.length >= FEWEST_FILTERED;
  const filter = hasFilter ? typed.trim().toLowerCase() : "";
  const matching = useMemo(() => entries.filter(({ text }) => text.toLowerCase().includes(filter)), [entries, filter]);
  return (
    <>
      {hasFilter && <Text label="Filter" value={typed} onChange={setTyped} />}
      <fieldset class="field">
        <legend class="unseen">The word to show</legend>
        <div class="entries">
          <label>
            <input type="radio" name={name} checked={picked === undefined} onChange={() => onPick(undefined)} />
            All words
          </label>
          {matching.slice(0, MOST_LISTED).map((entry) => (
            <label key={entry.text} class={entry.paths.length === 0 ? "missing" : undefined}>
              <input type="radio" name={name} checked={entry.text === picked} onChange={() => onPick(entry.text)} />
              <bdi lang={language}>{shortened(entry.text)}</bdi> <small>{remarkOn(entry)}</small>
            </label>
          ))}
        </div>
      </fieldset>
      {matching.length === 0 && filter && <p class="hint">No word has those letters.</p>}
      {matching.length > MOST_LISTED && (
        <p class="hint">
          These are the first {MOST_LISTED} of {number(matching.length)}. The filter reaches the others.
        </p>
      )}
    </>
  );
}
