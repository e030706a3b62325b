// A picture beside the board that was read from it, for the one to be checked against the other.

import type { Cell, Corners } from "gridlex-wasm";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Channel } from "../../engine/channel";
import { useTask } from "../../engine/useJob";
import { dictionary, lexicon } from "../../state/dictionary";
import { keepFile } from "../../state/files";
import { offerUndo } from "../../state/notice";
import { type Checking, type PicturePlace, pictureTaker, pictures, takePicture } from "../../state/pictures";
import { counted } from "../../wording";
import { Board, isSame } from "../Board";
import { tilesOf, withTileAt } from "../boardEdits";
import { Text } from "../controls";
import { Status } from "../Status";
import { Correction } from "./Correction";
import { Framed } from "./Framed";

const INSET: Corners = [
  [0.1, 0.1],
  [0.9, 0.1],
  [0.9, 0.9],
  [0.1, 0.9],
];

/** Downloading the reader must not hold up the solver. */
const readings = new Channel();

const written = (tile: string): string => ([...tile].length > 1 ? `[${tile}]` : tile);
const bare = (tile = "."): string => tile.toLowerCase().replace(/[[\]()]|:.*/g, "");

function shapeOf(size: string): [number, number] | undefined {
  const [, rows, columns] = /^\s*(\d+)\s*[x×*]\s*(\d+)\s*$/i.exec(size) ?? [];
  return rows ? [Number(rows), Number(columns)] : undefined;
}

/** The tiles that the text now has in the picture's cells, unless it has become another board. */
function tilesNow({ board }: Checking, text: string): string[][] | undefined {
  const typed = tilesOf(text);
  const now = board.map((row, down) => row.map((_, across) => bare(typed[down]?.[across])));
  const read = board.flat();
  return 2 * now.flat().filter((tile, at) => tile === read[at]).length >= read.length ? now : undefined;
}

interface Props {
  place: PicturePlace;
  /** The board's text. */
  text: string;
  /** It is told whether the board is a new one, and gives what undoes the change. */
  onText: (text: string, isNew: boolean) => (() => void) | undefined;
}

export function PictureBoard({ place, text, onText }: Props): JSX.Element | null {
  const task = useTask<"readPicture">(readings);
  const [picked, pick] = useState<Cell | undefined>(undefined);
  const checking = pictures.value[place];
  const keep = (state: Checking | null): void => pictures.update({ [place]: state });
  const newest = useRef({ text, onText });
  newest.current = { text, onText };

  const read = async (state: Checking): Promise<void> => {
    pick(undefined);
    keep(state);
    const args = { file: state.file, hints: { size: shapeOf(state.size), corners: state.frame } };
    const found = (await task.start({ job: "readPicture", lexicon: lexicon.value, args }))?.value;
    if (!found) return;
    const isReplacing = newest.current.text.trim();
    const undo = newest.current.onText(found.board.map((row) => row.map(written).join("")).join("\n"), true);
    keep({ ...state, doubt: undefined, ...found });
    if (isReplacing && state.board.length === 0) offerUndo("The picture has taken the place of the board that you had.", undo);
  };
  useEffect(() => {
    pictureTaker.value = (picture) => {
      dictionary.show({ isEnglishMeant: false });
      scrollTo(0, 0);
      void keepFile(picture.name, picture).then((file) => read({ file, board: [], doubtful: [], corners: INSET, size: "" }));
    };
    // A reload may have cut its reading short.
    if (checking?.board.length === 0) void read(checking);
    return () => (pictureTaker.value = undefined);
    // eslint-disable-next-line react-hooks/exhaustive-deps
  }, [place]);

  const now = checking && tilesNow(checking, text);
  if (!checking || !now) return null;
  const { board, corners, frame, size, doubt } = checking;
  const doubtful = checking.doubtful.filter(([row, column]) => now[row]?.[column] === board[row]?.[column]);
  const tiles = now.map((row) => row.map((tile) => ({ text: tile, face: faceOf(tile), multipliers: [] })));
  const others = doubtful.filter((cell) => !isSame(cell, picked));
  const confirm = (): void => {
    keep({ ...checking, doubtful: others });
    pick(others[0]);
  };
  const close = (): void => {
    task.clear();
    keep(null);
  };
  const onSize = (typed: string): void => {
    const state = { ...checking, size: typed };
    if (shapeOf(typed)) void read(state);
    else keep(state);
  };

  return (
    <section class="card picture" aria-label="The picture and its board" aria-busy={task.isBusy}>
      <div class="heading">
        <div aria-live="polite">
          <h2>{board.length === 0 ? "Your picture" : summary(doubtful.length, doubt)}</h2>
          {doubt && <p class="hint">In this picture {doubt}. Drag the corners to the grid, or give its size.</p>}
          {board.length > 0 && <p class="hint">Tap a tile to correct it. Multipliers are not read.</p>}
        </div>
        <button onClick={close}>{doubtful.length > 0 || doubt || board.length === 0 ? "Close" : "Done"}</button>
      </div>
      <div class="sides">
        <Framed
          key={checking.file.id}
          {...{ corners, frame, picked }}
          file={checking.file}
          shape={[board.length, board[0]?.length ?? 0]}
          onCorners={(moved) => void read({ ...checking, frame: moved })}
        >
          <Text
            label="Rows and columns"
            placeholder={board[0] ? `${board.length}x${board[0].length}` : "As in 4x4"}
            value={size}
            onChange={onSize}
          />
        </Framed>
        <div class="stack">
          <Status of={{ ...task, retry: () => void read(checking) }} doing="Reading the picture" />
          {board.length > 0 && (
            <Board {...{ tiles, doubtful }} label="The board as it was read" picked={picked && [picked]} picksHoles onPick={pick} />
          )}
          {picked && (
            <Correction
              key={picked.join()}
              cell={picked}
              tile={now[picked[0]]?.[picked[1]] ?? "."}
              isLast={others.length === 0}
              onTile={(tile) => onText(withTileAt(text, picked, tile), false)}
              onDone={confirm}
            />
          )}
        </div>
      </div>
    </section>
  );
}

const faceOf = (tile: string): string => (tile === "ß" ? tile : tile.charAt(0).toUpperCase() + tile.slice(1));

function summary(doubtful: number, doubt?: string): string {
  if (doubtful > 0) return `Check ${counted(doubtful, "marked tile")}`;
  return doubt ? "Check the grid’s edges" : "Read from your picture";
}

/** A phone also gets a button that goes straight to its camera. */
export function PictureButtons(): JSX.Element {
  const onChange = ({ currentTarget: input }: Event & { currentTarget: HTMLInputElement }): void => {
    takePicture(input.files);
    input.value = "";
  };
  return (
    <div class="actions small picture-buttons">
      <label class="button file">
        <input type="file" class="unseen" accept="image/*" onChange={onChange} />
        Read a picture
      </label>
      <label class="button file camera">
        <input type="file" class="unseen" accept="image/*" capture="environment" onChange={onChange} />
        Take a photo
      </label>
    </div>
  );
}
