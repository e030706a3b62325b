// Opening the own dictionary that an earlier version kept as one record of IndexedDB.

import { del, get } from "idb-keyval";
import type { Reading, Upload } from "../engine/protocol";
import { unsaved } from "../engine/shelf";
import { own } from "./dictionary";
import { keepFile } from "./files";

const OLD_KEY = "gridlex.own-dictionary";

interface OldList {
  file: { name: string; content: Blob };
  reading?: Reading;
}

interface OldDictionary {
  lexicon: { language: string; dictionary?: OldList; add?: OldList; exclude?: OldList };
}

async function moved({ file, reading }: OldList, language: string): Promise<Upload> {
  // That version applied no column or layout to a list that it kept uncompiled.
  const applied = { encoding: reading?.encoding, part: reading?.part, language };
  // It took what was not UTF-8 for Windows-1252, a .dic file for its stems, and "cat cats" for two words.
  const isUtf8 = !(await file.content.text().catch(() => "")).includes("\uFFFD");
  const decoded = isUtf8 ? applied : { ...applied, encoding: applied.encoding ?? "windows-1252" };
  const fallbacks: Upload["fallbacks"] = [{ reading: decoded }];
  const affixes = { id: "", name: "empty.aff", text: `SET ${isUtf8 ? "UTF-8" : "ISO8859-1"}\n` };
  if (/\.dic$/i.test(file.name)) fallbacks.push({ affixes });
  else if (/^[^.]*$|\.txt$/i.test(file.name)) fallbacks.push({ reading: { ...decoded, readAs: "words" } });
  // It passed over a part that the file did not have.
  if (applied.part) fallbacks.push(...fallbacks.map((way) => ({ ...way, reading: { ...(way.reading ?? applied), part: undefined } })));
  return { ...(await keepFile(file.name, file.content)), reading: applied, fallbacks };
}

export async function migrateOwnDictionary(): Promise<void> {
  const old = await (async () => get<OldDictionary>(OLD_KEY))().catch(() => undefined);
  if (!old) return;
  const { language, dictionary, add, exclude } = old.lexicon;
  const lists = {
    dictionary: dictionary && (await keepFile(dictionary.file.name, dictionary.file.content)),
    add: add && [await moved(add, language)],
    exclude: exclude && [await moved(exclude, language)],
  };
  // That version's links name the dictionary by no tag.
  const migrated = { id: "own", tag: "", language, ...lists };
  own.update(({ dictionaries, made }) => ({
    dictionaries: [migrated, ...dictionaries.filter(({ id }) => id !== migrated.id)],
    made: Math.max(made, 1),
  }));
  if (own.isSaved() && unsaved.size === 0) await del(OLD_KEY).catch(() => undefined);
}
