// Keeping a user's files over a reload. A store holds only a file's name and id, and IndexedDB its content.

import { delMany, keys, set } from "idb-keyval";
import type { Upload } from "../engine/protocol";
import { FILE_PREFIX, unsaved } from "../engine/shelf";
import { guarded, setAtRisk } from "./leaving";
import { announce } from "./notice";
import { PREFIX, newId } from "./stored";

/** Every open tab holds a share of this lock. */
const OPEN_TABS = "gridlex.open";

/** The content is copied, since the original may be moved. */
export async function keepFile(name: string, content: Blob): Promise<Upload> {
  const id = newId();
  try {
    await guarded(content.arrayBuffer().then((bytes) => set(FILE_PREFIX + id, bytes)));
  } catch {
    unsaved.set(id, content);
    setAtRisk(unsaved, true);
    announce(`This browser would not save ${name}, so it lasts only while this tab is open.`);
  }
  return { id, name };
}

async function deleteUnused(): Promise<void> {
  const names = (await keys()).map(String).filter((key) => key.startsWith(FILE_PREFIX));
  // A puzzle's file is one tab's own.
  const stores = [localStorage, sessionStorage].flatMap((area) => Object.entries(area));
  const saved = stores.filter(([key]) => key.startsWith(PREFIX)).join();
  await delMany(names.filter((key) => !saved.includes(key.slice(FILE_PREFIX.length))));
}

/** Deletes the files that were removed, unless another tab is open and so could still undo that. */
export async function tidyFiles(): Promise<void> {
  const tidy = (): Promise<void> => deleteUnused().catch(() => undefined);
  // Only a secure page has locks.
  if (!isSecureContext) return tidy();
  try {
    await navigator.locks.request(OPEN_TABS, { ifAvailable: true }, (lock) => lock && tidy());
    navigator.locks.request(OPEN_TABS, { mode: "shared" }, () => new Promise(() => undefined)).catch(() => undefined);
  } catch {
    // A browser that refuses locks refuses storage too, so there is nothing to delete.
  }
}
