// A figure as a file: SVG, PNG or GIF, each painted from the same scene.

import { type Pairs, type Puzzle, Viewer } from "../../build/qipan.js";
import initGif, { Animation } from "../../build/qipan_gif.js";
import { packed } from "../../build/qipan_gif_packed.ts";
import { BEAT, REST } from "../element/clock.ts";
import { MAX_PIXELS } from "../element/surface.ts";
import { breathe, Handle, isOptionError, unpack } from "../engine.ts";
import type { PageWord } from "./wording.ts";

/** A browser holds the file in memory, twice over. */
const MAX_SVG_MEGABYTES = 32;

/** WeChat's limits, which are the tightest that authors meet. */
const MAX_FRAMES = 300;
const MAX_BYTES = 2_000_000;

const PNG_WIDTH = 900;
const GIF_WIDTH = 560;
const FRAMES_PER_BEAT = 8;

/** In milliseconds: the longest frame of a motion, and how long a GIF stays on a step, and on its first and last. */
const LONGEST_FRAME = 160;
const STEP_REST = 1.5 * REST;
const END_REST = 3 * REST;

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
  private readonly viewer: Handle<Viewer>;
  private readonly canvas = document.createElement("canvas");

  constructor(
    private readonly puzzle: Puzzle,
    private readonly options: Pairs,
  ) {
    this.viewer = new Handle(() => new Viewer(puzzle, options));
  }

  /** Shows whatever learner's steps `lend` gives the viewer. */
  borrow(lend: (viewer: Viewer) => void): void {
    this.viewer.use((viewer) => {
      lend(viewer);
      viewer.configure(this.puzzle, this.options);
    });
  }

  /** Sizes the canvas, and returns a function that paints it `t` of the way into the step. */
  private easel(widest: number, wantedScale: number): (t: number) => CanvasRenderingContext2D {
    const [width, height] = this.viewer.use((viewer) => viewer.naturalSize(widest));
    const scale = Math.min(wantedScale, Math.floor(Math.sqrt(MAX_PIXELS / (width * height))));
    this.canvas.width = width * scale;
    this.canvas.height = height * scale;
    const context = this.canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
    return (t) => {
      this.viewer.use((viewer) => viewer.paint(context, width, height, t));
      return context;
    };
  }

  svg(step: string): Blob {
    const svg = this.viewer.use((viewer) => {
      viewer.configure(this.puzzle, [...this.options, ["step", step]]);
      return viewer.svg(MAX_SVG_MEGABYTES);
    });
    return new Blob([svg], { type: "image/svg+xml" });
  }

  png(step: string, scale: number): Promise<Blob | null> {
    this.viewer.use((viewer) => viewer.seek(step));
    this.easel(PNG_WIDTH, scale)(1);
    return new Promise((resolve) => this.canvas.toBlob(resolve));
  }

  /** Steps `from` to `to`, looping. `report` gets the share done, and returns false to cancel. */
  async gif(from: string, to: string, report: (share: number) => boolean): Promise<Blob | null> {
    const read = (text: string): bigint => BigInt(this.viewer.use((viewer) => viewer.readStep(text)));
    const readStep = (text: string): bigint => {
      try {
        return read(text.replaceAll(",", ""));
      } catch (thrown) {
        throw isOptionError(thrown) ? new Refusal("badRange", read("last")) : thrown;
      }
    };
    const first = readStep(from);
    const last = readStep(to);
    if (first > last) throw new Refusal("backward");
    if (last - first >= MAX_FRAMES) throw new Refusal("tooManyFrames", MAX_FRAMES);
    await initGif({ module_or_path: await unpack(packed) });
    const paint = this.easel(GIF_WIDTH, 1);
    const moves = Number(last - first);
    const framesPerMove = Math.floor((MAX_FRAMES - 1) / moves);
    const { width, height } = this.canvas;
    let animation: Animation | undefined = new Animation(width, height);
    try {
      for (let step = first; step <= last; step++) {
        const { beats } = this.viewer.use((viewer) => viewer.seek(String(step)));
        const frames = step === first ? 1 : Math.max(1, Math.min(beats * FRAMES_PER_BEAT, framesPerMove));
        const rest = step === first || step === last ? END_REST : STEP_REST;
        for (let frame = 1; frame <= frames; frame++) {
          if (!report(Number(step - first) / (moves + 1))) return null;
          const { data } = paint(frame / frames).getImageData(0, 0, width, height);
          const milliseconds = frame === frames ? rest : Math.min(LONGEST_FRAME, (beats * BEAT) / frames);
          const bytes = animation.add(new Uint8Array(data.buffer), Math.round(milliseconds / 10));
          if (bytes >= MAX_BYTES) throw new Refusal("tooLarge", step);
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
