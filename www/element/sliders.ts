// Sliders that a scroll cannot move. While one does move, the figure holds its shape and redraws less.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

/** While a slider moves, panels are redrawn only this often, in milliseconds. */
const PANEL_PACE = 200;

/** How far a finger must go sideways, in pixels, to mean the slider. */
const SLOP = 8;

export interface Slider {
  name: string;
  label: string;
  /** What a screen reader says in place of the value. */
  spoken?: string;
  min?: number;
  max: number | bigint;
  value: number | bigint;
  /** Whether the figure's heights stay while it is held. They must where it stands below them. */
  freezes?: boolean;
  take(value: string): void;
}

/** A finger on a slider, which may turn out to be scrolling the page. */
interface Touch {
  x: number;
  y: number;
  /** Where the browser has put the slider meanwhile. */
  value?: string;
}

export class Sliders {
  /** Whether one is between its first `input` and its `change`. */
  moving = false;
  /** While a setting's slider is held, heights stay, or it would move from under the finger. This is the sentence's. */
  heldHeight?: number;
  private undecided?: Touch;
  private pace?: { skipped: boolean };

  constructor(private readonly redraw: () => void) {}

  render(slider: Slider): TemplateResult {
    const input = (event: Event): void => {
      const { value } = event.target as HTMLInputElement;
      if (this.undecided) {
        this.undecided.value = value;
        this.redraw();
        return;
      }
      this.moving = true;
      slider.take(value);
    };
    const share = Number(slider.value) - (slider.min ?? 0);
    const range = Number(slider.max) - (slider.min ?? 0);
    return html`
      <input
        type="range"
        class=${slider.name}
        name=${slider.name}
        aria-label=${slider.label}
        aria-valuetext=${slider.spoken ?? nothing}
        min=${slider.min ?? 0}
        max=${String(slider.max)}
        .value=${live(String(slider.value))}
        .style=${`--share: ${range && share / range}`}
        @pointerdown=${(event: PointerEvent) => this.hold(event, slider)}
        @keydown=${this.forgetTouch}
        @touchend=${this.forgetTouch}
        @input=${input}
        @change=${this.rest}
      />
    `;
  }

  private readonly forgetTouch = (): void => {
    this.undecided = undefined;
  };

  private readonly rest = (): void => {
    this.moving = false;
    this.redraw();
  };

  private hold(down: PointerEvent, slider: Slider): void {
    const root = (down.target as Element).getRootNode() as ShadowRoot;
    if (slider.freezes) this.heldHeight = root.getElementById("sentence")?.offsetHeight;
    // Chrome moves a slider at the first touch, before it knows where the finger is going.
    const touch: Touch = { x: down.clientX, y: down.clientY };
    this.undecided = down.pointerType === "touch" ? touch : undefined;
    const decide = (): void => {
      this.undecided = undefined;
      if (touch.value !== undefined) slider.take(touch.value);
    };
    const held = new AbortController();
    const follow = (event: PointerEvent): void => {
      const across = Math.abs(event.clientX - touch.x);
      const isUndecided = this.undecided === touch;
      if (event.type === "pointermove") {
        if (isUndecided && across >= SLOP && across > Math.abs(event.clientY - touch.y)) decide();
        return;
      }
      if (isUndecided && event.type === "pointerup") decide();
      held.abort();
      this.heldHeight = undefined;
      this.rest();
    };
    for (const type of ["pointermove", "pointerup", "pointercancel"] as const) {
      root.ownerDocument.addEventListener(type, follow, { signal: held.signal, capture: true });
    }
  }

  /** Whether the panels are redrawn this time. If not, they catch up soon. */
  panelsAreDue(): boolean {
    if (!this.moving) return true;
    if (this.pace) {
      this.pace.skipped = true;
      return false;
    }
    const pace = { skipped: false };
    this.pace = pace;
    setTimeout(() => {
      this.pace = undefined;
      if (pace.skipped) this.redraw();
    }, PANEL_PACE);
    return true;
  }
}
