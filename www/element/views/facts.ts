// The numbers beside the knight's board.

import { html, nothing, type TemplateResult } from "lit";
import type { Amount, Fact } from "../../../build/qipan.js";
import { most } from "../../bigint.ts";
import type { Context } from "../context.ts";
import { icon } from "../widgets.ts";

/** A bar's length is worked out in whole numbers, to this many parts. */
const BAR_PARTS = 1000n;

/** A number that copies in full when it is shown short. `source` names it to the clipboard. */
export function bigNumber(context: Context, source: string, { full, short }: Amount): TemplateResult | string {
  if (!short.includes("×")) return short;
  const { clipboard } = context;
  const label = context.say("copyInFull", short);
  return html`
    <button class="big" aria-label=${label} title=${label} @click=${() => clipboard.copy(source, () => full)}>
      ${clipboard.justCopied(source) ? context.say("copied") : short}${icon("copy")}
    </button>
  `;
}

/** On a linear scale, since the gulf between the costs is the lesson. */
function bar(cost: Fact, all: Fact[]): TemplateResult {
  const costs = all.filter((fact) => fact.cost).map((fact) => BigInt(fact.full));
  const highest = costs.reduce(most, 1n);
  const percent = (100 * Number((BigInt(cost.full) * BAR_PARTS) / highest)) / Number(BAR_PARTS);
  return html`<span><i .style=${`width: ${percent}%`}></i></span>`;
}

export function facts(context: Context): TemplateResult {
  const all = context.snapshot.screen?.caption.facts ?? [];
  const entry = (fact: Fact) => html`
    <div class=${fact.cost ? "cost" : ""}>
      <dt>${fact.label}</dt>
      <dd>
        <b>${bigNumber(context, fact.label, fact)}</b>
        ${fact.cost ? bar(fact, all) : nothing}
      </dd>
    </div>
  `;
  return html`
    <dl class="facts">${all.map(entry)}</dl>
    ${all.map((fact) => context.clipboard.trouble(fact.label))}
  `;
}
