// A WebAssembly module, and the way that calls go into it. `rust/lib.rs` is the other side.

import { encode, refuse } from "./arguments.js";
import { type Fault, GridlexError, type Note } from "./errors.js";
import { asFile, needsWaiting, packaged } from "./files.js";
import type * as Glue from "./generated/core.js";
import type { Hooks } from "./options.js";

/** The full one adds keys, worksheets and archives, and the last adds pictures to those. */
const SCRIPTS = {
  core: () => import("./generated/core.js"),
  full: () => import("./generated/full.js"),
  picture: () => import("./generated/picture.js"),
};
export type Module = keyof typeof SCRIPTS;

type Reply = { missing: string[] } | { notes: string[]; fault?: string; json?: string; value?: unknown };

/** What a smaller module says is missing when it meets one. */
export const ARCHIVES = "archives";
const PICTURES = "pictures";
export const DEFINITIONS = "en/definitions.txt";

const engines = new Map<Module, Promise<Engine>>();

export class Engine {
  private readonly downloads = new Map<string, Promise<void>>();

  private constructor(
    readonly module: Module,
    private readonly glue: typeof Glue,
  ) {}

  /** Each module is started once. */
  static of(module: Module): Promise<Engine> {
    return once(engines, module, async () => {
      const [imported, bytes] = await Promise.all([SCRIPTS[module](), packaged(`${module}.wasm`)]);
      const glue = imported as unknown as typeof Glue;
      await glue.default({ module_or_path: bytes }).catch((cause: unknown) => {
        const message = "WebAssembly with SIMD cannot start here; use a browser from 2023 or later, or Node 20";
        throw new GridlexError({ kind: "crash", message }, cause);
      });
      return new Engine(module, glue);
    });
  }

  /** Makes a call with the files that are at hand. JSON comes back as an array of its lines. */
  call(name: string, args: object): unknown {
    const reply = this.attempt(name, args);
    if (!("missing" in reply)) return result(reply, args);
    throw notLoaded(reply.missing);
  }

  /** The same, downloading whatever data the call turns out to need. */
  async callWhenReady(name: string, args: object): Promise<unknown> {
    for (;;) {
      const reply = this.attempt(name, args);
      if (!("missing" in reply)) return result(reply, args);
      if (reply.missing.some((name) => name === ARCHIVES || name === PICTURES)) throw notLoaded(reply.missing);
      await Promise.all(reply.missing.map((path) => this.download(path)));
    }
  }

  download(path: string): Promise<void> {
    return once(this.downloads, path, async () => this.glue.supply(path, await packaged(path)));
  }

  private attempt(name: string, args: object): Reply {
    const call = new this.glue.Call();
    const json = this.encode(args, call);
    const guarded = new GuardedHooks(args);
    let reply: Reply;
    try {
      reply = call.run(name, json, guarded.areWanted ? guarded : undefined) as Reply;
    } catch (cause) {
      const message = "gridlex ran out of memory, or has a bug; try less at a time, in a new page or worker";
      throw new GridlexError({ kind: "crash", message }, cause);
    }
    guarded.rethrow();
    return reply;
  }

  private encode(args: object, call: Glue.Call): string {
    const { Dictionary } = this.glue;
    let attached = 0;
    return encode(args, (value) => {
      if (needsWaiting(value)) {
        refuse("this call cannot wait for a file; give its bytes, as from `await file.arrayBuffer()`");
      }
      const file = asFile(value);
      if (file) call.attachFile(...file);
      else if (value instanceof Dictionary) call.attachDictionary(value);
      else return undefined;
      return { $attached: attached++ };
    });
  }
}

/** An exception must not pass through WebAssembly, so one from a hook cancels the call and is thrown after it. */
class GuardedHooks {
  private readonly thrown: unknown[] = [];

  constructor(private readonly hooks: Hooks) {}

  get areWanted(): boolean {
    return Boolean(this.hooks.onProgress ?? this.hooks.shouldStop);
  }

  isCancelled(): boolean {
    return Boolean(this.guard(() => this.hooks.shouldStop?.())) || this.thrown.length > 0;
  }

  progress(done: number, total: number): void {
    this.guard(() => this.hooks.onProgress?.(done, total));
  }

  rethrow(): void {
    if (this.thrown.length > 0) throw this.thrown[0];
  }

  private guard(hook: () => unknown): unknown {
    try {
      return this.thrown.length === 0 && hook();
    } catch (error) {
      return this.thrown.push(error);
    }
  }
}

function notLoaded(missing: string[]): GridlexError {
  const needing = (cause: string, option: string): GridlexError =>
    new GridlexError({ kind: "input", message: `${cause}; give load() the option \`${option}\``, settings: [option] });
  if (missing.includes(ARCHIVES)) return needing("the code for archives and workbooks is not loaded", "archives");
  if (missing.includes(PICTURES)) return needing("the reader of pictures is not loaded", "pictures");
  if (missing.includes(DEFINITIONS)) return needing("the definitions are not loaded", "definitions");
  return new GridlexError({
    kind: "input",
    message: `${missing.join(", ")} is not loaded; load() that dictionary first`,
  });
}

function result(reply: Exclude<Reply, { missing: string[] }>, { onNote }: Hooks): unknown {
  for (const note of reply.notes.map((json) => JSON.parse(json) as Note)) {
    if (onNote) onNote(note);
    else if (note.warning) console.warn(`gridlex: ${note.message}`);
  }
  if (reply.fault) throw new GridlexError(JSON.parse(reply.fault) as Fault);
  const lines = reply.json?.split("\n").filter(Boolean);
  return lines?.map((line): unknown => JSON.parse(line)) ?? reply.value;
}

/** Starts the work for a key unless it is under way or done. Work that fails can be tried again. */
export function once<Key, Value>(
  started: Map<Key, Promise<Value>>,
  key: Key,
  start: () => Promise<Value>,
): Promise<Value> {
  let work = started.get(key);
  if (!work) {
    work = start();
    started.set(key, work);
    work.catch(() => started.delete(key));
  }
  return work;
}
