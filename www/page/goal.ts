// Each puzzle in one small picture: its start, and its goal.

import { html, svg, type TemplateResult } from "lit";
import { fieldOf } from "../element/context.ts";
import type { State } from "./state.ts";

const STONE = 14;
const CLASSES: Record<string, string> = { o: "white", "*": "black", "-": "gap" };

function row(cells: string, left: number): TemplateResult[] {
  return [...cells].map(
    (cell, index) => svg`<circle class=${CLASSES[cell]} cx=${left + index * STONE} cy="12" r="6" />`,
  );
}

const stones = (goal: string) => svg`
  <rect width="148" height="24" rx="12" />
  <rect x="176" width="148" height="24" rx="12" />
  ${row("oooo****--", 11)}
  ${row(goal, 187)}
  <path class="arrow" d="M155 12h14m-5-5l5 5-5 5" />
`;

const KNIGHT = svg`
  <rect width="104" height="60" rx="8" />
  <path class="grid" d="M12 10h80v40H12zM12 20h80M12 30h80M12 40h80M22 10v40M32 10v40M42 10v40M52 10v40M62 10v40M72 10v40M82 10v40" />
  <path class="arrow" d="M12 50L22 30L42 20L52 40L62 20L82 30L92 10" />
  <circle class="piece" cx="12" cy="50" r="7.5" />
  <text x="12" y="50">马</text>
  <circle class="target" cx="92" cy="10" r="4" />
`;

export function goalPicture(state: State): TemplateResult {
  const isBlackFirst = state.view === "watch" && fieldOf(state.figure.client.snapshot, "method").value === "tait";
  const isStones = state.puzzle === "stones";
  return html`
    <svg
      class="goal ${state.puzzle}"
      viewBox=${isStones ? "0 0 324 24" : "0 0 104 60"}
      role="img"
      aria-label=${state.say(`${state.puzzle}Goal`)}
    >${isStones ? stones(isBlackFirst ? "--*o*o*o*o" : "--o*o*o*o*") : KNIGHT}</svg>
  `;
}
