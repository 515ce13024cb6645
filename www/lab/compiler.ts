// Has a worker do the store's job: it starts one when that is needed, and ends one whose job is no longer wanted.

import type { Command } from "../../build/qipan_lab.js";
import { Missing } from "../load-script.ts";
import type { Download } from "./download.ts";
import type { FromWorker, ToWorker } from "./worker/messages.ts";

/** The longest that the worker may say nothing, in seconds. */
const PATIENCE = 60;
/** The milliseconds that a job which is no longer wanted has to finish in. Starting another worker takes longer. */
const GRACE = 1500;

export interface Employer {
  /** The serial number of the job that is wanted, and that job. */
  serial(): number | undefined;
  job(): string | undefined;
  reply(serial: number, reply: string): void;
  send(command: Command): void;
}

export class Compiler {
  private worker?: Worker;
  /** A worker that is loading is never ended, since that can take Chromium's whole tab with it. */
  private isLoading = false;
  /** The serial number of the job that the worker is doing. */
  private doing?: number;
  private grace?: number;
  private silence?: number;

  /** `wasm` is the lab's own module, gzipped. */
  constructor(
    private readonly download: Download,
    private readonly wasm: Blob,
    private readonly employer: Employer,
  ) {}

  /** Brings the worker in line with the store. */
  follow(): void {
    const serial = this.employer.serial();
    if (this.isLoading || serial === this.doing) return;
    if (this.doing !== undefined) {
      this.grace ??= setTimeout(() => this.dismiss(), GRACE);
    } else if (this.worker) {
      this.doing = serial;
      this.post({ job: this.employer.job() ?? "" });
    } else {
      this.isLoading = true;
      this.start().catch((thrown) => this.fail(thrown));
    }
  }

  private async start(): Promise<void> {
    const { download, employer } = this;
    const goesOn = (): boolean => {
      employer.send({ waiting: { download: download.share } });
      return employer.serial() !== undefined;
    };
    const { "worker.js": script, ...files } = (await download.files(goesOn)) ?? {};
    if (!script) return this.dismiss();
    employer.send({ waiting: "start" });
    const source = await new Response(script.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
    // A page on disk can start a worker only from a blob.
    const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    const worker = new Worker(address);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      URL.revokeObjectURL(address);
      if (worker === this.worker) this.hear(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker === this.worker) this.fail(event.message);
    };
    this.worker = worker;
    this.post({ load: { ...files, "lab.wasm": this.wasm } });
  }

  private post(message: ToWorker): void {
    this.worker?.postMessage(message);
    this.listen();
  }

  private listen(): void {
    clearTimeout(this.silence);
    this.silence = setTimeout(() => {
      if (this.isLoading) return this.fail("the compiler did not start");
      this.employer.send({ overdue: PATIENCE });
      this.dismiss();
    }, 1000 * PATIENCE);
  }

  private hear(message: FromWorker): void {
    const { doing, employer } = this;
    if ("failed" in message) {
      this.fail(message.failed);
    } else if ("reached" in message) {
      this.listen();
      if (doing === employer.serial()) employer.send({ reached: message.reached });
    } else {
      this.rest();
      if ("reply" in message) employer.reply(doing ?? 0, message.reply);
      else employer.send({ waiting: null });
    }
  }

  private rest(): void {
    clearTimeout(this.grace);
    clearTimeout(this.silence);
    this.grace = this.doing = undefined;
    this.isLoading = false;
  }

  private dismiss(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.rest();
    this.employer.send({ waiting: null });
  }

  private fail(cause: unknown): void {
    if (!(cause instanceof Missing)) console.error(cause);
    // The failure of a job that nobody wants is not that of the next.
    if (this.isLoading || this.doing === this.employer.serial())
      this.employer.send({ failed: cause instanceof Missing ? "missing" : "broken" });
    this.dismiss();
  }
}
