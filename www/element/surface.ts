// The canvas: its size in device pixels, its colours and its camera.

import type { Store } from "../../build/qipan.js";
import { windowOf } from "./surroundings.ts";

/** Safari refuses a canvas of more pixels. */
export const MAX_PIXELS = 16_777_216;

/** Room for rounding each side up. */
const SAFE_SHARE = 0.99;

/** What paints it. `paint` returns true where some of the picture is out of view, or is at its first zoom. */
interface Painter extends Pick<Store, "setColours"> {
  paint(...picture: Parameters<Store["paint"]>): unknown;
}

export class Surface {
  readonly canvas = document.createElement("canvas");
  /** What `paint` last returned. */
  overflows = false;
  /** In CSS pixels. It is kept, because asking makes the browser lay the page out. */
  size = { width: 0, height: 0 };

  constructor(private readonly client: { use<Result>(calls: (painter: Painter) => Result): Result | undefined }) {}

  /** Returns whether the size has changed. */
  measure(): boolean {
    const { width, height } = this.size;
    this.size = { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
    return this.size.width !== width || this.size.height !== height;
  }

  /** Passes the theme, and any `--qipan-*` colours that the canvas inherits, to the painter. */
  readColours(dark: boolean): void {
    const style = windowOf(this.canvas).getComputedStyle(this.canvas);
    const lookup = (name: string): string | undefined => {
      const colour = style.getPropertyValue(`--qipan-${name}`).trim();
      return colour && CSS.supports("color", colour) ? colour : undefined;
    };
    this.client.use((painter) => painter.setColours(dark, lookup));
  }

  paint({ t, backward }: { t: number; backward: boolean }): void {
    const { canvas } = this;
    if (this.size.width === 0) this.measure();
    const { width, height } = this.size;
    const context = width > 0 && height > 0 && canvas.getContext("2d");
    if (!context) return;
    const ratio = Math.min(windowOf(canvas).devicePixelRatio, Math.sqrt(MAX_PIXELS / (width * height)) * SAFE_SHARE);
    const across = Math.round(width * ratio);
    const down = Math.round(height * ratio);
    if (canvas.width !== across) canvas.width = across;
    if (canvas.height !== down) canvas.height = down;
    context.resetTransform();
    context.clearRect(0, 0, across, down);
    this.overflows = this.client.use((painter) => painter.paint(context, width, height, t, backward)) === true;
    canvas.classList.toggle("pannable", this.overflows);
  }

  /** Gives the pixels back now, rather than whenever the canvas is collected. */
  release(): void {
    this.canvas.width = 0;
    this.canvas.height = 0;
    this.size = { width: 0, height: 0 };
  }
}
