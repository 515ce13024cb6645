// Each method's moves against n.

import { html, nothing, svg, type TemplateResult } from "lit-html";
import { methodMoves, type Summary } from "../../../build/qipan.js";
import type { Controller } from "../controller.ts";
import type { Word } from "../wording.ts";

export function chart(figure: Controller, summary: Summary): TemplateResult | typeof nothing {
  if (summary.puzzle !== "stones") return nothing;
  const { n } = summary;
  const widest = Math.max(10, Math.ceil(n * 1.25));
  const [first, now, last] = [methodMoves(4), methodMoves(n), methodMoves(widest)];
  const highest = Math.max(...last.map(([, moves]) => moves));
  const x = (size: number): number => 12 + ((size - 4) / (widest - 4)) * 276;
  const y = (moves = 0): number => 108 - (moves / highest) * 100;
  const lines = now.map(
    ([name, moves], at) => svg`<g class="${name} ${name === summary.method ? "chosen" : ""}">
      <path d="M${x(4)} ${y(first[at]?.[1])}L${x(widest)} ${y(last[at]?.[1])}" /><circle cx=${x(n)} cy=${y(moves)} r="3" /></g>`,
  );
  const legend = now.map(
    ([name, moves]) =>
      html`<li><svg class=${name} viewBox="0 0 24 6" aria-hidden="true"><path d="M0 3h24" /></svg>${figure.say(name as Word)} <b>${moves}</b></li>`,
  );
  return html`<svg class="plot" viewBox="0 0 300 126" aria-hidden="true"><path class="axis" d="M12 4V108H292M${x(n)} 4V111" />${lines}
    <text x=${Math.max(24, x(n))} y="123">n = ${n}</text></svg><ul class="legend">${legend}</ul>`;
}
