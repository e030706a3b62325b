// Jobs, as a component sees them.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { lexicon } from "../state/dictionary";
import { type Channel, foreground } from "./channel";
import type { Args, JobName, Lexicon, Outcome, Request } from "./protocol";

export interface Activity {
  isBusy: boolean;
  /** From 0 to 1, if it is known. */
  share?: number;
  stop: () => void;
}

export interface Task<Name extends JobName> extends Activity {
  /** That of the last job to end. */
  outcome?: Outcome<Name>;
  /** Stops any job under way. It gives nothing if it is stopped in its turn. */
  start: (request: Request<Name>) => Promise<Outcome<Name> | undefined>;
  clear: () => void;
}

/** A job that is started by hand. */
export function useTask<Name extends JobName>(channel: Channel): Task<Name> {
  const [state, setState] = useState<Pick<Task<Name>, "isBusy" | "share" | "outcome">>({ isBusy: false });
  const current = useRef<AbortController | undefined>(undefined);
  useLayoutEffect(() => () => current.current?.abort(), []);
  const end = (outcome?: Outcome<Name>): void => {
    current.current?.abort();
    setState({ isBusy: false, outcome });
  };
  return {
    ...state,
    async start(request) {
      current.current?.abort();
      const { signal } = (current.current = new AbortController());
      setState(({ outcome }) => ({ isBusy: true, outcome }));
      const onProgress = (share: number): void => setState((state) => (signal.aborted ? state : { ...state, share }));
      const outcome = await channel.run(request, { signal, onProgress });
      if (signal.aborted) return undefined;
      setState({ isBusy: false, outcome });
      return outcome;
    },
    stop: () => end({ notes: [], fault: { kind: "cancelled", message: "you stopped this", settings: [] } }),
    clear: () => end(),
  };
}

export interface Job<Name extends JobName> extends Activity {
  outcome?: Outcome<Name>;
  retry: () => void;
}

/** A job that runs again whenever its arguments or the dictionary change. With no arguments there is none. */
export function useJob<Name extends JobName>(
  job: Name,
  args: Args<Name> | undefined,
  { channel = foreground, words = lexicon.value }: { channel?: Channel; words?: Lexicon } = {},
): Job<Name> {
  const task = useTask<Name>(channel);
  const retry = (): void => (args && words ? void task.start({ job, lexicon: words, args }) : task.clear());
  // The text stands for the values. A layout effect starts the work a frame sooner.
  // eslint-disable-next-line react-hooks/exhaustive-deps
  useLayoutEffect(retry, [JSON.stringify([job, args, words])]);
  return { ...task, retry };
}
