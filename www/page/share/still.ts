// A still picture as SVG, and the PNG that is made from that, so that the two cannot differ.

import type { Drawing, Picture } from "../../../build/qipan.js";
import { MAX_PIXELS } from "../../element/surface.ts";
import type { Handle } from "../../engine.ts";
import type { Lang } from "../../language.ts";
import { fromBase64 } from "../../packed.ts";
import { CaptionBand } from "./caption.ts";

/** A browser holds the file in memory, twice over. */
const MAX_SVG_MEGABYTES = 32;

/** Firefox refuses a canvas with a longer side. */
const MAX_SIDE = 32_767;

const STEP_WIDTH = 900;

const SIZE = /width="([\d.]+)" height="([\d.]+)" viewBox=".*?"/;

function sized(width: number, height: number): string {
  return `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
}

export interface Still {
  svg: Blob;
  width: number;
  height: number;
  /** What it shows, in words. */
  sentence: string;
}

interface Order {
  subject: "step" | Drawing;
  /** What is said of the step on the screen. */
  sentence: string;
  hasCaption: boolean;
  lang: Lang;
}

export function drawStill(picture: Handle<Picture>, order: Order): Still {
  const { subject } = order;
  const sentence = subject === "step" ? order.sentence : picture.use((it) => it.legend(subject));
  const drawn = picture.use((it) =>
    subject === "step" ? it.still(STEP_WIDTH, sentence) : it.draw(subject, MAX_SVG_MEGABYTES),
  );
  const [, width = 0, top = 0] = (drawn.match(SIZE) ?? []).map((side) => Math.floor(Number(side)));
  // Cropped to whole pixels, or a PNG of it would be resampled.
  const bare = drawn.replace(SIZE, sized(width, top));
  const file = (...parts: string[]) => new Blob(parts, { type: "image/svg+xml" });
  if (!order.hasCaption) return { svg: file(bare), width, height: top, sentence };

  const band = new CaptionBand(
    width,
    picture.use((it) => it.colours()),
  );
  const lines = band.wrap(sentence);
  const height = top + band.height(lines.length);
  const opening = `<svg xmlns="http://www.w3.org/2000/svg" ${sized(width, height)}>\n`;
  return { svg: file(opening, band.markup(top, lines, order.lang), bare, "</svg>\n"), width, height, sentence };
}

/** The largest whole scale at which a canvas holds it; 0 where none does. */
export function largestScale({ width, height }: Still): number {
  return Math.floor(Math.min(Math.sqrt(MAX_PIXELS / (width * height)), MAX_SIDE / Math.max(width, height)));
}

export async function rasterise({ svg, width, height }: Still, scale: number): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  const canvas = Object.assign(document.createElement("canvas"), { width: width * scale, height: height * scale });
  try {
    await image.decode();
    const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    // Chrome's `toBlob` waits for idle time, which can be seven seconds.
    const base64 = canvas.toDataURL().split(",")[1];
    if (!base64) throw new Error("the browser made no PNG of the canvas");
    return new Blob([fromBase64(base64)], { type: "image/png" });
  } finally {
    URL.revokeObjectURL(image.src);
    // Safari counts a canvas's pixels against a limit until it is collected.
    canvas.width = 0;
  }
}
