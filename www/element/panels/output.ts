// The text that a correct program prints: its beginning to read, and all of it to copy.

import { html, nothing, type TemplateResult } from "lit";
import type { Puzzle } from "../../../build/qipan.js";
import { choicesOf } from "../../attributes.ts";
import type { Context } from "../context.ts";
import { type Alternative, select } from "../widgets.ts";

export function formatsOf(puzzle: Puzzle): Alternative[] {
  return choicesOf(puzzle, "format").map(({ name, sample }) => ({ value: name, label: sample }));
}

export function outputText(context: Context): TemplateResult {
  const excerpt = context.client.use((store) => store.excerpt());
  return html`
    ${excerpt?.warning ? html`<p class="warning">${excerpt.warning}</p>` : nothing}
    <pre class="printed" tabindex="0" role="group" aria-label=${context.say("output")}>${excerpt?.text}</pre>
  `;
}

export function outputBar(context: Context): TemplateResult {
  const { client, clipboard, puzzle } = context;
  const choose = (format: string) => context.choose("format", format);
  return html`
    <div class="bar">
      <label>
        ${context.say("format")}
        ${select(context.say("format"), formatsOf(puzzle), context.field("format").value, choose, "format")}
      </label>
      ${clipboard.button("output", () => client.use((store) => store.text()))}
    </div>
    ${clipboard.trouble("output")}
  `;
}
