// The player's bar, and the buttons that belong to one view.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { shortNumber } from "../../build/qipan.js";
import { SPEEDS } from "./attributes.ts";
import type { Clipboard } from "./clipboard.ts";
import type { Controller } from "./controller.ts";
import { button, icon, iconButton, select, typed } from "./widgets.ts";

/** A slider holds only floats, so above this many steps it moves by shares of the whole. */
const NOTCHES = 10_000n;

/** A number that copies in full when it is shown short. */
export function bigNumber(figure: Controller, clipboard: Clipboard, source: string, full: string, short: string) {
  if (!short.includes("×")) return short;
  const label = figure.say("copyInFull", short);
  return html`<button class="big" aria-label=${label} title=${label} @click=${() => clipboard.copy(source, () => full)}>${
    clipboard.justCopied(source) ? figure.say("copied") : short
  }${icon("copy")}</button>`;
}

export function transport(figure: Controller, clipboard: Clipboard): TemplateResult {
  const { step = 0n, steps = 0n, caption } = figure.model ?? {};
  const { playing } = figure.player;
  const short = (number: bigint): string => (caption ? shortNumber(String(number)) : "0");
  const notches = steps < NOTCHES ? steps : NOTCHES;
  const scrub = (notch: string) => figure.choose(notches ? (BigInt(notch) * steps) / notches : 0n, false);
  const game = figure.view === "play";
  const invalid = figure.typingError !== undefined;
  return html`<div class="transport">
    <div class="buttons">
      ${iconButton(game ? "restart" : "first", figure.say(game ? "restart" : "first"), () => (game ? restart(figure) : figure.choose(0n, false)), game ? steps === 0n : step === 0n)}
      ${iconButton(game ? "undo" : "back", figure.say(game ? "undo" : "back"), () => figure.stepBy(-1n), step === 0n)}
      ${iconButton(playing ? "pause" : "play", figure.say(playing ? "pause" : "play"), () => figure.setPlaying(!playing), steps === 0n)}
      ${iconButton(game ? "redo" : "forward", figure.say(game ? "redo" : "forward"), () => figure.stepBy(1n), step === steps)}
      ${iconButton("last", figure.say("last"), () => figure.choose("last", false), step === steps)}
      ${select(
        figure.say("speed"),
        SPEEDS.map((speed) => [speed, `${speed}×`]),
        figure.presentation.speed,
        (speed) => figure.set([["speed", speed === "1" ? null : speed]]),
      )}
    </div>
    <div class="position">
      <input class="scrubber" type="range" aria-label=${figure.say("scrubber")} max=${String(notches)}
        aria-valuetext=${playing ? figure.say("play") : figure.say("stepOf", short(step), short(steps))}
        .value=${live(String(steps ? (step * notches) / steps : 0))} @input=${typed(scrub)} />
      <input class="step" name="step" inputmode="numeric" autocomplete="off" aria-label=${figure.say("stepNumber")}
        size=${Math.min(String(steps).length, 9)} aria-invalid=${invalid} .value=${String(step)}
        @focus=${() => figure.setPlaying(false)}
        @change=${(event: Event) => enterStep(figure, event.target as HTMLInputElement)} />
      <span class="total">/ ${bigNumber(figure, clipboard, "steps", String(steps), short(steps))}</span>
    </div>
  </div>${clipboard.trouble("steps")}`;
}

function enterStep(figure: Controller, field: HTMLInputElement): void {
  figure.choose(field.value);
  if (!figure.typingError) field.value = String(figure.step);
}

function restart(figure: Controller): void {
  figure.set([["moves", null]]);
  figure.choose(0n);
}

function rollDice(figure: Controller): void {
  const route = figure.model?.usable && figure.model.viewer.randomRoute();
  if (route) figure.choose(route);
}

export function viewButtons(figure: Controller): TemplateResult | TemplateResult[] | typeof nothing {
  switch (figure.view) {
    case "routes":
      return button(figure.say("random"), () => rollDice(figure), "dice");
    case "search":
      return [
        button(figure.say("nextRoute"), () => figure.act("next-route")),
        button(figure.say("stepOver"), () => figure.act("step-over")),
      ];
    case "play": {
      if (figure.puzzle === "stones") return button(figure.say("hint"), () => figure.hint(), "hint");
      const jump = (angle: string, index: number) =>
        html`<button aria-label=${figure.say("jump", index + 1)} @click=${() => figure.act("jump", index + 1)}>${index + 1}<svg
          class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M4 12h16M15 7l5 5-5 5" transform="rotate(${angle} 12 12)" /></svg></button>`;
      const pressed = figure.model?.viewer.showsCounts() ?? false;
      return html`${["-63", "-27", "27", "63"].map(jump)}<button aria-pressed=${pressed} @click=${() => figure.hint()}>${icon("hint")}${figure.say("remaining")}</button>`;
    }
    default:
      return nothing;
  }
}
