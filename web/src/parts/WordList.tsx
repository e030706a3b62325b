// Words to choose among. It is one stop for the Tab key, and the arrow keys move within it.

import type { Word } from "gridlex-wasm";
import type { JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import { counted, number, spelled } from "../wording";

interface Props {
  label: string;
  words: Word[];
  language: string;
  chosen?: string;
  onChoose: (word: string) => void;
}

/** How many words on, or back, is the one below or above. A long word takes more of its row than the others. */
function stepToRow(options: HTMLElement[], current: number, way: 1 | -1): number {
  const { offsetTop = 0, offsetLeft = 0 } = options[current] ?? {};
  const onward = way > 0 ? options.slice(current + 1) : options.slice(0, current).reverse();
  const top = onward.find((option) => option.offsetTop !== offsetTop)?.offsetTop;
  const nearest = onward.filter((option) => option.offsetTop === top);
  nearest.sort((a, b) => Math.abs(a.offsetLeft - offsetLeft) - Math.abs(b.offsetLeft - offsetLeft));
  return nearest[0] ? options.indexOf(nearest[0]) - current : 0;
}

export function WordList({ label, words, language, chosen, onChoose }: Props): JSX.Element {
  const id = useId();
  const current = words.findIndex(({ word }) => word === chosen);

  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const options = [...event.currentTarget.children] as HTMLElement[];
    const steps: Record<string, number> = {
      ArrowRight: 1,
      ArrowLeft: -1,
      ArrowDown: stepToRow(options, current, 1),
      ArrowUp: stepToRow(options, current, -1),
      Home: -Infinity,
      End: Infinity,
      Enter: 0,
      " ": 0,
    };
    const step = steps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const next = Math.max(0, Math.min(current < 0 && Number.isFinite(step) ? 0 : current + step, words.length - 1));
    onChoose(words[next]?.word ?? "");
    event.currentTarget.children[next]?.scrollIntoView({ block: "nearest" });
  };

  const onClick = ({ target }: MouseEvent): void => {
    const word = (target as HTMLElement).closest("li")?.dataset.word;
    if (word) onChoose(word);
  };
  // A keystroke draws the page several times before its words come.
  const items = useMemo(
    () =>
      words.map((word, index) => (
        <li
          key={index}
          id={`${id}-${index}`}
          role="option"
          aria-selected={index === current}
          class={word.familiar === false ? "bonus" : undefined}
          data-word={word.word}
        >
          <span lang={language} dir="auto">
            {spelled(word)}
          </span>
          <small aria-hidden="true">{number(word.score)}</small>
          <span class="unseen">{`, ${counted(word.score, "point")}${word.familiar === false ? ", bonus word" : ""}`}</span>
        </li>
      )),
    [words, current, language, id],
  );

  return (
    <ul
      class="words"
      role="listbox"
      aria-label={label}
      tabIndex={0}
      aria-activedescendant={current < 0 ? undefined : `${id}-${current}`}
      onKeyDown={onKeyDown}
      onClick={onClick}
    >
      {items}
    </ul>
  );
}
