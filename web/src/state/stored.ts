// State that outlasts a reload, as signals. It stays on the device.

import { type ReadonlySignal, batch, signal } from "@preact/signals";
import "../../../crates/print/templates/store.js";
import { setAtRisk } from "./leaving";
import { announce } from "./notice";

/** Give a function if the new values depend on the old, which another tab may just have changed. */
type Change<State> = Partial<State> | ((newest: State) => Partial<State>);

export interface Store<State> extends ReadonlySignal<State> {
  update: (change: Change<State>) => void;
  /** An update that deletes or replaces work. It gives what takes that back, unless nothing changed. */
  discard: (change: Change<State>) => (() => void) | undefined;
  /** Sets fields of this tab's own, and leaves what a new tab starts with. */
  show: (fields: Partial<State>) => void;
  isSaved: () => boolean;
}

export const PREFIX = "gridlex.";

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** All tabs share it, but for the fields `perTab`, of which a new tab starts with the last to be set. */
export function stored<State extends object>(name: string, initial: State, perTab: string[] = []): Store<State> {
  const ownOf = (fields: Partial<State>): Partial<State> =>
    Object.fromEntries(Object.entries(fields).filter(([field]) => perTab.includes(field))) as Partial<State>;
  const shared = new WorkStore(PREFIX + name, initial);
  const own = new WorkStore(PREFIX + name, ownOf(shared.value), { area: "sessionStorage" });
  if (perTab.length > 0) own.update({});

  const newest = (): State => ({ ...shared.value, ...own.value });
  const state = signal(newest());
  own.subscribe(() => (state.value = newest()));
  shared.subscribe(() => {
    state.value = newest();
    setAtRisk(shared, !shared.isSaved);
  });

  function discard(change: Change<State>): (() => void) | undefined {
    shared.refresh();
    const wasSaved = shared.isSaved;
    const fields = typeof change === "function" ? change(newest()) : change;
    const undos = batch(() => [own.discard(ownOf(fields)), shared.discard(fields)]);
    if (wasSaved && !shared.isSaved)
      announce("This browser’s storage is full or turned off, so your work lasts only while this tab is open.");
    return undos.some(Boolean) ? () => batch(() => undos.forEach((undo) => undo?.())) : undefined;
  }

  return Object.assign(state, {
    discard,
    update: (change: Change<State>) => void discard(change),
    show: (fields: Partial<State>) => own.update(ownOf(fields)),
    isSaved: () => shared.isSaved,
  });
}
