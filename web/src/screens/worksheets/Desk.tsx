// The two columns of every kind of printing: its form, and its pages.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Segments } from "../../parts/controls";
import { SOURCES, sheet } from "./state";

/** Each source has a desk of its own, so the control that chose it must be given the focus again. */
let wasChosen = false;

interface Props {
  form: ComponentChildren;
  isBusy: boolean;
  children: ComponentChildren;
}

export function Desk({ form, isBusy, children }: Props): JSX.Element {
  const sources = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (wasChosen) sources.current?.querySelector<HTMLElement>(":checked")?.focus();
    wasChosen = false;
  }, []);
  const choose = (source: keyof typeof SOURCES): void => {
    wasChosen = true;
    sheet.update({ source });
  };
  return (
    <div class="split">
      <section class="card stack" aria-label="What to print">
        <div class="sources" ref={sources}>
          <Segments label="Start from" isLabelHidden value={sheet.value.source} choices={SOURCES} onChange={choose} />
        </div>
        {form}
      </section>
      <section class="stack" aria-label="The pages" aria-busy={isBusy}>
        {children}
      </section>
    </div>
  );
}

interface WelcomeProps {
  heading: string;
  children: ComponentChildren;
  onExample?: () => void;
}

export function Welcome({ heading, children, onExample }: WelcomeProps): JSX.Element {
  return (
    <div class="card welcome">
      <h2>{heading}</h2>
      <p>{children}</p>
      {onExample && (
        <button class="primary" onClick={onExample}>
          Try an example
        </button>
      )}
    </div>
  );
}
