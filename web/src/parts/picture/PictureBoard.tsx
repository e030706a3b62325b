// A picture beside the board that was read from it, for the one to be checked against the other.

import type { Cell } from "gridlex-wasm";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { shapeOf } from "../../notation";
import { pictures, takePicture } from "../../state/pictures";
import { counted } from "../../wording";
import { Board, isSame } from "../Board";
import { withTileAt } from "../boardEdits";
import { Text } from "../controls";
import { Status } from "../Status";
import { Correction } from "./Correction";
import { Framed } from "./Framed";
import { boxAround, outlineOf, useAddress } from "./outlines";
import { type Subject, tilesNow, usePicture } from "./usePicture";

/** A board with more columns needs a phone's whole width. */
const MOST_NARROW = 6;

export function PictureBoard(subject: Subject): JSX.Element | null {
  const { place, text, onText } = subject;
  const { task, keep, read } = usePicture(subject);
  const checking = pictures.value[place];
  const address = useAddress(checking?.file);
  const [picked, pick] = useState<Cell | undefined>(undefined);
  useEffect(() => pick(undefined), [task.outcome, address]);
  const closer = useRef<HTMLButtonElement>(null);

  const now = checking && tilesNow(checking, text);
  if (!checking || !now) return null;
  const { board, corners, frame, size, doubt } = checking;
  const columns = board[0]?.length ?? 0;
  const doubtful = checking.doubtful.filter(([row, column]) => now[row]?.[column] === board[row]?.[column]);
  const others = doubtful.filter((cell) => !isSame(cell, picked));
  const tiles = now.map((row) => row.map((tile) => ({ text: tile, face: faceOf(tile), multipliers: [] })));
  const confirm = (): void => {
    keep({ ...checking, doubtful: others });
    pick(others[0]);
    if (others.length === 0) closer.current?.focus();
  };
  const close = (): void => {
    task.clear();
    keep(null);
  };
  const onSize = (typed: string): void => (shapeOf(typed) || !typed.trim() ? read : keep)({ ...checking, size: typed });
  const look = columns === 0 ? "" : columns > MOST_NARROW ? "large" : "narrow";

  return (
    <section class={`card picture ${look}`} aria-label="The picture and its board" aria-busy={task.isBusy}>
      <div class="heading">
        <div aria-live="polite">
          <h2>{columns === 0 ? "Your picture" : summary(doubtful.length, doubt)}</h2>
          {doubt && <p class="hint">In this picture {doubt}. Check its corners, and its rows and columns.</p>}
          {columns > 0 && <p class="hint">Tap a tile to correct it.{place === "solve" && " Multipliers are not read."}</p>}
        </div>
        <button ref={closer} onClick={close}>
          {doubtful.length > 0 || doubt || columns === 0 ? "Close" : "Done"}
        </button>
      </div>
      <Status of={{ ...task, retry: () => read(checking) }} doing="Reading the picture" />
      <div class="sides">
        {address && (
          <Framed
            key={address}
            address={address}
            corners={frame ?? corners}
            marked={(picked ? [picked] : doubtful).map((cell) => outlineOf(cell, board, corners))}
            onCorners={(moved) => read({ ...checking, frame: moved })}
          >
            <Text
              label="Rows and columns"
              placeholder={columns > 0 ? `${board.length}x${columns}` : "As in 4x4"}
              hint={size.trim() && !shapeOf(size) && "Write them as in 4x5."}
              value={size}
              onChange={onSize}
            />
          </Framed>
        )}
        {columns > 0 && (
          <div class="read">
            <Board {...{ tiles, doubtful }} label="The board as it was read" picked={picked && [picked]} picksHoles onPick={pick} />
          </div>
        )}
        {picked && (
          <Correction
            key={picked.join()}
            cell={picked}
            tile={now[picked[0]]?.[picked[1]] ?? "."}
            address={address}
            view={boxAround(outlineOf(picked, board, corners))}
            isLast={others.length === 0}
            onTile={(tile) => onText(withTileAt(text, picked, tile), false)}
            onDone={confirm}
          />
        )}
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
