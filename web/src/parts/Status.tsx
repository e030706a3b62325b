// How a job is going, and what it had to say.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Outcome } from "../engine/protocol";
import type { Activity } from "../engine/useJob";
import { answerLanguage, baseOf, isBuiltIn } from "../state/dictionary";
import { counted, languagesIn, worded } from "../wording";
import { More } from "./controls";

/** Anything quicker would only flicker. */
const PATIENCE_MS = 300;
const MOST_WARNINGS = 5;

interface Props {
  of: Activity & { outcome?: Pick<Outcome, "fault" | "notes">; retry?: () => void };
  /** What it is doing, as in "Solving". */
  doing: string;
  /** Takes the code of the language that a doubtful board or list is in. By default it chooses the dictionary. */
  onLanguage?: (code: string) => void;
  /** For notes that can quote only what the screen shows anyway. */
  areNotesOpen?: boolean;
}

export function Status({ of, doing, onLanguage, areNotesOpen }: Props): JSX.Element {
  const { isBusy, share, stop, outcome, retry } = of;
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = isBusy ? setTimeout(() => setSlow(true), PATIENCE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isBusy]);
  const isWaiting = isBusy && isSlow;
  const { fault, notes = [] } = (!isWaiting && outcome) || {};
  const warnings = notes.filter(({ warning }) => warning);
  // They are folded away, since one may quote a rude word and the screen may be a classroom's.
  const others = [...warnings.slice(MOST_WARNINGS), ...notes.filter(({ warning }) => !warning)];
  const canRetry = fault && retry && ["cancelled", "io", "crash"].includes(fault.kind);
  const languages = languagesIn(fault?.message ?? "").filter((code) => onLanguage ?? isBuiltIn(code));
  return (
    <div class="status" role="status">
      {isWaiting && (
        <div class="message busy">
          <span>{doing}…</span>
          {share === undefined ? (
            <progress key="endless" aria-label={doing} />
          ) : (
            <progress aria-label={doing} value={share} />
          )}
          <button onClick={stop}>Cancel</button>
        </div>
      )}
      {fault && (
        <div class={fault.kind === "cancelled" ? "message" : "message error"}>
          <span>{worded(fault)}</span>
          {canRetry && <button onClick={retry}>Try again</button>}
          {languages.map((code) => (
            <button key={code} onClick={() => (onLanguage ?? answerLanguage)(code)}>
              {code === "en" ? "Keep English" : `Switch to ${baseOf({ language: code })}`}
            </button>
          ))}
        </div>
      )}
      {warnings.slice(0, MOST_WARNINGS).map((note) => (
        <p key={note.message} class="message warning">
          {worded(note)}
        </p>
      ))}
      {others.length > 0 && (
        <More label={counted(others.length, warnings.length > 0 ? "more note" : "note")} isOpen={areNotesOpen}>
          {others.map((note) => (
            <p key={note.message} class="message">
              {worded(note)}
            </p>
          ))}
        </More>
      )}
    </div>
  );
}
