// Time: the animation of one step, and the pace of playback.

import type { Snapshot } from "../../build/qipan.js";
import { prefersStillness, windowOf } from "./surroundings.ts";

/** Milliseconds for one jump, and for the rest after each step, at normal speed. */
export const BEAT = 330;
export const REST = 480;

/** The most time that one frame counts for, so that a tab that was hidden does not skip a step's animation. */
const LONGEST_FRAME = 100;

interface Clockwork {
  /** Asks for the next step of playback. */
  advance(): void;
  paint(): void;
}

export class Clock {
  private snapshot?: Snapshot;
  /** Milliseconds into the snapshot's moment, at normal speed. */
  private elapsed = 0;
  private inView = true;
  private cancelFrame?: () => void;

  constructor(
    private readonly host: Element,
    private readonly clockwork: Clockwork,
  ) {}

  private get length(): number {
    return (this.snapshot?.moment.beats ?? 0) * BEAT;
  }

  private get playing(): boolean {
    return this.snapshot?.status === "ready" && this.snapshot.playing;
  }

  /** How far the picture is into its step, from 0 to 1, and whether that step is the one being undone. */
  get position(): { t: number; backward: boolean } {
    if (this.elapsed >= this.length || !this.inView || prefersStillness(this.host)) return { t: 1, backward: false };
    const share = this.elapsed / this.length;
    const backward = this.snapshot?.moment.backward ?? false;
    return { t: backward ? 1 - share : share, backward };
  }

  /** Keeps time for a snapshot, from its start if it is of a new moment. */
  follow(snapshot: Snapshot | undefined): void {
    if (snapshot?.moment.serial !== this.snapshot?.moment.serial) this.elapsed = 0;
    this.snapshot = snapshot;
    this.run(performance.now());
  }

  skipAnimation(): void {
    this.elapsed = Math.max(this.elapsed, this.length);
  }

  /** The clock stands still while the figure is out of view. */
  setInView(inView: boolean): void {
    this.inView = inView;
    this.cancelFrame?.();
    this.cancelFrame = undefined;
    this.run(performance.now());
  }

  private run(since: number): void {
    if (this.cancelFrame || !this.inView || !(this.playing || this.elapsed < this.length)) return;
    const view = windowOf(this.host);
    const request = view.requestAnimationFrame(() => this.tick(since));
    this.cancelFrame = () => view.cancelAnimationFrame(request);
  }

  private tick(since: number): void {
    const now = performance.now();
    const before = this.position.t;
    this.elapsed += Math.min(now - since, LONGEST_FRAME) * Number(this.snapshot?.player.speed ?? 1);
    this.cancelFrame = undefined;
    this.run(now);
    if (this.playing && this.elapsed >= this.length + REST) this.clockwork.advance();
    else if (this.position.t !== before) this.clockwork.paint();
  }
}
