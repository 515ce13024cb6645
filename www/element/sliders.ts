// While a slider moves, the figure holds its shape and redraws less.

/** While a slider moves, panels are redrawn only this often, in milliseconds. */
const PANEL_PACE = 200;

function isSlider(event: Event): boolean {
  return (event.target as HTMLInputElement).type === "range";
}

export class Sliders {
  /** Whether one is between its first `input` and its `change`. */
  moving = false;
  /** While a setting's slider is held, heights stay, or it would move from under the finger. This is the sentence's. */
  heldHeight?: number;
  private pace?: { skipped: boolean };

  constructor(private readonly redraw: () => void) {}

  /** Listens to `input` and `change`. */
  readonly track = (event: Event): void => {
    const wasMoving = this.moving;
    this.moving = event.type === "input" && isSlider(event);
    if (wasMoving && !this.moving) this.redraw();
  };

  /** Listens to `pointerdown`. */
  readonly hold = (event: PointerEvent): void => {
    if (!isSlider(event)) return;
    const root = (event.target as Element).getRootNode() as ShadowRoot;
    this.heldHeight = root.getElementById("sentence")?.offsetHeight;
    const held = new AbortController();
    const release = (): void => {
      held.abort();
      this.heldHeight = undefined;
      this.redraw();
    };
    for (const type of ["pointerup", "pointercancel"]) {
      root.ownerDocument.addEventListener(type, release, { signal: held.signal, capture: true });
    }
  };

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
