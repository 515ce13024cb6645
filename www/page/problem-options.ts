// The options of a menu of problems, grouped by topic.

import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Puzzle, Statement } from "../../build/qipan.js";

export function problemOption(name: string, title: string, chosen: string): TemplateResult {
  return html`<option value=${name} .selected=${live(name === chosen)}>${title}</option>`;
}

/** A puzzle's Check tab has its own problems. The knight's has those that follow it too, which open the lab. */
export function problemOptions(all: Statement[], tab: Puzzle | undefined, chosen: string): TemplateResult[] {
  const offered = all.filter(({ puzzle }) => !tab || tab === (puzzle ?? "knight"));
  return [...new Set(offered.map(({ topic }) => topic))].map((topic) => {
    const members = offered.filter((problem) => problem.topic === topic);
    return html`<optgroup label=${topic}>${members.map(({ name, title }) => problemOption(name, title, chosen))}</optgroup>`;
  });
}
