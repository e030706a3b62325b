// The dictionaries that a user has made, each with its lists.

import type { JSX } from "preact";
import { Channel } from "../../engine/channel";
import type { HouseUse, Lexicon } from "../../engine/protocol";
import { useJob } from "../../engine/useJob";
import { FileCard } from "../../parts/FileCard";
import { Status } from "../../parts/Status";
import { type OwnDictionary, baseOf, dictionary, own } from "../../state/dictionary";
import { counted, languageName } from "../../wording";
import { HouseList } from "./HouseList";
import { removeDictionary, removeList, setListReading } from "./ownWords";

const HOUSE_USES: Record<HouseUse, string> = { add: "Added", exclude: "Banned" };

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
  const names = (word: string, lists: Lexicon["add"] = []): string[] => {
    const filled = lists.filter(({ words }) => words?.length !== 0);
    return filled.length > 0 ? [word, [...new Set(filled.map(({ name }) => name))].join(" and ")] : [];
  };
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
        {saved.dictionary && <p class="hint">It is read as {languageName(saved.language)}.</p>}
      </div>
      {saved.dictionary?.text && <p class="hint typed">{saved.dictionary.text}</p>}
      <Status of={{ ...job, outcome }} doing="Counting its words" />
      {(Object.keys(HOUSE_USES) as HouseUse[]).map((use) => (
        <div key={use} class="stack">
          <HouseList saved={saved} use={use} channel={counting} isRead={words !== undefined} />
          {saved[use]
            ?.filter(({ words }) => !words)
            .map((list) => (
              <FileCard
                key={list.id}
                file={list}
                label={`${HOUSE_USES[use]}: ${list.name}`}
                outcome={outcome}
                isAmongOthers
                onReading={(reading) => setListReading(saved, use, list, reading)}
                onRemove={() => removeList(saved, use, list)}
              />
            ))}
        </div>
      ))}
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
