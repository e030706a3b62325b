// The files that are being made. Each comes whichever screen is open by then.

import { type ReadonlySignal, signal } from "@preact/signals";
import type { Note } from "gridlex-wasm";
import { background } from "../engine/channel";
import type { Request } from "../engine/protocol";
import { type Task, createTask } from "../engine/useJob";
import { guarded } from "./leaving";

export type FileJob = "print" | "findKey" | "verdictsAsFile" | "scoreRoundAsCsv" | "houseWordsAsText";

export interface Download {
  name: string;
  request: Request<FileJob>;
  task: ReadonlySignal<Task<FileJob>>;
  /** What the screen had said already. */
  known: Note[];
}

/** Those under way, and those that have something to tell. */
export const downloads = signal<Download[]>([]);

export function forget(download: Download): void {
  downloads.value = downloads.value.filter((other) => other !== download);
}

export function newsOf({ task, known }: Download): Note[] {
  return (task.value.outcome?.notes ?? []).filter((note) => !known.some(({ message }) => message === note.message));
}

export function save(content: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function startDownload(name: string, request: Request<FileJob>, known: Note[] = []): Promise<void> {
  const same = downloads.value.find((other) => JSON.stringify(other.request) === JSON.stringify(request));
  if (same?.task.value.isBusy) return;
  const download = { name, request, known, task: createTask<FileJob>(background) };
  downloads.value = [...downloads.value.filter((other) => other !== same), download];
  const outcome = await guarded(download.task.value.start(request));
  if (outcome?.value) save(outcome.value, name);
  if (!outcome || (outcome.value && newsOf(download).length === 0)) forget(download);
}
