// Where a board is typed, with keys for what a phone's keyboard hides: holes, blanks and special tiles.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Fault } from "../engine/protocol";
import { TILE_KINDS, type TileKind, asKeyed, tileOf, withHoles, withTile } from "./boardEdits";
import { Select, Text } from "./controls";

const MULTIPLIERS = {
  "": "None",
  ":dl": "Double letter",
  ":tl": "Triple letter",
  ":dw": "Double word",
  ":tw": "Triple word",
};

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
  /** That of reading it. */
  fault?: Fault;
  hasKeys?: boolean;
  /** The fields that stand beside it. */
  children?: ComponentChildren;
}

export function BoardText({ label, value, onChange, fault, hasKeys = true, children }: Props): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const [isMaking, setMaking] = useState(false);
  /** Where the cursor belongs once a key's tile is in the box. */
  const cursor = useRef<number | undefined>(undefined);
  useLayoutEffect(() => {
    if (cursor.current !== undefined) box.current?.setSelectionRange(cursor.current, cursor.current);
    cursor.current = undefined;
  }, [value]);
  const wasFocused = useRef(false);

  const insert = (tile: string): void => {
    const { selectionStart = 0, selectionEnd = 0 } = box.current ?? {};
    const [start, end] = wasFocused.current ? [selectionStart, selectionEnd] : [value.length, value.length];
    const before = withTile(value.slice(0, start), tile, value);
    cursor.current = before.length;
    box.current?.focus();
    onChange(before + value.slice(end));
  };
  const onMade = (tile: string): void => {
    setMaking(false);
    insert(tile);
  };
  // The box keeps the focus, and so the keyboard stays open.
  const keepFocus = (event: Event): void => event.preventDefault();

  // A row that wrapped would be hard to check, so the box scrolls, and on a phone it widens.
  const lines = value.split("\n", 100);
  const looks = ["letters", lines.length > 1 && "rows", lines.some((line) => line.length > 8) && "broad"];
  return (
    <div class="stack board-text">
      <div
        class={children ? "entry" : undefined}
        onFocusIn={({ target }) => (wasFocused.current ||= target === box.current)}
      >
        <Text
          label={label}
          value={value}
          onChange={(text) => onChange(asKeyed(value, text, box.current?.selectionStart ?? 0))}
          boxRef={box}
          class={looks.filter(Boolean).join(" ")}
          rows={Math.min(Math.max(lines.length, 4), 8)}
          placeholder={"Type or paste\nthe letters"}
        />
        {children}
      </div>
      {hasKeys && (
        <div class="actions small keys" role="group" aria-label="Add a tile" onMouseDown={keepFocus}>
          <button onClick={() => insert(".")}>Hole</button>
          <button onClick={() => insert("?")}>Blank</button>
          <button aria-expanded={isMaking} onClick={() => setMaking(!isMaking)}>
            Special tile
          </button>
        </div>
      )}
      {isMaking && <TileMaker onMade={onMade} />}
      {hasKeys && <ShortRows text={value} fault={fault} onChange={onChange} />}
    </div>
  );
}

function TileMaker({ onMade }: { onMade: (tile: string) => void }): JSX.Element {
  const [kind, setKind] = useState<TileKind>("whole");
  const [letters, setLetters] = useState("");
  const [multiplier, setMultiplier] = useState<keyof typeof MULTIPLIERS>("");
  const tile = tileOf(kind, letters);
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (tile) onMade(tile + multiplier);
  };
  const kinds = Object.fromEntries(Object.entries(TILE_KINDS).map(([name, { label }]) => [name, label]));
  return (
    <form class="fields tile-maker" aria-label="A special tile" onSubmit={onSubmit}>
      <Select<TileKind> label="Kind of tile" value={kind} choices={kinds} onChange={setKind} />
      <Text
        label="Its letters"
        placeholder={`As in ${TILE_KINDS[kind].example}`}
        value={letters}
        onChange={setLetters}
      />
      <Select label="Multiplier" value={multiplier} choices={MULTIPLIERS} onChange={setMultiplier} />
      <button class="primary" disabled={!tile}>
        Add the tile
      </button>
    </form>
  );
}

/** People type a ring or a diamond without its holes, and only they know which it was. */
function ShortRows({
  text,
  fault,
  onChange,
}: Pick<Props, "fault" | "onChange"> & { text: string }): JSX.Element | null {
  const isMisshapen = fault?.detail?.type === "ragged-row" || fault?.settings.includes("size");
  const ring = isMisshapen && withHoles(text, "middle");
  const diamond = isMisshapen && withHoles(text, "ends");
  if (!ring && !diamond) return null;
  return (
    <div class="message">
      <span>Some rows are short. Where are their holes?</span>
      {ring && <button onClick={() => onChange(ring)}>In the middle</button>}
      {diamond && <button onClick={() => onChange(diamond)}>At both ends</button>}
    </div>
  );
}
