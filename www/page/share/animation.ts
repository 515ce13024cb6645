// A range of steps as a looping GIF.

import type { Picture } from "../../../build/qipan.js";
import initGif, { Animation } from "../../../build/qipan_gif.js";
import { packed } from "../../../build/qipan_gif_packed.ts";
import { BEAT, REST } from "../../element/clock.ts";
import type { Handle } from "../../engine.ts";
import { unpack } from "../../packed.ts";
import { CaptionBand } from "./caption.ts";

/** WeChat's limits, which are the tightest that authors meet. */
export const MAX_FRAMES = 300;
export const MAX_MEGABYTES = 10;

/** The longest run that is offered whole, and the part that is offered of a longer one, in moves. */
const WHOLE_RUN = 99n;
const PART_OF_RUN = 30n;

/** The most that a side may be. Where a row needs more, the picture follows the action. */
const SIDE = 560;
const FRAMES_PER_BEAT = 8;

/** In milliseconds: the longest frame of a motion, and how long a GIF stays on a step, and on its first and last. */
const LONGEST_FRAME = 160;
const STEP_REST = 1.5 * REST;
const END_REST = 3 * REST;

export interface Range {
  first: bigint;
  last: bigint;
}

export interface Film {
  gif: Blob;
  width: number;
  height: number;
  frames: number;
  /** The step that it ends on, which is before the range's last where the file is full. */
  last: bigint;
}

/** Gets the share done, and lets the browser work. It throws to stop the film. */
type Pause = (share: number) => Promise<void>;

/** The whole of a short run; of a long one, the part that starts at `step`, or else the part that ends the run. */
export function usualRange(step: bigint, steps: bigint): Range {
  if (steps <= WHOLE_RUN) return { first: 0n, last: steps };
  const last = step + PART_OF_RUN < steps ? step + PART_OF_RUN : steps;
  return { first: last - PART_OF_RUN, last };
}

function createContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** A frame's size, and a function that gives its pixels `t` of the way into the picture's step. */
async function createEasel(picture: Handle<Picture>, captioned: bigint[], pause: Pause) {
  const [width, natural] = picture.use((it) => it.naturalSize(SIDE));
  const board = createContext(width, Math.min(natural, SIDE));
  const top = board.canvas.height;
  const band = new CaptionBand(
    width,
    picture.use((it) => it.colours()),
  );
  let mostLines = 0;
  for (const step of captioned) {
    mostLines = Math.max(mostLines, band.wrap(picture.use((it) => it.seek(String(step))).sentence).length);
    await pause(0);
  }
  const height = top + (mostLines > 0 ? band.height(mostLines) : 0);
  const frame = createContext(width, height);
  const pixels = (t: number, sentence: string): Uint8Array => {
    picture.use((it) => it.paint(board, width, top, t));
    frame.drawImage(board.canvas, 0, 0);
    if (mostLines > 0) band.paint(frame, top, band.wrap(sentence));
    return new Uint8Array(frame.getImageData(0, 0, width, height).data.buffer);
  };
  return { width, height, pixels };
}

/**
 * The range must have at most `MAX_FRAMES` steps. The file always keeps within the limits: a motion gets fewer frames
 * as they or the bytes run short, and where even one a step is too much, the film ends early.
 */
export async function shoot(picture: Handle<Picture>, range: Range, hasCaption: boolean, pause: Pause): Promise<Film> {
  const steps = Array.from({ length: Number(range.last - range.first) + 1 }, (_, index) => range.first + BigInt(index));
  await initGif({ module_or_path: await unpack(packed) });
  const { width, height, pixels } = await createEasel(picture, hasCaption ? steps : [], pause);
  // No pixel takes more than 12 bits, and the rest is ample for a frame's palette and headers.
  const largestFrame = 1.6 * width * height + 2000;
  const animation = new Animation(width, height);
  const made = { frames: 0, bytes: 0, last: range.first };
  const room = (): number => MAX_MEGABYTES * 1e6 - made.bytes;
  /** Whether the next frame may leave no room for another. */
  const isNearlyFull = (): boolean => room() < 2 * largestFrame;
  try {
    for (const [index, step] of steps.entries()) {
      const { beats, sentence } = picture.use((it) => it.seek(String(step)));
      const add = async (t: number, milliseconds: number): Promise<void> => {
        await pause((index + t) / steps.length);
        made.bytes = animation.add(pixels(t, sentence), Math.round(milliseconds / 10));
        made.frames++;
      };
      const framesLeft = Math.min(MAX_FRAMES - made.frames, (room() - 2 * largestFrame) / (made.bytes / made.frames));
      const affordable = Math.floor(framesLeft / (steps.length - index));
      const frames = index === 0 ? 1 : Math.min(beats * FRAMES_PER_BEAT, affordable);
      for (let frame = 1; frame < frames && !isNearlyFull(); frame++) {
        await add(frame / frames, Math.min(LONGEST_FRAME, (beats * BEAT) / frames));
      }
      const isLast = step === range.last || isNearlyFull();
      await add(1, index === 0 || isLast ? END_REST : STEP_REST);
      made.last = step;
      if (isLast) break;
    }
  } catch (thrown) {
    animation.free();
    throw thrown;
  }
  const gif = new Blob([animation.finish() as Uint8Array<ArrayBuffer>], { type: "image/gif" });
  return { gif, width, height, frames: made.frames, last: made.last };
}
