// Several players' lists for one board.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RoundArgs, Scores } from "../../engine/jobs/lists";
import type { Reading, Upload } from "../../engine/protocol";
import { useJob } from "../../engine/useJob";
import { Select, Switch, Text } from "../../parts/controls";
import { DropZone, FileButton, FileChip, ReadingFields } from "../../parts/files";
import { Status } from "../../parts/Status";
import { counted, number, spelled } from "../../wording";
import { BoardFields, CsvHeading, VerdictTable } from "./shared";
import { lists } from "./state";

const PLACES = { "": "Automatic", columns: "Columns", rows: "Rows" };
const TABLE_ENDINGS = /\.(csv|tsv|xlsx?|xlsm|ods)$/i;

const files = signal<Upload[]>([]);
const reading = signal<Reading>({});
const playersIn = signal<keyof typeof PLACES>("");

/** A spreadsheet on its own holds every player. Any other file is one player's list, under its name. */
const tableOf = ([first, ...others]: Upload[]): Upload | undefined =>
  first && others.length === 0 && TABLE_ENDINGS.test(first.name) ? first : undefined;

function argsOf(): RoundArgs | undefined {
  const { board, rules, players, keepShared } = lists.value;
  const typed = players.map(({ name, guesses }, index): [string, string] => [
    name.trim() || `Player ${index + 1}`,
    guesses,
  ]);
  const filed = files.value.map((file): [string, Upload] => [file.name.replace(/\.[^.]*$/, ""), file]);
  const [table, all] = [tableOf(files.value), [...typed.filter(([, guesses]) => guesses.trim()), ...filed]];
  const options = { rules, keepShared, playersIn: (table && playersIn.value) || undefined, ...reading.value };
  return board.trim() && all.length > 0 ? { board, players: table ?? all, options } : undefined;
}

export function ScoreRound(): JSX.Element {
  const args = argsOf();
  const job = useJob("scoreRound", args);
  const scores = job.outcome?.value;
  const table = tableOf(files.value);
  const setFiles = (chosen: Upload[]): void => {
    files.value = chosen;
    reading.value = {};
  };
  const onFiles = (added: Upload[]): void => setFiles(table ? added : [...files.value, ...added]);
  return (
    <div class="split">
      <section class="card stack" aria-label="The round">
        <BoardFields label="Board" />
        <DropZone onFiles={onFiles}>
          <div class="stack">
            {!table && <TypedPlayers />}
            {files.value.map((file) => (
              <FileChip
                key={file.id}
                name={file.name}
                onRemove={() => setFiles(files.value.filter((other) => other !== file))}
              />
            ))}
            <p class="hint">
              Or drop a spreadsheet of the round here, or a file for each player, or{" "}
              <FileButton label="choose files" class="link" multiple onFiles={onFiles} />.
            </p>
          </div>
        </DropZone>
        {table && (
          <Select
            label="Players are in"
            value={playersIn.value}
            choices={PLACES}
            onChange={(place) => (playersIn.value = place)}
          />
        )}
        <ReadingFields outcome={job.outcome} value={reading.value} onChange={(value) => (reading.value = value)} />
        <Switch
          label="Shared words score for everyone"
          value={lists.value.keepShared}
          onChange={(keepShared) => lists.update({ keepShared })}
        />
      </section>
      <section class="card stack" aria-label="Scores" aria-busy={job.isBusy}>
        {!args && (
          <div class="welcome">
            <h2>Who won?</h2>
            <p>Give the board and each player’s words. A word that two players found scores for neither.</p>
          </div>
        )}
        <Status of={job} doing="Scoring" />
        {args && scores && <CsvHeading title="Scores" job="scoreRoundAsCsv" args={args} name="round.csv" />}
        {scores && <Ranking scores={scores} />}
      </section>
    </div>
  );
}

function TypedPlayers(): JSX.Element {
  const { players } = lists.value;
  const edit = (index: number, change: Partial<(typeof players)[number]>): void =>
    lists.update({ players: players.map((player, other) => (other === index ? { ...player, ...change } : player)) });
  return (
    <>
      {players.map(({ name, guesses }, index) => (
        <div key={index} class="player">
          <Text
            label={`Name of player ${index + 1}`}
            isLabelHidden
            placeholder={`Player ${index + 1}`}
            value={name}
            onChange={(name) => edit(index, { name })}
          />
          <button
            aria-label={`Remove player ${index + 1}`}
            onClick={() => lists.update({ players: players.toSpliced(index, 1) })}
          >
            Remove
          </button>
          <Text
            label={`Words of player ${index + 1}`}
            isLabelHidden
            placeholder="Their words"
            rows={2}
            value={guesses}
            onChange={(guesses) => edit(index, { guesses })}
          />
        </div>
      ))}
      <div>
        <button onClick={() => lists.update({ players: [...players, { name: "", guesses: "" }] })}>Add a player</button>
      </div>
    </>
  );
}

function Ranking({ scores }: { scores: Scores }): JSX.Element {
  const [opened, setOpened] = useState<string[]>([]);
  const toggle = (name: string, isOpen: boolean): void =>
    setOpened((names) => [...names.filter((other) => other !== name), ...(isOpen ? [name] : [])]);
  return (
    <>
      <ol class="ranking">
        {scores.players.map(({ name, rank, score, words, validCount, guessCount }) => (
          <li key={name}>
            <details onToggle={(event) => toggle(name, event.currentTarget.open)}>
              <summary>
                <span class={rank === 1 ? "rank first" : "rank"}>{rank}</span>
                <span class="who">
                  <bdi>{name}</bdi>
                  <small>
                    {number(validCount)} of {counted(guessCount, "word")} scored
                  </small>
                </span>
                <strong>{counted(score, "point")}</strong>
              </summary>
              {opened.includes(name) && <VerdictTable label={`The words of ${name}`} rows={words} total={guessCount} />}
            </details>
          </li>
        ))}
      </ol>
      {scores.missedCount > 0 && <h3>The best of the {counted(scores.missedCount, "word")} that nobody found</h3>}
      <ul class="chips">
        {scores.missed.map((word) => (
          <li key={word.word}>
            {spelled(word)} <small>{number(word.score)}</small>
          </li>
        ))}
      </ul>
    </>
  );
}
