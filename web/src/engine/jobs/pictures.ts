// Reading a board from a picture.

import type { Picture, ReadOptions } from "gridlex-wasm";
import type { Upload } from "../protocol";
import { type Context, bytesOf } from "./context";

export async function readPicture(
  { gridlex }: Context,
  { file, hints }: { file: Upload; hints: ReadOptions },
): Promise<Picture> {
  const { language } = gridlex.dictionary;
  // English may be only the default, so accents stay for the board's reader to question.
  const known = { language: language === "en" ? undefined : language, ...hints };
  // The page marks what is doubtful, so it needs no note.
  return gridlex.read(await bytesOf(file), { ...known, onNote: () => undefined });
}
