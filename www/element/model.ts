// A figure's state, with no DOM in it: its options, its step, and what the engine says of them.

import { type Caption, type OptionError, type Puzzle, type Summary, Viewer } from "../../build/qipan.js";
import { asOptionError, breathe, type Pairs } from "../engine.ts";

/** The most work done in one go, in milliseconds, which leaves a frame time to be drawn. */
const SLICE = 5;

export class Model {
  readonly viewer = new Viewer();
  summary?: Summary;
  caption?: Caption;
  error?: OptionError;
  step = 0n;
  steps = 0n;
  /** The share done of work that did not fit in one slice. */
  progress?: number;
  /** Counts the options read, so that anything derived from them can tell when it is stale. */
  version = 0;
  /** What to do once the work in hand is done. */
  private job?: { advance: () => number; finish: () => void };
  private settled = false;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly changed: () => void,
  ) {}

  /** Whether the viewer shows `step` of valid options, and so may be painted and asked. */
  get usable(): boolean {
    return this.settled && !this.error;
  }

  /** Reads the options, dropping any work for the old ones, and then goes to the step that `wanted` gives. */
  configure(pairs: Pairs, wanted: () => string): void {
    this.job = this.progress = this.error = undefined;
    try {
      this.viewer.configure(this.puzzle, pairs);
    } catch (thrown) {
      this.error = asOptionError(thrown);
      return;
    }
    this.settled = false;
    this.work(
      () => this.viewer.prepare(),
      () => {
        this.version++;
        this.summary = this.viewer.summary();
        this.steps = BigInt(this.viewer.readStep("last", true));
        this.settled = true;
        this.error = this.seek(wanted());
        if (this.error) this.seek("0");
      },
    );
  }

  /** Goes to a step, clamped. Returns the error where the text is no step. */
  seek(text: string): OptionError | undefined {
    try {
      const step = this.viewer.readStep(text, true);
      this.caption = this.viewer.seek(step);
      this.step = BigInt(step);
    } catch (thrown) {
      return asOptionError(thrown);
    }
    return undefined;
  }

  /** Calls `advance` until it returns 1, in slices, and then `finish`, unless other work replaces it. */
  work(advance: () => number, finish: () => void): void {
    const job = { advance, finish };
    this.job = job;
    const slice = (): void => {
      if (this.job !== job) return;
      this.runFor(SLICE);
      if (this.job === job) void breathe().then(slice);
    };
    slice();
  }

  /** Finishes the work in hand now. */
  finishWork(): void {
    this.runFor(Number.POSITIVE_INFINITY);
  }

  private runFor(milliseconds: number): void {
    const { job } = this;
    if (!job) return;
    const deadline = performance.now() + milliseconds;
    do this.progress = job.advance();
    while (this.progress < 1 && performance.now() < deadline);
    if (this.progress >= 1) {
      this.job = this.progress = undefined;
      job.finish();
    }
    this.changed();
  }

  free(): void {
    this.job = undefined;
    this.settled = false;
    this.viewer.free();
  }
}
