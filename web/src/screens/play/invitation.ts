// Links to a round: a day's board, or any other with its rules. Each has its language.

import { computed, effect, untracked } from "@preact/signals";
import { linkFields, screen } from "../../state/address";
import { dictionary } from "../../state/dictionary";
import { type Link, addressOf, hashOf, isShareable, languageFields, readLink, shortened } from "../../state/link";
import { type Round, dayOf, setUpOf, startOf } from "./state";

export interface Invitation extends Link {
  day?: number;
}

/** That of the address, until it is taken up or turned down. */
export const invitation = computed((): Invitation | undefined => {
  const fields = linkFields.value;
  if (screen.value !== "play" || [...fields].length === 0) return undefined;
  const link = readLink(fields, ["day"]);
  const day = fields.get("day");
  if (day === null) return link;
  if (/^\d{8}$/.test(day) && dayOf(startOf(Number(day))) === Number(day)) return { ...link, day: Number(day) };
  return { ...link, faults: [...link.faults, `The link’s day, “${shortened(day)}”, is not a date.`] };
});

/** A link's language holds for its tab. */
export function watchInvitations(): void {
  effect(() => {
    const choice = invitation.value?.choice;
    if (choice) untracked(() => dictionary.show({ choice }));
  });
}

/** Nothing if it would be too long. */
export function linkTo(round: Round): string | undefined {
  const { day, choice } = round;
  if (day) return addressOf(`#play?${new URLSearchParams({ day: String(day), ...languageFields(choice) }).toString()}`);
  const setUp = setUpOf(round);
  return isShareable(setUp) ? addressOf(hashOf(setUp, choice, "play")) : undefined;
}
