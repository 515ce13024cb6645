// Time: the animation of one step, and playback through many.

/** Milliseconds for one jump, and for the rest after each step, at normal speed. */
export const BEAT = 330;
export const REST = 480;

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

interface Stage {
  /** Goes on to the next step of playback; false where there is none. */
  advance(): boolean;
  paint(): void;
  speed(): number;
}

export class Player {
  playing = false;
  /** How far the picture is into its step, from 0 to 1. */
  t = 1;
  /** Whether the picture is the step that was left, run backward. */
  undoing = false;
  private length = 0;
  private elapsed = 0;
  private frame = 0;
  private lastTime = 0;
  private resting = false;

  constructor(private readonly stage: Stage) {}

  /** Starts a step's animation; with no beats, shows it at rest. */
  animate(beats: number, undoing: boolean): void {
    this.length = beats * BEAT;
    this.elapsed = 0;
    this.undoing = undoing;
    this.place();
    this.run();
  }

  /** Starts playback: at once, or with `linger` after a look at the step that is shown. */
  play(linger: boolean): void {
    this.playing = true;
    if (this.t >= 1 && !linger) this.playing = this.stage.advance();
    this.run();
  }

  pause(): void {
    this.playing = false;
  }

  /** Stops the clock while the figure is out of view, and starts it again after. */
  rest(resting: boolean): void {
    this.resting = resting;
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.run();
  }

  private place(): void {
    const moving = this.elapsed < this.length && !this.resting && !prefersStillness();
    const share = this.elapsed / this.length;
    this.undoing &&= moving;
    this.t = moving ? (this.undoing ? 1 - share : share) : 1;
  }

  private run(): void {
    if (this.frame || this.resting || !(this.playing || this.elapsed < this.length)) return;
    this.lastTime = performance.now();
    this.frame = requestAnimationFrame(() => this.tick());
  }

  private tick(): void {
    const [now, before] = [performance.now(), this.t];
    // Capped, so that a tab that was hidden does not skip a step's animation.
    this.elapsed += Math.min(now - this.lastTime, 100) * this.stage.speed();
    this.place();
    if (this.playing && this.elapsed >= this.length + REST) this.playing = this.stage.advance();
    else if (this.t !== before) this.stage.paint();
    this.frame = 0;
    this.run();
    this.lastTime = now;
  }
}
