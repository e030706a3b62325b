// The dictionaries that a user has made, each with its lists.

import type { JSX } from "preact";
import { Channel } from "../../engine/channel";
import type { Lexicon } from "../../engine/protocol";
import { useJob } from "../../engine/useJob";
import { FileCard } from "../../parts/FileCard";
import { Status } from "../../parts/Status";
import { type OwnDictionary, baseOf, dictionary, own } from "../../state/dictionary";
import { counted } from "../../wording";
import { removeDictionary, removeList, setListReading } from "./ownWords";

const HOUSE_USES = { add: "Added", exclude: "Banned" };

/** Counting loads each dictionary in turn, which must hold up nothing else. */
const counting = new Channel();

export function SavedDictionaries(): JSX.Element {
  const { dictionaries } = own.value;
  if (dictionaries.length === 0) {
    return (
      <section class="card welcome" aria-label="Your dictionary">
        <h2>Play by your own word list</h2>
        <p>
          Use a tournament list, another language, or a few house words. Every screen then goes by it, and it stays on
          this device.
        </p>
      </section>
    );
  }
  return (
    <div class="stack">
      {dictionaries.map((saved) => (
        <Saved key={saved.id} saved={saved} />
      ))}
      <p class="hint">The language menu at the top switches between your dictionaries and the built-in ones.</p>
    </div>
  );
}

function summaryOf(lexicon: Lexicon): string {
  const names = (word: string, lists: Lexicon["add"] = []): string[] =>
    lists.length > 0 ? [word, [...new Set(lists.map(({ name }) => name))].join(" and ")] : [];
  return [baseOf(lexicon), ...names("with", lexicon.add), ...names("without", lexicon.exclude)].join(" ");
}

function Saved({ saved }: { saved: OwnDictionary }): JSX.Element {
  const job = useJob("inspect", { compile: false }, { channel: counting, words: saved });
  const words = job.isBusy ? undefined : job.outcome?.value?.words;
  // The notes were told when each list was given.
  const outcome = job.outcome && { fault: job.outcome.fault, notes: [] };
  const isInUse = dictionary.value.choice === saved.id;
  const { dictionaries } = own.value;
  const name = dictionaries.length > 1 ? `Dictionary ${dictionaries.indexOf(saved) + 1}` : "Your dictionary";
  return (
    <section class="card stack" aria-label={name}>
      <div role="status">
        <h2>
          {name} is {isInUse ? "in use" : "not in use"}
        </h2>
        <p>
          <bdi>{summaryOf(saved)}</bdi>
          {words !== undefined && `: ${counted(words, "word")}`}.
        </p>
      </div>
      {saved.dictionary?.text && <p class="hint typed">{saved.dictionary.text}</p>}
      <Status of={{ ...job, outcome }} doing="Counting its words" />
      {(Object.keys(HOUSE_USES) as (keyof typeof HOUSE_USES)[]).flatMap((use) =>
        saved[use]?.map((list) => (
          <FileCard
            key={list.id}
            file={list}
            label={`${HOUSE_USES[use]}: ${list.text ?? list.name}`}
            outcome={outcome}
            isAmongOthers
            onReading={(reading) => setListReading(saved, use, list, reading)}
            onRemove={() => removeList(saved, use, list)}
          />
        )),
      )}
      <div class="actions">
        {!isInUse && (
          <button class="primary" onClick={() => dictionary.update({ choice: saved.id })}>
            Use it
          </button>
        )}
        <button onClick={() => removeDictionary(saved)}>Remove it from this device</button>
      </div>
    </section>
  );
}
