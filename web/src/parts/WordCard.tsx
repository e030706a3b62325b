// The word whose path is drawn: its score, and its meaning.

import type { Word } from "gridlex-wasm";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { background } from "../engine/channel";
import { useJob } from "../engine/useJob";
import { counted, spelled } from "../wording";
import { placeOf } from "./Board";
import { emsOf } from "./fitting";

interface Props {
  word: Word;
  language: string;
  /** The definitions are a large download, so they wait until the user shows interest in a word. */
  isDefined: boolean;
  /** Whether to say where it starts, because the board is not all in sight. */
  isPlaced?: boolean;
  /** Those that it is among, to step through without scrolling. */
  words: Word[];
  onChoose: (word: string) => void;
}

export function WordCard({ word, language, isDefined, isPlaced, words, onChoose }: Props): JSX.Element {
  const hasDefinitions = language === "en";
  const { outcome, retry } = useJob("define", hasDefinitions && isDefined ? { word: word.word } : undefined, {
    channel: background,
    words: { language: "en" },
    // The next word needs the same download.
    kept: "definitions",
  });
  const about = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void about.current?.scrollTo(0, 0), [word.word]);
  const known = outcome?.value?.word === word.word ? (outcome.value.definition ?? "No definition is at hand.") : "…";
  const step = (by: number) => (): void => onChoose((words.at((words.indexOf(word) + by) % words.length) ?? word).word);
  return (
    <div class="word-card">
      <div class="name">
        <h2 lang={language} dir="auto" style={{ "--ems": emsOf(spelled(word)) }}>
          {spelled(word)}
        </h2>
      </div>
      <p class="unseen">Path: {word.path.map(placeOf).join("; ")}.</p>
      {/* It scrolls on a phone, where nothing may move as the words go by. */}
      <div ref={about} class="about" role="group" aria-label="About the word" tabIndex={0}>
        <p class="facts">
          {counted(word.score, "point")}
          {word.familiar === false && " · bonus word"}
          {isPlaced && word.path[0] && ` · from ${placeOf(word.path[0])}`}
        </p>
        <p class="meaning" aria-live="polite">
          {hasDefinitions && isDefined && (outcome?.fault ? "The definitions could not be downloaded. " : known)}
          {outcome?.fault && (
            <button class="link" onClick={retry}>
              Try again
            </button>
          )}
          {hasDefinitions && !isDefined && (
            <button class="link" onClick={() => onChoose(word.word)}>
              Show its meaning
            </button>
          )}
        </p>
      </div>
      <div class="steps">
        <button aria-label="Previous word" onClick={step(-1)}>
          ←
        </button>
        <button aria-label="Next word" onClick={step(1)}>
          →
        </button>
      </div>
    </div>
  );
}
