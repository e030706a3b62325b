// A message above every screen, for what belongs to none.

import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  action?: { label: string; run: () => void };
}

export const notices = signal<Notice[]>([]);

export function announce(text: string, action?: Notice["action"]): void {
  notices.value = [...notices.value.filter((notice) => notice.text !== text), { text, action }];
}

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}
