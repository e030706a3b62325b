// A file that has been chosen, with a field for each way of reading it that is in doubt.

import { LAYOUTS } from "gridlex-wasm";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Outcome, Reading, Upload } from "../engine/protocol";
import { Select, Text } from "./controls";

const LABELS = { column: "Column", part: "Sheet or part", encoding: "Encoding", readAs: "Layout" };
/** Of a label, in the name of its button. */
const MOST_SPOKEN = 100;

type Field = keyof typeof LABELS;

export const FILE_FIELDS = Object.keys(LABELS) as Field[];
/** Typed text has no encoding. */
export const TEXT_FIELDS = FILE_FIELDS.filter((name) => name !== "encoding");

const CHOICES: Partial<Record<Field, Record<string, string>>> = {
  encoding: {
    "": "Unicode (UTF-8)",
    "windows-1252": "Western (Windows-1252, Latin-1)",
    macintosh: "Western (Mac)",
    "iso-8859-15": "Western (ISO 8859-15)",
    "windows-1250": "Central European (Windows-1250)",
    "iso-8859-2": "Central European (ISO 8859-2)",
    "windows-1257": "Baltic (Windows-1257)",
    "iso-8859-13": "Baltic (ISO 8859-13)",
    "windows-1251": "Cyrillic (Windows-1251)",
    "koi8-r": "Cyrillic (KOI8-R)",
    "koi8-u": "Cyrillic (KOI8-U)",
    "iso-8859-5": "Cyrillic (ISO 8859-5)",
    ibm866: "Cyrillic (DOS 866)",
    "windows-1253": "Greek (Windows-1253)",
    "iso-8859-7": "Greek (ISO 8859-7)",
    "windows-1254": "Turkish (Windows-1254)",
    "windows-1255": "Hebrew (Windows-1255)",
    "windows-1256": "Arabic (Windows-1256)",
    "windows-1258": "Vietnamese (Windows-1258)",
    "windows-874": "Thai (Windows-874)",
    shift_jis: "Japanese (Shift JIS)",
    "euc-jp": "Japanese (EUC-JP)",
    gb18030: "Simplified Chinese (GB18030)",
    big5: "Traditional Chinese (Big5)",
    "euc-kr": "Korean (EUC-KR)",
    "utf-16le": "Unicode (UTF-16 LE)",
    "utf-16be": "Unicode (UTF-16 BE)",
  },
  readAs: { "": "Automatic", ...Object.fromEntries(LAYOUTS.map((name) => [name, name])) },
};

type Said = Pick<Outcome, "fault" | "notes">;

/** The settings that are named by what was said of one file among several. */
function settingsNamed(outcome: Said | undefined, file?: Upload): string[] {
  const messages = [outcome?.fault ?? [], outcome?.notes ?? []].flat();
  const own = messages.filter(({ message }) => !file || message.includes(file.name));
  return own.flatMap(({ settings }) => settings);
}

interface ReadingProps {
  outcome?: Said;
  /** The file, if others were read with it. */
  among?: Upload;
  value?: Reading;
  /** The fields that the user may ask for, though no message has named them. */
  offered?: Field[];
  onChange: (value: Reading) => void;
}

/** A field for each way of reading that a message has named, that has been set, or that the user has asked for. */
export function ReadingFields({ outcome, among, value = {}, offered = [], onChange }: ReadingProps): JSX.Element {
  // A field that has been emptied stays, or it would vanish under the cursor.
  const [touched, setTouched] = useState<Field[]>([]);
  const [isOpen, setOpen] = useState(false);
  const named = settingsNamed(outcome, among);
  const isNeeded = (name: Field): boolean => named.includes(name) || Boolean(value[name]) || touched.includes(name);
  const fields = FILE_FIELDS.filter((name) => isNeeded(name) || (isOpen && offered.includes(name)));
  const fieldFor = (name: Field): JSX.Element => {
    const choices = CHOICES[name];
    const shared = {
      label: LABELS[name],
      value: value[name] ?? "",
      onChange(text: string) {
        setTouched(fields);
        onChange({ ...value, [name]: text || undefined });
      },
    };
    return choices ? (
      <Select<string> key={name} choices={choices} {...shared} />
    ) : (
      <Text key={name} placeholder="Automatic" {...shared} />
    );
  };
  return (
    <>
      {!offered.every(isNeeded) && (
        <p class="hint">
          <button class="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            Choose how it is read
          </button>
        </p>
      )}
      {fields.length > 0 && <div class="fields">{fields.map(fieldFor)}</div>}
    </>
  );
}

interface Props {
  file: Upload;
  /** By default its name. */
  label?: string;
  outcome?: Said;
  /** Whether the outcome is of several files. */
  isAmongOthers?: boolean;
  offered?: Field[];
  onReading?: (reading: Reading) => void;
  onRemove: () => void;
  children?: ComponentChildren;
}

export function FileCard(props: Props): JSX.Element {
  const { file, label = file.name, outcome, isAmongOthers, offered, onReading, onRemove, children } = props;
  return (
    <div class="stack">
      <div class="message attached">
        <strong>{label}</strong>
        <button onClick={onRemove} aria-label={`Remove ${label.slice(0, MOST_SPOKEN)}`}>
          Remove
        </button>
      </div>
      {onReading && (
        <ReadingFields
          outcome={outcome}
          among={isAmongOthers ? file : undefined}
          value={file.reading}
          offered={offered}
          onChange={onReading}
        />
      )}
      {children}
    </div>
  );
}
