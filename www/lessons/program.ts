// A lesson's program with its running line lit, and the stack or the queue beside it.

import { html, nothing, type TemplateResult } from "lit";
import type { LessonSnapshot, ListedLine } from "../../build/lessons/qipan_lab.js";
import { tokens } from "../syntax.ts";
import type { Words } from "./wording.ts";

/** The most entries that are listed. */
const MOST_ENTRIES = 9;

function line({ number, code, isNew }: ListedLine, run: number[], words: Words): TemplateResult {
  const pieces = tokens(code).map(({ text, kind }) => (kind ? html`<b class=${kind}>${text}</b>` : text));
  if (number === null) return html`<del title=${words("removed")}>${code}\n</del>`;
  const text = isNew ? html`<ins>${pieces}</ins>\n` : html`${pieces}\n`;
  return number === run[0]
    ? html`<mark>${text}</mark>`
    : html`<span class=${run.includes(number) ? "run" : ""}>${text}</span>`;
}

function entries(kind: "stack" | "queue", all: string[], words: Words): TemplateResult {
  const rest = all.length - MOST_ENTRIES;
  const entry = (text: string) => {
    const [name, note] = text.split(" ");
    return html`<li>${name}${note ? html` <small>${note}</small>` : nothing}</li>`;
  };
  return html`
    <div class="stack ${kind}">
      <ol aria-label=${words(kind)}>
        ${all.slice(0, MOST_ENTRIES).map(entry)}
        ${rest > 0 ? html`<li class="deeper">${words("more", rest)}</li>` : nothing}
      </ol>
      <span>${words(kind)}</span>
    </div>
  `;
}

export function program({ listing, lines, stack, queue }: LessonSnapshot, words: Words): TemplateResult {
  return html`
    <div class="program">
      <pre class="source" tabindex="0" role="group" aria-label=${words("program")}><code>${listing.map((one) => line(one, lines, words))}</code></pre>
      ${stack ? entries("stack", stack, words) : nothing}
      ${queue ? entries("queue", queue, words) : nothing}
    </div>
  `;
}
