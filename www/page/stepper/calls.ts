// The calls of a step: its stack, and the recursion tree round the running one.

import { html, nothing, type TemplateResult } from "lit";
import type { Level, Stop } from "../../lab/protocol.ts";
import type { Stepper } from "./stepper.ts";
import type { Words } from "./wording.ts";

export function stack({ stack: calls, frame }: Stop, stepper: Stepper, words: Words): TemplateResult {
  const unlisted = (calls[calls.length - 2]?.depth ?? 1) - 1;
  const call = ({ label, line, depth }: Stop["stack"][number]) => html`
    ${depth === 0 && unlisted > 0 ? html`<li class="note">⋮ ${words("deeper", unlisted)}</li>` : nothing}
    <li>
      <button aria-pressed=${depth === frame} @click=${() => stepper.chooseFrame(depth)}>
        <code>${label}</code> <small>${words("atLine", line)}</small>
      </button>
    </li>
  `;
  return html`<ol>${calls.map(call)}</ol>`;
}

export function tree({ tree: levels, aboveTree }: Stop, stepper: Stepper, words: Words): TemplateResult {
  const twig = ({ label, step, times, isRunning }: Level["calls"][number]) => {
    const bracket = label.indexOf("(");
    return html`
      <button class="${isRunning ? "running" : ""} ${times ? "repeated" : ""}" @click=${() => stepper.goTo(step)}>
        <code>${label.slice(0, bracket)}<wbr />${label.slice(bracket)}</code>
        ${times ? html`<small>${words("times", times.toLocaleString("en"))}</small>` : nothing}
      </button>
    `;
  };
  const level = ({ earlier, calls }: Level) => html`
    <div class="level">
      ${earlier > 0 ? html`<span title=${words("earlier", earlier)}>+${earlier}</span>` : nothing}
      ${calls.map(twig)}
    </div>
  `;
  const repeats = levels.some(({ calls }) => calls.some(({ times }) => times));
  return html`
    <div class="call-tree">
      <p class="note">${aboveTree > 0 ? `⋮ ${words("above", aboveTree)}` : nothing}</p>
      ${levels.map(level)}
    </div>
    ${repeats ? html`<p class="note">${words("repeats")}</p>` : nothing}
  `;
}
