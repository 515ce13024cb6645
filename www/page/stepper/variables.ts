// The variables of a step: single values in a line, and each list or table with its indices.

import { html, nothing, type TemplateResult } from "lit";
import type { Stop, Variable } from "../../lab/protocol.ts";
import type { Stepper } from "./stepper.ts";
import type { Words } from "./wording.ts";

const MORE = "…";

function single({ name, rows, changed }: Variable, words: Words): TemplateResult {
  const value = rows[0]?.[0];
  const text = value ?? html`<i>${words("unset")}</i>`;
  return html`
    <div class="single">
      <dt>${name}</dt>
      <dd>${changed.length > 0 ? html`<mark title=${words("changed")}>${text}</mark>` : text}</dd>
    </div>
  `;
}

function cellsOf({ rows, changed }: Variable, row: number): (string | TemplateResult)[] {
  const marked = new Set(changed.filter(([at]) => at === row).map(([, col]) => col));
  return (rows[row] ?? []).map((text, col) => (marked.has(col) ? html`<mark>${text ?? "?"}</mark>` : (text ?? "?")));
}

/** The items of one dimension, with a mark where some are left out, and one for any index that is beyond it. */
function framed<T>(variable: Variable, dimension: number, items: T[], extra: (index?: number) => T): T[] {
  const { sizes, first, beyond } = variable;
  const end = items.length + (dimension === 0 ? first : 0);
  const all = end < (sizes[dimension] ?? 0) ? [...items, extra()] : items;
  if (beyond?.[1] !== dimension) return all;
  return beyond[0] < 0 ? [extra(beyond[0]), ...all] : [...all, extra(beyond[0])];
}

function list(variable: Variable, words: Words): TemplateResult {
  const cell = (content: unknown, at: number) => html`<li><small>${variable.first + at}</small>${content}</li>`;
  const extra = (index?: number) =>
    index === undefined
      ? html`<li class="more">${MORE}</li>`
      : html`<li class="beyond"><small>${index}</small>${words("beyond")}</li>`;
  return html`<ol class="cells">${framed(variable, 0, cellsOf(variable, 0).map(cell), extra)}</ol>`;
}

function table(variable: Variable, words: Words): TemplateResult {
  const { name, rows, first, beyond } = variable;
  const extra = (index?: number) => html`<th class=${index === undefined ? "" : "beyond"}>${index ?? MORE}</th>`;
  const extraRow = (index?: number) => html`<tr>${extra(index)}</tr>`;
  const width = Math.max(...rows.map(({ length }) => length));
  const heads = framed(
    variable,
    1,
    Array.from({ length: width }, (_, col) => html`<th>${col}</th>`),
    extra,
  );
  const isShifted = beyond?.[1] === 1 && beyond[0] < 0;
  const subscripts = [0, 1].map((dimension) => `[${beyond?.[1] === dimension ? beyond[0] : " "}]`).join("");
  const row = (_: unknown, at: number) => html`
    <tr>
      <th>${first + at}</th>
      ${isShifted ? html`<td class="beyond"></td>` : nothing}
      ${cellsOf(variable, at).map((content) => html`<td>${content}</td>`)}
    </tr>
  `;
  return html`
    <div class="grid" tabindex="0" role="group" aria-label=${name}>
      <table>
        <tr><td></td>${heads}</tr>
        ${framed(variable, 0, rows.map(row), extraRow)}
      </table>
    </div>
    ${beyond ? html`<p class="beyond">${name}${subscripts} ${words("beyond")}</p>` : nothing}
  `;
}

function several(variable: Variable, stepper: Stepper, words: Words): TemplateResult {
  const { name, sizes, first, rows, isPaged } = variable;
  const turn = (event: Event): void => {
    const field = event.target as HTMLInputElement;
    if (field.reportValidity()) stepper.chooseStart(name, field.valueAsNumber);
  };
  const pager = html`
    <label>
      ${words("startAt")}
      <input type="number" required min="0" max=${(sizes[0] ?? 1) - 1} .value=${String(first)} @change=${turn} />
    </label>
  `;
  const remark = sizes[0] === 0 ? words("empty") : rows.some((row) => row.includes(null)) ? words("unsetCells") : "";
  return html`
    <div class="several">
      <dt><span>${name}${sizes.map((size) => `[${size}]`)}</span><i>${remark}</i>${isPaged ? pager : nothing}</dt>
      <dd>${sizes.length > 1 ? table(variable, words) : list(variable, words)}</dd>
    </div>
  `;
}

export function variables(stop: Stop, stepper: Stepper, words: Words): TemplateResult {
  const scope = (title: string, kind: string, all: Variable[]) => html`
    <h3>${title}${all.length === 0 ? html` <i>${words("noVariables")}</i>` : nothing}</h3>
    <dl class=${kind}>
      ${all.filter(({ sizes }) => sizes.length === 0).map((variable) => single(variable, words))}
      ${all.filter(({ sizes }) => sizes.length > 0).map((variable) => several(variable, stepper, words))}
    </dl>
  `;
  const call = stop.stack.find(({ depth }) => depth === stop.frame);
  return html`
    ${scope(call?.label ?? "", "locals", stop.locals)}
    ${stop.globals.length > 0 ? scope(words("globals"), "globals", stop.globals) : nothing}
  `;
}
