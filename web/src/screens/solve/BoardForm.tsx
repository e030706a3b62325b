// Where the board is typed, and its rules are chosen.

import type { JSX } from "preact";
import { foreground } from "../../engine/channel";
import type { Upload } from "../../engine/protocol";
import { isRun } from "../../engine/unfinished";
import { useTask } from "../../engine/useJob";
import { BoardText, More, Select, Switch } from "../../parts/controls";
import { DropZone, FileButton } from "../../parts/files";
import { Status } from "../../parts/Status";
import { CHOICES, SWITCHES, board, gameOf } from "../../state/board";
import { lexicon } from "../../state/dictionary";
import { announce } from "../../state/notice";

export function BoardForm(): JSX.Element {
  const state = board.value;
  const reading = useTask<"readBoard">(foreground);
  const onFiles = async ([file]: Upload[]): Promise<void> => {
    const outcome =
      file && (await reading.start({ job: "readBoard", lexicon: lexicon.value, args: { file, game: gameOf(state) } }));
    if (outcome?.value === undefined) return;
    const { text } = board.value;
    if (text.trim())
      announce("The file has taken the place of the board that you had.", {
        label: "Bring mine back",
        run: () => board.update({ text }),
      });
    board.update({ text: outcome.value });
  };
  const onType = (text: string): void => {
    if (reading.outcome) reading.clear();
    board.update({ text });
  };
  const changed = [state.min, state.q, state.moves, state.wrap, state.reuse, state.unlimited].filter(Boolean).length;
  return (
    <section class="card stack form" aria-label="The board and its rules">
      <div class="entry">
        <DropZone onFiles={(files) => void onFiles(files)}>
          <BoardText label="Board" value={state.text} onChange={onType} />
        </DropZone>
        <div class="stack">
          <Select
            label="Game"
            value={state.rules}
            choices={CHOICES.rules}
            onChange={(rules) => board.update({ rules })}
          />
          <Select<string>
            label="Size"
            value={isRun(state.text) ? state.side : ""}
            disabled={!isRun(state.text)}
            choices={CHOICES.side}
            onChange={(side) => board.update({ side })}
          />
        </div>
      </div>
      <Status of={reading} doing="Reading the file" />
      <More label={changed ? `Special tiles and house rules (${changed} changed)` : "Special tiles and house rules"}>
        <dl class="notation">
          <dt>/</dt>
          <dd>ends a row, as a new line or a space does</dd>
          <dt>.</dt>
          <dd>a hole, for boards of any shape</dd>
          <dt>?</dt>
          <dd>a blank, which is any letter</dd>
          <dt>[th]</dt>
          <dd>one tile of several letters</dd>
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
          <FileButton label="Open a board from a file" onFiles={(files) => void onFiles(files)} />
        </div>
      </More>
    </section>
  );
}
