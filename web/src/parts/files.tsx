// Files in and out.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Outcome, Reading, Upload } from "../engine/protocol";
import { Select, Text } from "./controls";

/** A box with more than this in it would make the page slow, so a longer paste is taken as a file. */
const MOST_PASTED = 100_000;

export const uploadOf = (name: string, content: Blob): Upload => ({
  id: `${Date.now()}-${Math.random()}`,
  name,
  content,
});
const uploadsOf = (files: FileList | null | undefined): Upload[] =>
  [...(files ?? [])].map((file) => uploadOf(file.name, file));

export function download(content: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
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
      onDrop={ifFiles((event) => onFiles(uploadsOf(event.dataTransfer?.files)))}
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
  const take = ({ currentTarget: input }: Event & { currentTarget: HTMLInputElement }): void => {
    if (input.files?.length) onFiles(uploadsOf(input.files));
    // So that the same file can be chosen again.
    input.value = "";
  };
  return (
    <label class={`${look} file`}>
      <input type="file" class="unseen" multiple={multiple} onChange={take} />
      {label}
    </label>
  );
}

export function FileChip({ name, onRemove }: { name: string; onRemove: () => void }): JSX.Element {
  return (
    <div class="message attached">
      <strong>{name}</strong>
      <button onClick={onRemove} aria-label={`Remove ${name}`}>
        Remove
      </button>
    </div>
  );
}

interface ListProps {
  label: string;
  text: string;
  file?: Upload;
  placeholder?: string;
  hint?: string;
  rows?: number;
  onText: (text: string) => void;
  onFile: (file?: Upload) => void;
}

/** A list that is typed, pasted, chosen or dropped. What was typed comes back when the file is removed. */
export function ListInput({ label, text, file, placeholder, hint, rows = 7, onText, onFile }: ListProps): JSX.Element {
  const onFiles = ([first]: Upload[]): void => onFile(first);
  const onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= MOST_PASTED) return;
    event.preventDefault();
    onFile(uploadOf("the pasted list", new Blob([pasted])));
  };
  const help = (
    <>
      {hint} Drop a file here, or <FileButton label="choose one" class="link" onFiles={onFiles} />.
    </>
  );
  return (
    <DropZone onFiles={onFiles}>
      {file ? (
        <FileChip name={file.name} onRemove={() => onFile()} />
      ) : (
        <Text label={label} value={text} onChange={onText} {...{ rows, placeholder, onPaste }} />
      )}
      {!file && <p class="hint">{help}</p>}
    </DropZone>
  );
}

const READING_LABELS: Record<keyof Reading, string> = {
  column: "Column",
  part: "Sheet or file inside",
  encoding: "Encoding",
  readAs: "Layout",
};

const LAYOUTS = {
  "": "Automatic",
  lines: "lines: one entry on each",
  words: "words: several on a line",
  "first-word": "first-word: of each line",
  table: "table: one column of it",
  counts: "counts: a word and a number",
  json: "json",
  keys: "keys: of a JSON object",
  source: "source: a program’s list",
  hunspell: "hunspell",
};

/** A field for each way of reading a file that a message has named, or that is in use. */
export function ReadingFields(props: {
  outcome?: Pick<Outcome, "fault" | "notes">;
  value: Reading;
  onChange: (value: Reading) => void;
}): JSX.Element | null {
  const { outcome, value, onChange } = props;
  const named = [outcome?.fault, ...(outcome?.notes ?? [])].flatMap((message) => message?.settings ?? []);
  const fields = (Object.keys(READING_LABELS) as (keyof Reading)[]).filter(
    (name) => named.includes(name) || name in value,
  );
  if (fields.length === 0) return null;
  return (
    <div class="fields">
      {fields.map((name) => {
        const shared = {
          label: READING_LABELS[name],
          value: value[name] ?? "",
          onChange: (text: string) => onChange({ ...value, [name]: text || undefined }),
        };
        return name === "readAs" ? (
          <Select<string> key={name} choices={LAYOUTS} {...shared} />
        ) : (
          <Text key={name} placeholder="Automatic" {...shared} />
        );
      })}
    </div>
  );
}
