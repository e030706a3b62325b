// The dictionary that every screen uses: a built-in language, or one of the user's own.

import { computed, effect } from "@preact/signals";
import type { Lexicon } from "../engine/protocol";
import { announce } from "./notice";
import { stored } from "./stored";

/** vite.config.ts reads these from the language folders. */
declare const BUILT_IN_LANGUAGES: Record<string, string>;
/** The name of each built-in language, by its code. */
export const LANGUAGES = BUILT_IN_LANGUAGES;
/** A built-in language, or the `id` of an own dictionary. */
export type Choice = string;

export interface OwnDictionary extends Lexicon {
  /** `own` for the first that was made here, then `own-2` and so on. */
  id: Choice;
  /** Tells it, in a link, from another device's. */
  tag: string;
}

export const isBuiltIn = (choice: Choice): boolean => Object.hasOwn(LANGUAGES, choice);

const preferred = navigator.languages.map((tag) => tag.slice(0, 2)).find(isBuiltIn);
const FIRST = { choice: (preferred ?? "en") as Choice, isEnglishMeant: false };
export const dictionary = stored("dictionary", FIRST, Object.keys(FIRST));
export const own = stored("own", {
  dictionaries: [] as OwnDictionary[],
  /** How many there have been, so that no `id` comes twice. */
  made: 0,
});

export const ownOf = (choice: Choice): OwnDictionary | undefined =>
  own.value.dictionaries.find(({ id }) => id === choice);

/** Nothing if it is an own dictionary that is gone. */
export const lexiconOf = (choice: Choice): Lexicon | undefined =>
  isBuiltIn(choice) ? { language: choice } : ownOf(choice);

export const lexicon = computed((): Lexicon => {
  const { choice, isEnglishMeant } = dictionary.value;
  return { language: "en", ...lexiconOf(choice), isEnglishMeant };
});
/** Whether it tells familiar words from bonus words. */
export const hasFamiliar = computed(() => !lexicon.value.dictionary);

/** Answers whether a board or a list is in English. An answer of English holds for this tab, until the next choice. */
export function answerLanguage(code: string): void {
  if (code === "en") dictionary.show({ isEnglishMeant: true });
  else choose(code);
}

export const choose = (choice: Choice): void => dictionary.update({ choice, isEnglishMeant: false });

/** What it is built on: a list or a language. */
export const baseOf = ({ dictionary: list, language }: Lexicon): string =>
  list?.name ?? LANGUAGES[language] ?? language;

/** The label of each choice. */
export const choices = computed((): Record<Choice, string> => {
  const { dictionaries } = own.value;
  const labels = dictionaries.map((one, index) => [
    one.id,
    dictionaries.length > 1 ? `My dictionary ${index + 1}: ${baseOf(one)}` : "My dictionary",
  ]);
  return { ...LANGUAGES, ...Object.fromEntries(labels) };
});

/** Says so whenever the chosen dictionary is gone, as when another tab has removed it. */
export function watchChoice(): void {
  effect(() => {
    if (lexiconOf(dictionary.value.choice)) return;
    dictionary.update({ choice: "en" });
    announce("Your own dictionary is no longer in this browser, so English is in use.");
  });
}
