// Putting a user's own words to use on every screen.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { background } from "../../engine/channel";
import type { Lexicon, Reading, Upload } from "../../engine/protocol";
import { useTask } from "../../engine/useJob";
import { Segments, Select, Switch, Text } from "../../parts/controls";
import { DropZone, FileButton, FileChip, ReadingFields, uploadOf } from "../../parts/files";
import { Status } from "../../parts/Status";
import { LANGUAGES, dictionary, forgetOwn, keepOwn, lexicon, own } from "../../state/dictionary";
import { counted } from "../../wording";
import { lists } from "./state";

type Use = Exclude<keyof Lexicon, "language">;

const USES: Record<Use, string> = { dictionary: "Only these", add: "Add these", exclude: "Ban these" };
const TYPED_NAMES: Record<Use, string> = {
  dictionary: "Your list",
  add: "your added words",
  exclude: "your banned words",
};
const ABOUT_USES: Record<Use, string> = {
  dictionary: "Your list takes the place of the built-in dictionary.",
  add: "Your words count as well as the dictionary’s.",
  exclude: "These words never count.",
};

export function MyDictionary(): JSX.Element {
  const { ownWords } = lists.value;
  const [files, setFiles] = useState<Upload[]>([]);
  const [use, setUse] = useState<Use>("dictionary");
  const isBuiltIn = Object.hasOwn(LANGUAGES, lexicon.value.language);
  const [language, setLanguage] = useState(isBuiltIn ? lexicon.value.language : "other");
  const [code, setCode] = useState(isBuiltIn ? "" : lexicon.value.language);
  const [skipNames, setSkipNames] = useState(false);
  const [reading, setReading] = useState<Reading>({});
  const loading = useTask<"inspect">(background);
  const affixes = files.find(({ name }) => /\.aff$/i.test(name));
  const file = files.find((other) => other !== affixes);

  // A Hunspell dictionary is two files, which may come one at a time.
  const onFiles = (added: Upload[]): void => {
    const isPair =
      [...files, ...added].every(({ name }) => /\.(aff|dic)$/i.test(name)) && files.length === 1 && added.length === 1;
    setFiles(isPair && files[0]?.name.slice(-3) !== added[0]?.name.slice(-3) ? [...files, ...added] : added);
    setReading({});
    loading.clear();
  };
  const apply = async (): Promise<void> => {
    const source = file ?? uploadOf(TYPED_NAMES[use], new Blob([ownWords]));
    const chosen = language === "other" ? code.trim() : language;
    // A new dictionary starts afresh. House words go on top of the one in the same language.
    const base =
      use !== "dictionary" && own.value?.lexicon.language === chosen ? own.value.lexicon : { language: chosen };
    const asked: Lexicon = { ...base, [use]: { file: source, affixes, reading, skipNames } };
    const read = (await loading.start({ job: "inspect", lexicon: asked, args: { compile: use === "dictionary" } }))
      ?.value;
    if (!read) return;
    // A compiled dictionary opens at once. Any other file is copied, since the original may be moved.
    const content = read.compiled ?? new Blob([await source.content.arrayBuffer()]);
    const kept = { file: uploadOf(source.name, content), ...(!read.compiled && { reading }) };
    await keepOwn({ words: read.words, lexicon: { ...base, language: read.language, [use]: kept } });
  };
  const isTooMany = files.length > (affixes ? 2 : 1);

  return (
    <div class="split">
      <section class="card stack" aria-label="A new dictionary">
        <DropZone onFiles={onFiles}>
          <div class="stack">
            {files.length === 0 && (
              <Text
                label="Your words"
                rows={5}
                value={ownWords}
                placeholder="Type or paste them"
                onChange={(ownWords) => lists.update({ ownWords })}
              />
            )}
            {files.map((chosen) => (
              <FileChip
                key={chosen.id}
                name={chosen.name}
                onRemove={() => setFiles(files.filter((other) => other !== chosen))}
              />
            ))}
          </div>
          <p class="hint">
            Drop a word list here, or <FileButton label="choose one" class="link" multiple onFiles={onFiles} />. It may
            be text, a spreadsheet, a zip file, or Hunspell’s .dic and .aff together.
          </p>
        </DropZone>
        {isTooMany && <p class="message error">A dictionary is made from one list. Remove the others.</p>}
        <div>
          <Segments label="Which words count" value={use} choices={USES} onChange={setUse} />
          <p class="hint">{ABOUT_USES[use]}</p>
        </div>
        <div class="fields">
          <Select<string>
            label="Language of the list"
            value={language}
            choices={{ ...LANGUAGES, other: "Another" }}
            onChange={setLanguage}
          />
          {language === "other" && (
            <Text label="Its code" placeholder="As in pl, sv or el" value={code} onChange={setCode} />
          )}
        </div>
        <ReadingFields outcome={loading.outcome} value={reading} onChange={setReading} />
        {use === "dictionary" && <Switch label="Leave out names" value={skipNames} onChange={setSkipNames} />}
        <button
          class="primary"
          disabled={isTooMany || !(file ?? (files.length === 0 && ownWords.trim()))}
          onClick={() => void apply()}
        >
          Use these words
        </button>
        <Status of={loading} doing="Reading your words" />
      </section>
      <Current />
    </div>
  );
}

function Current(): JSX.Element {
  if (!own.value) {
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
  const { words, lexicon } = own.value;
  const isInUse = dictionary.value.choice === "own";
  const { language, dictionary: main, add, exclude } = lexicon;
  const parts = [
    main?.file.name ?? LANGUAGES[language as keyof typeof LANGUAGES],
    add && `with ${add.file.name}`,
    exclude && `without ${exclude.file.name}`,
  ];
  const what = parts.filter(Boolean).join(" ");
  return (
    <section class="card stack" aria-label="Your dictionary">
      <div role="status">
        <h2>{isInUse ? "Your dictionary is in use" : "Your dictionary is not in use"}</h2>
        <p>
          <bdi>{what}</bdi>: {counted(words, "word")}.
        </p>
      </div>
      <p class="hint">
        The language menu at the top switches between it and the built-in ones. It has one list of added words and one
        of banned words, and a new list takes the place of the last of its kind.
      </p>
      <div class="actions">
        {!isInUse && (
          <button class="primary" onClick={() => dictionary.update({ choice: "own" })}>
            Use it
          </button>
        )}
        <button onClick={() => void forgetOwn()}>Remove it from this device</button>
      </div>
    </section>
  );
}
