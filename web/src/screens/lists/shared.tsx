// What checking a list and scoring a round have in common.

import type { Verdict } from "gridlex-wasm";
import type { JSX } from "preact";
import type { Args, Outcome } from "../../engine/protocol";
import { BoardText, Select, ShapeField } from "../../parts/controls";
import { GAMES } from "../../state/board";
import { lexicon } from "../../state/dictionary";
import { startDownload } from "../../state/downloads";
import { VERDICTS, number } from "../../wording";
import { lists } from "./state";

type Said = Pick<Outcome, "fault" | "notes">;

export function BoardFields({ label, outcome }: { label: string; outcome?: Said }): JSX.Element {
  const { board, size, rules } = lists.value;
  return (
    <>
      <div class="entry">
        <BoardText label={label} value={board} onChange={(board) => lists.update({ board })} />
        <Select
          label="Game"
          value={rules}
          choices={GAMES}
          disabled={!board.trim()}
          onChange={(rules) => lists.update({ rules })}
        />
      </div>
      <ShapeField value={size} fault={outcome?.fault} onChange={(size) => lists.update({ size })} />
    </>
  );
}

interface CsvProps<Name extends "checkListAsCsv" | "scoreRoundAsCsv"> {
  title: string;
  job: Name;
  args: Args<Name>;
  name: string;
  outcome?: Said;
}

/** A heading, and a button that downloads all that the page shows a part of. */
export function CsvHeading(props: CsvProps<"checkListAsCsv"> | CsvProps<"scoreRoundAsCsv">): JSX.Element {
  const { title, job, args, name, outcome } = props;
  return (
    <div class="heading">
      <h2 aria-live="polite">{title}</h2>
      <button onClick={() => void startDownload(name, { job, args, lexicon: lexicon.value }, outcome?.notes)}>
        Download CSV
      </button>
    </div>
  );
}

interface Row {
  word: string;
  guess?: string;
  verdict: Verdict;
  score?: number;
}

export function VerdictTable({ rows, total, label }: { rows: Row[]; total: number; label: string }): JSX.Element {
  const hasScores = rows[0]?.score !== undefined;
  return (
    <>
      <table aria-label={label}>
        <thead>
          <tr>
            <th>Word</th>
            <th>Verdict</th>
            {hasScores && <th class="figure">Points</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ guess, word, verdict, score = 0 }, index) => (
            <tr key={index}>
              <td>
                <bdi>{(guess ?? word).slice(0, 200)}</bdi>
              </td>
              <td class={verdict === "valid" ? "good" : "bad"}>{VERDICTS[verdict]}</td>
              {hasScores && <td class="figure">{verdict === "valid" ? number(score) : ""}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {total > rows.length && (
        <p class="hint">
          These are the first {number(rows.length)} of {number(total)}. The CSV has them all.
        </p>
      )}
    </>
  );
}
