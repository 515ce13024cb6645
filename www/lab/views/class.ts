// A class's programs: like faults grouped, and a row for each.

import { html, nothing, type TemplateResult } from "lit";
import type { ClassRow, Group } from "../../../build/qipan_lab.js";
import { button } from "../../element/widgets.ts";
import type { Context } from "./context.ts";

export function classTable({ snapshot, words, say, send }: Context): TemplateResult | typeof nothing {
  const { class: all, csv, openRow, problems } = snapshot;
  const link =
    csv &&
    html`
    <a href="data:text/csv;charset=utf-8,${encodeURIComponent(csv[0])}" download="qipan-${csv[1]}.csv">${words("table")}</a>
  `;
  if (!all) return link ? html`<p class="classroom">${link}</p>` : nothing;
  const row = ({ index, name, verdict, title, sourceLine, hasNotes }: ClassRow) => html`
    <tr aria-current=${index === openRow?.[0]}>
      <td>${button(name, () => send({ openRow: index }))}</td>
      <td class=${verdict ?? ""}>${title && say(title)} ${hasNotes ? html`<span class="note">${words("hasNote")}</span>` : nothing}</td>
      <td>${sourceLine}</td>
    </tr>
  `;
  const group = ({ title, rows }: Group) => html`
    <tbody>
      <tr><th colspan="3" scope="rowgroup">${say(title)}</th></tr>
      ${rows.map(row)}
    </tbody>
  `;
  const title = problems.find(({ name }) => name === all.problem)?.title;
  return html`
    <section class="classroom">
      <div class="bar">
        <h2>${words("classTitle", all.size)} <small>${title}</small></h2>
        ${link ?? nothing}
        ${button(words("closeClass"), () => send("closeClass"))}
      </div>
      ${title ? nothing : html`<p class="alert" role="alert">${words("needsProblem")}</p>`}
      <table>
        <thead><tr><th>${words("file")}</th><th>${words("verdict")}</th><th>${words("line")}</th></tr></thead>
        ${all.groups.map(group)}
      </table>
    </section>
  `;
}
