// Errors and notes.

/** Where a fault is. `index` counts the boards of an array from 0, and the others count from 1. */
export interface Location {
  input?: string;
  line?: number;
  index?: number;
  row?: number;
  tile?: number;
  character?: number;
}

export interface Message {
  /** The place, the cause and the fix. It may quote the input, so show it as text. */
  message: string;
  /** The options that it names, each between backticks. */
  settings: string[];
  location: Location;
}

export interface Note extends Message {
  /** Whether the result may not be what was meant. */
  warning: boolean;
}

export type ErrorKind =
  /** A board, a list or an option is malformed or ambiguous. */
  | "input"
  /** A file could not be read or downloaded. */
  | "io"
  /** A compiled dictionary is damaged, or from a later gridlex. */
  | "dictionary"
  /** Something is too large. */
  | "limit"
  /** A search reached its step budget, so its answer is unknown. */
  | "budget"
  /** No board meets the constraints. */
  | "unmet"
  | "cancelled"
  /** The engine ran out of memory, or has a bug. Its memory is regained only with the page or worker. */
  | "crash";

export type Detail =
  | { type: "not-a-letter" | "missing-glyph"; character: string }
  | { type: "ragged-row"; expected: number; found: number }
  | { type: "no-shape"; tiles: number }
  /** The message has a line for each cause, below its first. */
  | { type: "failed-lists"; count: number }
  /** A picture has no grid. Or it is doubtful, and the message has its rows below its first line. */
  | { type: "no-grid" | "doubtful-picture" }
  /** One of the package's own files did not come whole. It is named as in `fr/words.glx` or `core.wasm`. */
  | { type: "download"; file: string }
  | { type: "wrong-language"; expected: string; found: string }
  | { type: "newer-format"; supported: number; found: number };

/** @internal */
export type Fault = Pick<Message, "message"> & Partial<Message> & { kind: ErrorKind; detail?: Detail | null };

/** What every call throws. */
export class GridlexError extends Error implements Message {
  override readonly name = "GridlexError";
  readonly kind: ErrorKind;
  readonly settings: string[];
  readonly location: Location;
  /** The facts, for faults that have any beyond their place. */
  readonly detail: Detail | undefined;

  /** @internal */
  constructor(fault: Fault, cause?: unknown) {
    super(fault.message, cause === undefined ? undefined : { cause });
    this.kind = fault.kind;
    this.settings = fault.settings ?? [];
    this.location = fault.location ?? {};
    this.detail = fault.detail ?? undefined;
  }
}
