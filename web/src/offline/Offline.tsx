// Keeping the whole site on the device, and saying how far that has come.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { firstAnswer } from "../engine/channel";

/** The build sets this. */
declare const OFFLINE_MEGABYTES: number;

const status = signal<"unasked" | "offered" | "saving" | "saved">("unasked");

async function save(): Promise<void> {
  status.value = "saving";
  try {
    await navigator.serviceWorker.register("service-worker.js");
    const { active } = await navigator.serviceWorker.ready;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => (status.value = data ? "saved" : "offered");
    active?.postMessage("keep everything", [port2]);
  } catch {
    status.value = "offered";
  }
}

/** It waits, so as not to slow the first solve, and asks first on a metered connection. */
export async function prepareOffline(): Promise<void> {
  if (!("serviceWorker" in navigator) || import.meta.env.DEV) return;
  await firstAnswer;
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  if (connection?.saveData && !navigator.serviceWorker.controller) status.value = "offered";
  else setTimeout(() => void save(), 1000);
}

export function Offline(): JSX.Element | null {
  if (status.value === "unasked") return null;
  if (status.value !== "offered")
    return <span>{status.value === "saved" ? "Works offline" : "Saving for offline use…"}</span>;
  return (
    <button class="link" onClick={() => void save()}>
      Save for offline use ({OFFLINE_MEGABYTES} MB)
    </button>
  );
}
