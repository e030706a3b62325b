// Adding and removing single house words. Each change is made to the newest lists, so that no tab loses another's.

import type { HouseWord } from "../../engine/jobs/dictionaries";
import type { HouseUse, Upload } from "../../engine/protocol";
import { type Choice, type OwnDictionary, dictionary, lexicon, own, ownOf } from "../../state/dictionary";
import { withChange } from "../../state/lists";
import { offerUndo } from "../../state/notice";
import { newId } from "../../state/stored";

/** The `id` of the one list, in each use, that holds the words which came from no file. */
const SINGLY = "words";
export const TYPED_NAMES: Record<HouseUse, string> = { add: "your added words", exclude: "your banned words" };

export const singlyGiven = (lists: Upload[] = []): string[] => lists.find(({ id }) => id === SINGLY)?.words ?? [];

/** Those of the dictionary in use, in small letters. */
export const addedSingly = (): Set<string> => new Set(singlyGiven(lexicon.value.add).map((word) => word.toLowerCase()));

/** Changes one of the user's dictionaries, or a new one if there is none to change, and puts it to use. */
export function changeDictionary(
  language: string,
  find: () => OwnDictionary | undefined,
  change: (old: OwnDictionary) => Partial<OwnDictionary>,
): (() => void) | undefined {
  let choice: Choice = "";
  const undo = own.discard(({ dictionaries, made }) => {
    const found = find();
    const target = found ?? { language, id: made === 0 ? "own" : `own-${made + 1}`, tag: newId() };
    choice = target.id;
    if (found) return { dictionaries: withChange(dictionaries, choice, change(found)) };
    return { dictionaries: [...dictionaries, { ...target, ...change(target) }], made: made + 1 };
  });
  dictionary.update({ choice });
  return undo;
}

/** An emptied list stays, since two tabs' changes merge word by word only within a list that both have. */
function withWords(target: OwnDictionary, use: HouseUse, words: string[]): Upload[] {
  const lists = target[use] ?? [];
  if (lists.some(({ id }) => id === SINGLY)) return withChange(lists, SINGLY, { words });
  // Their language is beyond doubt, and so is not asked about whenever they are loaded.
  return [...lists, { id: SINGLY, name: TYPED_NAMES[use], words, reading: { language: target.language } }];
}

export function withAdded(target: OwnDictionary, use: HouseUse, words: string[]): Partial<OwnDictionary> {
  return { [use]: withWords(target, use, [...new Set([...singlyGiven(target[use]), ...words])]) };
}

function editSaved(id: Choice, change: (old: OwnDictionary) => Partial<OwnDictionary>): (() => void) | undefined {
  return own.discard(({ dictionaries }) => ({
    dictionaries: dictionaries.map((one) => (one.id === id ? { ...one, ...change(one) } : one)),
  }));
}

export function addHouseWords(id: Choice, use: HouseUse, words: string[]): void {
  editSaved(id, (old) => withAdded(old, use, words));
}

/** A file's content stays as it came, so the word is noted as taken out of each. */
export function removeHouseWord(id: Choice, use: HouseUse, { word, spellings, entries }: HouseWord): void {
  const withoutIt = (list: Upload): Upload =>
    list.words
      ? { ...list, words: list.words.filter((entry) => !entries.includes(entry)) }
      : { ...list, removed: [...new Set([...(list.removed ?? []), word])] };
  const undo = editSaved(id, (old) => ({ [use]: old[use]?.map(withoutIt) }));
  offerUndo(`Removed ${spellings?.[0] ?? word}.`, undo);
}

/** The word goes on the dictionary that judged it: the user's own, or their house words on the built-in one. */
export function addFromRow(word: string): void {
  const { language } = lexicon.value;
  const isOnBuiltIn = (one: OwnDictionary): boolean => one.language === language && !one.dictionary;
  const find = (): OwnDictionary | undefined =>
    ownOf(dictionary.value.choice) ?? own.value.dictionaries.findLast(isOnBuiltIn);
  changeDictionary(language, find, (old) => withAdded(old, "add", [word]));
}

export function removeFromRow(word: string): void {
  const isOther = (entry: string): boolean => entry.toLowerCase() !== word.toLowerCase();
  editSaved(dictionary.value.choice, (old) => ({ add: withWords(old, "add", singlyGiven(old.add).filter(isOther)) }));
}
