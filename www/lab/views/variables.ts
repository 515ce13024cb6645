// The variables of a step: single values in a line, and each list or table with its indices.

import { html, nothing, type TemplateResult } from "lit";
import type { Shown, Steps, Variable } from "../../../build/qipan_lab.js";
import { go } from "../keys.ts";
import type { Context } from "./context.ts";

const MORE = "…";

/** The containers whose items have no index, and so no number over them. */
const UNNUMBERED = /queue|stack|set|map|list/;

/** What a variable's cell is, by its indices. */
export type Place = (indices: number[]) => Shown;

/** One listener for all the cells of a list or a table, each of which has its indices. */
function asking({ send }: Context, place: Place): (event: Event) => void {
  return ({ target }) => {
    const indices = (target as Element).closest<HTMLElement>("button, [data-at]")?.dataset.at;
    if (indices) send(go({ why: place(indices.split(" ").map(Number)) }));
  };
}

function toggle({ snapshot, send }: Context, name: string, label: string, content: unknown): TemplateResult {
  return html`
    <button title=${label} aria-expanded=${snapshot.steps?.opened.includes(name) ?? false} @click=${() => send({ step: { toggle: name } })}>${content}</button>
  `;
}

function cellsOf(
  context: Context,
  { name, rows, changed, links, sizes, firsts }: Variable,
  row: number,
  unset: unknown = "?",
): unknown[] {
  const marked = new Set(changed.filter(([at]) => at === row).map(([, col]) => col));
  return (rows[row] ?? []).map((text, col) => {
    const content = marked.has(col) ? html`<mark>${text ?? unset}</mark>` : (text ?? unset);
    if (!links.includes(col)) return content;
    const pointer = sizes.length === 0 ? name : `${name}[${(firsts[0] ?? 0) + col}]`;
    return toggle(context, pointer, context.words("follow", pointer), content);
  });
}

function single(context: Context, variable: Variable, place: Place): TemplateResult {
  const { name, folded, shape, hasChanged, links } = variable;
  const { words, send } = context;
  const content = cellsOf(context, variable, 0, html`<i>${words("unset")}</i>`);
  const asked = html`<button class="value" title=${words("why", name)} @click=${() => send(go({ why: place([]) }))}>${content}</button>`;
  const value =
    folded === null ? (links.length > 0 ? content : asked) : toggle(context, name, words("unfold", name), folded);
  return html`
    <div class="single ${folded === null ? "" : "folded"} ${hasChanged && folded === null ? "changed" : ""}">
      <dt>${name}${shape}</dt>
      <dd>${value}</dd>
    </div>
  `;
}

/** The items of one dimension, with a mark where some are left out, and one for any index that is beyond it. */
function framed<T>(
  { sizes, firsts, beyond }: Variable,
  dimension: number,
  items: T[],
  extra: (index?: number) => T,
): T[] {
  const all = items.length + (firsts[dimension] ?? 0) < (sizes[dimension] ?? 0) ? [...items, extra()] : items;
  if (beyond?.[1] !== dimension) return all;
  return beyond[0] < 0 ? [extra(beyond[0]), ...all] : [...all, extra(beyond[0])];
}

/** What stands over a cell of a list. */
function heading({ words }: Context, { container, keys, sizes, firsts }: Variable, at: number): string {
  const index = (firsts[0] ?? 0) + at;
  const [isFirst, isLast] = [index === 0, index + 1 === sizes[0]];
  if (container === "queue") return isFirst ? words("front") : isLast ? words("rear") : "";
  if (container === "stack") return isLast ? words("top") : "";
  if (container === "priority_queue") return isFirst ? words("heapTop") : "";
  return keys[at] ?? (container === "bitset" || !UNNUMBERED.test(container ?? "") ? String(index) : "");
}

function list(context: Context, variable: Variable): TemplateResult {
  const cell = (content: unknown, at: number) =>
    html`<li data-at=${(variable.firsts[0] ?? 0) + at}><small>${heading(context, variable, at)}</small><span>${content}</span></li>`;
  const extra = (index?: number) =>
    index === undefined
      ? html`<li class="more">${MORE}</li>`
      : html`<li class="beyond"><small>${index}</small>${context.words("beyond")}</li>`;
  const cells = framed(variable, 0, cellsOf(context, variable, 0).map(cell), extra);
  return html`<ol class="cells ${variable.container ?? ""}">${variable.firsts[0] ? extra() : nothing}${cells}</ol>`;
}

