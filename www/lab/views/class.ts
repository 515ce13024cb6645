// A class's programs: a row for each pupil, and those with one cause together.

import { html, nothing, type TemplateResult } from "lit";
import type { ClassRow, ClassTable, Group } from "../../../build/qipan_lab.js";
import { button, icon, select } from "../../element/widgets.ts";
import type { Context } from "./context.ts";

/** The index of the row that is open, if one is. */
export function openRow({ snapshot: { guest } }: Context): number | undefined {
  return guest && "row" in guest ? guest.row[0] : undefined;
}

/** The index of the row after that one in the table. */
export function nextRow(context: Context): number | undefined {
  const order = context.snapshot.class?.groups.flatMap(({ rows }) => rows.map(({ index }) => index)) ?? [];
  return order[order.indexOf(openRow(context) ?? -1) + 1];
}

function whichFiles({ words, send }: Context, { names, only }: ClassTable): TemplateResult | typeof nothing {
  if (names.length === 0) return nothing;
  const choices = [{ value: "", label: words("allFiles") }, ...names.map((value) => ({ value, label: value }))];
  return html`
    <div class="notice which">
      <p>${words("severalProblems")}</p>
      ${select(words("whichFiles"), choices, only ?? "", (name) => send({ judgeOnly: name || null }))}
    </div>
  `;
}

function others({ words }: Context, { others: paths }: ClassTable): TemplateResult | typeof nothing {
  if (paths.length === 0) return nothing;
  return html`
    <details class="fold others">
      <summary>${words("otherFiles", paths.length)}</summary>
      <pre class="pane" tabindex="0" role="group" aria-label=${words("otherFiles", paths.length)}>${paths.join("\n")}</pre>
    </details>
  `;
}

export function classTable(context: Context): TemplateResult | typeof nothing {
  const { snapshot, words, say, send } = context;
  const { class: all, csv, problems, ownTitle } = snapshot;
  const link =
    csv &&
    html`
    <a href="data:text/csv;charset=utf-8,${encodeURIComponent(csv[0])}" download="qipan-${(csv[1] === "own" && ownTitle) || csv[1]}.csv">${words("table")}</a>
  `;
  const undo = snapshot.canUndoClass
    ? html`<button class="offer" @click=${() => send("undoClass")}>${icon("undo")}${words("earlierClass")}</button>`
    : nothing;
  if (!all) return link || snapshot.canUndoClass ? html`<p class="classroom">${undo}${link ?? nothing}</p>` : nothing;
  const hasRisks = all.groups.some(({ rows }) => rows.some(({ verdict }) => verdict === "risky"));
  const row = ({ index, name, path, score, verdict, title, cause, sourceLine, hasNotes }: ClassRow) => html`
    <tr data-row=${index} aria-current=${index === openRow(context)}>
      <td title=${path}>${button(name, () => send({ openRow: index }))}</td>
      <td class="score">${score}${score !== null && verdict === "risky" ? "?" : nothing}</td>
      <td class=${verdict ?? ""}>
        ${title && say(title)} ${hasNotes ? html`<span class="note">${words("hasNote")}</span>` : nothing}
        ${cause ? html`<small>${say(cause)}</small>` : nothing}
      </td>
      <td>${sourceLine}</td>
    </tr>
  `;
  const group = ({ title, rows }: Group) => html`
    <tbody>
      <tr><th colspan="4" scope="rowgroup">${say(title)}</th></tr>
      ${rows.map(row)}
    </tbody>
  `;
  const title =
    all.problem === "own" ? ownTitle || words("own") : problems.find(({ name }) => name === all.problem)?.title;
  return html`
    <section class="classroom">
      <div class="bar">
        <h2>${words("classTitle", all.size)} <small>${title}</small></h2>
        ${link ?? nothing}
        ${button(words("closeClass"), () => send("closeClass"))}
      </div>
      ${title ? nothing : html`<p class="alert" role="alert">${words("needsProblem")}</p>`}
      ${whichFiles(context, all)}
      <table>
        <thead>
          <tr><th>${words("pupil")}</th><th class="score">${words("score")}</th><th>${words("verdict")}</th><th>${words("line")}</th></tr>
        </thead>
        ${all.groups.map(group)}
      </table>
      ${hasRisks ? html`<p class="note">${words("riskyScore")}</p>` : nothing}
      ${all.absent.length > 0 ? html`<p class="absent">${words("absent", all.absent.join(words("listComma")))}</p>` : nothing}
      ${others(context, all)}${undo}
    </section>
  `;
}
