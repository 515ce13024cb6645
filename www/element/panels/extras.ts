// What a first visit does not need: the stones' other methods, and the knight's points and order of jumps.

import { html, nothing, type TemplateResult } from "lit";
import { type MethodMoves, methodMoves, type Verb } from "../../../build/qipan.js";
import type { Context } from "../context.ts";
import { switchField, textField } from "../views/fields.ts";
import { jumpOrder } from "../views/jumps.ts";
import { type Alternative, icon, segments } from "../widgets.ts";
import { chart } from "./chart.ts";

/** The options whose fields are here. */
export const EXTRA_FIELDS = ["from", "to", "blocked", "hobble", "order"];

/** The methods in the order of a lesson: the one that breaks the rules comes last. */
export function methodsInOrder(n: number, lang: string): MethodMoves[] {
  return methodMoves(n, lang).sort(
    (one, other) => Number(one.method === "pattern") - Number(other.method === "pattern"),
  );
}

export function methods(context: Context): TemplateResult {
  const all = context.client.use(() => methodsInOrder(Number(context.field("n").value), context.lang)) ?? [];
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

/** What stands under the board while it is edited. */
export function editingTools(context: Context): TemplateResult | typeof nothing {
  const { tool } = context.snapshot;
  if (!tool) return nothing;
  const alternatives: Alternative<Verb>[] = [
    { value: "block", label: context.say("blocked") },
    { value: "set-from", label: context.say("from") },
    { value: "set-to", label: context.say("to") },
  ];
  const choose = (chooseTool: Verb | null) => context.client.send({ chooseTool });
  return html`
    <div class="tools">
      <span>${context.say("tool")}</span>
      ${segments(context.say("tool"), alternatives, tool, choose)}
      <button class="primary" @click=${() => choose(null)}>${context.say("done")}</button>
    </div>
  `;
}

function board(context: Context): TemplateResult {
  const { tool, corner } = context.snapshot;
  const edit = (event: Event): void => {
    context.client.send({ chooseTool: tool ? null : "block" });
    const root = (event.target as Element).getRootNode() as ShadowRoot;
    root.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
  };
  return html`
    <div class="points">
      ${textField(context, "from", "0,0")}
      ${textField(context, "to", corner)}
      ${textField(context, "blocked", "2,3 1,4")}
      <button aria-pressed=${tool !== null} @click=${edit}>${icon("edit")}${context.say("edit")}</button>
      ${switchField(context, "hobble")}
    </div>
    ${jumpOrder(context)}
  `;
}

export function extras(context: Context, withChart: boolean): TemplateResult {
  if (context.puzzle === "knight") return board(context);
  return html`${methods(context)}${withChart ? html`<div class="chart">${chart(context)}</div>` : nothing}`;
}
