// How a job is going, and what it had to say.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Outcome } from "../engine/protocol";
import type { Activity } from "../engine/useJob";
import { worded } from "../wording";

/** Anything quicker would only flicker. */
const PATIENCE_MS = 300;
const MOST_NOTES = 5;

interface Props {
  of: Activity & { outcome?: Pick<Outcome, "fault" | "notes">; retry?: () => void };
  /** What it is doing, as in "Solving". */
  doing: string;
}

export function Status({ of: { isBusy, share, stop, outcome, retry }, doing }: Props): JSX.Element {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = isBusy ? setTimeout(() => setSlow(true), PATIENCE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isBusy]);
  const isWaiting = isBusy && isSlow;
  const { fault, notes = [] } = (!isWaiting && outcome) || {};
  const canRetry = fault && retry && ["cancelled", "io", "crash"].includes(fault.kind);
  return (
    <div class="status" role="status">
      {isWaiting && (
        <div class="message busy">
          <span>{doing}…</span>
          {share === undefined ? <progress key="endless" aria-label={doing} /> : <progress aria-label={doing} value={share} />}
          <button onClick={stop}>Cancel</button>
        </div>
      )}
      {fault && (
        <div class={fault.kind === "cancelled" ? "message" : "message error"}>
          <span>{worded(fault)}</span>
          {canRetry && <button onClick={retry}>Try again</button>}
        </div>
      )}
      {notes.slice(0, MOST_NOTES).map((note) => (
        <p key={note.message} class={note.warning ? "message warning" : "message"}>
          {worded(note)}
        </p>
      ))}
      {notes.length > MOST_NOTES && <p class="message">There are {notes.length - MOST_NOTES} more notes like these.</p>}
    </div>
  );
}
