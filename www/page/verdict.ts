// A report, as the Check tab shows it.

import { html, nothing, type TemplateResult } from "lit";
import type { Report } from "../../build/qipan.js";
import type { State } from "./state.ts";
import { unbroken } from "./unbroken.ts";

export function verdictOf(state: State, report: Report, checksFormat: boolean): TemplateResult {
  const { verdict, line, message, notes, expected, found } = report;
  const name = state.say(verdict === "accepted" && !checksFormat ? "rightContent" : verdict);
  const sample = (label: "expected" | "found", text: string | null) => {
    if (text === null) return nothing;
    return html`
      <dt>${state.say(label)}</dt>
      <dd>${unbroken(text)}</dd>
    `;
  };
  const samples = html`<dl>${sample("expected", expected)}${sample("found", found)}</dl>`;
  const heading = line === null ? name : state.say("atLine", name, line);
  // A message that opens with the heading's words runs on from it.
  const lead = message.startsWith(heading)
    ? html`<div class="run-in"><h2>${heading}</h2>${message.slice(heading.length)}</div>`
    : html`<h2>${heading}</h2><p>${message}</p>`;
  return html`
    <div class="verdict ${verdict}">
      ${lead}
      ${expected === null && found === null ? nothing : samples}
      ${notes.map((note) => html`<p class="note">${note}</p>`)}
    </div>
  `;
}
