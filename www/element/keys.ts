// The keyboard. Keys arrive only while the focus is inside the figure.

import type { Command, Puzzle, Request, Snapshot, Verb } from "../../build/qipan.js";
import type { StoreClient } from "./store-client.ts";

const DIRECTIONS: Record<string, { right: number; up: number } | undefined> = {
  ArrowLeft: { right: -1, up: 0 },
  ArrowRight: { right: 1, up: 0 },
  ArrowUp: { right: 0, up: 1 },
  ArrowDown: { right: 0, up: -1 },
};

/** How many cells Shift and an arrow move the cursor. */
const LEAP = 10;

export function action(verb: Verb, x = 0, y = 0): Request {
  return { act: { verb, x, y } };
}

/** A key's name, with letters in lower case whatever Caps Lock says. */
export function keyOf({ key }: KeyboardEvent): string {
  return key.length === 1 ? key.toLowerCase() : key;
}

function gameKey(puzzle: Puzzle, event: KeyboardEvent, target: Element): Request | undefined {
  const key = keyOf(event);
  if (key === "Backspace") return "undo";
  if (key === "h") return action("hint");
  if (puzzle === "knight") return /^[1-4]$/.test(key) ? action("jump", Number(key)) : undefined;
  if (!target.matches("canvas")) return undefined;
  const right = DIRECTIONS[key]?.right;
  if (right) return action("cursor", right * (event.shiftKey ? LEAP : 1));
  return key === "Enter" || key === " " ? action("confirm") : undefined;
}

/** What a key asks of the current view, if anything. */
function request(puzzle: Puzzle, view: string, event: KeyboardEvent, target: Element): Request | undefined {
  const key = keyOf(event);
  const direction = DIRECTIONS[key];
  if (target.matches(".scrubber")) {
    if (direction) return { stepBy: direction.right + direction.up };
  } else if (view === "play") {
    const move = gameKey(puzzle, event, target);
    if (move) return move;
  }
  if (view === "count" && event.shiftKey && direction) return action("cursor", direction.right, direction.up);
  if (view === "search" && key === "n") return action("next-route");
  if (view === "search" && key === "o") return action("step-over");
  if (direction?.right) return { stepBy: direction.right };
  if (key === "Home") return { skipTo: "0" };
  if (key === "End") return { skipTo: "last" };
  return undefined;
}

function command(
  puzzle: Puzzle,
  { view, playing, tool }: Snapshot,
  event: KeyboardEvent,
  target: Element,
): Command | undefined {
  if (event.ctrlKey || event.metaKey) {
    const letter = keyOf(event);
    if (view !== "play" || (letter !== "z" && letter !== "y")) return undefined;
    return { ask: letter === "y" || event.shiftKey ? { stepBy: 1 } : "undo" };
  }
  if (event.key === "Escape" && tool) return { chooseTool: null };
  const ask = request(puzzle, view, event, target);
  if (ask) return { ask };
  if (event.key === " " && !target.matches("button, summary")) return playing ? "pause" : "play";
  return undefined;
}

/** Acts on a key. `target` is what had the focus, for a key that the page passes on. */
export function handleKey(
  { puzzle, client }: { puzzle: Puzzle; client: StoreClient },
  event: KeyboardEvent,
  target = event.target as Element,
): void {
  if (event.altKey || !client.snapshot) return;
  if (target.matches("input:not(.scrubber), select, textarea, pre, .list")) {
    // The host sees only this element, not a field, and would take its keys for shortcuts.
    if (event.key.length === 1 || event.key in DIRECTIONS) event.stopPropagation();
    return;
  }
  const chosen = command(puzzle, client.snapshot, event, target);
  if (!chosen) return;
  event.preventDefault();
  event.stopPropagation();
  client.send(chosen);
}
