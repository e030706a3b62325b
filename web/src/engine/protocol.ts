// What passes between the page and its workers.

import type { Detail, ErrorKind, LoadOptions, Message, Note } from "gridlex-wasm";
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

/** A user's list or file. Its content is kept under `id`, unless it has `text` or `words`. */
export interface Upload {
  id: string;
  name: string;
  text?: string;
  /** The house words that were given singly or typed. */
  words?: string[];
  /** The house words that have been taken out of it, folded. */
  removed?: string[];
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

export type HouseUse = "add" | "exclude";

export type JobName = keyof typeof JOBS;
export type Args<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1];
export type Value<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export interface Request<Name extends JobName = JobName> {
  job: Name;
  lexicon: Lexicon;
  args: Args<Name>;
  /** Names work that the worker keeps. A job that is no longer wanted is left to finish it for the next of that name. */
  sharedWork?: string;
}

export interface Order {
  request: Request;
  /** The content of the files that are only in the page's memory. */
  unsaved: Map<string, Blob>;
}

/** Tells a worker that its job is no longer wanted. Only a job that pauses hears it. */
export type Recall = "recall";

export interface Fault extends Pick<Message, "message" | "settings"> {
  kind: ErrorKind;
  detail?: Detail;
  /** From 1. */
  line?: number;
}

export type Outcome<Name extends JobName = JobName> = { notes: Note[] } & (
  { value: Value<Name>; fault?: undefined } | { value?: undefined; fault: Fault }
);

export type Report =
  /** Its downloads are over, so stopping it now would waste none. */
  { type: "started" } | { type: "progress"; share: number } | { type: "ended"; outcome: Outcome };
