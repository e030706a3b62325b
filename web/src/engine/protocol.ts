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

/** A built-in language, with perhaps a user's own words in its place, beside it or taken from it. */
export interface Lexicon {
  language: string;
  own?: { use: "dictionary" | "add" | "exclude"; file: Upload; affixes?: Upload; reading?: Reading; skipNames?: boolean };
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
  | { value: Value<Name>; fault?: undefined }
  | { value?: undefined; fault: Fault }
);

export type Report =
  /** Its downloads are over, so stopping it now would waste none. */
  | { type: "started" }
  | { type: "progress"; share: number }
  | { type: "ended"; outcome: Outcome };
