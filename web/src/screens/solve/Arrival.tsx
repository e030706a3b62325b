// What is to be said of the link that brought the board.

import type { JSX } from "preact";
import { arrival, bringBack } from "../../state/address";
import { board } from "../../state/board";
import { choices, dictionary } from "../../state/dictionary";

/** Those of the link, for as long as its board is shown. */
export const linkFaults = (): string[] => (arrival.value?.text === board.value.text ? arrival.value.faults : []);

export function Arrival(): JSX.Element {
  const link = arrival.value;
  const displaced = link?.displaced;
  return (
    <div class="status notices" role="status">
      {link && linkFaults().length > 0 && (
        <div class="message error">
          <span>
            {link.faults.join(" ")} The board can be solved in {choices.value[dictionary.value.choice]}, by the rules
            below.
          </span>
          <button onClick={() => (arrival.value = { ...link, faults: [] })}>Solve it anyway</button>
        </div>
      )}
      {link && displaced && (
        <div class="message warning">
          <span>This link has taken the place of the board that you had.</span>
          <button onClick={() => bringBack(displaced)}>Bring mine back</button>
          <button onClick={() => (arrival.value = { ...link, displaced: undefined })}>OK</button>
        </div>
      )}
    </div>
  );
}
