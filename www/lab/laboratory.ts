// The page's line to the worker: it starts one when needed, gives it one order at a time, and ends it to stop.

import { Download } from "./download.ts";
import type { News, Order, Reply } from "./protocol.ts";

/** The longest that the worker may say nothing, in seconds. Steps are counted, so only a compilation takes so long. */
export const PATIENCE = 60;

export class Stopped extends Error {}
export class Overdue extends Error {}

export class Laboratory {
  readonly download = new Download();
  /** What an order is waiting for, before the worker can take it. */
  waitsFor?: "download" | "start";
  private worker?: Worker;
  private busy?: AbortController;

  constructor(private readonly changed: () => void) {}

  /** Whether there is a worker, which then holds the last program that it built. */
  get isAwake(): boolean {
    return this.worker !== undefined;
  }

  /** Ends the order in hand, which rejects with `Stopped`. */
  stop(): void {
    if (!this.busy) return;
    this.busy.abort();
    this.busy = undefined;
    this.dismiss();
  }

  private dismiss(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.waitsFor = undefined;
  }

  /** Stops any other order, and carries this one out. It rejects with `Stopped`, `Overdue`, `Missing` or a crash. */
  async order(order: Order, hear: (news: News) => void): Promise<void> {
    this.stop();
    const busy = new AbortController();
    const { signal } = busy;
    this.busy = busy;
    const stopped = new Promise<never>((_, reject) => signal.addEventListener("abort", () => reject(new Stopped())));
    try {
      const worker = this.worker ?? (await Promise.race([this.wake(signal), stopped]));
      await Promise.race([converse(worker, order, hear, signal), stopped]);
    } catch (thrown) {
      if (this.busy === busy) this.dismiss();
      throw thrown;
    } finally {
      if (this.busy === busy) this.busy = undefined;
    }
  }

  private wait(waitsFor: Laboratory["waitsFor"]): void {
    this.waitsFor = waitsFor;
    this.changed();
  }

  private async wake(signal: AbortSignal): Promise<Worker> {
    this.wait("download");
    const { "worker.js": script, ...files } = await this.download.files(this.changed, signal);
    if (signal.aborted) throw new Stopped();
    const source = await new Response(script?.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
    if (signal.aborted) throw new Stopped();
    // A page on disk can start a worker only from a blob.
    const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    const worker = new Worker(address);
    this.worker = worker;
    this.wait("start");
    await converse(worker, { load: files }, () => {}, signal).finally(() => URL.revokeObjectURL(address));
    this.wait(undefined);
    return worker;
  }
}

function converse(worker: Worker, order: Order, hear: (news: News) => void, signal: AbortSignal): Promise<void> {
  let timer: number | undefined;
  const talk = new Promise<void>((resolve, reject) => {
    const watch = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => reject("load" in order ? new Error("no answer") : new Overdue()), 1000 * PATIENCE);
    };
    signal.addEventListener("abort", () => reject(new Stopped()));
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message));
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (signal.aborted) return;
      watch();
      if ("done" in data) resolve();
      else if ("failed" in data) reject(new Error(data.failed));
      else hear(data);
    };
    watch();
    worker.postMessage(order);
  });
  return talk.finally(() => clearTimeout(timer));
}
