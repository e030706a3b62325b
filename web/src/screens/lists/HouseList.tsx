// The added words of a dictionary, or its banned ones: to see, add to, take from and download.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Channel, background } from "../../engine/channel";
import type { HouseWord } from "../../engine/jobs/dictionaries";
import type { HouseUse } from "../../engine/protocol";
import { createTask, useJob } from "../../engine/useJob";
import { More, Text } from "../../parts/controls";
import { Status } from "../../parts/Status";
import type { OwnDictionary } from "../../state/dictionary";
import { startDownload } from "../../state/downloads";
import { guarded } from "../../state/leaving";
import { number, spelled } from "../../wording";
import { addHouseWords, removeHouseWord, singlyGiven } from "./houseWords";

const LABELS = {
  add: { heading: "Added words", field: "Words to add", button: "Add", file: "added words" },
  exclude: { heading: "Banned words", field: "Words to ban", button: "Ban", file: "banned words" },
};
/** Among more words than this, one is hard to find by eye. */
const MOST_UNSEARCHED = 40;

interface Props {
  saved: OwnDictionary;
  use: HouseUse;
  channel: Channel;
  /** Whether the dictionary as a whole has been read. Its card tells of any fault in that. */
  isRead: boolean;
}

export function HouseList({ saved, use, channel, isRead }: Props): JSX.Element {
  const labels = LABELS[use];
  const [search, setSearch] = useState("");
  const args = { use, search: search.trim(), entries: singlyGiven(saved[use]) };
  const job = useJob("houseWords", args, { channel, words: saved, kept: use });
  const found = job.outcome?.value;
  const total = found?.total ?? 0;
  const download = (): void =>
    void startDownload(`${labels.file}.txt`, { job: "houseWordsAsText", args: { use }, lexicon: saved });
  const remove = (word: HouseWord, button: HTMLElement): void => {
    // The keyboard's focus would otherwise be lost with the button.
    const chip = button.closest("li");
    const neighbour = (chip?.nextElementSibling ?? chip?.previousElementSibling)?.querySelector("button");
    (neighbour ?? button.closest(".house")?.querySelector<HTMLElement>("form button"))?.focus();
    removeHouseWord(saved.id, use, word);
  };
  const words = found && total > 0 && (
    <>
      {(total > MOST_UNSEARCHED || search) && (
        <Text label={`Find among the ${labels.file}`} value={search} onChange={setSearch} />
      )}
      <ul class="chips" aria-label={labels.heading}>
        {found.words.map((word) => (
          <li key={word.word}>
            <bdi>{spelled(word)}</bdi>
            <button aria-label={`Remove ${spelled(word)}`} onClick={(event) => remove(word, event.currentTarget)}>
              ×
            </button>
          </li>
        ))}
      </ul>
      {found.matching === 0 && <p class="hint">None has that in it.</p>}
      {found.matching > found.words.length && (
        <p class="hint">
          These are the first {number(found.words.length)} of {number(found.matching)}. Find any other by its letters.
        </p>
      )}
    </>
  );
  return (
    <div class="stack house" role="group" aria-label={labels.heading}>
      <div class="heading">
        <h3>
          {labels.heading}
          {total > 0 && ` (${number(total)})`}
        </h3>
        {total > 0 && (
          <button aria-label={`Download the ${labels.file}`} onClick={download}>
            Download
          </button>
        )}
      </div>
      {isRead && <Status of={job} doing="Listing the words" />}
      {/* Words are often banned for being rude, and the screen may be a classroom's. */}
      {use === "exclude" && words ? <More label="Show the banned words">{words}</More> : words}
      <NewWords saved={saved} use={use} />
    </div>
  );
}

function NewWords({ saved, use }: Pick<Props, "saved" | "use">): JSX.Element {
  const [text, setText] = useState("");
  // Words that have been sent are kept, though the user has gone to another screen.
  const reading = useMemo(() => createTask<"readHouseWords">(background), []).value;
  const submit = async (): Promise<void> => {
    const { language } = saved;
    const list = { id: "", name: "what you typed", text, reading: { language } };
    const lexicon = { language, dictionary: saved.dictionary, add: [list] };
    const words = (await reading.start({ job: "readHouseWords", lexicon, args: undefined }))?.value;
    if (!words) return;
    addHouseWords(saved.id, use, words);
    // More may have been typed meanwhile.
    setText((typed) => (typed === text ? "" : typed));
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (text.trim()) void guarded(submit());
  };
  return (
    <>
      <form class="guess" onSubmit={onSubmit}>
        <Text label={LABELS[use].field} isLabelHidden placeholder={LABELS[use].field} value={text} onChange={setText} />
        <button>{LABELS[use].button}</button>
      </form>
      <Status of={reading} doing="Reading your words" />
    </>
  );
}
