// A verdict on each word of a list.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useJob } from "../../engine/useJob";
import { Switch } from "../../parts/controls";
import { ListInput } from "../../parts/files";
import { Status } from "../../parts/Status";
import { VERDICTS, counted, number } from "../../wording";
import { BoardFields, CsvHeading, VerdictTable } from "./shared";
import { listGame, lists } from "./state";

export function CheckList(): JSX.Element {
  const { guesses, guessFile, lines, board } = lists.value;
  const [verdict, setVerdict] = useState("");
  const args =
    (guessFile ?? guesses.trim())
      ? { guesses: guessFile ?? guesses, board: board.trim() && board, game: listGame(), lines }
      : undefined;
  const job = useJob("checkList", args);
  const result = job.outcome?.value;
  const group = result?.groups.find((group) => group.verdict === verdict);
  const valid = result?.groups.find((group) => group.verdict === "valid")?.count ?? 0;
  return (
    <div class="split">
      <section class="card stack" aria-label="The list">
        <ListInput
          label="Words to check"
          text={guesses}
          file={guessFile}
          outcome={job.outcome}
          placeholder="Type or paste any number of words"
          onText={(guesses) => lists.update({ guesses })}
          onFile={(guessFile) => lists.discard({ guessFile })}
        />
        <Switch label="Each line is one entry" value={lines} onChange={(lines) => lists.update({ lines })} />
        <BoardFields label="Board (optional)" outcome={job.outcome} />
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
              outcome={job.outcome}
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
