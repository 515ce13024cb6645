// The four jumps as a picture, beside their order. Pressing one moves it a place earlier.

import { html, svg, type TemplateResult } from "lit";
import type { JumpInOrder } from "../../../build/qipan.js";
import type { Context } from "../context.ts";
import { textField } from "./fields.ts";

/** The distance between the picture's lines. */
const CELL = 30;
const GRID = "M0-60V60M30-60V60M60-60V60M0-60h60M0-30h60M0 0h60M0 30h60M0 60h60";

function signed(number: number): string {
  return number > 0 ? `+${number}` : `−${-number}`;
}

export function jumpOrder(context: Context): TemplateResult {
  const promote = (place: number) => () => context.client.send({ promoteJump: place });
  const arrow = ({ number, rows, cols }: JumpInOrder, place: number) => {
    const x = cols * CELL;
    const y = -rows * CELL;
    return svg`
      <g @click=${promote(place)}>
        <path d="M0 0L${x} ${y}" />
        <circle cx=${x} cy=${y} r="11" />
        <text x=${x} y=${y}>${number}</text>
      </g>
    `;
  };
  const chip = ({ number, rows, cols }: JumpInOrder, place: number) => {
    const delta = `${signed(rows)},${signed(cols)}`;
    return html`
      <button aria-label=${context.say("earlier", number, delta, place + 1)} @click=${promote(place)}>
        <b>${number}</b>
        <small>(${delta})</small>
      </button>
    `;
  };
  const { jumps } = context.snapshot;
  return html`
    <div class="jumps">
      <svg viewBox="-16 -74 92 148" aria-hidden="true">
        <path class="grid" d=${GRID} />
        ${jumps.map(arrow)}
        <circle class="piece" r="9" />
      </svg>
      <div>
        ${textField(context, "order", "1234")}
        <div class="chips">${jumps.map(chip)}</div>
        <p>${context.say("orderHelp")}</p>
      </div>
    </div>
  `;
}
