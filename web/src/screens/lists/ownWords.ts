// Making a user's words part of a dictionary. No list takes the place of another, but for a new copy of itself.

import { background } from "../../engine/channel";
import type { HouseUse, Lexicon, Reading, Upload } from "../../engine/protocol";
import { createTask } from "../../engine/useJob";
import { type OwnDictionary, baseOf, dictionary, isBuiltIn, lexicon, own, ownOf } from "../../state/dictionary";
import { keepFile } from "../../state/files";
import { guarded } from "../../state/leaving";
import { lists, withChange, without } from "../../state/lists";
import { offerUndo } from "../../state/notice";
import { newId, stored } from "../../state/stored";
import { TYPED_NAMES, changeDictionary, withAdded } from "./houseWords";

export type Use = "dictionary" | HouseUse;

/** What is chosen for one list, and for no other. */
export const NO_CHOICES = {
  reading: {} as Reading,
  /** A built-in one, `other` for that of `code`, or empty if none has been chosen. */
  language: "",
  code: "",
  /** Whether English was kept for a list that looks like another language. */
  isEnglishMeant: false,
  skipNames: false,
};

export const form = stored("own-form", { files: [] as Upload[], use: "dictionary" as Use, ...NO_CHOICES });

export const loading = createTask<"inspect" | "readHouseWords">(background);

export const isAffixes = ({ name }: Upload): boolean => /\.aff$/i.test(name);

/**
 * By default the language of the dictionary in use. The engine doubts only English, so under any other a new
 * dictionary's file has no language until one is chosen.
 */
export function languageFields(): { language: string; code: string } {
  if (form.value.language) return form.value;
  const { language } = lexicon.value;
  if (language !== "en" && form.value.use === "dictionary" && form.value.files.length > 0) return NO_CHOICES;
  return isBuiltIn(language) ? { language, code: "" } : { language: "other", code: language };
}

export function chosenLanguage(): string {
  const { language, code } = languageFields();
  return language === "other" ? code.trim().toLowerCase() : language;
}

/** The dictionary that house words go on top of: the one in use, or else the latest in their language. */
export function houseOf(language: string): OwnDictionary | undefined {
  const fitting = own.value.dictionaries.filter((one) => one.language === language);
  return fitting.find(({ id }) => id === dictionary.value.choice) ?? fitting.at(-1);
}

const isFile = ({ text, words }: Upload): boolean => text === undefined && words === undefined;

/** Whether it is a file of the same name, or typed words that include all of the old ones. */
function isNewCopy(list: Upload, old: Upload): boolean {
  if (list.text === undefined || old.text === undefined) return isFile(list) && isFile(old) && list.name === old.name;
  const wordsOf = (text: string): string[] => text.split(/[\s,;]+/).filter(Boolean);
  const words = new Set(wordsOf(list.text));
  return wordsOf(old.text).every((word) => words.has(word));
}

function targetOf(use: Use, list: Upload, language: string): OwnDictionary | undefined {
  if (use !== "dictionary") return houseOf(language);
  const isOlder = (one: OwnDictionary): boolean => one.dictionary !== undefined && isNewCopy(list, one.dictionary);
  return own.value.dictionaries.findLast((one) => one.language === language && isOlder(one));
}

function withList(base: Lexicon, use: Use, list: Upload, skipNames?: boolean): Lexicon {
  if (use === "dictionary") return { ...base, dictionary: list, skipNames };
  return { ...base, [use]: [...(base[use] ?? []).filter((old) => !isNewCopy(list, old)), list] };
}

function keep(use: Use, list: Upload, language: string, skipNames: boolean): void {
  const find = (): OwnDictionary | undefined => targetOf(use, list, language);
  const isReplacing = [find()?.[use] ?? []].flat().some((old) => isFile(old) && isNewCopy(list, old));
  const undo = changeDictionary(language, find, (old) => withList(old, use, list, skipNames));
  if (isReplacing) offerUndo(`The new ${list.name} has taken the place of the old one.`, undo);
}

/** Typed house words leave the form, and join the others that were given singly. */
async function readAndAdd(use: HouseUse, list: Upload, language: string): Promise<void> {
  const asked = { language, dictionary: houseOf(language)?.dictionary, add: [list] };
  const words = (await loading.value.start({ job: "readHouseWords", lexicon: asked, args: undefined }))?.value;
  if (!Array.isArray(words)) return;
  changeDictionary(
    language,
    () => houseOf(language),
    (old) => withAdded(old, use, words),
  );
  if (lists.value.ownWords !== list.text) return;
  lists.update({ ownWords: "" });
  form.update(NO_CHOICES);
}

async function readAndKeep(): Promise<void> {
  const { files, use, skipNames, isEnglishMeant } = form.value;
  const language = chosenLanguage();
  // The answer stays with the list, which would otherwise be asked about whenever it is loaded.
  const reading = { ...form.value.reading, language: isEnglishMeant && language === "en" ? "en" : undefined };
  const file = files.find((one) => !isAffixes(one));
  const name = use === "dictionary" ? "Your list" : TYPED_NAMES[use];
  const source = file ?? { id: newId(), name, text: lists.value.ownWords };
  const list = { ...source, reading, affixes: files.find(isAffixes) };
  if (!file && use !== "dictionary") return readAndAdd(use, list, language);
  const asked = withList(targetOf(use, list, language) ?? { language }, use, list, skipNames);
  // A compiled dictionary opens at once.
  const compile = use === "dictionary" && file !== undefined;
  const read = (await loading.value.start({ job: "inspect", lexicon: asked, args: { compile } }))?.value;
  if (!read || Array.isArray(read)) return;
  if (read.compiled) keep(use, await keepFile(list.name, read.compiled), read.language, false);
  else keep(use, list, read.language, skipNames);
}

/** A file that has been added or banned leaves the form, so that it is not then put to the opposite use. */
export function setUse(use: Use): void {
  const kept = own.value.dictionaries.flatMap((one) => [...(one.add ?? []), ...(one.exclude ?? [])]);
  const isKept = (file: Upload): boolean => kept.some(({ id }) => id === file.id);
  form.update(({ files }) => (files.some(isKept) ? { ...NO_CHOICES, use, files: [] } : { use }));
}

export const applyForm = (): void => void guarded(readAndKeep());

export function removeList({ id }: OwnDictionary, use: HouseUse, list: Upload): void {
  const undo = own.discard(({ dictionaries }) => ({
    dictionaries: withChange(dictionaries, id, { [use]: without(ownOf(id)?.[use] ?? [], list.id) }),
  }));
  offerUndo(`Removed ${list.name}.`, undo);
}

export function setListReading({ id }: OwnDictionary, use: HouseUse, list: Upload, reading: Reading): void {
  own.update(({ dictionaries }) => ({
    dictionaries: withChange(dictionaries, id, { [use]: withChange(ownOf(id)?.[use] ?? [], list.id, { reading }) }),
  }));
}

export function removeDictionary(removed: OwnDictionary): void {
  const { id, language } = removed;
  const wasInUse = dictionary.value.choice === id;
  if (wasInUse) dictionary.update({ choice: isBuiltIn(language) ? language : "en" });
  const undo = own.discard(({ dictionaries }) => ({ dictionaries: without(dictionaries, id) }));
  offerUndo(`Removed your dictionary (${baseOf(removed)}).`, () => {
    undo?.();
    if (wasInUse) dictionary.update({ choice: id });
  });
}
