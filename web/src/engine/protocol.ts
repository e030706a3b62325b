// What passes between the page and its workers.

import type { ErrorKind, Message, Note } from "gridlex-wasm";
import type { JOBS } from "./jobs";

/** A user's file. `id` tells it from another of the same name. */
export interface Upload {
  id: string;
  name: string;
  content: Blob;
}

/** How a user's file is read, where that cannot be detected. */
export interface Reading {
  column?: string;
  part?: string;
  encoding?: string;
  readAs?: string;
}

/** A list, and how it is read. */
export interface OwnWords {
  file: Upload;
  reading?: Reading;
}

/** A language's built-in dictionary or a user's own, with perhaps some words added and some banned. */
export interface Lexicon {
  language: string;
  dictionary?: OwnWords & { affixes?: Upload; skipNames?: boolean };
  add?: OwnWords;
  exclude?: OwnWords;
}

export type JobName = keyof typeof JOBS;
export type Args<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1];
export type Value<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export interface Request<Name extends JobName = JobName> {
  job: Name;
  lexicon: Lexicon;
  args: Args<Name>;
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
