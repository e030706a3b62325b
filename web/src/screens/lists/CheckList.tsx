// A verdict on each word of a list.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Reading, Upload } from "../../engine/protocol";
import { useJob } from "../../engine/useJob";
import { Switch } from "../../parts/controls";
import { ListInput, ReadingFields } from "../../parts/files";
import { Status } from "../../parts/Status";
import { VERDICTS, counted, number } from "../../wording";
import { BoardFields, CsvHeading, VerdictTable } from "./shared";
import { lists } from "./state";

const file = signal<Upload | undefined>(undefined);
const reading = signal<Reading>({});

export function CheckList(): JSX.Element {
  const { guesses, lines, board, rules } = lists.value;
  const [verdict, setVerdict] = useState("");
  const args =
    (file.value ?? guesses.trim())
      ? { guesses: file.value ?? guesses, board: board.trim() && board, rules, lines, reading: reading.value }
      : undefined;
  const job = useJob("checkList", args);
  const result = job.outcome?.value;
  const group = result?.groups.find((group) => group.verdict === verdict);
  const valid = result?.groups.find((group) => group.verdict === "valid")?.count ?? 0;
  const onFile = (chosen?: Upload): void => {
    file.value = chosen;
    reading.value = {};
  };
  return (
    <div class="split">
      <section class="card stack" aria-label="The list">
        <ListInput
          label="Words to check"
          text={guesses}
          file={file.value}
          placeholder="Type or paste any number of words"
          onText={(guesses) => lists.update({ guesses })}
          onFile={onFile}
        />
        <ReadingFields outcome={job.outcome} value={reading.value} onChange={(value) => (reading.value = value)} />
        <Switch label="Each line is one entry" value={lines} onChange={(lines) => lists.update({ lines })} />
        <BoardFields label="Board (optional)" />
      </section>
      <section class="card stack" aria-label="Verdicts" aria-busy={job.isBusy}>
        {!args && (
          <div class="welcome">
            <h2>Which of these words count?</h2>
            <p>
              Give a list, to look up each word. Add a board, to see also whether each can be traced, and what it
              scores.
            </p>
          </div>
        )}
        <Status of={job} doing="Checking" />
        {args && result && (
          <>
            <CsvHeading
              title={`${number(valid)} of ${number(result.total)} valid${result.score === undefined ? "" : ` · ${counted(result.score, "point")}`}`}
              job="checkListAsCsv"
              args={args}
              name="verdicts.csv"
            />
            <div class="actions pills" role="group" aria-label="Show only one verdict">
              {result.groups.map((other) => (
                <button
                  key={other.verdict}
                  aria-pressed={other === group}
                  onClick={() => setVerdict(other === group ? "" : other.verdict)}
                >
                  {VERDICTS[other.verdict]} <strong>{number(other.count)}</strong>
                </button>
              ))}
            </div>
            <VerdictTable label="Verdicts" rows={(group ?? result).rows} total={group?.count ?? result.total} />
          </>
        )}
      </section>
    </div>
  );
}
