// Taps that were meant for something else.

import { useLayoutEffect, useState } from "preact/hooks";

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 24;
/** A player who has not tapped for this long has seen that the board is gone. */
const QUIET_MS = 1000;

interface Click {
  event: MouseEvent;
  control: Element | null;
}

function isPair(first: Click, { event, control }: Click): boolean {
  if (event.detail !== 1) return event.detail > 1;
  // Not every browser counts taps, or clicks that land on different elements.
  const isQuick = event.timeStamp - first.event.timeStamp < DOUBLE_TAP_MS;
  const isNear = Math.hypot(event.x - first.event.x, event.y - first.event.y) < DOUBLE_TAP_PIXELS;
  const isTouch = (event as PointerEvent).pointerType === "touch";
  return isQuick && isNear && (isTouch || control?.textContent === first.control?.textContent);
}

/** The second click of a pair does nothing if the first has put another control in its way. */
export function ignoreStrayClicks(): void {
  let last: Click | undefined;
  const onClick = (event: MouseEvent): void => {
    const click = { event, control: (event.target as Element).closest("button, a, label, summary") };
    if (last && click.control !== last.control && isPair(last, click)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = click.control?.matches("button:not(.tile)") ? click : undefined;
  };
  addEventListener("click", onClick, { capture: true });
}

/** A view that takes another's place starts at its top, however far the other had been scrolled. */
export function useTop(view: string): void {
  useLayoutEffect(() => void scrollTo(0, 0), [view]);
}

/** Whether controls that have just appeared, perhaps under a busy finger, may be used yet. */
export function useQuiet(isSudden: boolean): boolean {
  const [isQuiet, setQuiet] = useState(!isSudden);
  useLayoutEffect(() => {
    if (isQuiet) return undefined;
    let timer: number | undefined;
    const wait = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => setQuiet(true), QUIET_MS);
    };
    wait();
    addEventListener("pointerdown", wait);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", wait);
    };
  }, [isQuiet]);
  return isQuiet;
}
