// The controls for a puzzle's options.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type MethodMoves, methodMoves, type Verb } from "../../../build/qipan.js";
import { attributeOf } from "../../attributes.ts";
import type { Context } from "../context.ts";
import { type Alternative, segments, typed } from "../widgets.ts";
import { fieldAlert, numberField, switchField, textField } from "./fields.ts";
import { jumpOrder } from "./jump-order.ts";

/** The largest n of its slider. */
const SLIDER_N = 100;

/** A side's slider counts by ones at first, then by equal ratios, so that small boards are easy to hit. */
const BY_ONES = 40;
const BY_RATIOS = 60;

function sideScale(most: number): number[] {
  const ratio = (most / BY_ONES) ** (1 / BY_RATIOS);
  const small = Array.from({ length: BY_ONES }, (_, index) => index + 1);
  const large = Array.from({ length: BY_RATIOS }, (_, index) => Math.round(BY_ONES * ratio ** (index + 1)));
  return [...small, ...large];
}

function methods(context: Context): TemplateResult {
  const all = context.client.use(() => methodMoves(Number(context.field("n").value), context.lang)) ?? [];
  // The one that breaks the rules comes last.
  all.sort((one, other) => Number(one.method === "pattern") - Number(other.method === "pattern"));
  const alternative = ({ method, title, short }: MethodMoves): Alternative => ({
    value: method,
    label: html`${title} <small>${context.say("moves", short)}</small>`,
  });
  const choose = (method: string) => context.choose("method", method);
  return html`
    <div class="methods">
      ${segments(context.say("method"), all.map(alternative), context.field("method").value, choose)}
    </div>
  `;
}

function stonesSettings(context: Context): TemplateResult {
  const slider = html`
    <input
      type="range"
      name="n"
      min=${attributeOf("stones", "n")?.bounds?.least}
      max=${SLIDER_N}
      .value=${live(context.field("n").value)}
      @input=${typed((n) => context.choose("n", n))}
    />
  `;
  return html`
    ${numberField(context, "n", slider)}
    ${context.snapshot.view === "watch" ? methods(context) : nothing}
  `;
}

function side(context: Context, name: "rows" | "cols"): TemplateResult {
  const scale = sideScale(attributeOf("knight", name)?.bounds?.most ?? BY_ONES);
  const { value } = context.field(name);
  const slider = html`
    <input
      type="range"
      name="${name}-scale"
      max=${scale.length - 1}
      aria-valuetext=${value}
      .value=${live(String(scale.filter((smaller) => smaller < Number(value)).length))}
      @input=${typed((notch) => context.choose(name, String(scale[Number(notch)])))}
    />
  `;
  return html`<div>${numberField(context, name, slider)}</div>`;
}

function tools(context: Context, chosen: Verb): TemplateResult {
  const alternatives: Alternative<Verb>[] = [
    { value: "block", label: context.say("blocked") },
    { value: "set-from", label: context.say("from") },
    { value: "set-to", label: context.say("to") },
  ];
  return html`
    <div class="tool">
      <span>${context.say("tool")}</span>
      ${segments(context.say("tool"), alternatives, chosen, (tool) => context.client.send({ chooseTool: tool }))}
    </div>
  `;
}

function knightSettings(context: Context, open: boolean): TemplateResult {
  const { tool, corner } = context.snapshot;
  return html`
    <div class="sides">${side(context, "rows")}${side(context, "cols")}</div>
    ${tool ? tools(context, tool) : nothing}
    <details ?open=${open}>
      <summary>${context.say("moreSettings")}</summary>
      <div class="more">
        <div class="points">
          ${textField(context, "from", "0,0")}
          ${textField(context, "to", corner)}
          ${textField(context, "blocked", "2,3 1,4")}
          ${switchField(context, "hobble")}
        </div>
        ${jumpOrder(context)}
      </div>
    </details>
    ${fieldAlert(context, "from", "to", "blocked", "hobble", "order")}
  `;
}

/** With `open`, the knight's rarer settings start unfolded. */
export function settings(context: Context, open: boolean): TemplateResult {
  return context.puzzle === "stones" ? stonesSettings(context) : knightSettings(context, open);
}
