// What passes between the page and its workers.

import type { ErrorKind, LoadOptions, Message, Note } from "gridlex-wasm";
import type { JOBS } from "./jobs";

/** How a user's file is read, where that cannot be detected. */
export interface Reading {
  column?: string;
  part?: string;
  encoding?: string;
  readAs?: LoadOptions["readAs"];
  /** That of a dictionary's list, once it is beyond doubt. */
  language?: string;
}

/** A user's file. Its content is kept under `id`, unless it was typed and so has `text`. */
export interface Upload {
  id: string;
  name: string;
  text?: string;
  reading?: Reading;
  /** For house words, other ways to read them that are tried in turn if the list is refused. */
  fallbacks?: Pick<Upload, "reading" | "affixes">[];
  /** The `.aff` file, if this is Hunspell's `.dic`. */
  affixes?: Upload;
}

/** A language's built-in dictionary or a user's own, with perhaps some words added and some banned. */
export interface Lexicon {
  language: string;
  /** Without this, English refuses a board or a list that looks like another language. */
  isEnglishMeant?: boolean;
  dictionary?: Upload;
  skipNames?: boolean;
  add?: Upload[];
  exclude?: Upload[];
}

export type JobName = keyof typeof JOBS;
export type Args<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1];
export type Value<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export interface Request<Name extends JobName = JobName> {
  job: Name;
  lexicon: Lexicon;
  args: Args<Name>;
}

export interface Order {
  request: Request;
  /** The content of the files that are only in the page's memory. */
  unsaved: Map<string, Blob>;
}

export interface Fault extends Pick<Message, "message" | "settings"> {
  kind: ErrorKind;
}

export type Outcome<Name extends JobName = JobName> = { notes: Note[] } & (
  { value: Value<Name>; fault?: undefined } | { value?: undefined; fault: Fault }
);

export type Report =
  /** Its downloads are over, so stopping it now would waste none. */
  { type: "started" } | { type: "progress"; share: number } | { type: "ended"; outcome: Outcome };
