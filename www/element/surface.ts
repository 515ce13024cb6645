// The canvas: its size in device pixels, and its colours.

import type { Viewer } from "../../build/qipan.js";

/** Safari refuses a canvas of more pixels. */
const MAX_PIXELS = 16_777_216;

export class Surface {
  readonly canvas = document.createElement("canvas");

  /** In CSS pixels. It is kept, because asking makes the browser lay the page out. */
  private size = { width: 0, height: 0 };

  measure(): void {
    this.size = { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
  }

  /** Passes the theme, and any `--qipan-*` colours that the canvas inherits, to the viewer. */
  readColours(viewer: Viewer, dark: boolean): void {
    const style = getComputedStyle(this.canvas);
    viewer.setColours(dark, (name) => {
      const colour = style.getPropertyValue(`--qipan-${name}`).trim();
      return colour && CSS.supports("color", colour) ? colour : undefined;
    });
  }

  paint(viewer: Viewer, t: number, undoing: boolean): void {
    const { canvas } = this;
    if (this.size.width === 0) this.measure();
    const { width, height } = this.size;
    const context = width > 0 && height > 0 && canvas.getContext("2d");
    if (!context) return;
    const ratio = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (width * height)) * 0.99);
    const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)];
    if (canvas.width !== across) canvas.width = across;
    if (canvas.height !== down) canvas.height = down;
    context.resetTransform();
    context.clearRect(0, 0, across, down);
    viewer.paint(context, Float64Array.of(width, height, across, down), t, undoing);
    canvas.classList.toggle("pannable", viewer.overflows());
  }

  /** Gives the pixels back now, rather than whenever the canvas is collected. */
  release(): void {
    this.canvas.width = this.canvas.height = this.size.width = 0;
  }
}
