// What belongs to no one screen: notices, offers to undo, and files that are being made.

import type { JSX } from "preact";
import { type Download, downloads, forget, newsOf, startDownload } from "../state/downloads";
import { type Notice, dismiss, notices } from "../state/notice";
import { Status } from "./Status";

/** More would cover the screen. An older one shows again when a newer one is answered. */
const MOST_UNDOS = 2;

export function Notices(): JSX.Element {
  const undoable = notices.value.filter(({ undo }) => undo).slice(-MOST_UNDOS);
  return (
    <>
      <Messages class="notices" list={notices.value.filter(({ undo }) => !undo)} />
      {downloads.value.map((download) => (
        <Progress key={JSON.stringify(download.request)} download={download} />
      ))}
      <Messages class="notices undoable" list={undoable} />
    </>
  );
}

function Messages({ class: look, list }: { class: string; list: Notice[] }): JSX.Element {
  return (
    <div class={`status ${look}`} role="status">
      {list.map((notice) => {
        const undo = (): void => {
          notice.undo?.();
          dismiss(notice);
        };
        return (
          <div key={notice} class="message warning">
            <span>{notice.text}</span>
            {notice.undo && <button onClick={undo}>Undo</button>}
            <button onClick={() => dismiss(notice)}>OK</button>
          </div>
        );
      })}
    </div>
  );
}

function Progress({ download }: { download: Download }): JSX.Element {
  const task = download.task.value;
  const outcome = task.outcome && { fault: task.outcome.fault, notes: newsOf(download) };
  const retry = (): void => void startDownload(download.name, download.request, download.known);
  return (
    <section class="download" aria-label={`The file ${download.name}`}>
      <Status of={{ ...task, outcome, retry }} doing={`Making ${download.name}`} />
      {outcome && (
        <p class="hint">
          {download.name} {outcome.fault ? "could not be made." : "has been made."}{" "}
          <button class="link" onClick={() => forget(download)}>
            OK
          </button>
        </p>
      )}
    </section>
  );
}
