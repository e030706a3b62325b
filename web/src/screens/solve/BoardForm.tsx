// Where the board is typed, and its rules are chosen.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { foreground } from "../../engine/channel";
import type { Fault, Upload } from "../../engine/protocol";
import { isRun } from "../../engine/unfinished";
import { createTask } from "../../engine/useJob";
import { BoardText } from "../../parts/BoardText";
import { More, Select, ShapeField, Switch } from "../../parts/controls";
import { FileCard } from "../../parts/FileCard";
import { DropZone, FileButton } from "../../parts/files";
import { GameSelect, RulesEditor } from "../../parts/GameFields";
import { PictureButtons } from "../../parts/picture/PictureBoard";
import { Status } from "../../parts/Status";
import { CHOICES, type Game, SWITCHES, board, gameOf, houseRulesOf, isShape } from "../../state/board";
import { answerLanguage, lexicon } from "../../state/dictionary";
import { offerUndo } from "../../state/notice";

const reading = createTask<"readBoard">(foreground);
/** A file that has not been read yet, perhaps for want of a choice. */
const unread = signal<Upload | undefined>(undefined);

/** The rules go with the text, so that a new tab starts with the two together. */
const setText = (text: string): (() => void) | undefined => board.discard({ ...board.value, text });

async function read(file = unread.value): Promise<void> {
  if (!file) return;
  unread.value = file;
  const args = { file, game: gameOf(board.value) };
  const text = (await reading.value.start({ job: "readBoard", lexicon: lexicon.value, args }))?.value;
  if (text === undefined) return;
  unread.value = undefined;
  const isReplacing = board.value.text.trim();
  const undo = setText(text);
  if (isReplacing) offerUndo("The file has taken the place of the board that you had.", undo);
}

/** Rows and columns that were given for another board are not this one's. */
function onFiles([file]: Upload[]): void {
  if (isShape(board.value.side)) board.update({ side: "" });
  void read(file);
}

function dropFile(): void {
  unread.value = undefined;
  reading.value.clear();
}

function onType(text: string): void {
  dropFile();
  setText(text);
}

/** A picture has a shape of its own. */
export function onPicture(text: string): (() => void) | undefined {
  dropFile();
  return board.discard({ ...board.value, text, side: "" });
}

/** The rules go with the text here too. */
const setGame = (change: Partial<Game>): (() => void) | undefined => board.discard({ ...board.value, ...change });

function onShape(side: string): void {
  board.update({ side });
  void read();
}

function onLanguage(code: string): void {
  answerLanguage(code);
  void read();
}

/** `fault` is that of solving the board. */
export function BoardForm({ fault }: { fault?: Fault }): JSX.Element {
  const state = board.value;
  const file = unread.value;
  const { outcome } = reading.value;
  const changed = Object.keys(houseRulesOf(state)).length;
  return (
    <section class="card stack form" aria-label="The board and its rules">
      <DropZone onFiles={onFiles}>
        <BoardText label="Board" value={state.text} fault={fault} onChange={onType}>
          <div class="stack">
            <GameSelect game={state} onChange={setGame} />
            <Select<string>
              label="Size"
              value={isRun(state.text) && !isShape(state.side) ? state.side : ""}
              disabled={!isRun(state.text)}
              choices={CHOICES.side}
              onChange={(side) => board.update({ side })}
            />
          </div>
        </BoardText>
      </DropZone>
      <PictureButtons />
      <RulesEditor game={state} onChange={setGame} />
      {state.rules === "own" && changed > 0 && <p class="hint">The house rules below overrule your own.</p>}
      <ShapeField value={isShape(state.side) ? state.side : ""} fault={outcome?.fault ?? fault} onChange={onShape} />
      {file && outcome?.fault && (
        <FileCard
          key={file.id}
          file={file}
          outcome={outcome}
          onReading={(reading) => void read({ ...file, reading })}
          onRemove={dropFile}
        />
      )}
      <Status of={{ ...reading.value, retry: () => void read() }} doing="Reading the file" onLanguage={onLanguage} />
      <More label={changed ? `Special tiles and house rules (${changed} changed)` : "Special tiles and house rules"}>
        <dl class="notation">
          <dt>/</dt>
          <dd>ends a row, as a new line or a space does</dd>
          <dt>.</dt>
          <dd>a hole, for boards of any shape</dd>
          <dt>?</dt>
          <dd>a blank, which is any letter</dd>
          <dt>[th]</dt>
          <dd>one tile of several letters; so is (th)</dd>
          <dt>[a/e]</dt>
          <dd>a tile that is either</dd>
          <dt>[re-]</dt>
          <dd>a tile that only starts a word</dd>
          <dt>[-ing]</dt>
          <dd>a tile that only ends one</dd>
          <dt>a:dl</dt>
          <dd>double letter in Ruzzle; also tl, dw and tw</dd>
        </dl>
        <div class="fields">
          <Select<string>
            label="Shortest word"
            value={state.min}
            choices={CHOICES.min}
            onChange={(min) => board.update({ min })}
          />
          <Select label="A lone Q is" value={state.q} choices={CHOICES.q} onChange={(q) => board.update({ q })} />
          <Select
            label="Moves"
            value={state.moves}
            choices={CHOICES.moves}
            onChange={(moves) => board.update({ moves })}
          />
        </div>
        <div class="switches">
          {(Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]).map((name) => (
            <Switch
              key={name}
              label={SWITCHES[name]}
              value={state[name]}
              onChange={(isOn) => board.update({ [name]: isOn })}
            />
          ))}
        </div>
        <div>
          <FileButton label="Open a board from a file" onFiles={onFiles} />
        </div>
      </More>
    </section>
  );
}
