// The dictionary that every screen uses: a built-in language, or the user's own.

import { computed, signal } from "@preact/signals";
import { del, get, set } from "idb-keyval";
import type { Lexicon } from "../engine/protocol";
import { announce } from "./notice";
import { stored } from "./stored";

export const LANGUAGES = { en: "English", fr: "Français", de: "Deutsch", es: "Español", nl: "Nederlands" };
export type Choice = keyof typeof LANGUAGES | "own";

export interface OwnDictionary {
  /** In all, with any built-in ones. */
  words: number;
  lexicon: Lexicon;
}

const OWN_KEY = "gridlex.own-dictionary";

const preferred = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => Object.hasOwn(LANGUAGES, code));
export const dictionary = stored<{ choice: Choice }>("dictionary", { choice: (preferred ?? "en") as Choice });
export const own = signal<OwnDictionary | undefined>(undefined);

/** Nothing if it is an own dictionary that is gone. */
export function lexiconOf(choice: Choice): Lexicon | undefined {
  return choice === "own" ? own.value?.lexicon : { language: choice };
}

export const lexicon = computed((): Lexicon => lexiconOf(dictionary.value.choice) ?? { language: "en" });
/** Whether it tells familiar words from bonus words. */
export const hasFamiliar = computed(() => !lexicon.value.dictionary);

/** Call this before anything is solved. */
export async function restoreOwn(): Promise<void> {
  own.value = await (async () => get<OwnDictionary>(OWN_KEY))().catch(() => undefined);
  if (!own.value && dictionary.value.choice === "own") {
    dictionary.update({ choice: "en" });
    announce("Your own dictionary is no longer in this browser, so English is in use. Add it again under Word lists.");
  }
}

export async function keepOwn(added: OwnDictionary): Promise<void> {
  own.value = added;
  dictionary.update({ choice: "own" });
  await (async () => set(OWN_KEY, added))().catch(() =>
    announce("This browser cannot save your dictionary, so it will not outlast a reload."),
  );
}

export async function forgetOwn(): Promise<void> {
  const language = own.value?.lexicon.language ?? "";
  if (dictionary.value.choice === "own")
    dictionary.update({ choice: Object.hasOwn(LANGUAGES, language) ? (language as Choice) : "en" });
  own.value = undefined;
  await (async () => del(OWN_KEY))().catch(() => undefined);
}
