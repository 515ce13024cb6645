// The keyboard. Keys arrive only while the focus is inside the figure.

import type { Controller } from "./controller.ts";

const DIRECTIONS: Record<string, [right: number, up: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** What a key does in the current view, if anything. */
function command(figure: Controller, event: KeyboardEvent, target: Element): (() => void) | undefined {
  const { key, shiftKey } = event;
  const [right, up] = DIRECTIONS[key] ?? [0, 0];
  const playing = figure.view === "play";
  if (event.ctrlKey || event.metaKey) {
    const letter = key.toLowerCase();
    return playing && "zy".includes(letter) ? () => figure.stepBy(letter === "y" || shiftKey ? 1n : -1n) : undefined;
  }
  if (target.matches(".scrubber")) {
    if (right || up) return () => figure.stepBy(BigInt(right + up));
  } else if (playing) {
    if (key === "Backspace") return () => figure.stepBy(-1n);
    if (key === "h") return () => figure.hint();
    if (figure.puzzle === "knight" && /^[1-4]$/.test(key)) return () => figure.act("jump", Number(key));
    if (figure.puzzle === "stones" && target.matches("canvas")) {
      if (right) return () => figure.act("cursor", right * (shiftKey ? 10 : 1));
      if (key === "Enter" || key === " ") return () => figure.act("confirm");
    }
  }
  if (figure.view === "count" && shiftKey && (right || up)) return () => figure.act("cursor", right, up);
  if (figure.view === "search" && key === "n") return () => figure.act("next-route");
  if (figure.view === "search" && key === "o") return () => figure.act("step-over");
  if (right) return () => figure.stepBy(BigInt(right));
  if (key === "Home") return () => figure.choose(0n, false);
  if (key === "End") return () => figure.choose("last", false);
  if (key === " " && !target.matches("button, summary")) return () => figure.setPlaying(!figure.player.playing);
  return undefined;
}

/** Acts on a key. `target` is what had the focus, for a key that the page passes on. */
export function handleKey(figure: Controller, event: KeyboardEvent, target = event.target as Element): void {
  if (event.altKey) return;
  if (target.matches("input:not(.scrubber), select, textarea, pre, .list")) {
    // The host sees only this element, not a field, and would take its keys for shortcuts.
    if (event.key.length === 1 || event.key in DIRECTIONS) event.stopPropagation();
    return;
  }
  const action = command(figure, event, target);
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}
