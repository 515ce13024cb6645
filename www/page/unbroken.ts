import { html, type TemplateResult } from "lit";

/** A line of output that wraps only after an arrow, where it has any; or between numbers, where it has only those. */
export function unbroken(text: string): TemplateResult {
  const part = text.includes(">") ? /[^>]{0,16}>|[^>]{1,16}/gu : /^[\d …-]+$/.test(text) && /\S{1,16} ?| /gu;
  const parts = part ? text.match(part)?.map((one) => html`<span>${one}</span>`) : text;
  return html`<code>${parts}</code>`;
}
