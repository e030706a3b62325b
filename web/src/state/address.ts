// The address: which screen is open, and its board or puzzle. It is all after the #, which no host is sent.
// Each entry of the tab's history has its own board, so Back, Forward and a reload show what was there.

import { batch, effect, signal } from "@preact/signals";
import { type BoardState, type FilterState, NO_NARROWING, PLAIN_BOARD, board, filters } from "./board";
import { type Choice, dictionary } from "./dictionary";
import { hashOf, readLink, shortened } from "./link";
import { announce, notices } from "./notice";
import { type PuzzleView, currentPuzzle, openPuzzleLink, puzzleHash, showPuzzle } from "./puzzleLink";
import { PREFIX, newId } from "./stored";

export const SCREENS = {
  solve: "Solve",
  puzzles: "Puzzles",
  play: "Play",
  worksheets: "Worksheets",
  lists: "Word lists",
};
export type Screen = keyof typeof SCREENS;

/** Safari allows only so many changes of address a minute. */
const SETTLE_MS = 350;

/** What the solver shows. */
interface View {
  board: BoardState;
  filters: FilterState;
  choice: Choice;
  arrival?: Arrival;
}

/** What is to be said of the link that brought a board. */
interface Arrival {
  text: string;
  /** While there are any, the board is not solved. */
  faults: string[];
  /** What the link took the place of. */
  displaced?: View;
}

type AnyView = View | PuzzleView;
type EntryState = { id?: string; view?: AnyView } | null;

export const screen = signal<Screen>("solve");
/** The id of the history's current entry. */
export const entry = signal("");
/** What the address had after the screen's name, when this entry was opened. */
export const linkFields = signal(new URLSearchParams());
export const arrival = signal<Arrival | undefined>(undefined);

/** By entry, the views that the history may lack. */
const backup = new WorkStore(
  `${PREFIX}views`,
  {
    /** Those that had no time to reach it. */
    unsettled: {} as Record<string, AnyView>,
    /** The last that it was given, since Firefox drops what it is given once a reload has begun. */
    latest: {} as Record<string, AnyView>,
    /** The entry and the address that it replaced. If a reload had begun, Chromium keeps that address and loses the id. */
    replaced: { id: "", hash: "" },
  },
  { area: "sessionStorage" },
);

const entryState = (): EntryState => history.state as EntryState;

function currentView(): View {
  return { board: board.value, filters: filters.value, choice: dictionary.value.choice, arrival: arrival.value };
}

function show(view: AnyView): void {
  if ("puzzles" in view) return showPuzzle(view);
  // An earlier release's view lacks the newer fields.
  board.show({ ...PLAIN_BOARD, ...view.board });
  filters.show(view.filters);
  dictionary.show({ choice: view.choice });
  arrival.value = view.arrival;
}

function openLink(fields: URLSearchParams): void {
  const { arrival: last, ...before } = currentView();
  const { board: linked, choice = before.choice, faults } = readLink(fields);
  const isTextLost = before.board.text.trim() !== "" && before.board.text !== linked.text;
  const ownRules = linked.ownRules || before.board.ownRules;
  const areRulesLost = before.board.ownRules !== "" && before.board.ownRules !== ownRules;
  // After two links in a row, the user's own board is the one before both.
  const withBoard = last?.text === before.board.text ? last.displaced : isTextLost ? before : undefined;
  // Rules can be the user's own even if their board came from a link.
  const displaced = withBoard ?? (areRulesLost ? before : undefined);
  show({
    board: { ...linked, ownRules: linked.rules === "own" ? linked.ownRules : ownRules },
    filters: { ...before.filters, ...NO_NARROWING },
    choice,
    arrival: { text: linked.text, faults, displaced },
  });
}

/** It makes a new entry, so that Back leads to the link's board. */
export function bringBack(view: View): void {
  history.pushState({ id: newId(), view }, "", hashOf(view.board, view.choice));
  follow();
}

/** Takes a link out of the address once it has been followed. */
export function dropLink(): void {
  history.replaceState(history.state, "", `#${screen.value}`);
  linkFields.value = new URLSearchParams();
}

function idLostInReload(): string | undefined {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const { id, hash } = backup.value.replaced;
  const isReloading = navigation?.type === "reload" && !entry.value;
  return isReloading && id && hash === location.hash ? id : undefined;
}

function follow(): void {
  const state = entryState();
  if (state?.id && state.id === entry.value) return;
  const [, name = "", query = ""] = /^#?\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  const isKnown = Object.hasOwn(SCREENS, name);
  const fields = new URLSearchParams(query);
  const id = state?.id ?? idLostInReload() ?? newId();
  const view = backup.value.unsettled[id] ?? backup.value.latest[id] ?? state?.view;
  if (!state?.id) history.replaceState({ id }, "");
  batch(() => {
    if (entry.value) notices.value = notices.value.filter(({ undo }) => undo);
    if (name && !isKnown) announce(`There is no page called “${shortened(name)}”, so here is the solver.`);
    entry.value = id;
    screen.value = isKnown ? (name as Screen) : "solve";
    linkFields.value = fields;
    if (view) show(view);
    else if (screen.value === "solve" && fields.has("board")) openLink(fields);
    else if (screen.value === "puzzles") openPuzzleLink(fields);
  });
}

/** A link at fault stays as it came, or passing it on would hide the fault. */
function hashOfView(view: AnyView): string {
  if ("puzzles" in view) return view.faults.length ? location.hash : (puzzleHash(view.puzzles, view.choice) ?? "#puzzles");
  return view.arrival?.faults.length ? location.hash : hashOf(view.board, view.choice);
}

function settle(id: string, view: AnyView): void {
  // The address may have changed a moment before its event comes.
  if (entryState()?.id !== id) return;
  const hash = hashOfView(view);
  const replaced = { id, hash: location.hash };
  try {
    history.replaceState({ id, view }, "", hash);
  } catch {
    // The view is too large for the history, and so stays where it is.
    return;
  }
  backup.update(({ unsettled }) => ({
    unsettled: Object.fromEntries(Object.entries(unsettled).filter(([key]) => key !== id)),
    latest: { [id]: view },
    replaced,
  }));
}

export function watchAddress(): void {
  // The browser would scroll to where the old words were, past the board.
  history.scrollRestoration = "manual";
  follow();
  for (const type of ["popstate", "hashchange"]) addEventListener(type, follow);
  effect(() => {
    if (screen.value !== "solve" && screen.value !== "puzzles") return undefined;
    const id = entry.value;
    const view = screen.value === "solve" ? currentView() : currentPuzzle();
    backup.update(({ unsettled }) => ({ unsettled: { ...unsettled, [id]: view } }));
    const timer = setTimeout(() => settle(id, view), SETTLE_MS);
    return () => clearTimeout(timer);
  });
}
