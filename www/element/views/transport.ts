// The player's bar.

import { html, type TemplateResult } from "lit";
import type { Amount, Request } from "../../../build/qipan.js";
import { choicesOf } from "../../attributes.ts";
import { least } from "../../bigint.ts";
import type { Context } from "../context.ts";
import { iconButton, select } from "../widgets.ts";
import { bigNumber } from "./facts.ts";
import { roomFor } from "./fields.ts";

/** A slider holds only floats, so above this many steps it moves by shares of the whole. */
const NOTCHES = 10_000n;

const ZERO: Amount = { full: "0", short: "0" };

function speeds(context: Context): TemplateResult {
  const names = choicesOf(context.puzzle, "speed").map(({ name }) => name);
  const [usual] = names;
  const alternatives = names
    .sort((one, other) => Number(one) - Number(other))
    .map((speed) => ({ value: speed, label: `${speed}×` }));
  const choose = (speed: string) => context.choose("speed", speed === usual ? null : speed);
  return select(context.say("speed"), alternatives, context.snapshot.player.speed, choose, "speed");
}

function buttons(context: Context, step: Amount, steps: Amount): TemplateResult {
  const { client, snapshot } = context;
  const asking = (name: "first" | "back" | "forward" | "last", request: Request, idle: boolean) =>
    iconButton(name, context.say(name), () => client.ask(request), idle);
  const toggle = snapshot.playing ? "pause" : "play";
  const atStart = step.full === "0";
  const atEnd = step.full === steps.full;
  return html`
    <div class="buttons">
      ${asking("first", { skipTo: "0" }, atStart)}
      ${asking("back", { stepBy: -1 }, atStart)}
      ${iconButton(toggle, context.say(toggle), () => client.send(toggle), steps.full === "0")}
      ${asking("forward", { stepBy: 1 }, atEnd)}
      ${asking("last", { skipTo: "last" }, atEnd)}
      ${speeds(context)}
    </div>
  `;
}

function scrubber(context: Context, step: Amount, steps: Amount): TemplateResult {
  const total = BigInt(steps.full);
  const notches = least(total, NOTCHES);
  return context.sliders.render({
    name: "scrubber",
    label: context.say("scrubber"),
    spoken: context.snapshot.playing ? context.say("play") : context.say("stepOf", step.short, steps.short),
    max: notches,
    value: total ? (BigInt(step.full) * notches) / total : 0n,
    take: (notch) => context.client.ask({ skipTo: String(total && (BigInt(notch) * total) / notches) }),
  });
}

function stepBox(context: Context, step: Amount, steps: Amount): TemplateResult {
  const { client, snapshot } = context;
  const enter = (event: Event): void => {
    const box = event.target as HTMLInputElement;
    client.ask({ goTo: box.value });
    // A number past the end may leave the step as it was, and so nothing new to draw.
    box.value = client.snapshot?.typedStep ?? client.snapshot?.screen?.step.full ?? box.value;
  };
  return html`
    <input
      class="number"
      name="step"
      inputmode="numeric"
      autocomplete="off"
      aria-label=${context.say("stepNumber")}
      aria-invalid=${snapshot.typedStep !== null}
      .style=${roomFor(steps.full)}
      .value=${snapshot.typedStep ?? step.full}
      @focus=${() => client.send("pause")}
      @change=${enter}
    />
  `;
}

export function transport(context: Context): TemplateResult {
  const { step = ZERO, steps = ZERO } = context.snapshot.screen ?? {};
  return html`
    <div class="transport">
      ${buttons(context, step, steps)}
      <div class="position">
        ${scrubber(context, step, steps)}
        ${stepBox(context, step, steps)}
        <span class="total">/ ${bigNumber(context, "steps", steps)}</span>
      </div>
    </div>
    ${context.clipboard.trouble("steps")}
  `;
}
