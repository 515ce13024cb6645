// The buttons and the slider that move through a run.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Steps } from "../../../build/qipan_lab.js";
import { icon, iconButton, select, typed } from "../../element/widgets.ts";
import { go, JUMPS, type Jump, jump } from "../keys.ts";
import type { Context } from "./context.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16].map((speed) => ({ value: String(speed), label: `${speed}×` }));

function jumps({ words, send }: Context, { shown: { step, last, fault } }: Steps): TemplateResult {
  const pair = ([key, name]: [string, Jump]) => {
    const half = (isBackward: boolean) => {
      const label = words(`${name}${isBackward ? "Back" : "On"}`);
      return html`
        <button
          aria-label=${label}
          title="${label} (${isBackward ? "Shift+" : ""}${key.toUpperCase()})"
          aria-disabled=${step === (isBackward ? 0 : last)}
          @click=${() => send(jump(name, isBackward))}
        >${icon(isBackward ? "back" : "forward")}</button>
      `;
    };
    const title = words(name === "printed" ? "printedJump" : name);
    return html`<div class="pair" role="group" aria-label=${title}>${half(true)}<span>${title}</span>${half(false)}</div>`;
  };
  const toFault = html`
    <button class="to-fault" title="${words("fault")} (F)" aria-disabled=${step === fault} @click=${() => send(go("fault"))}>${words("fault")}</button>
  `;
  return html`<div class="jumps">${Object.entries(JUMPS).map(pair)}</div>${fault === null ? nothing : toFault}`;
}

export function controls(context: Context, steps: Steps): TemplateResult {
  const { words, send, choices } = context;
  const { step, last } = steps.shown;
  const toggle = steps.isPlaying ? "pause" : "play";
  const enter = (event: Event): void => {
    const field = event.target as HTMLInputElement;
    if (!field.reportValidity()) return;
    send(go({ to: field.valueAsNumber }));
    // A clicker's keys are the field's while it has the focus.
    if (context.look.isPresenting) field.blur();
  };
  const chooseSpeed = (speed: string): void => {
    choices.speed = Number(speed);
  };
  return html`
    <div class="controls">
      <div class="transport">
        ${iconButton("back", words("back"), () => send(go({ by: -1 })), step === 0)}
        ${iconButton(toggle, words(toggle), () => send({ step: toggle }), last === 0)}
        ${iconButton("forward", words("forward"), () => send(go({ by: 1 })), step === last)}
      </div>
      ${select(words("speed"), SPEEDS, String(choices.speed), chooseSpeed, "speed")}
      <div class="position">
        <input
          type="range"
          class="scrubber"
          aria-label=${words("scrubber")}
          max=${last}
          .value=${live(String(steps.goal ?? step))}
          @input=${typed((to) => send(go({ to: Number(to) })))}
        />
        <input
          type="number"
          name="step"
          required
          min="0"
          aria-label=${words("stepNumber")}
          style="width: ${String(last).length + 3}ch"
          .value=${String(steps.goal ?? step)}
          @focus=${() => send({ step: "pause" })}
          @change=${enter}
        />
        <span class="total">/ ${last}</span>
      </div>
      ${jumps(context, steps)}
    </div>
  `;
}
