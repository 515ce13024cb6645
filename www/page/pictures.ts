// A figure as a file: SVG, PNG or GIF, each painted from the same scene.

import { type Puzzle, Viewer } from "../../build/qipan.js";
import initGif, { Animation } from "../../build/qipan_gif.js";
import { packed } from "../../build/qipan_gif_packed.ts";
import { BEAT, REST } from "../element/player.ts";
import { breathe, type Pairs, unpack } from "../engine.ts";
import type { PageWord } from "./wording.ts";

/** WeChat's limits, which are the tightest that authors meet. */
const MAX_FRAMES = 300;
const MAX_BYTES = 2_000_000;
const FRAMES_PER_BEAT = 8;
const [PNG_WIDTH, GIF_WIDTH] = [900, 560];

/** Why a GIF cannot be made, as a phrase of the page and its value. */
export class Refusal extends Error {
  constructor(
    readonly word: PageWord,
    readonly value: number | bigint = 0,
  ) {
    super(word);
  }
}

/** A figure off screen. It must be freed. */
export class Picture {
  private readonly viewer = new Viewer();
  private readonly canvas = document.createElement("canvas");

  constructor(
    private readonly puzzle: Puzzle,
    private readonly pairs: Pairs,
    private readonly dark: boolean,
  ) {}

  private configure(more: Pairs = []): void {
    this.viewer.configure(this.puzzle, [...this.pairs, ["theme", this.dark ? "dark" : "light"], ...more]);
    this.viewer.setColours(this.dark, () => undefined);
  }

  /** Sizes the canvas, and returns a function that paints it `t` of the way into the step. */
  private easel(most: number, scale: number): (t: number) => CanvasRenderingContext2D {
    const [width = most, height = most] = this.viewer.naturalSize(most);
    Object.assign(this.canvas, { width: width * scale, height: height * scale });
    const context = this.canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
    return (t) => {
      this.viewer.paint(context, Float64Array.of(width, height, width * scale, height * scale), t, false);
      return context;
    };
  }

  svg(step: string): Blob {
    this.configure([["step", step]]);
    return new Blob([this.viewer.svg()], { type: "image/svg+xml" });
  }

  png(step: string, scale: number): Promise<Blob | null> {
    this.configure();
    this.viewer.seek(step);
    // Safari holds 2^24 pixels at most, which a tall figure at 4× would pass.
    const [width = 1, height = 1] = this.viewer.naturalSize(PNG_WIDTH);
    this.easel(PNG_WIDTH, Math.min(scale, Math.floor(Math.sqrt(2 ** 24 / (width * height)))))(1);
    return new Promise((resolve) => this.canvas.toBlob(resolve));
  }

  /** Steps `from` to `to`, looping. `report` gets the share done, and returns false to cancel. */
  async gif(from: string, to: string, report: (share: number) => boolean): Promise<Blob | null> {
    this.configure();
    const [first = 0n, last = 0n] = [from, to].map((step) => BigInt(this.viewer.readStep(step, false)));
    if (first > last) throw new Refusal("backward");
    if (last - first >= MAX_FRAMES) throw new Refusal("tooManyFrames", MAX_FRAMES);
    await initGif({ module_or_path: await unpack(packed) });
    const [paint, moves] = [this.easel(GIF_WIDTH, 1), Number(last - first)];
    const { width, height } = this.canvas;
    let animation: Animation | undefined = new Animation(width, height);
    try {
      for (let step = first; step <= last; step++) {
        const { beats } = this.viewer.seek(String(step));
        const frames =
          step === first ? 1 : Math.max(1, Math.min(beats * FRAMES_PER_BEAT, Math.floor((MAX_FRAMES - 1) / moves)));
        for (let frame = 1; frame <= frames; frame++) {
          if (!report(Number(step - first) / (moves + 1))) return null;
          const { data } = paint(frame / frames).getImageData(0, 0, width, height);
          const rest = step === first || step === last ? 3 * REST : 1.5 * REST;
          const delay = frame === frames ? rest : Math.min(160, (beats * BEAT) / frames);
          if (animation.add(new Uint8Array(data.buffer), Math.round(delay / 10)) >= MAX_BYTES)
            throw new Refusal("tooLarge", step);
          await breathe();
        }
      }
      const finished = animation;
      animation = undefined;
      return new Blob([finished.finish() as Uint8Array<ArrayBuffer>], { type: "image/gif" });
    } finally {
      animation?.free();
    }
  }

  free(): void {
    this.viewer.free();
  }
}
