// Several players' lists for one board.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RoundArgs, RoundFile, Scores } from "../../engine/jobs/rounds";
import type { Outcome, Upload } from "../../engine/protocol";
import { useJob } from "../../engine/useJob";
import { Select, Switch, Text } from "../../parts/controls";
import { FileCard } from "../../parts/FileCard";
import { DropZone, FileButton, ListBox } from "../../parts/files";
import { Status } from "../../parts/Status";
import { lexicon } from "../../state/dictionary";
import { startDownload } from "../../state/downloads";
import { type Player, lists, optionsOf, withChange, without } from "../../state/lists";
import { offerUndo } from "../../state/notice";
import { newId } from "../../state/stored";
import { VERDICTS, counted, number, shortened, spelled } from "../../wording";
import { BoardFields } from "./BoardFields";

const PLACES = { "": "Automatic", one: "One player’s list", columns: "Columns", rows: "Rows" };

const nameOf = ({ name }: Player, index: number): string => name.trim() || `Player ${index + 1}`;

function argsOf(): RoundArgs | undefined {
  const { roundGame, players, roundFiles: files, keepShared } = lists.value;
  const { board } = roundGame;
  const named = players.map((player, index): [string, string] => [nameOf(player, index), player.guesses]);
  const typed = named.filter(([, guesses]) => guesses.trim());
  const isReady = board.trim() && typed.length + files.length > 0;
  return isReady ? { board, game: optionsOf(roundGame), keepShared, typed, files } : undefined;
}

/** A second copy of a player's list would cancel every word of the first, so it takes its place. */
function addFiles(added: Upload[]): void {
  const isRenewed = (old: Upload): boolean => added.some(({ name }) => name === old.name);
  const renewed = lists.value.roundFiles.find(isRenewed);
  const undo = lists.discard(({ roundFiles }) => ({
    roundFiles: [...roundFiles.filter((old) => !isRenewed(old)), ...added],
  }));
  if (renewed) offerUndo(`The new ${renewed.name} has taken the place of the old one.`, undo);
}

export function ScoreRound(): JSX.Element {
  const args = argsOf();
  const job = useJob("scoreRound", args);
  const { outcome } = job;
  const scores = outcome?.value;
  const download = (args: RoundArgs): void =>
    void startDownload("round.csv", { job: "scoreRoundAsCsv", args, lexicon: lexicon.value }, outcome?.notes);
  return (
    <div class="split">
      <section class="card stack" aria-label="The round">
        <BoardFields label="Board" field="roundGame" fault={outcome?.fault} />
        <DropZone onFiles={addFiles}>
          <div class="stack">
            <TypedPlayers />
            {lists.value.roundFiles.map((file) => (
              <PlayersFile key={file.id} file={file} outcome={outcome} />
            ))}
            <p class="hint">
              You can also drop a spreadsheet of the round here, or a file for each player, or{" "}
              <FileButton label="choose files" class="link" multiple onFiles={addFiles} />.
            </p>
          </div>
        </DropZone>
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
        {args && scores && (
          <div class="heading">
            <h2>Scores</h2>
            <button onClick={() => download(args)}>Download CSV</button>
          </div>
        )}
        {scores && <Ranking scores={scores} />}
      </section>
    </div>
  );
}

function PlayersFile({ file, outcome }: { file: RoundFile; outcome?: Outcome }): JSX.Element {
  const edit = (change: Partial<RoundFile>): void =>
    lists.update(({ roundFiles }) => ({ roundFiles: withChange(roundFiles, file.id, change) }));
  const remove = (): void => {
    const undo = lists.discard(({ roundFiles }) => ({ roundFiles: without(roundFiles, file.id) }));
    offerUndo(`Removed ${file.name}.`, undo);
  };
  return (
    <FileCard file={file} outcome={outcome} isAmongOthers onReading={(reading) => edit({ reading })} onRemove={remove}>
      {!/\.txt$/i.test(file.name) && (
        <Select
          label="Players are in"
          value={file.playersIn ?? ""}
          choices={PLACES}
          onChange={(place) => edit({ playersIn: place || undefined })}
        />
      )}
    </FileCard>
  );
}

function TypedPlayers(): JSX.Element {
  const add = (): void =>
    lists.update(({ players }) => ({ players: [...players, { id: newId(), name: "", guesses: "" }] }));
  return (
    <>
      {lists.value.players.map((player, index) => (
        <TypedPlayer key={player.id} player={player} index={index} />
      ))}
      <div>
        <button onClick={add}>Add a player</button>
      </div>
    </>
  );
}

function TypedPlayer({ player, index }: { player: Player; index: number }): JSX.Element {
  const edit = (change: Partial<Player>): void =>
    lists.update(({ players }) => ({ players: withChange(players, player.id, change) }));
  const remove = (): void => {
    const undo = lists.discard(({ players }) => ({ players: without(players, player.id) }));
    if (player.name || player.guesses) offerUndo(`Removed ${nameOf(player, index)}.`, undo);
  };
  const onFile = (file: Upload): void => {
    addFiles([file]);
    edit({ guesses: "" });
  };
  return (
    <div class="player">
      <Text
        label={`Name of player ${index + 1}`}
        isLabelHidden
        placeholder={`Player ${index + 1}`}
        value={player.name}
        onChange={(name) => edit({ name })}
      />
      <button aria-label={`Remove player ${index + 1}`} onClick={remove}>
        Remove
      </button>
      <ListBox
        label={`Words of player ${index + 1}`}
        isLabelHidden
        placeholder="Their words"
        rows={2}
        value={player.guesses}
        fileName={`${nameOf(player, index)}.txt`}
        onChange={(guesses) => edit({ guesses })}
        onFile={onFile}
      />
    </div>
  );
}

function Ranking({ scores }: { scores: Scores }): JSX.Element {
  const [opened, setOpened] = useState<string[]>([]);
  const toggle = (name: string, isOpen: boolean): void =>
    setOpened((names) => [...names.filter((other) => other !== name), ...(isOpen ? [name] : [])]);
  return (
    <>
      <ol class="ranking">
        {scores.players.map(({ name, rank, score, validCount, ...guesses }) => (
          <li key={name}>
            <details onToggle={(event) => toggle(name, event.currentTarget.open)}>
              <summary>
                <span class={rank === 1 ? "rank first" : "rank"}>{rank}</span>
                <span class="who">
                  <bdi>{name}</bdi>
                  <small>
                    {number(validCount)} of {counted(guesses.guessCount, "word")} scored
                  </small>
                </span>
                <strong>{counted(score, "point")}</strong>
              </summary>
              {opened.includes(name) && <PlayerWords name={name} {...guesses} />}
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

function PlayerWords(player: Pick<Scores["players"][number], "name" | "words" | "guessCount">): JSX.Element {
  const { name, words, guessCount } = player;
  return (
    <>
      <table aria-label={`The words of ${name}`}>
        <thead>
          <tr>
            <th>Word</th>
            <th>Verdict</th>
            <th class="figure">Points</th>
          </tr>
        </thead>
        <tbody>
          {words.map(({ word, spellings, verdict, score }, index) => (
            <tr key={index}>
              <td>
                <bdi>{shortened(spelled({ word, spellings }))}</bdi>
              </td>
              <td class={verdict === "valid" ? "good" : "bad"}>{VERDICTS[verdict]}</td>
              <td class="figure">{verdict === "valid" ? number(score) : ""}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {guessCount > words.length && (
        <p class="hint">
          These are the first {number(words.length)} of {number(guessCount)}. The CSV has them all.
        </p>
      )}
    </>
  );
}
