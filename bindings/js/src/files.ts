// Reading files: the package's own, and those that a caller gives.

import { type Detail, GridlexError } from "./errors.js";
import { XzReadableStream } from "./generated/xz.js";
import { FILES } from "./generated/files.js";

type Content = Uint8Array<ArrayBuffer>;

/** A download of which nothing has come for this long is given up, so that it can be tried again. */
const STALL_SECONDS = 20;

/** One of the package's files, by the name that the engine has for it. */
export async function packaged(name: string): Promise<Content> {
  const url = FILES[name];
  if (!url) throw new GridlexError({ kind: "io", message: `${name} is not in this package` });
  const detail = { type: "download", file: name } as const;
  const reading = url.protocol === "file:" ? readFile(url) : download(url);
  const packed = await reading.catch((cause: unknown) => {
    throw notRead(url.href, cause, detail);
  });
  try {
    const stream = new XzReadableStream(new Blob([packed]).stream());
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } catch (cause) {
    const message = `${url.href}: this is not the file that gridlex needs; check that the host serves it unchanged`;
    throw new GridlexError({ kind: "io", message, detail }, cause);
  }
}

async function download(url: URL): Promise<Content> {
  const stopper = new AbortController();
  let idleSeconds = 0;
  // Ticks are counted, since time that this thread spent on other work is not the host's fault.
  const watch = setInterval(() => {
    idleSeconds += 1;
    if (idleSeconds >= STALL_SECONDS) stopper.abort(new Error(`nothing came for ${STALL_SECONDS} seconds`));
  }, 1000);
  try {
    const reader = accepted(await fetch(url, { signal: stopper.signal })).body?.getReader();
    const chunks: Content[] = [];
    for (let next = await reader?.read(); next && !next.done; next = await reader?.read()) {
      chunks.push(next.value);
      idleSeconds = 0;
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  } finally {
    clearInterval(watch);
  }
}

async function readFile(url: URL): Promise<Content> {
  // Held in a variable, so that bundlers for the browser leave it alone.
  const module = "node:fs/promises";
  const files = (await import(/* @vite-ignore */ /* webpackIgnore: true */ module)) as {
    readFile(url: URL): Promise<Content>;
  };
  return files.readFile(url);
}

function accepted(response: Response): Response {
  if (!response.ok) throw new Error(`the host answered ${response.status}`);
  return response;
}

function notRead(address: string, cause: unknown, detail?: Detail): GridlexError {
  const reason = cause instanceof Error ? cause.message : String(cause);
  const message = `${address}: cannot be loaded (${reason}); check the address and the connection`;
  return new GridlexError({ kind: "io", message, detail }, cause);
}

async function read(source: URL | Response): Promise<Content> {
  try {
    if (source instanceof URL && source.protocol === "file:") return await readFile(source);
    const response = source instanceof URL ? await fetch(source) : source;
    return new Uint8Array(await accepted(response).arrayBuffer());
  } catch (cause) {
    throw notRead(source instanceof URL ? source.href : source.url, cause);
  }
}

export function needsWaiting(value: unknown): value is Blob | URL | Response {
  return value instanceof Blob || value instanceof URL || value instanceof Response;
}

/** The same arguments, with every file in them read. */
export async function withFilesRead(args: object): Promise<object> {
  const entries = Object.entries(args).map(async ([name, value]) => [name, await fileRead(value)]);
  return Object.fromEntries(await Promise.all(entries)) as object;
}

async function fileRead(value: unknown): Promise<unknown> {
  // A call may be made twice, and an iterator runs only once.
  if (isIterator(value)) return fileRead([...value]);
  // A book's lists are pairs, each of a title and perhaps a file or an iterator.
  const isUnread = (item: unknown): boolean => needsWaiting(item) || isIterator(item);
  const hasUnread = (item: unknown): boolean => isUnread(item) || (Array.isArray(item) && isUnread(item[1]));
  if (Array.isArray(value) && value.some(hasUnread)) return Promise.all(value.map(fileRead));
  if (!needsWaiting(value)) return value;
  if (value instanceof Blob)
    return { name: "name" in value ? value.name : "the file", bytes: await value.arrayBuffer() };
  const path = (value instanceof URL ? value.pathname : value.url).replace(/[?#].*/, "");
  return { name: path.split("/").pop() || "the file", bytes: await read(value) };
}

/** Whether it has items, and is neither an array nor a file's bytes. */
export function isIterator(value: unknown): value is Iterable<unknown> {
  const isObject = typeof value === "object" && value !== null;
  return isObject && Symbol.iterator in value && !Array.isArray(value) && !ArrayBuffer.isView(value);
}

/** The name and the content, if it is a file that has been read. */
export function asFile(value: unknown): [name: string, bytes: Uint8Array] | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  if (ArrayBuffer.isView(value)) return ["the file", new Uint8Array(value.buffer, value.byteOffset, value.byteLength)];
  if (value instanceof ArrayBuffer) return ["the file", new Uint8Array(value)];
  const file = "name" in value && "bytes" in value && asFile(value.bytes);
  return file ? [String(value.name), file[1]] : undefined;
}
