// Makes the files of one choice of picture, from the figure on the screen.

import type { Amount, Drawing, Picture } from "../../../build/qipan.js";
import { breathe, EngineFailure, explain, Handle, isOptionError, TRAPPED } from "../../engine.ts";
import { say } from "../../language.ts";
import type { State } from "../state.ts";
import { MAX_FRAMES, MAX_MEGABYTES, type Range, shoot, usualRange } from "./animation.ts";
import { addressOf } from "./save.ts";
import { drawStill, largestScale, rasterise } from "./still.ts";
import { shareWords } from "./wording.ts";

export type Subject = "step" | Drawing | "gif";
export type Format = "png" | "svg" | "gif";
export type Bound = "firstStep" | "lastStep";

export interface Choices {
  subject: Subject;
  hasCaption: boolean;
  onWhite: boolean;
  scale: number;
  /** A GIF's range, as far as it has been typed. */
  typed: Partial<Record<Bound, string>>;
}

/** What the figure can be made into. */
export interface Offer {
  subjects: Subject[];
  range: Range;
}

export interface Product {
  files: Partial<Record<Format, Blob>>;
  /** The PNG or the GIF itself. None where the picture is too large. */
  preview?: { address: string; description: string; isTall?: boolean };
  /** Its size, and whatever is not as it was asked for. */
  note: string;
}

/** A choice that cannot be made into a file; its message says why. */
class Refusal extends Error {}

class Abandoned extends Error {}

function sizeOf({ size }: Blob): string {
  return size < 1e6 ? `${Math.ceil(size / 1e3)} kB` : `${(size / 1e6).toFixed(1)} MB`;
}

export class Job {
  offer?: Offer;
  product?: Product;
  error?: string;
  /** Whether the error was no fault of the choices, so that the same may work another time. */
  mayRetry = false;
  /** The share done, where that is known. */
  progress?: number;
  /** It never rejects. */
  readonly finished: Promise<void>;
  private isAbandoned = false;
  private readonly words: ReturnType<typeof shareWords>;

  /** It starts after `delay` milliseconds. */
  constructor(
    private readonly state: State,
    private readonly choices: Choices,
    private readonly changed: () => void,
    delay: number,
  ) {
    this.words = shareWords(state.lang);
    this.finished = this.run(delay);
  }

  abandon(): void {
    this.isAbandoned = true;
    if (this.product?.preview) URL.revokeObjectURL(this.product.preview.address);
  }

  private async pause(): Promise<void> {
    await breathe();
    if (this.isAbandoned) throw new Abandoned();
  }

  private async run(delay: number): Promise<void> {
    const { client } = this.state.shownFigure;
    let picture: Handle<Picture> | undefined;
    try {
      if (delay > 0) await new Promise((resolve) => setTimeout(resolve, delay));
      do await this.pause();
      while (client.snapshot?.status === "building" && !client.failure);
      picture = this.copyFigure();
      this.product = await this.make(picture);
      if (this.isAbandoned) this.abandon();
    } catch (thrown) {
      if (!(thrown instanceof Abandoned)) this.error = this.reasonFor(thrown);
    } finally {
      picture?.free();
    }
    if (!this.isAbandoned) this.changed();
  }

  private copyFigure(): Handle<Picture> {
    const { shownFigure: figure, dark } = this.state;
    const { status, error } = figure.client.snapshot ?? {};
    if (status === "refused" && error) throw new Refusal(error.message);
    const background = this.choices.onWhite ? "white" : dark ? "dark" : "light";
    const copy = figure.client.use((store) => store.picture(background));
    if (!copy) throw figure.client.failure ?? new EngineFailure(TRAPPED);
    return new Handle(() => copy);
  }

  private make(picture: Handle<Picture>): Promise<Product> {
    const screen = this.state.shownFigure.client.snapshot?.screen;
    if (!screen) throw new EngineFailure(TRAPPED);
    const steps = BigInt(screen.steps.full);
    const ofRun: Subject[] = steps > 0n ? [...picture.use((it) => it.drawings()), "gif"] : [];
    this.offer = { subjects: ["step", ...ofRun], range: usualRange(BigInt(screen.step.full), steps) };
    const { subject } = this.choices;
    if (subject !== "gif") return this.still(picture, subject, screen.sentence);
    return this.film(picture, this.readRange(picture, this.offer.range, screen.steps), screen.steps);
  }

  private async still(picture: Handle<Picture>, subject: "step" | Drawing, sentence: string): Promise<Product> {
    const { words, choices } = this;
    const still = drawStill(picture, { subject, sentence, hasCaption: choices.hasCaption, lang: this.state.lang });
    const { svg, width, height } = still;
    const scale = Math.min(choices.scale, largestScale(still));
    if (scale === 0) return { files: { svg }, note: words("svgOnly", width, height) };
    const png = await rasterise(still, scale);
    const remark = scale < choices.scale && words("smallerScale", scale);
    return {
      files: { png, svg },
      preview: { address: await addressOf(png), description: still.sentence, isTall: height > 1.5 * width },
      note: [`${width * scale} × ${height * scale}`, sizeOf(png), remark].filter(Boolean).join(" · "),
    };
  }

  private readRange(picture: Handle<Picture>, usual: Range, steps: Amount): Range {
    const read = (bound: Bound, otherwise: bigint): bigint => {
      const text = this.choices.typed[bound] ?? String(otherwise);
      try {
        return BigInt(picture.use((it) => it.readStep(text.replaceAll(",", ""))));
      } catch (thrown) {
        throw isOptionError(thrown)
          ? new Refusal(this.words("badRange", this.words(bound), steps.short, text))
          : thrown;
      }
    };
    const [first, last] = [read("firstStep", usual.first), read("lastStep", usual.last)];
    if (first > last) throw new Refusal(this.words("backward"));
    if (last - first >= MAX_FRAMES) throw new Refusal(this.words("tooManyFrames", MAX_FRAMES, last - first + 1n));
    return { first, last };
  }

  private async film(picture: Handle<Picture>, range: Range, steps: Amount): Promise<Product> {
    const { words } = this;
    const { gif, width, height, frames, last } = await shoot(picture, range, this.choices.hasCaption, (share) => {
      this.progress = share;
      this.changed();
      return this.pause();
    });
    const ofRun = last - range.first < BigInt(steps.full) && words("partOfRun", steps.short);
    const remark = last < range.last ? words("cutShort", MAX_MEGABYTES, last) : ofRun;
    return {
      files: { gif },
      preview: { address: await addressOf(gif), description: words("gifOf", range.first, last) },
      note: [`${width} × ${height}`, frames > 1 && words("frames", frames), sizeOf(gif), remark]
        .filter(Boolean)
        .join(" · "),
    };
  }

  private reasonFor(thrown: unknown): string {
    if (thrown instanceof Refusal) return thrown.message;
    // The dialog has no field by the name of the option `step`.
    if (isOptionError(thrown)) return this.words("cannotDraw", thrown.problem);
    this.mayRetry = true;
    if (thrown instanceof EngineFailure) return explain(thrown, this.state.lang);
    // The GIF encoder has trapped, or the browser has refused a canvas.
    console.error(thrown);
    return say(this.state.lang, TRAPPED);
  }
}
