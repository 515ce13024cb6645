// Each method's moves against n.

import { html, svg, type TemplateResult } from "lit";
import { type MethodMoves, methodMoves } from "../../../build/qipan.js";
import { attributeOf } from "../../attributes.ts";
import type { Context } from "../context.ts";

export const CHART_BOX = "0 0 300 130";
const PLOT = { left: 12, bottom: 108, width: 276, height: 100 };
/** The leftmost place of the label, which is centred there. */
const LABEL_LEFT = 24;

/** The axis of n runs this much past the chosen one, and at least this far. */
const HEADROOM = 1.25;
const LEAST_RANGE = 10;

export function chart(context: Context): TemplateResult {
  const n = Number(context.field("n").value);
  const least = attributeOf("stones", "n")?.bounds?.least ?? n;
  const most = Math.max(LEAST_RANGE, Math.ceil(n * HEADROOM));
  const movesAt = (size: number): MethodMoves[] => context.client.use(() => methodMoves(size, context.lang)) ?? [];
  const atLeast = movesAt(least);
  const atN = movesAt(n);
  const atMost = movesAt(most);
  const highest = Math.max(...atMost.map(({ moves }) => moves));
  const x = (size: number): number => PLOT.left + ((size - least) / (most - least)) * PLOT.width;
  const y = (moves = 0): number => PLOT.bottom - (moves / highest) * PLOT.height;

  const line = ({ method, moves }: MethodMoves, index: number) => svg`
    <g class="${method} ${method === context.field("method").value ? "chosen" : ""}">
      <path d="M${x(least)} ${y(atLeast[index]?.moves)}L${x(most)} ${y(atMost[index]?.moves)}" />
      <circle cx=${x(n)} cy=${y(moves)} r="3" />
    </g>
  `;
  const key = ({ method, title, short }: MethodMoves) => html`
    <li>
      <svg class=${method} viewBox="0 0 24 6" aria-hidden="true"><path d="M0 3h24" /></svg>${title}
      <b>${short}</b>
    </li>
  `;
  return html`
    <svg class="plot" viewBox=${CHART_BOX} aria-hidden="true">
      <path class="axis" d="M12 4V108H292M${x(n)} 4V110" />
      ${atN.map(line)}
      <text x=${Math.max(LABEL_LEFT, x(n))} y="120">n = ${n}</text>
    </svg>
    <ul class="legend">${atN.map(key)}</ul>
  `;
}
