// Loading a dictionary with the words that a user has added and banned.

import { type Bytes, type Gridlex, type LoadOptions, load } from "gridlex-wasm";
import { bytesOf } from "./jobs/context";
import type { Lexicon, Upload } from "./protocol";

/** House words are read on top of a dictionary, and none may be empty. This is the one word of a stand-in. */
const STAND_IN = "gridlexstandin";

function withReading(options: LoadOptions, { reading }: Upload): LoadOptions {
  return { ...options, ...reading, language: reading?.language ?? options.language };
}

async function asMain(list: Upload, options: LoadOptions): Promise<Gridlex> {
  const affixes = list.affixes && (await bytesOf(list.affixes));
  return load({ ...withReading(options, list), dictionary: await bytesOf(list), affixes });
}

/** One list, compiled by itself so that its encoding, column and affixes apply to no other. */
async function asHouseWords(list: Upload, options: LoadOptions): Promise<Bytes> {
  if (list.affixes) return (await asMain(list, options)).compile();
  const standIn = (await load({ language: options.language, dictionary: [STAND_IN] })).compile();
  const words = { dictionary: standIn, add: await bytesOf(list), exclude: standIn };
  return (await load({ ...withReading(options, list), ...words })).compile();
}

async function withFallbacks(list: Upload, options: LoadOptions): Promise<Bytes> {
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

async function merged(lists: Upload[] = [], options: LoadOptions): Promise<Bytes | undefined> {
  const compiled: Bytes[] = [];
  for (const list of lists) compiled.push(await withFallbacks(list, options));
  return compiled.length > 1 ? (await load({ dictionary: compiled })).compile() : compiled[0];
}

export async function loadLexicon(lexicon: Lexicon, options: LoadOptions): Promise<Gridlex> {
  const isAssumed = lexicon.language === "en" && !lexicon.isEnglishMeant;
  const named = { ...options, language: (!isAssumed && lexicon.language) || undefined };
  const add = await merged(lexicon.add, named);
  // A hidden row that was left out would let a banned word through.
  const exclude = await merged(lexicon.exclude, { ...named, hiddenRows: true });
  const house = { add, exclude };
  if (!lexicon.dictionary) return load({ ...named, ...house });
  return asMain(lexicon.dictionary, { ...named, ...house, skipNames: lexicon.skipNames });
}
