// Reading a picture into a board's text, and keeping the two in step.

import type { Corners } from "gridlex-wasm";
import { useEffect, useRef } from "preact/hooks";
import { Channel } from "../../engine/channel";
import { type Task, useTask } from "../../engine/useJob";
import { shapeOf } from "../../notation";
import { dictionary, lexicon } from "../../state/dictionary";
import { keepFile } from "../../state/files";
import { offerUndo, withdraw } from "../../state/notice";
import { type Checking, type PicturePlace, pictureTaker, pictures } from "../../state/pictures";
import { tilesOf } from "../boardEdits";

const INSET: Corners = [
  [0.1, 0.1],
  [0.9, 0.1],
  [0.9, 0.9],
  [0.1, 0.9],
];
const REPLACED = "The picture has taken the place of the board that you had.";

/** Downloading the reader must not hold up the solver. */
const readings = new Channel();

const written = (tile: string): string => ([...tile].length > 1 ? `[${tile}]` : tile);
const asText = (board: string[][]): string => board.map((row) => row.map(written).join("")).join("\n");
const bare = (tile = "."): string => tile.toLowerCase().replace(/[[\]()]|:.*/g, "");

/** The tiles that the text now has in the picture's cells, unless it has become another board. */
export function tilesNow({ board }: Checking, text: string): string[][] | undefined {
  const typed = tilesOf(text);
  const now = board.map((row, down) => row.map((_, across) => bare(typed[down]?.[across])));
  const read = board.flat();
  return 2 * now.flat().filter((tile, at) => tile === read[at]).length >= read.length ? now : undefined;
}

/** A new reading with the corrections of the old one, if it is of the same board. */
function corrected(board: string[][], old: Checking, text: string): string[][] | undefined {
  const now = tilesNow(old, text);
  if (!now || board.length !== now.length || board[0]?.length !== now[0]?.length || !tilesNow(old, asText(board))) return undefined;
  const tile = (read: string, down: number, across: number): string =>
    now[down]?.[across] === old.board[down]?.[across] ? read : (now[down]?.[across] ?? read);
  return board.map((row, down) => row.map((read, across) => tile(read, down, across)));
}

export interface Subject {
  place: PicturePlace;
  /** The board's text. */
  text: string;
  /** It is told whether the board is a new one, and gives what undoes the change. */
  onText: (text: string, isNew: boolean) => (() => void) | undefined;
}

interface Reader {
  task: Task<"readPicture">;
  keep: (state: Checking | null) => void;
  read: (state: Checking) => void;
}

export function usePicture(subject: Subject): Reader {
  const { place } = subject;
  const task = useTask<"readPicture">(readings);
  const newest = useRef(subject);
  newest.current = subject;
  const keep = (state: Checking | null): void => {
    if (!state) withdraw(REPLACED);
    pictures.update({ [place]: state });
  };

  async function read(state: Checking): Promise<void> {
    const before = pictures.value[place];
    keep(state);
    const args = { file: state.file, hints: { size: shapeOf(state.size), corners: state.frame } };
    const found = (await task.start({ job: "readPicture", lexicon: lexicon.value, args }))?.value;
    if (!found) return;
    const { text, onText } = newest.current;
    const kept = corrected(found.board, state, text);
    const undo = onText(asText(kept ?? found.board), !kept);
    keep({ ...state, doubt: undefined, ...found });
    if (kept || !undo || !text.trim() || text === asText(state.board)) return;
    withdraw(REPLACED);
    offerUndo(REPLACED, () => {
      undo();
      keep(before);
    });
  }

  useEffect(() => {
    pictureTaker.value = (picture) => {
      dictionary.show({ isEnglishMeant: false });
      scrollTo(0, 0);
      void keepFile(picture.name, picture).then((file) => read({ file, board: [], doubtful: [], corners: INSET, size: "" }));
    };
    // A reload may have cut its reading short.
    const unread = pictures.value[place];
    if (unread?.board.length === 0) void read(unread);
    return () => (pictureTaker.value = undefined);
    // eslint-disable-next-line react-hooks/exhaustive-deps
  }, [place]);
  return { task, keep, read: (state) => void read(state) };
}
