// Runs one job at a time, away from the page.

import { GridlexError, type Hooks, type Note } from "gridlex-wasm";
import { JOBS } from "./jobs";
import type { Context } from "./jobs/context";
import { type Loaded, loadLexicon } from "./lexicon";
import type { Fault, Lexicon, Order, Outcome, Recall, Report, Request } from "./protocol";
import { unsaved } from "./shelf";

const PROGRESS_MS = 100;
/** Unpacking more words would be a noticeable pause. */
const MOST_UNPACKED = 600_000;

/** The engine is loaded again with one of these, once a file turns out to need it. */
const EXTRAS = ["archives", "pictures"] as const;
type Extra = (typeof EXTRAS)[number];

const send = (report: Report): void => postMessage(report);
let loaded: (Loaded & { key: string; notes: Note[]; isWarm?: boolean }) | undefined;
let isRecalled = false;

async function pause(): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve));
  if (isRecalled) throw new DOMException("stopped", "AbortError");
}

async function open(lexicon: Lexicon, extras: Extra[]): Promise<NonNullable<typeof loaded>> {
  const key = JSON.stringify(lexicon);
  if (loaded?.key !== key || extras.length > 0) {
    const notes: Note[] = [];
    const wanted = Object.fromEntries(extras.map((name) => [name, true]));
    const words = await loadLexicon(lexicon, { ...wanted, onNote: (note) => notes.push(note) });
    loaded = { ...words, key, notes };
  }
  return loaded;
}

async function run(request: Request, extras: Extra[] = []): Promise<Outcome> {
  const { job, lexicon, args } = request;
  const notes: Note[] = [];
  let reported = performance.now();
  const hooks: Hooks = {
    onNote(note) {
      if (!notes.some(({ message }) => message === note.message)) notes.push(note);
    },
    onProgress(done, total) {
      if (total === 0 || performance.now() - reported < PROGRESS_MS) return;
      reported = performance.now();
      send({ type: "progress", share: done / total });
    },
  };
  try {
    const { gridlex, house, notes: loadNotes } = await open(lexicon, extras);
    send({ type: "started" });
    const context: Context = { gridlex, house, hooks, pause, loadNotes, hasFamiliar: !lexicon.dictionary };
    return { notes, value: await JOBS[job](context, args as never) };
  } catch (error) {
    const fault = faultOf(error);
    const extra = EXTRAS.find((name) => fault.settings.includes(name) && !extras.includes(name));
    return extra ? run(request, [...extras, extra]) : { notes, fault };
  }
}

function faultOf(error: unknown): Fault {
  if (error instanceof GridlexError) {
    const { kind, message, settings, detail, location } = error;
    return { kind, message, settings, detail, line: location.line };
  }
  if (error instanceof DOMException) return { kind: "io", message: error.message, settings: [] };
  // The browser's own words, which may hold an address, are of use only to a developer.
  console.error(error);
  return { kind: "crash", message: "this could not be done; check the connection, and try again", settings: [] };
}

/** A batch has the engine unpack the dictionary, after which each solve is several times quicker. */
function warmUp(): void {
  if (!loaded || loaded.isWarm || loaded.gridlex.dictionary.words > MOST_UNPACKED) return;
  loaded.isWarm = true;
  loaded.gridlex.totals(Array<string>(500).fill("a"));
}

onmessage = async ({ data }: MessageEvent<Order | Recall>): Promise<void> => {
  isRecalled = data === "recall";
  if (data === "recall") return;
  data.unsaved.forEach((content, id) => unsaved.set(id, content));
  const outcome = await run(data.request);
  send({ type: "ended", outcome });
  if (data.request.job === "solve" && outcome.value) warmUp();
};
