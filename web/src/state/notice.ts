// A message above every screen, for what belongs to none.

import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  /** Takes back what the notice tells of. Such a notice outlasts a change of screen. */
  undo?: () => void;
}

export const notices = signal<Notice[]>([]);

export function announce(text: string): void {
  withdraw(text);
  notices.value = [...notices.value, { text }];
}

/** With no `undo`, nothing was lost, and so nothing is said. */
export function offerUndo(text: string, undo?: () => void): void {
  if (undo) notices.value = [...notices.value, { text, undo }];
}

/** Takes away any notice with this text. */
export function withdraw(text: string): void {
  notices.value = notices.value.filter((notice) => notice.text !== text);
}

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}
