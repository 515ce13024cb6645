// The four jumps: as a compass beside the board, and in their order.

import { html, svg, type TemplateResult } from "lit";
import type { JumpInOrder } from "../../../build/qipan.js";
import { type Lang, say } from "../../language.ts";
import type { Context } from "../context.ts";
import { WORDS } from "../wording.ts";
import { textField } from "./fields.ts";

/** The distance between the compass's lines, and the side of a number's square. */
const CELL = 16;
const TAG = 15;
const GRID = "M0-32V32M16-32V32M32-32V32M0-32h32M0-16h32M0 0h32M0 16h32M0 32h32";

function signed(number: number): string {
  return number > 0 ? `+${number}` : `−${-number}`;
}

function delta({ rows, cols }: JumpInOrder): string {
  return `(${signed(rows)},${signed(cols)})`;
}

export function compass(jumps: JumpInOrder[], lang: Lang): TemplateResult {
  const point = ({ number, rows, cols }: JumpInOrder) => svg`
    <path d="M0 0L${cols * CELL} ${-rows * CELL}" />
    <g transform="translate(${cols * CELL} ${-rows * CELL})">
      <rect x=${-TAG / 2} y=${-TAG / 2} width=${TAG} height=${TAG} rx="3" />
      <text>${number}</text>
    </g>
  `;
  const label = jumps.map((jump) => `${say(lang, WORDS.jump, jump.number)} ${delta(jump)}`).join("; ");
  return html`
    <svg class="compass" viewBox="-7 -40 48 80" role="img" aria-label=${label}>
      <path class="grid" d=${GRID} />
      ${jumps.map(point)}
      <circle r="5" />
    </svg>
  `;
}

/** Pressing a jump moves it a place earlier. */
export function jumpOrder(context: Context): TemplateResult {
  const chip = (jump: JumpInOrder, place: number) => html`
    <button
      aria-label=${context.say("earlier", jump.number, delta(jump), place + 1)}
      @click=${() => context.client.send({ promoteJump: place })}
    >
      <b class="direction">${jump.number}</b>
      <small>${delta(jump)}</small>
    </button>
  `;
  return html`
    <div class="jumps">
      ${textField(context, "order", "1234")}
      <div class="chips">${context.snapshot.jumps.map(chip)}</div>
      <p>${context.say("orderHelp")}</p>
    </div>
  `;
}
