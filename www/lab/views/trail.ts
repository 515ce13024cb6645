// Why a value is so: the write that is shown, what its line read, and the ways on from there.

import { html, nothing, type TemplateResult } from "lit";
import type { Steps, Watch, Write } from "../../../build/qipan_lab.js";
import { button } from "../../element/widgets.ts";
import { go } from "../keys.ts";
import type { Context } from "./context.ts";

function account(
  { words, send }: Context,
  { watch, step, line, isPassed, old, new: now, reads }: Write,
): TemplateResult {
  const value = (text: string | null) => (text === null ? html`<i>${words("unset")}</i>` : html`<code>${text}</code>`);
  if (step === null)
    return html`<p><b>${watch.name}</b> ${old === null ? nothing : html`= ${value(old)}`} <span>${words("neverWritten")}</span></p>`;
  const read = ([other, text]: [Watch, string | null]) => html`
    <button title=${words("why", other.name)} @click=${() => send(go({ write: [other, true] }))}>${other.name} = ${value(text)}</button>
  `;
  return html`
    <p><b>${watch.name}${isPassed ? " =" : ":"}</b> ${isPassed ? nothing : html`${value(old)} →`} ${value(now)} <span>${words(isPassed ? "passed" : "written", line)}</span></p>
    ${reads.length > 0 ? html`<p class="reads"><span>${words("itRead")}</span>${reads.map(read)}</p>` : nothing}
  `;
}

export function trail(context: Context, { write, trail: back }: Steps): TemplateResult | typeof nothing {
  const { words, send } = context;
  if (!write && back === null) return nothing;
  const other = ({ watch }: Write, isEarlier: boolean, exists: boolean) => html`
    <button aria-disabled=${!exists} @click=${() => exists && send(go({ write: [watch, isEarlier] }))}>${words(isEarlier ? "earlierWrite" : "laterWrite")}</button>
  `;
  return html`
    <section class="trail" aria-label=${words("trail")}>
      <div role="status">${write ? account(context, write) : nothing}</div>
      <div class="ways">
        ${write ? [other(write, true, write.hasEarlier), other(write, false, write.hasLater)] : nothing}
        ${back === null ? nothing : button(words("retrace", back.toLocaleString("en")), () => send({ step: "retrace" }))}
        <button aria-label=${words("close")} title=${words("close")} @click=${() => send({ step: "closeTrail" })}>✕</button>
      </div>
    </section>
  `;
}
