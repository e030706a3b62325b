// Jobs, as a component sees them.

import { type ReadonlySignal, computed, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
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

/** A job that is started by hand, and goes on whichever screen is open. */
export function createTask<Name extends JobName>(channel: Channel): ReadonlySignal<Task<Name>> {
  const state = signal<Pick<Task<Name>, "isBusy" | "share" | "outcome">>({ isBusy: false });
  let current: AbortController | undefined;
  const end = (outcome?: Outcome<Name>): void => {
    current?.abort();
    state.value = { isBusy: false, outcome };
  };
  const start: Task<Name>["start"] = async (request) => {
    current?.abort();
    const { signal: stopping } = (current = new AbortController());
    state.value = { isBusy: true, outcome: state.peek().outcome };
    const onProgress = (share: number): void => {
      if (!stopping.aborted) state.value = { ...state.peek(), share };
    };
    const outcome = await channel.run(request, { signal: stopping, onProgress });
    if (stopping.aborted) return undefined;
    state.value = { isBusy: false, outcome };
    return outcome;
  };
  const stop = (): void => {
    end({ notes: [], fault: { kind: "cancelled", message: "you stopped this", settings: [] } });
    channel.abandonDownload();
  };
  return computed(() => ({ ...state.value, start, stop, clear: () => end() }));
}

/** The same, for work that is of no use once its component is gone. */
export function useTask<Name extends JobName>(channel: Channel): Task<Name> {
  const task = useMemo(() => createTask<Name>(channel), [channel]);
  useLayoutEffect(() => () => task.peek().clear(), [task]);
  return task.value;
}

export interface Job<Name extends JobName> extends Activity {
  outcome?: Outcome<Name>;
  retry: () => void;
}

interface JobOptions {
  channel?: Channel;
  words?: Lexicon;
  /** The part of the arguments whose result the worker keeps for the next job. */
  kept?: unknown;
}

/** A job that runs again whenever its arguments or the dictionary change. With no arguments there is none. */
export function useJob<Name extends JobName>(
  job: Name,
  args: Args<Name> | undefined,
  { channel = foreground, words = lexicon.value, kept }: JobOptions = {},
): Job<Name> {
  const task = useTask<Name>(channel);
  const sharedWork = kept === undefined ? undefined : JSON.stringify([job, kept, words]);
  const retry = (): void => (args && words ? void task.start({ job, lexicon: words, args, sharedWork }) : task.clear());
  // The text stands for the values. A layout effect starts the work a frame sooner.
  // eslint-disable-next-line react-hooks/exhaustive-deps
  useLayoutEffect(retry, [JSON.stringify([job, args, words])]);
  return { ...task, retry };
}
