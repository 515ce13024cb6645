// The keys of stepping. They work wherever the focus is, a menu included, but in a field or a dialog.

import type { Aim, Command } from "../../build/qipan_lab.js";
import { keyOf } from "../element/keys.ts";
import type { Context } from "./views/context.ts";

/** The jumps that go either way, by their keys. */
export const JUMPS = { o: "over", u: "out", n: "printed" } as const;

export type Jump = (typeof JUMPS)[keyof typeof JUMPS];

export const go = (aim: Aim): Command => ({ step: { go: aim } });
export const jump = (name: Jump, isBackward: boolean): Command => go({ [name]: isBackward } as Aim);

export function takeStepKey(event: KeyboardEvent, { snapshot: { steps }, look, send }: Context): void {
  const target = event.composedPath()[0] as Element;
  const isOthers = event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]");
  if (!steps || isOthers || (target.matches("input:not([type=range])") && event.key !== "Escape")) return;
  const key = keyOf(event);
  const commands: Record<string, Command | false | undefined> = {
    ArrowLeft: go({ by: -1 }),
    ArrowRight: go({ by: 1 }),
    PageUp: go({ by: -1 }),
    PageDown: go({ by: 1 }),
    Home: go({ to: 0 }),
    End: go({ to: steps.shown.last }),
    " ": (look.isPresenting || !target.matches("button, select, summary")) && {
      step: steps.isPlaying ? "pause" : "play",
    },
    f: steps.shown.fault !== null && go("fault"),
    Backspace: steps.trail !== null && { step: "retrace" },
    t: { step: "toggleTree" },
    // At a projector it leaves Present first.
    Escape: !look.isPresenting && { setStepping: false },
  };
  const command = key in JUMPS ? jump(JUMPS[key as keyof typeof JUMPS], event.shiftKey) : commands[key];
  if (!command) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  send(command);
}
