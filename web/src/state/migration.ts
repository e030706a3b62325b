// Opening what an earlier version stored.

import { del, get } from "idb-keyval";
import type { Reading, Upload } from "../engine/protocol";
import { unsaved } from "../engine/shelf";
import { own } from "./dictionary";
import { keepFile } from "./files";
import { type ListGame, NO_GAME, lists } from "./lists";
import { PREFIX } from "./stored";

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
  if (applied.part)
    fallbacks.push(...fallbacks.map((way) => ({ ...way, reading: { ...(way.reading ?? applied), part: undefined } })));
  return { ...(await keepFile(file.name, file.content)), reading: applied, fallbacks };
}

/** It was one record of IndexedDB. */
async function migrateOwnDictionary(): Promise<void> {
  const old = await (async () => get<OldDictionary>(OLD_KEY))().catch(() => undefined);
  if (!old) return;
  const { language, dictionary, add, exclude } = old.lexicon;
  const wordLists = {
    dictionary: dictionary && (await keepFile(dictionary.file.name, dictionary.file.content)),
    add: add && [await moved(add, language)],
    exclude: exclude && [await moved(exclude, language)],
  };
  // That version's links name the dictionary by no tag.
  const migrated = { id: "own", tag: "", language, ...wordLists };
  own.update(({ dictionaries, made }) => ({
    dictionaries: [migrated, ...dictionaries.filter(({ id }) => id !== migrated.id)],
    made: Math.max(made, 1),
  }));
  if (own.isSaved() && unsaved.size === 0) await del(OLD_KEY).catch(() => undefined);
}

/** The store reads only the fields that it has today, so this goes to the saved text. */
function oldGame(): ListGame | undefined {
  try {
    const saved = JSON.parse(localStorage.getItem(`${PREFIX}lists`) ?? "{}") as Partial<ListGame>;
    const { board, size = NO_GAME.size, rules = NO_GAME.rules } = saved;
    return typeof board === "string" ? { board, size, rules } : undefined;
  } catch {
    return undefined;
  }
}

/** Players had no id, and Check a list and Score a round had one board between them. */
function migrateLists(): void {
  const game = oldGame();
  if (!game) return;
  lists.update(({ guesses, guessFile, players, roundFiles }) => {
    const hasList = Boolean(guessFile ?? guesses.trim());
    const hasRound = roundFiles.length > 0 || players.some((player) => player.guesses.trim());
    // The board goes to the tool that has words for it, and to both if that does not decide.
    return {
      checkGame: hasList || !hasRound ? game : NO_GAME,
      roundGame: hasRound || !hasList ? game : NO_GAME,
      players: players.map((player, index) => ({ ...player, id: player.id || String(index) })),
    };
  });
}

export async function migrate(): Promise<void> {
  migrateLists();
  await migrateOwnDictionary();
}
