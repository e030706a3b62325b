// Runs one job at a time, away from the page.

import { type Gridlex, GridlexError, type Hooks, type Note, load } from "gridlex-wasm";
import { JOBS } from "./jobs";
import { type Context, bytesOf } from "./jobs/context";
import type { Fault, Lexicon, Outcome, Report, Request } from "./protocol";

const PROGRESS_MS = 100;
/** Unpacking more words would be a noticeable pause. */
const MOST_UNPACKED = 600_000;

const send = (report: Report): void => postMessage(report);
let loaded: { key: string; gridlex: Gridlex; notes: Note[]; isWarm?: boolean } | undefined;

async function open(lexicon: Lexicon, archives: boolean): Promise<NonNullable<typeof loaded>> {
  const key = JSON.stringify(lexicon);
  if (loaded?.key !== key || archives) {
    const { language, dictionary, add, exclude } = lexicon;
    const notes: Note[] = [];
    const words = {
      ...exclude?.reading,
      ...add?.reading,
      ...dictionary?.reading,
      skipNames: dictionary?.skipNames,
      dictionary: dictionary && (await bytesOf(dictionary.file)),
      affixes: dictionary?.affixes && (await bytesOf(dictionary.affixes)),
      add: add && (await bytesOf(add.file)),
      exclude: exclude && (await bytesOf(exclude.file)),
    };
    const gridlex = await load({
      language: language || undefined,
      ...words,
      archives,
      onNote: (note) => notes.push(note),
    });
    loaded = { key, gridlex, notes };
  }
  return loaded;
}

async function run(request: Request, archives = false): Promise<Outcome> {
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
    const { gridlex, notes: loadNotes } = await open(lexicon, archives);
    send({ type: "started" });
    const context: Context = { gridlex, hooks, loadNotes, hasFamiliar: !lexicon.dictionary };
    return { notes, value: await JOBS[job](context, args as never) };
  } catch (error) {
    const fault = faultOf(error);
    return fault.settings.includes("archives") && !archives ? run(request, true) : { notes, fault };
  }
}

function faultOf(error: unknown): Fault {
  if (error instanceof GridlexError) return { kind: error.kind, message: error.message, settings: error.settings };
  const isFile = error instanceof DOMException;
  const message = isFile
    ? "the file can no longer be read; choose it again"
    : `this could not be done (${String(error)}); check the connection, and try again`;
  return { kind: isFile ? "io" : "crash", message, settings: [] };
}

/** A batch has the engine unpack the dictionary, after which each solve is several times quicker. */
function warmUp(): void {
  if (!loaded || loaded.isWarm || loaded.gridlex.dictionary.words > MOST_UNPACKED) return;
  loaded.isWarm = true;
  loaded.gridlex.totals(Array<string>(500).fill("a"));
}

onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
  const outcome = await run(data);
  send({ type: "ended", outcome });
  if (data.job === "solve" && outcome.value) warmUp();
};
