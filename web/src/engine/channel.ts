// A worker, and the queue of jobs for it.

import type { JobName, Order, Outcome, Recall, Report, Request } from "./protocol";
import { unsaved } from "./shelf";

/** An unwanted job gets this long to end by itself, which is quicker than starting a new worker. */
const GRACE_MS = 250;

const STOPPED: Outcome = { notes: [], fault: { kind: "cancelled", message: "stopped", settings: [] } };

let markAnswered: () => void;
export const firstAnswer = new Promise<void>((resolve) => (markAnswered = resolve));

export interface Watch {
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
}

interface Ticket extends Watch {
  request: Request;
  settle: (outcome: Outcome) => void;
  isStarted?: boolean;
}

export class Channel {
  #worker?: Worker;
  #active?: Ticket;
  readonly #waiting: Ticket[] = [];

  /** It never rejects. Once `signal` is aborted, the outcome means nothing. */
  run<Name extends JobName>(request: Request<Name>, watch: Watch = {}): Promise<Outcome<Name>> {
    return new Promise((resolve) => {
      const ticket: Ticket = { ...watch, request, settle: resolve as Ticket["settle"] };
      watch.signal?.addEventListener("abort", () => {
        ticket.settle(STOPPED);
        if (this.#active) this.#stopIfUnwanted(this.#active);
      });
      this.#waiting.push(ticket);
      if (this.#active) this.#stopIfUnwanted(this.#active);
      this.#advance();
    });
  }

  /** Gives up a download that is under way, whichever job began it. If it hangs, it holds up every job behind it. */
  abandonDownload(): void {
    if (!this.#active || this.#active.isStarted) return;
    this.#active.settle(STOPPED);
    this.#end(true);
  }

  #advance(): void {
    while (!this.#active && this.#waiting.length > 0) {
      const ticket = this.#waiting.shift();
      if (!ticket || ticket.signal?.aborted) continue;
      this.#active = ticket;
      (this.#worker ??= this.#start()).postMessage({ request: ticket.request, unsaved } satisfies Order);
    }
  }

  #start(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Report>) => worker === this.#worker && this.#hear(data);
    worker.onerror = () => {
      const message = "the solver could not start; check the connection, and try again";
      this.#hear({ type: "ended", outcome: { notes: [], fault: { kind: "crash", message, settings: [] } } });
    };
    return worker;
  }

  #hear(report: Report): void {
    const ticket = this.#active;
    if (!ticket) return;
    if (report.type === "progress") return ticket.onProgress?.(report.share);
    if (report.type === "started") {
      ticket.isStarted = true;
      return this.#stopIfUnwanted(ticket);
    }
    ticket.settle(report.outcome);
    markAnswered();
    this.#end(report.outcome.fault?.kind === "crash");
  }

  #stopIfUnwanted(ticket: Ticket): void {
    if (!ticket.signal?.aborted || this.#isWorthLoading(ticket)) return;
    this.#worker?.postMessage("recall" satisfies Recall);
    // A busy worker reads no messages, so the only sure way to stop its job is to end it.
    setTimeout(() => this.#active === ticket && !this.#isAwaited(ticket) && this.#end(true), GRACE_MS);
  }

  /** Whether it is still downloading a built-in dictionary, and no job waits for another. */
  #isWorthLoading({ isStarted, request: { lexicon } }: Ticket): boolean {
    const wanted = this.#waiting.filter(({ signal }) => !signal?.aborted);
    const needsOther = wanted.some(({ request }) => request.lexicon.language !== lexicon.language);
    return !isStarted && !lexicon.dictionary && !needsOther;
  }

  /** Whether a job in the queue needs the work that this one is doing. */
  #isAwaited({ request: { sharedWork } }: Ticket): boolean {
    const needsIt = ({ request, signal }: Ticket): boolean => !signal?.aborted && request.sharedWork === sharedWork;
    return sharedWork !== undefined && this.#waiting.some(needsIt);
  }

  #end(isWorkerSpent: boolean): void {
    if (isWorkerSpent) {
      this.#worker?.terminate();
      this.#worker = undefined;
    }
    this.#active = undefined;
    this.#advance();
  }
}

/** For what the user is watching, and for what they have asked to download. Neither holds up the other. */
export const foreground = new Channel();
export const background = new Channel();
