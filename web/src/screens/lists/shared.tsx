// What checking a list and scoring a round have in common.

import type { Verdict } from "gridlex-wasm";
import type { JSX } from "preact";
import { background } from "../../engine/channel";
import type { Args } from "../../engine/protocol";
import { useTask } from "../../engine/useJob";
import { BoardText, Select } from "../../parts/controls";
import { download } from "../../parts/files";
import { Status } from "../../parts/Status";
import { GAMES } from "../../state/board";
import { lexicon } from "../../state/dictionary";
import { VERDICTS, number } from "../../wording";
import { lists } from "./state";

export function BoardFields({ label }: { label: string }): JSX.Element {
  const { board, rules } = lists.value;
  return (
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
  );
}

type CsvJob = "checkListAsCsv" | "scoreRoundAsCsv";

/** A heading, and a button that downloads all that the page shows a part of. */
export function CsvHeading<Name extends CsvJob>({
  title,
  job,
  args,
  name,
}: {
  title: string;
  job: Name;
  args: Args<Name>;
  name: string;
}): JSX.Element {
  const saving = useTask<Name>(background);
  const save = async (): Promise<void> => {
    const made: Blob | undefined = (await saving.start({ job, args, lexicon: lexicon.value }))?.value;
    if (made) download(made, name);
  };
  return (
    <>
      <div class="heading">
        <h2 aria-live="polite">{title}</h2>
        <button onClick={() => void save()}>Download CSV</button>
      </div>
      <Status of={{ ...saving, outcome: saving.outcome && { ...saving.outcome, notes: [] } }} doing="Making the file" />
    </>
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
