// Taking a user's files and long lists.

import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Outcome, Reading, Upload } from "../engine/protocol";
import { contentOfFile } from "../engine/shelf";
import { dictionary } from "../state/dictionary";
import { keepFile } from "../state/files";
import { offerUndo } from "../state/notice";
import { takePicture } from "../state/pictures";
import { Text } from "./controls";
import { FILE_FIELDS, FileCard, ReadingFields, TEXT_FIELDS } from "./FileCard";

/** A box with more than this in it would make the page slow, so a longer list is taken as a file. */
const MOST_TYPED = 100_000;

async function take(files: FileList | null | undefined, onFiles: Taking["onFiles"]): Promise<void> {
  if (takePicture(files)) return;
  const kept = await Promise.all([...(files ?? [])].map((file) => keepFile(file.name, file)));
  if (kept.length === 0) return;
  // An answer of "Keep English" was about something else.
  dictionary.show({ isEnglishMeant: false });
  onFiles(kept);
}

/** Whether a box was emptied or most of it replaced, so that the choices made for the old text no longer hold. */
export function isReplaced(old: string, text: string): boolean {
  if (!old.trim()) return false;
  const shorter = Math.min(old.length, text.length);
  let start = 0;
  while (start < shorter && old[start] === text[start]) start++;
  let end = 0;
  while (start + end < shorter && old.at(-1 - end) === text.at(-1 - end)) end++;
  return !text.trim() || (start + end < shorter && 2 * (start + end) < old.length);
}

/**
 * Tells whether a text is still the list for which a way of reading was chosen. It is not once half
 * of that list's words are gone, whether they went at once or one by one.
 */
export function useSameList(text: string, reading: Reading): (typed: string) => boolean {
  const chosen = useRef({ text, reading: "" });
  if (chosen.current.reading !== JSON.stringify(reading)) chosen.current = { text, reading: JSON.stringify(reading) };
  return (typed) => {
    const wordsOf = (list: string): string[] => list.toLowerCase().match(/\p{L}+/gu) ?? [];
    const present = new Set(wordsOf(typed));
    const old = wordsOf(chosen.current.text);
    return !isReplaced(text, typed) && 2 * old.filter((word) => present.has(word)).length >= old.length;
  };
}

interface Taking {
  onFiles: (files: Upload[]) => void;
}

export function DropZone({ onFiles, children }: Taking & { children: ComponentChildren }): JSX.Element {
  const [isOver, setOver] = useState(false);
  const ifFiles = (act: (event: DragEvent) => void) => (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    setOver(event.type === "dragover");
    act(event);
  };
  const ignore = ifFiles(() => undefined);
  return (
    <div
      class={isOver ? "drop over" : "drop"}
      onDragOver={ignore}
      onDragLeave={ignore}
      onDrop={ifFiles((event) => void take(event.dataTransfer?.files, onFiles))}
    >
      {children}
    </div>
  );
}

export function FileButton({
  label,
  multiple,
  onFiles,
  class: look = "button",
}: Taking & { label: string; multiple?: boolean; class?: string }): JSX.Element {
  const onChange = ({ currentTarget: input }: Event & { currentTarget: HTMLInputElement }): void => {
    void take(input.files, onFiles);
    // So that the same file can be chosen again.
    input.value = "";
  };
  return (
    <label class={`${look} file`}>
      <input type="file" class="unseen" multiple={multiple} onChange={onChange} />
      {label}
    </label>
  );
}

type BoxProps = ComponentProps<typeof Text> & {
  /** Takes a text that is too long for the box. It includes what was typed. */
  onFile: (file: Upload) => void;
  fileName?: string;
};

export function ListBox({ onFile, onChange, fileName = "the pasted list", ...rest }: BoxProps): JSX.Element {
  const asFile = (text: string): void => void keepFile(fileName, new Blob([text])).then(onFile);
  const onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= MOST_TYPED) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget as HTMLTextAreaElement;
    asFile([value.slice(0, selectionStart), pasted, value.slice(selectionEnd)].filter(Boolean).join("\n"));
  };
  // Text can also be dragged in, or come from a phone's keyboard.
  const onInput = (text: string): void => (text.length > rest.value.length + MOST_TYPED ? asFile : onChange)(text);
  return <Text {...rest} onChange={onInput} onPaste={onPaste} />;
}

/** It fails if the file is not text in its encoding, or is too long for a box. */
async function textOf(file: Upload): Promise<string> {
  const content = await contentOfFile(file);
  if (content.byteLength > MOST_TYPED) throw new RangeError("too long for a box");
  const text = new TextDecoder(file.reading?.encoding, { fatal: true }).decode(content);
  if (text.includes("\0")) throw new TypeError("not text");
  return text.replace(/\r\n?/g, "\n");
}

/** Offers a file's text, if it has any, since a phone may have no other way to mend a slip in it. */
export function EditAsText({ file, onText }: { file: Upload; onText: (text: string) => void }): JSX.Element | null {
  const [text, setText] = useState("");
  useEffect(() => void textOf(file).then(setText, () => setText("")), [file]);
  if (!text) return null;
  return (
    <p class="hint">
      <button class="link" onClick={() => onText(text)}>
        Edit its text
      </button>
    </p>
  );
}

interface ListProps {
  label: string;
  text: string;
  /** How the typed text is read. */
  reading: Reading;
  file: Upload | null;
  placeholder: string;
  outcome?: Pick<Outcome, "fault" | "notes">;
  onText: (text: string, reading: Reading) => void;
  /** It gives what undoes that. */
  onFile: (file: Upload | null) => (() => void) | undefined;
}

/** A list that is typed, pasted, chosen or dropped. What was typed comes back when the file is removed. */
export function ListInput(props: ListProps): JSX.Element {
  const { label, text, reading, file, placeholder, outcome, onText, onFile } = props;
  const isSameList = useSameList(text, reading);
  const onTyped = (typed: string): void => onText(typed, isSameList(typed) ? reading : {});
  const [isTooMany, setTooMany] = useState(false);
  const onFiles = (files: Upload[]): void => {
    setTooMany(files.length > 1);
    const undo = files.length === 1 ? onFile(files[0] ?? null) : undefined;
    if (file) offerUndo(`This has taken the place of ${file.name}.`, undo);
  };
  return (
    <DropZone onFiles={onFiles}>
      {file ? (
        <FileCard
          key={file.id}
          file={file}
          outcome={outcome}
          offered={FILE_FIELDS}
          onReading={(reading) => onFile({ ...file, reading })}
          onRemove={() => offerUndo(`Removed ${file.name}.`, onFile(null))}
        />
      ) : (
        <>
          <ListBox {...{ label, placeholder, onFile }} rows={7} value={text} onChange={onTyped} />
          <p class="hint">
            Drop a file here, or <FileButton label="choose one" class="link" onFiles={onFiles} />.
          </p>
          {text.trim() && (
            <ReadingFields
              outcome={outcome}
              value={reading}
              offered={TEXT_FIELDS}
              onChange={(reading) => onText(text, reading)}
            />
          )}
        </>
      )}
      {isTooMany && <p class="message error">This takes one list. Drop one file at a time.</p>}
    </DropZone>
  );
}
