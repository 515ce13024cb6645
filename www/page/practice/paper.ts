// A worksheet and its key, as they are printed. Every mark is ink, since a printer leaves backgrounds out.

import { html, nothing, svg, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { SheetField, TaskBody, Worksheet } from "../../../build/qipan.js";
import type { Version } from "../memory.ts";
import type { Words } from "./wording.ts";

const CELLS = {
  o: svg`<circle r="7" />`,
  "*": svg`<circle r="7" fill="#000" />`,
  "-": svg`<path d="M-4 0h8" />`,
};

const isCell = (text: string): text is keyof typeof CELLS => text in CELLS;

function stone(cell: keyof typeof CELLS, words: Words): TemplateResult {
  return html`<svg class="stone" viewBox="-8 -8 16 16" role="img" aria-label=${words(cell)}>${CELLS[cell]}</svg>`;
}

function table(rows: SheetField[][], isKey: boolean, words: Words): TemplateResult {
  const cell = ({ text, kind }: SheetField) => {
    if (kind === "head") return text ? html`<th>${text}</th>` : html`<td class="corner"></td>`;
    if (kind === "blank" && !isKey) return html`<td></td>`;
    return html`<td class=${kind}>${isCell(text) ? stone(text, words) : text}</td>`;
  };
  return html`<table>${rows.map((row) => html`<tr>${row.map(cell)}</tr>`)}</table>`;
}

function program(lines: SheetField[][], isKey: boolean): TemplateResult {
  const blanks = lines.flat().filter(({ kind }) => kind === "blank");
  const number = (blank: SheetField): string => String.fromCharCode("①".charCodeAt(0) + blanks.indexOf(blank));
  if (isKey)
    return html`<p class="fillings">${blanks.map((blank) => html`<span>${number(blank)} <code>${blank.text}</code></span>`)}</p>`;
  const piece = (field: SheetField) => (field.kind === "blank" ? html`<u>${number(field)}</u>` : field.text);
  return html`<pre>${lines.map((line) => html`${line.map(piece)}\n`)}</pre>`;
}

function body(task: TaskBody, isKey: boolean, words: Words): TemplateResult {
  if ("table" in task) return table(task.table, isKey, words);
  if ("program" in task) return program(task.program, isKey);
  if ("ladders" in task)
    return html`<div class="ladders">${task.ladders.map((rows) => table(rows, isKey, words))}</div>`;
  // These are the engine's own pictures, with no text of a reader's in them.
  const boards = task.boards.map(({ blank, filled }) => html`<li>${unsafeHTML(isKey ? filled : blank)}</li>`);
  return html`<ol class="boards">${boards}</ol>`;
}

export function paper(
  sheet: Worksheet,
  title: string,
  { seed, edition }: Version,
  isKey: boolean,
  words: Words,
): TemplateResult {
  const hasStones = sheet.tasks.some((task) => "ladders" in task.body);
  const legend = (["o", "*", "-"] as const).map((cell) => html`<span>${stone(cell, words)} ${words(cell)}</span>`);
  const task = ({ instruction, body: content }: Worksheet["tasks"][number], at: number) => html`
    <section>
      <p><b>${at + 1}.</b> ${instruction}</p>
      ${body(content, isKey, words)}
    </section>
  `;
  return html`
    <article class="paper ${isKey ? "key" : ""}">
      <div class="heading">
        <h2>${title}${isKey ? ` · ${words("key")}` : nothing}</h2>
        <span>${words("version", seed)}${edition > 1 ? ` · ${words("edition", edition)}` : nothing}</span>
        ${isKey ? nothing : (["pupil", "class"] as const).map((word) => html`<span class="line">${words(word)}</span>`)}
      </div>
      <p>${isKey ? words("keyNote") : sheet.statement}${hasStones && !isKey ? html`<span class="legend">${legend}</span>` : nothing}</p>
      ${sheet.tasks.map(task)}
    </article>
  `;
}
