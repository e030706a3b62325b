// Loading a dictionary with the words that a user has added and banned.

import { type Gridlex, GridlexError, type LoadOptions, load } from "gridlex-wasm";
import { type Context, bytesOf } from "./jobs/context";
import type { Lexicon, Upload } from "./protocol";

/** House words are read on top of a dictionary, and none may be empty. This is the one word of a stand-in. */
const STAND_IN = "gridlexstandin";

export type Loaded = Pick<Context, "gridlex" | "house">;

function withReading(options: LoadOptions, { reading }: Upload): LoadOptions {
  return { ...options, ...reading, language: reading?.language ?? options.language };
}

async function asMain(list: Upload, options: LoadOptions): Promise<Gridlex> {
  const affixes = list.affixes && (await bytesOf(list.affixes));
  return load({ ...withReading(options, list), dictionary: await bytesOf(list), affixes });
}

/** One list, read by itself so that its encoding, column and affixes apply to no other. */
async function asHouseWords(list: Upload, options: LoadOptions): Promise<Gridlex> {
  if (list.affixes) return asMain(list, options);
  const standIn = (await load({ language: options.language, dictionary: [STAND_IN] })).compile();
  const words = { dictionary: standIn, add: list.words ?? (await bytesOf(list)), exclude: standIn };
  return load({ ...withReading(options, list), ...words }).catch((fault: unknown) => {
    // The engine would blame the stand-in's removal, of which the user knows nothing.
    if (!(fault instanceof GridlexError && /`exclude` leaves no word/.test(fault.message))) throw fault;
    throw new DOMException(`${list.name}: there is no word in it; give words of letters alone`, "Empty");
  });
}

async function withFallbacks(list: Upload, options: LoadOptions): Promise<Gridlex> {
  const faults: unknown[] = [];
  for (const way of [{}, ...(list.fallbacks ?? [])]) {
    try {
      return await asHouseWords({ ...list, ...way }, options);
    } catch (fault) {
      faults.push(fault);
    }
  }
  throw faults[0];
}

/** Gives nothing if every word has been taken out. */
async function loadHouseList(list: Upload, options: LoadOptions): Promise<Gridlex | undefined> {
  const { words, removed = [] } = list;
  if (words?.length === 0) return undefined;
  const whole = await withFallbacks(list, options);
  const held = whole.lookUp(removed).filter(({ verdict }) => verdict === "valid");
  const exclude = [...new Set(held.map(({ word }) => word))];
  if (exclude.length === 0) return whole;
  return exclude.length < whole.dictionary.words ? load({ dictionary: whole.compile(), exclude }) : undefined;
}

async function merged(lists: Upload[] = [], options: LoadOptions): Promise<Gridlex | undefined> {
  const loaded: Gridlex[] = [];
  for (const list of lists) {
    const words = await loadHouseList(list, options);
    if (words) loaded.push(words);
  }
  return loaded.length > 1 ? load({ dictionary: loaded.map((words) => words.compile()) }) : loaded[0];
}

export async function loadLexicon(lexicon: Lexicon, options: LoadOptions): Promise<Loaded> {
  const isAssumed = lexicon.language === "en" && !lexicon.isEnglishMeant;
  const named = { ...options, language: (!isAssumed && lexicon.language) || undefined };
  const add = await merged(lexicon.add, named);
  // A hidden row that was left out would let a banned word through.
  const exclude = await merged(lexicon.exclude, { ...named, hiddenRows: true });
  const withHouse = { ...named, add: add?.compile(), exclude: exclude?.compile() };
  const { dictionary, skipNames } = lexicon;
  const gridlex = await (dictionary ? asMain(dictionary, { ...withHouse, skipNames }) : load(withHouse));
  return { gridlex, house: { add, exclude } };
}
