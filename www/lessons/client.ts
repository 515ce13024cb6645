// Sends commands to the lessons' store, which is in a worker: an older browser compiles no module on the page's thread.

import type { LessonCommand, LessonSnapshot } from "../../build/lessons/qipan_lab.js";
import type { LessonFile } from "./api.ts";

/** A lesson's programs get no answer. */
export type ToStore = { command: LessonCommand } | Pick<LessonFile, "problem" | "programs">;

/** A snapshot as JSON, or null after a failure. */
export type FromStore = string | null;

export class Client {
  private readonly worker: Worker;
  /** The first is being done. */
  private readonly waiting: LessonCommand[] = [];

  constructor(script: string, shown: (snapshot: LessonSnapshot) => void, failed: () => void) {
    this.worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    this.worker.onerror = failed;
    this.worker.onmessage = ({ data }: MessageEvent<FromStore>) => {
      this.waiting.shift();
      if (this.waiting[0]) this.post({ command: this.waiting[0] });
      if (data === null) failed();
      // What comes before another lesson is opened is not that lesson's.
      else if (!this.waiting.some((command) => "open" in command)) shown(JSON.parse(data));
    };
  }

  get isBusy(): boolean {
    return this.waiting.length > 0;
  }

  post(message: ToStore): void {
    this.worker.postMessage(message);
  }

  send(command: LessonCommand): void {
    const [, ...queued] = this.waiting;
    const last = queued[queued.length - 1];
    // A slider's positions replace each other, and presses add up.
    if (last && "by" in last && "by" in command) last.by += command.by;
    else if (last && Object.keys(last)[0] === Object.keys(command)[0]) this.waiting.splice(-1, 1, command);
    else if (this.waiting.push(command) === 1) this.post({ command });
  }
}
