// The word whose path is drawn: its score, and its meaning.

import type { Word } from "gridlex-wasm";
import type { JSX } from "preact";
import { background } from "../engine/channel";
import { useJob } from "../engine/useJob";
import { counted, spelled } from "../wording";
import { placeOf } from "./Board";

interface Props {
  word: Word;
  language: string;
  /** The definitions are a large download, so they wait until the user shows interest in a word. */
  isDefined: boolean;
  onDefine: () => void;
  /** Whether to say where it starts, because the board is not all in sight. */
  isPlaced?: boolean;
}

export function WordCard({ word, language, isDefined, onDefine, isPlaced }: Props): JSX.Element {
  const hasDefinitions = language === "en";
  const { outcome } = useJob("define", hasDefinitions && isDefined ? { word: word.word } : undefined, { channel: background, words: { language: "en" } });
  const known = outcome?.value?.word === word.word ? (outcome.value.definition ?? "No definition is at hand.") : "…";
  return (
    <div class="word-card">
      <h2 lang={language} dir="auto">
        {spelled(word)}
      </h2>
      <p class="facts">
        {counted(word.score, "point")}
        {word.familiar === false && " · bonus word"}
        {isPlaced && word.path[0] && ` · from ${placeOf(word.path[0])}`}
      </p>
      <p class="unseen">Path: {word.path.map(placeOf).join("; ")}.</p>
      <p class="meaning" aria-live="polite">
        {hasDefinitions && isDefined && (outcome?.fault ? "The definitions could not be downloaded." : known)}
        {hasDefinitions && !isDefined && (
          <button class="link" onClick={onDefine}>
            Show its meaning
          </button>
        )}
      </p>
    </div>
  );
}
