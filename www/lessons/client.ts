// Sends commands to the lessons' store, which is in a worker: an older browser compiles no module on the page's thread.

import type { LessonCommand, LessonSnapshot } from "../../build/lessons/qipan_lab.js";
import type { LessonFile } from "./api.ts";

export interface ToStore {
  command: LessonCommand;
  /** That of a lesson which is opened. */
  file?: LessonFile;
}

/** A snapshot as JSON, or null after a failure. */
export type FromStore = string | null;

export class Client {
  private readonly worker: Worker;
  /** The first is being done. */
  private readonly waiting: ToStore[] = [];

  constructor(script: string, shown: (snapshot: LessonSnapshot) => void, failed: () => void) {
    this.worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    this.worker.onerror = failed;
    this.worker.onmessage = ({ data }: MessageEvent<FromStore>) => {
      this.waiting.shift();
      if (this.waiting[0]) this.worker.postMessage(this.waiting[0]);
      if (data === null) failed();
      // What comes before another lesson is opened is not that lesson's.
      else if (!this.waiting.some(({ file }) => file)) shown(JSON.parse(data));
    };
  }

  get isBusy(): boolean {
    return this.waiting.length > 0;
  }

  send(message: ToStore): void {
    const [, ...queued] = this.waiting;
    const last = queued[queued.length - 1]?.command;
    // A slider's positions replace each other, and presses add up.
    if (last && "by" in last && "by" in message.command) last.by += message.command.by;
    else if (last && Object.keys(last)[0] === Object.keys(message.command)[0]) this.waiting.splice(-1, 1, message);
    else if (this.waiting.push(message) === 1) this.worker.postMessage(message);
  }
}
