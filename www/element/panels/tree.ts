// The recursion tree round the running call. Each level holds the calls of the running node above.

import { html, svg, type TemplateResult } from "lit-html";
import type { Node } from "../../../build/qipan.js";
import type { Controller } from "../controller.ts";

const MARKS = { fruitful: "✓", barren: "✗", running: "", waiting: "" };

export function tree(figure: Controller, levels: Node[][]): TemplateResult {
  const centre = (level: Node[], index: number): number => 50 + (index - (level.length - 1) / 2) * 25;
  const rows = levels.map((level, depth) => {
    const above = levels[depth - 1] ?? [];
    const parent = centre(
      above,
      above.findIndex((node) => node.progress === "running"),
    );
    const edges = level.map(
      (node, index) =>
        svg`<path class=${node.progress} d="M${parent} 0C${parent} 6 ${centre(level, index)} 4 ${centre(level, index)} 10" />`,
    );
    const nodes = level.map(
      (
        node,
      ) => html`<button class=${node.progress} aria-label="${node.label} ${figure.say(node.progress)}" title=${figure.say(node.progress)}
        @click=${() => figure.choose(node.step)}><span>${node.label}<small aria-hidden="true">${MARKS[node.progress]}</small></span></button>`,
    );
    return html`<div class="level">${depth > 0 ? html`<svg viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">${edges}</svg>` : ""}${nodes}</div>`;
  });
  return html`<div class="levels">${rows}</div>`;
}
