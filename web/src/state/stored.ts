// State that outlasts a reload. It stays on the device.

import { type ReadonlySignal, signal } from "@preact/signals";
import { announce } from "./notice";

export interface Store<State> extends ReadonlySignal<State> {
  update: (change: Partial<State>) => void;
}

let hasWarned = false;

/** Each tab goes its own way, unless the state `isShared`. */
export function stored<State extends object>(name: string, initial: State, { isShared = false } = {}): Store<State> {
  const key = `gridlex.${name}`;
  const state = signal(read(key, initial));
  if (isShared) addEventListener("storage", (event) => event.key === key && (state.value = read(key, initial)));
  const update = (change: Partial<State>): void => {
    state.value = { ...state.value, ...change };
    try {
      localStorage.setItem(key, JSON.stringify(state.value));
    } catch {
      if (!hasWarned) announce("This browser cannot save your work, so it will not outlast a reload.");
      hasWarned = true;
    }
  };
  return Object.assign(state, { update });
}

/** A field that is absent or of another type, as one from another version may be, starts afresh. */
function read<State extends object>(key: string, initial: State): State {
  try {
    const saved = JSON.parse(localStorage.getItem(key) ?? "{}") as Record<string, unknown>;
    const kept = Object.entries(initial).map(([field, value]) => [
      field,
      typeof saved[field] === typeof value ? saved[field] : value,
    ]);
    return Object.fromEntries(kept) as State;
  } catch {
    return initial;
  }
}
