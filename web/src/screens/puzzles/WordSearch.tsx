// A word search, with each entry of its bank marked on its grid.

import type { Note } from "gridlex-wasm";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { SearchArgs, Searched, Sought } from "../../engine/jobs/puzzles";
import type { Outcome } from "../../engine/protocol";
import { useJob } from "../../engine/useJob";
import { CopyButton, More } from "../../parts/controls";
import { EditAsText, ListInput } from "../../parts/files";
import { PictureButtons } from "../../parts/picture/PictureBoard";
import { Status } from "../../parts/Status";
import { lexicon } from "../../state/dictionary";
import { startDownload } from "../../state/downloads";
import { offerUndo } from "../../state/notice";
import { type Input, NO_INPUT, type SearchState, editSearch, puzzles } from "../../state/puzzles";
import { counted, number, worded } from "../../wording";
import { sheet } from "../worksheets/state";
import { Entries } from "./Entries";
import { SearchGrid } from "./SearchGrid";
import { ShareButton } from "./ShareButton";

const EXAMPLE = `Pond life

L I L Y P A D H
F L N O O K U E
R N D E E R E R
O V E R W Y P O
G E B B L T E N
D A O T D U C K

Duck, frog, heron, lily pad, newt, toad`;
const BANK_LABEL = "Words to find";
/** More would be a wall of letters. The button copies them all. */
const MOST_LEFTOVER = 1000;

const given = ({ file, text }: Input): SearchArgs["bank"] => file ?? (text.trim() ? text : undefined);
const readingOf = ({ file, reading }: Input): Input["reading"] | undefined => (file ? file.reading : reading);

function argsOf({ grid, bank }: SearchState): SearchArgs | undefined {
  const puzzle = given(grid);
  return puzzle ? { grid: puzzle, bank: given(bank), reading: { ...readingOf(grid), ...readingOf(bank) } } : undefined;
}

export function WordSearch(): JSX.Element {
  const { search } = puzzles.value;
  const args = argsOf(search);
  const job = useJob("find", args);
  const searched = job.outcome?.value;
  const [picked, pick] = useState<string | undefined>(undefined);
  const entry = useMemo(() => searched?.entries.find(({ text }) => text === picked), [searched, picked]);
  const fault = job.outcome?.fault;
  const isBankWanted = Boolean(given(search.bank) ?? (fault && worded(fault).includes(BANK_LABEL)));

  return (
    <div class="puzzle">
      <section class="card stack" aria-label="The puzzle">
        <div class="grid-text">
          <InputOf name="grid" label="Word search and its words" placeholder="Paste the whole puzzle" outcome={job.outcome} />
        </div>
        <PictureButtons />
        <BankInput isWanted={isBankWanted} outcome={job.outcome} />
        <Status of={job} doing="Searching" />
      </section>
      {!args && (
        <div class="card welcome">
          <h2>Solve any word search</h2>
          <p>Paste it as it is, with its title and its words above or below the grid, or choose its file or its picture.</p>
          <button class="primary" onClick={() => editSearch({ grid: { ...NO_INPUT, text: EXAMPLE }, bank: NO_INPUT })}>
            Try an example
          </button>
        </div>
      )}
      {args && searched && (
        <>
          <SearchGrid searched={searched} entry={entry} />
          <section class="card stack" aria-label="Entries" aria-busy={job.isBusy}>
            <Summary searched={searched} />
            <Entries entries={searched.entries} language={searched.language} picked={entry?.text} onPick={pick} />
            <Leftover searched={searched} />
            <Keys args={args} searched={searched} notes={job.outcome?.notes} />
          </section>
        </>
      )}
    </div>
  );
}

interface InputProps {
  name: keyof SearchState;
  label: string;
  placeholder: string;
  outcome?: Outcome;
}

function InputOf({ name, ...rest }: InputProps): JSX.Element {
  const input = puzzles.value.search[name];
  // A file comes some time after it was chosen, so the text beside it is read afresh.
  const edit = (change: Partial<Input>): (() => void) | undefined =>
    editSearch({ [name]: { ...puzzles.value.search[name], ...change } });
  const { file } = input;
  const open = (text: string): void => {
    const undo = edit({ text, reading: { ...file?.reading, encoding: undefined }, file: null });
    if (input.text.trim()) offerUndo("The file’s text has taken the place of what you had typed.", undo);
  };
  return (
    <>
      <ListInput {...rest} {...input} onText={(text, reading) => edit({ text, reading })} onFile={(file) => edit({ file })} />
      {file && <EditAsText key={file.id} file={file} onText={open} />}
    </>
  );
}

function BankInput({ isWanted, outcome }: { isWanted: boolean; outcome?: Outcome }): JSX.Element {
  // It never folds by itself, or it would vanish under the cursor as it is emptied.
  const [wasWanted, setWanted] = useState(isWanted);
  if (isWanted && !wasWanted) setWanted(true);
  return (
    <More label="Give the words separately" isOpen={wasWanted}>
      <InputOf
        name="bank"
        label={BANK_LABEL}
        placeholder="One on each line, or with commas between"
        outcome={outcome}
      />
    </More>
  );
}

const isMissing = ({ paths }: Sought): boolean => paths.length === 0;

function Summary({ searched: { entries, title } }: { searched: Searched }): JSX.Element {
  const missing = entries.filter(isMissing).length;
  const found = `${number(entries.length - missing)} of ${counted(entries.length, "word")} found`;
  return (
    <div aria-live="polite">
      <h2>{missing > 0 ? `${found} · ${number(missing)} missing` : found}</h2>
      {title && (
        <p class="hint typed" dir="auto">
          {title}
        </p>
      )}
    </div>
  );
}

function Leftover({ searched: { leftover, language } }: { searched: Searched }): JSX.Element {
  if (!leftover) return <p class="hint">No letter is left over.</p>;
  const isCut = leftover.length > MOST_LEFTOVER;
  return (
    <div>
      <h3>Leftover letters</h3>
      <p class="leftover" lang={language} dir="auto">
        {isCut ? `${leftover.slice(0, MOST_LEFTOVER)}…` : leftover}
      </p>
      {isCut && <CopyButton label="Copy all the leftover letters" text={() => leftover} />}
    </div>
  );
}

function Keys({ args, searched, notes }: { args: SearchArgs; searched: Searched; notes?: Note[] }): JSX.Element {
  const save = (format: "pdf" | "html") => (): void => {
    const title = searched.title?.replace(/[^\p{L}\p{N}]+/gu, " ").trim().slice(0, 60);
    const request = { job: "findKey", lexicon: lexicon.value, args: { ...args, paper: sheet.value.paper, format } } as const;
    void startDownload(`${title || "word search"} with answers.${format}`, request, notes);
  };
  // A link cannot hold a file, but it can hold the grid and the words that were read from one.
  const grid = { ...NO_INPUT, text: searched.notation ?? "" };
  const bank = { ...NO_INPUT, text: searched.entries.map(({ text }) => text).join("\n") };
  return (
    <div class="actions">
      <button class="primary" onClick={save("pdf")}>
        Download the key
      </button>
      <button onClick={save("html")}>As HTML</button>
      <ShareButton forms={[puzzles.value, { ...puzzles.value, search: { grid, bank } }]} />
    </div>
  );
}
