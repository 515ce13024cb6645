// Turns pointer events on the canvas into taps, drags and pinches.

interface Place {
  x: number;
  y: number;
}

interface Gestures {
  tap(x: number, y: number): void;
  /** Picks up whatever can be dragged from a place, and returns whether there was anything. */
  lift(x: number, y: number): boolean;
  /** Moves that; with no place, puts it back. */
  carry(at?: Place): void;
  putDown(): void;
  hover(x: number, y: number): void;
  /** Drags the picture, and scales it about a place. */
  move(right: number, down: number, factor: number, x: number, y: number): void;
}

/** How far a pointer may wander, in pixels, and still be a tap. */
const SLOP = 8;

/** A place that is on no cell, for a pointer that has left. */
const NOWHERE = -1e6;

/** A wheel zooms by e for each `WHEEL_SCALE` that it turns, and one notch counts for at most `WHEEL_NOTCH`. */
const WHEEL_SCALE = 100;
const WHEEL_NOTCH = 25;

export function watchGestures(canvas: HTMLCanvasElement, gestures: Gestures): void {
  const pointers = new Map<number, Place>();
  let wandered = 0;
  let carrying = false;
  const place = (event: MouseEvent) => ({ x: event.offsetX, y: event.offsetY });
  /** The middle of the pointers that are down, and the distance between the first two. */
  const grip = () => {
    const [a = { x: 0, y: 0 }, b = a] = pointers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, place(event));
    wandered = pointers.size > 1 ? SLOP : 0;
    if (carrying) gestures.carry();
    carrying = pointers.size === 1 && gestures.lift(event.offsetX, event.offsetY);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (event.buttons === 0) pointers.delete(event.pointerId);
    if (!pointers.has(event.pointerId)) {
      if (event.pointerType === "mouse") gestures.hover(event.offsetX, event.offsetY);
      return;
    }
    const before = grip();
    pointers.set(event.pointerId, place(event));
    const { x, y, spread } = grip();
    wandered += Math.hypot(x - before.x, y - before.y);
    if (wandered < SLOP) return;
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    if (carrying) gestures.carry({ x, y });
    else gestures.move(x - before.x, y - before.y, spread && before.spread ? spread / before.spread : 1, x, y);
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    canvas.addEventListener(type, (event) => {
      pointers.delete(event.pointerId);
      if (carrying && type === "pointerup" && wandered >= SLOP) gestures.putDown();
      if (carrying) gestures.carry();
      carrying = false;
    });
  }
  // A finger that holds stones does not scroll the page.
  canvas.addEventListener("touchmove", (event) => carrying && event.cancelable && event.preventDefault(), {
    passive: false,
  });
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") gestures.hover(NOWHERE, NOWHERE);
  });
  canvas.addEventListener("click", (event) => {
    // A double tap is one tap.
    if (wandered < SLOP && event.detail < 2) gestures.tap(event.offsetX, event.offsetY);
    wandered = 0;
  });
  // A plain wheel belongs to the page. A trackpad's pinch arrives as a wheel with Ctrl.
  const zoom = (event: WheelEvent): void => {
    if (!event.ctrlKey || !canvas.matches(".zoomable")) return;
    event.preventDefault();
    const turn = Math.max(-WHEEL_NOTCH, Math.min(WHEEL_NOTCH, event.deltaY));
    gestures.move(0, 0, Math.exp(-turn / WHEEL_SCALE), event.offsetX, event.offsetY);
  };
  canvas.addEventListener("wheel", zoom, { passive: false });
}
