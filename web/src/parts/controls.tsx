// Labelled form controls.

import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Fault } from "../engine/protocol";
import { shapeOf } from "../notation";
import { announce } from "../state/notice";

interface Control<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

interface Choosing<Value extends string> extends Control<Value> {
  choices: Partial<Record<Value, string>>;
}

/** An empty value comes first, where an object would put numbers before it. */
function entriesOf<Value extends string>(choices: Choosing<Value>["choices"]): [Value, string][] {
  return (Object.entries(choices) as [Value, string][]).sort(([a], [b]) => Number(b === "") - Number(a === ""));
}

export function Select<Value extends string>(
  props: Choosing<Value> & { disabled?: boolean; isLabelHidden?: boolean },
): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={props.isLabelHidden ? "unseen" : undefined}>
        {props.label}
      </label>
      <select
        id={id}
        value={props.value}
        disabled={props.disabled}
        onChange={(event) => props.onChange(event.currentTarget.value as Value)}
      >
        {entriesOf(props.choices).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A few choices, all in sight. */
export function Segments<Value extends string>({
  label,
  value,
  onChange,
  choices,
  isLabelHidden,
}: Choosing<Value> & { isLabelHidden?: boolean }): JSX.Element {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class={isLabelHidden ? "unseen" : undefined}>{label}</legend>
      <div class="segments">
        {entriesOf(choices).map(([choice, text]) => (
          <label key={choice}>
            <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Switch({ label, value, onChange }: Control<boolean>): JSX.Element {
  return (
    <label class="switch">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

interface Typing extends Control<string> {
  placeholder?: string;
  hint?: ComponentChildren;
  isLabelHidden?: boolean;
  /** With this, it is a box of several lines. */
  rows?: number;
  class?: string;
  inputMode?: "numeric";
  onPaste?: (event: ClipboardEvent) => void;
  /** Is given the box itself. */
  boxRef?: { current: HTMLInputElement | HTMLTextAreaElement | null };
}

export function Text({ label, onChange, hint, isLabelHidden, rows, boxRef, ...rest }: Typing): JSX.Element {
  const id = useId();
  const shared = {
    ...rest,
    id,
    "aria-describedby": hint ? `${id}-hint` : undefined,
    onInput: (event: Event) => onChange((event.currentTarget as HTMLInputElement).value),
    // A phone must not "correct" letters, nor a browser send them off to be checked.
    spellcheck: false,
    autocomplete: "off",
    autocapitalize: "off" as const,
    ref(element: HTMLInputElement | HTMLTextAreaElement | null) {
      element?.setAttribute("autocorrect", "off");
      if (boxRef) boxRef.current = element;
    },
  };
  return (
    <div class="field">
      <label for={id} class={isLabelHidden ? "unseen" : undefined}>
        {label}
      </label>
      {rows ? <textarea rows={rows} {...shared} /> : <input type="text" {...shared} />}
      {hint && (
        <p class="hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}

export function More({
  label,
  children,
  isOpen,
  onToggle,
}: {
  label: string;
  children: ComponentChildren;
  isOpen?: boolean;
  onToggle?: (isOpen: boolean) => void;
}): JSX.Element {
  return (
    <details class="more" open={isOpen} onToggle={(event) => onToggle?.(event.currentTarget.open)}>
      <summary>{label}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

export function CopyButton({ label, text }: { label: string; text: () => string }): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  const copy = async (): Promise<void> => {
    const copied = text();
    try {
      await navigator.clipboard.writeText(copied);
      setCopied(true);
      setTimeout(() => setCopied(false), 2500);
    } catch {
      announce(`This browser would not copy it, so here it is: ${copied}`);
    }
  };
  return (
    <button aria-live="polite" onClick={() => void copy()}>
      {isCopied ? "Copied" : label}
    </button>
  );
}

/** A field for a board's rows and columns, once a fault has asked for them. */
export function ShapeField(props: Omit<Control<string>, "label"> & { fault?: Fault }): JSX.Element | null {
  const [typed, setTyped] = useState<string | undefined>(undefined);
  if (typed === undefined && !props.value && !props.fault?.settings.includes("size")) return null;
  const sideOf = (text: string): string => shapeOf(text)?.join("x") ?? "";
  const onChange = (text: string): void => {
    setTyped(text);
    props.onChange(sideOf(text));
  };
  const value = typed !== undefined && sideOf(typed) === props.value ? typed : props.value;
  return <Text label="Size, in rows and columns" placeholder="As in 4x5" value={value} onChange={onChange} />;
}
