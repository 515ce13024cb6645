// The canvas: its size in device pixels, its colours and its camera.

import type { StoreClient } from "./store-client.ts";
import { windowOf } from "./surroundings.ts";

/** Safari refuses a canvas of more pixels. */
export const MAX_PIXELS = 16_777_216;

/** Room for rounding each side up. */
const SAFE_SHARE = 0.99;

export class Surface {
  readonly canvas = document.createElement("canvas");
  /** Whether some of the picture was out of view when it was last painted. */
  overflows = false;
  /** In CSS pixels. It is kept, because asking makes the browser lay the page out. */
  private size = { width: 0, height: 0 };

  constructor(private readonly client: StoreClient) {
    this.canvas.tabIndex = 0;
    // As an application, so that a screen reader passes the arrow keys on.
    this.canvas.setAttribute("role", "application");
    this.canvas.setAttribute("aria-describedby", "sentence");
  }

  /** Returns whether the size has changed. */
  measure(): boolean {
    const { width, height } = this.size;
    this.size = { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
    return this.size.width !== width || this.size.height !== height;
  }

  /** Passes the theme, and any `--qipan-*` colours that the canvas inherits, to the store. */
  readColours(dark: boolean): void {
    const style = windowOf(this.canvas).getComputedStyle(this.canvas);
    const lookup = (name: string): string | undefined => {
      const colour = style.getPropertyValue(`--qipan-${name}`).trim();
      return colour && CSS.supports("color", colour) ? colour : undefined;
    };
    this.client.use((store) => store.setColours(dark, lookup));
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
    this.overflows = this.client.use((store) => store.paint(context, width, height, t, backward)) ?? false;
    canvas.classList.toggle("pannable", this.overflows);
  }

  /** Scales the picture about its middle, and lets the camera follow the action again. A factor of 1 resets it. */
  zoom(factor: number): void {
    const { width, height } = this.size;
    this.client.use((store) => {
      store.moveCamera(0, 0, factor, width / 2, height / 2);
      store.follow(factor === 1);
    });
  }

  /** Gives the pixels back now, rather than whenever the canvas is collected. */
  release(): void {
    this.canvas.width = 0;
    this.canvas.height = 0;
    this.size = { width: 0, height: 0 };
  }
}
