// A report, as the Check tab shows it.

import { html, nothing, type TemplateResult } from "lit";
import type { Report } from "../../build/qipan.js";
import type { State } from "./state.ts";

export function verdictOf(state: State, report: Report, checksFormat: boolean): TemplateResult {
  const { verdict, line, message, notes, expected, found } = report;
  const name = state.say(verdict === "accepted" && !checksFormat ? "rightContent" : verdict);
  const sample = (label: "expected" | "found", text: string | null) => {
    if (text === null) return nothing;
    return html`
      <dt>${state.say(label)}</dt>
      <dd><code>${text}</code></dd>
    `;
  };
  const samples = html`<dl>${sample("expected", expected)}${sample("found", found)}</dl>`;
  return html`
    <div class="verdict ${verdict}">
      <h2>${line === null ? name : state.say("atLine", name, line)}</h2>
      <p>${message}</p>
      ${expected === null && found === null ? nothing : samples}
      ${notes.map((note) => html`<p class="note">${note}</p>`)}
    </div>
  `;
}
