// The title, and the choices that are folded away. Each of those that acts is named while it is out of sight.

import type { JSX } from "preact";
import { More, Select, Switch, Text } from "../../parts/controls";
import { offerUndo } from "../../state/notice";
import { HIDING, type Hiding, PRINTING, type Printing, type Settings } from "./state";

const PAPERS = {
  a4: "A4",
  letter: "US Letter",
  a5: "A5",
  "6x9in": "6 × 9 in",
  "8x10in": "8 × 10 in",
  other: "Another size",
};
const PAGES = { both: "Puzzles and keys", puzzle: "Puzzles only", key: "Keys only" };
const PER_PAGE = { 1: "One", 2: "Two", 4: "Four", 6: "Six" };

/** Each field that differs from the usual, in a few words. */
type Changes<State> = [field: keyof State, description: string | false][];

function changedPages(state: Printing, usual: Printing): Changes<Printing> {
  const paper = state.paper === "other" ? state.paperSize : PAPERS[state.paper as "a4"];
  return [
    ["paper", state.paper !== usual.paper && paper],
    ["gutter", state.gutter.trim() !== "" && `a gutter of ${state.gutter}`],
    ["perPage", state.perPage !== usual.perPage && `${state.perPage} to a page`],
    ["keysPerPage", state.keysPerPage !== "" && `keys ${state.keysPerPage} to a page`],
    ["pages", state.pages !== usual.pages && PAGES[state.pages].toLowerCase()],
    ["largePrint", state.largePrint && "large print"],
    ["lowerCase", state.lowerCase && "small letters"],
    ["hasNameLine", state.hasNameLine !== usual.hasNameLine && `${state.hasNameLine ? "a" : "no"} name line`],
  ];
}

function changedPuzzles({ kind, size, message, clues, hasBank }: Hiding): Changes<Hiding> {
  return [
    ["size", size.trim() !== "" && `size ${size}`],
    ["message", kind === "straight" && message.trim() !== "" && "a secret message"],
    ["clues", clues && "clues"],
    ["hasBank", !hasBank && "no word list"],
  ];
}

interface Props {
  of: Settings<Printing>;
  /** The same store, if its puzzles hide words. */
  hiding?: Settings<Hiding>;
  usual?: Printing;
}

export function PageFields({ of, hiding, usual = PRINTING }: Props): JSX.Element {
  const state = of.value;
  const changes = [...changedPages(state, usual), ...(hiding ? changedPuzzles(hiding.value) : [])];
  const acting = changes.filter(([, description]) => description);
  const reset = (): void => {
    const blank = { ...HIDING, ...usual };
    const undo = of.discard(Object.fromEntries(acting.map(([field]) => [field, blank[field]])));
    offerUndo("Those settings have been reset.", undo);
  };
  return (
    <>
      <Text label="Title" value={state.title} placeholder="Optional" onChange={(title) => of.update({ title })} />
      <More label={hiding ? "Pages, size and clues" : "Pages"}>
        <PaperFields of={of} />
        {hiding && <ClueFields of={hiding} />}
      </More>
      {acting.length > 0 && (
        <p class="hint">
          With {acting.map(([, description]) => description).join(", ")}.{" "}
          <button class="link" onClick={reset}>
            Reset
          </button>
        </p>
      )}
    </>
  );
}

function PaperFields({ of }: { of: Settings<Printing> }): JSX.Element {
  const state = of.value;
  return (
    <>
      <div class="fields">
        <Select<string> label="Paper" value={state.paper} choices={PAPERS} onChange={(paper) => of.update({ paper })} />
        {state.paper === "other" && (
          <Text
            label="Width and height"
            value={state.paperSize}
            placeholder="As in 5.5x8.5in"
            onChange={(paperSize) => of.update({ paperSize })}
          />
        )}
        <Text label="Gutter" value={state.gutter} placeholder="As in 0.5in" onChange={(gutter) => of.update({ gutter })} />
        <Select<string>
          label="On each page"
          value={state.perPage}
          choices={PER_PAGE}
          onChange={(perPage) => of.update({ perPage })}
        />
        <Select<string>
          label="Keys on each page"
          value={state.keysPerPage}
          choices={{ "": "Automatic", ...PER_PAGE }}
          onChange={(keysPerPage) => of.update({ keysPerPage })}
        />
        <Select label="Print" value={state.pages} choices={PAGES} onChange={(pages) => of.update({ pages })} />
      </div>
      <div class="switches">
        <Switch label="Large print" value={state.largePrint} onChange={(largePrint) => of.update({ largePrint })} />
        <Switch label="Small letters" value={state.lowerCase} onChange={(lowerCase) => of.update({ lowerCase })} />
        <Switch label="Name line" value={state.hasNameLine} onChange={(hasNameLine) => of.update({ hasNameLine })} />
      </div>
    </>
  );
}

function ClueFields({ of }: { of: Settings<Hiding> }): JSX.Element {
  const { kind, size, message, clues, hasBank } = of.value;
  return (
    <>
      <Text label="Size" value={size} placeholder="Automatic, or 12x12" onChange={(size) => of.update({ size })} />
      {kind === "straight" && (
        <Text
          label="Secret message"
          value={message}
          hint="Every third letter that the words leave over spells this."
          onChange={(message) => of.update({ message })}
        />
      )}
      <div class="switches">
        <Switch label="List the words" value={hasBank} onChange={(hasBank) => of.update({ hasBank })} />
        <Switch label="Print clues" value={clues} onChange={(clues) => of.update({ clues })} />
      </div>
      <p class="hint">A clue follows its word and a dash, as in “frog - it hops”, or is the next column of a table.</p>
    </>
  );
}
