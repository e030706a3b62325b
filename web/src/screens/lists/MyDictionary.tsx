// Putting a user's own words to use on every screen.

import type { JSX } from "preact";
import type { Upload } from "../../engine/protocol";
import { Segments, Select, Switch, Text } from "../../parts/controls";
import { FILE_FIELDS, FileCard, ReadingFields, TEXT_FIELDS } from "../../parts/FileCard";
import { DropZone, FileButton, ListBox, isReplaced } from "../../parts/files";
import { Status } from "../../parts/Status";
import { LANGUAGES, baseOf, isBuiltIn } from "../../state/dictionary";
import { lists, without } from "../../state/lists";
import { offerUndo } from "../../state/notice";
import { newId } from "../../state/stored";
import {
  NO_CHOICES,
  type Use,
  applyForm,
  chosenLanguage,
  form,
  houseOf,
  isAffixes,
  languageFields,
  loading,
  setUse,
} from "./ownWords";
import { SavedDictionaries } from "./SavedDictionaries";

const USES: Record<Use, string> = { dictionary: "Only these", add: "Add these", exclude: "Ban these" };

function about(use: Use): string {
  if (use === "dictionary") return "Your list becomes a dictionary of its own.";
  const base = baseOf(houseOf(chosenLanguage()) ?? { language: chosenLanguage() });
  const effect = use === "add" ? "These words count, unless you ban them." : "These words never count.";
  return base ? `${effect} They go on top of ${base}.` : effect;
}

const isHunspell = ({ name }: Upload): boolean => /\.(aff|dic)$/i.test(name);

function onFiles(added: Upload[]): void {
  loading.value.clear();
  const { files } = form.value;
  // A Hunspell dictionary is two files, which may come one at a time.
  const both = [...files, ...added];
  const isPair = both.length === 2 && both.every(isHunspell) && both.filter(isAffixes).length === 1;
  // Choices that were made in an empty form were made for this list.
  const isNext = files.length > 0 ? !isPair : Boolean(lists.value.ownWords.trim());
  const undo = form.discard({ ...(isNext && NO_CHOICES), files: isPair ? both : added });
  if (!isPair && files[0]) offerUndo(`This has taken the place of ${files[0].name}.`, undo);
}

function remove(file: Upload): void {
  loading.value.clear();
  const undo = form.discard(({ files }) => ({ ...NO_CHOICES, files: without(files, file.id) }));
  offerUndo(`Removed ${file.name}.`, undo);
}

function onTyped(ownWords: string): void {
  if (isReplaced(lists.value.ownWords, ownWords)) form.update(NO_CHOICES);
  lists.update({ ownWords });
}

function onLanguage(code: string): void {
  if (code === "en") form.update({ isEnglishMeant: true });
  else form.update(isBuiltIn(code) ? { language: code } : { language: "other", code });
  applyForm();
}

function takeStemsAlone(): void {
  form.update(({ files }) => ({ files: [...files, { id: newId(), name: "empty.aff", text: "SET UTF-8\n" }] }));
  applyForm();
}

export function MyDictionary(): JSX.Element {
  const { ownWords } = lists.value;
  const { files, reading, use, skipNames } = form.value;
  const { language, code } = languageFields();
  const { outcome } = loading.value;
  const listCount = files.filter((file) => !isAffixes(file)).length;
  const isTooMany = listCount > 1 || files.length > 2;
  const hasList = files.length > 0 ? listCount > 0 : Boolean(ownWords.trim());
  const lacksAffixes = !files.some(isAffixes) && outcome?.fault?.message.includes(".aff");

  return (
    <div class="split">
      <section class="card stack" aria-label="A new dictionary">
        <DropZone onFiles={onFiles}>
          <div class="stack">
            {files.length === 0 && (
              <ListBox
                label="Your words"
                rows={5}
                value={ownWords}
                placeholder="Type or paste them"
                onChange={onTyped}
                onFile={(file) => onFiles([file])}
              />
            )}
            {files.map((file) => (
              <FileCard key={file.id} file={file} onRemove={() => remove(file)} />
            ))}
          </div>
          <p class="hint">
            Drop a word list here, or <FileButton label="choose one" class="link" multiple onFiles={onFiles} />. It may
            be text, a spreadsheet, a zip file, or Hunspell’s .dic and .aff together.
          </p>
        </DropZone>
        {isTooMany && <p class="message error">Give one list at a time. Remove the others.</p>}
        <div>
          <Segments label="Which words count" value={use} choices={USES} onChange={setUse} />
          <p class="hint">{about(use)}</p>
        </div>
        <div class="fields">
          <Select<string>
            label="Language of the list"
            value={language}
            choices={{ ...(!language && { "": "Choose one" }), ...LANGUAGES, other: "Another" }}
            onChange={(language) => form.update({ language, code })}
          />
          {language === "other" && (
            <Text
              label="Its code"
              placeholder="As in pl, sv or el"
              value={code}
              onChange={(code) => form.update({ language, code })}
            />
          )}
        </div>
        {hasList && (
          <ReadingFields
            key={files[0]?.id}
            outcome={outcome}
            value={reading}
            offered={files.length > 0 ? FILE_FIELDS : TEXT_FIELDS}
            onChange={(reading) => form.update({ reading })}
          />
        )}
        {use === "dictionary" && (
          <Switch label="Leave out names" value={skipNames} onChange={(skipNames) => form.update({ skipNames })} />
        )}
        <button class="primary" disabled={isTooMany || !hasList || !chosenLanguage()} onClick={applyForm}>
          Use these words
        </button>
        {hasList && !chosenLanguage() && <p class="hint">First say which language the list is in.</p>}
        <Status of={{ ...loading.value, retry: applyForm }} doing="Reading your words" onLanguage={onLanguage} />
        {lacksAffixes && <button onClick={takeStemsAlone}>Use the stems alone</button>}
      </section>
      <SavedDictionaries />
    </div>
  );
}
