import { html, type TemplateResult } from "lit";

/** A line of output that wraps only after an arrow, where it has any. */
export function unbroken(text: string): TemplateResult {
  const parts = text.includes(">")
    ? text.match(/[^>]{0,16}>|[^>]{1,16}/gu)?.map((part) => html`<span>${part}</span>`)
    : text;
  return html`<code>${parts}</code>`;
}