function table(context: Context, variable: Variable): TemplateResult {
  const {
    name,
    rows,
    firsts: [firstRow = 0, firstColumn = 0],
    beyond,
  } = variable;
  const extra = (index?: number) => html`<th class=${index === undefined ? "" : "beyond"}>${index ?? MORE}</th>`;
  const extraRow = (index?: number) => html`<tr>${extra(index)}</tr>`;
  const width = Math.max(0, ...rows.map(({ length }) => length));
  const heads = framed(
    variable,
    1,
    Array.from({ length: width }, (_, col) => html`<th>${firstColumn + col}</th>`),
    extra,
  );
  const isShifted = beyond?.[1] === 1 && beyond[0] < 0;
  const subscripts = [0, 1].map((dimension) => `[${beyond?.[1] === dimension ? beyond[0] : " "}]`).join("");
  const row = (cells: (string | null)[], at: number) => html`
    <tr>
      <th>${firstRow + at}</th>
      ${isShifted ? html`<td class="beyond"></td>` : nothing}
      ${cellsOf(context, variable, at).map((content, col) => html`<td data-at="${firstRow + at} ${firstColumn + col}" class=${cells[col] === "0" || cells[col] === "\\0" ? "zero" : ""}>${content}</td>`)}
    </tr>
  `;
  return html`
    ${beyond ? html`<p class="overrun">${name}${subscripts} ${context.words("beyond")}</p>` : nothing}
    <div class="grid" tabindex="0" role="group" aria-label=${name}>
      <table style="--rows: ${rows.length}; --columns: ${width}">
        <tr><td></td>${heads}</tr>
        ${framed(variable, 0, rows.map(row), extraRow)}
      </table>
    </div>
  `;
}

function pagers({ words, send }: Context, { name, sizes, firsts, isPaged }: Variable): unknown {
  if (!isPaged.includes(true)) return nothing;
  const turn = (dimension: number) => (event: Event) => {
    const field = event.target as HTMLInputElement;
    const [row = 0, col = 0] = firsts.map((first, at) => (at === dimension ? field.valueAsNumber : first));
    if (field.reportValidity()) send({ step: { chooseCorner: [name, [row, col]] } });
  };
  const pager = (size: number, dimension: number) => html`
    <label>
      ${words(sizes.length === 1 ? "startAt" : dimension === 0 ? "startRow" : "startColumn")}
      <input type="number" required min="0" max=${size - 1} style="width: ${String(size).length + 5}ch" .value=${String(firsts[dimension])} @change=${turn(dimension)} />
    </label>
  `;
  return html`<div class="pagers">${sizes.map((size, dimension) => (isPaged[dimension] ? pager(size, dimension) : nothing))}</div>`;
}

/** A list or a table, under its name. */
export function several(context: Context, variable: Variable, place: Place): TemplateResult {
  const { words, snapshot } = context;
  const { name, shape, sizes, rows, container, alias, hasChanged } = variable;
  const [size = 0] = sizes;
  const remarks = [
    container && (size > 0 ? `${container} · ${words("count", size)}` : container),
    alias && alias !== name && (alias.startsWith("&") ? words("startsAt", alias.slice(1)) : words("alias", alias)),
    size === 0 && words("empty"),
    size > 2 && container === "priority_queue" && words("heapOrder"),
    size > 1 && container?.startsWith("unordered") && words("hashOrder"),
    rows.some((row) => row.includes(null)) && words("unsetCells"),
  ];
  return html`
    <div class="several ${hasChanged ? "changed" : ""}">
      <dt>
        <span>${name}${shape}</span>
        <i>${remarks.filter(Boolean).join(" · ")}</i>
        ${snapshot.steps?.opened.includes(name) ? toggle(context, name, words("fold"), words("fold")) : nothing}
        ${pagers(context, variable)}
      </dt>
      <dd @click=${asking(context, place)}>${sizes.length > 1 ? table(context, variable) : list(context, variable)}</dd>
    </div>
  `;
}

export function variables(context: Context, { shown }: Steps): TemplateResult {
  const { words } = context;
  const scope = (title: string, depth: number | null, all: Variable[]) => {
    const each = (view: typeof single, is: (variable: Variable) => boolean) =>
      all.filter(is).map((one) => view(context, one, (indices) => ({ variable: { depth, name: one.name, indices } })));
    return html`
      <h3>${title}${all.length === 0 ? html` <i>${words("noVariables")}</i>` : nothing}</h3>
      <dl class=${depth === null ? "globals" : "locals"}>
        ${each(single, ({ sizes }) => sizes.length === 0)}
        ${each(several, ({ sizes, folded }) => sizes.length > 0 && folded === null)}
        ${each(single, ({ folded }) => folded !== null)}
      </dl>
    `;
  };
  return html`
    ${scope(shown.stack.find(({ depth }) => depth === shown.frame)?.label ?? "", shown.frame, shown.locals)}
    ${shown.globals.length > 0 ? scope(words("globals"), null, shown.globals) : nothing}
  `;
}
