// The calls of a step: its stack, and the recursion tree round the running one.

import { html, nothing, type TemplateResult } from "lit";
import type { CallNode, StackEntry, Step, Tree } from "../../../build/qipan_lab.js";
import { go } from "../keys.ts";
import type { Context } from "./context.ts";

export function stack({ words, send }: Context, { stack: calls, frame }: Step): TemplateResult {
  const unlisted = (calls[calls.length - 2]?.depth ?? 1) - 1;
  const call = ({ label, line, depth }: StackEntry) => html`
    ${depth === 0 && unlisted > 0 ? html`<li class="note">⋮ ${words("deeper", unlisted.toLocaleString("en"))}</li>` : nothing}
    <li>
      <button aria-pressed=${depth === frame} @click=${() => send(go({ frame: depth }))}>
        <code>${label}</code> <small>${words("atLine", line)}</small>
      </button>
    </li>
  `;
  return html`<ol>${calls.map(call)}</ol>`;
}

const hasRepeat = ({ times, calls }: CallNode): boolean => times !== null || calls.some(hasRepeat);

export function tree({ words, send }: Context, { above, root }: Tree): TemplateResult {
  const node = ({ label, step, returned, times, isOnStack, hidden, calls }: CallNode): TemplateResult => {
    const isCurrent = isOnStack && !calls.some((inner) => inner.isOnStack);
    const classes = [isOnStack && "running", isCurrent && "current", times && "repeated"].filter(Boolean).join(" ");
    const rest = html`<li><span class="hidden-calls" title=${words("hidden", hidden)}>+${hidden.toLocaleString("en")}</span></li>`;
    return html`
      <li class=${isOnStack ? "on-stack" : ""}>
        <button class="node ${classes}" @click=${() => send(go({ to: step }))}>
          <code>${label}</code>
          ${returned === null ? nothing : html`<b title=${words("returned", returned)}>= ${returned}</b>`}
          ${times ? html`<small title=${words("times", times)}>×${times.toLocaleString("en")}</small>` : nothing}
        </button>
        ${hidden + calls.length > 0 ? html`<ol>${hidden > 0 ? rest : nothing}${calls.map(node)}</ol>` : nothing}
      </li>
    `;
  };
  return html`
    <div class="call-tree">
      ${above > 0 ? html`<p class="note">⋮ ${words("above", above.toLocaleString("en"))}</p>` : nothing}
      <ol>${node(root)}</ol>
    </div>
    ${hasRepeat(root) ? html`<p class="note repeats">${words("repeats")}</p>` : nothing}
  `;
}
