// The recursion tree round the running call. Each level holds the calls of the running node above.

import { html, nothing, svg, type TemplateResult } from "lit";
import type { Caption, Node } from "../../../build/qipan.js";
import type { Context } from "../context.ts";

const MARKS = { fruitful: "✓", barren: "✗", running: "", waiting: "" };

/** A node's share of the width, in per cent, as panels.css has it. */
const NODE_WIDTH = 25;

/** Where the middle of a level's node is, in per cent of the width. */
function centre(level: Node[], index: number): number {
  return 50 + (index - (level.length - 1) / 2) * NODE_WIDTH;
}

function edges(level: Node[], above: Node[]): TemplateResult {
  const running = above.findIndex((node) => node.progress === "running");
  const from = centre(above, running);
  const edge = (node: Node, index: number) => {
    const to = centre(level, index);
    return svg`<path class=${node.progress} d="M${from} 0C${from} 6 ${to} 4 ${to} 10" />`;
  };
  return html`<svg viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">${level.map(edge)}</svg>`;
}

function call(context: Context, { label, progress, step }: Node): TemplateResult {
  return html`
    <button
      class=${progress}
      aria-label="${label} ${context.say(progress)}"
      title=${context.say(progress)}
      @click=${() => context.client.ask({ goTo: step })}
    >
      <span>${label}<small aria-hidden="true">${MARKS[progress]}</small></span>
    </button>
  `;
}

export function tree(context: Context, { tree: levels, depth: calls }: Caption): TemplateResult {
  // The first level is a call, and each of the others holds the calls that one on the stack makes.
  const cut = calls - (levels.length - 1);
  const row = (level: Node[], depth: number) => {
    const above = levels[depth - 1];
    return html`
      <div class="level">
        ${above ? edges(level, above) : nothing}
        ${level.map((node) => call(context, node))}
      </div>
    `;
  };
  return html`
    <div class="levels">
      <p class="cut">${cut > 0 ? `⋮ ${context.say("levelsAbove", cut)}` : nothing}</p>
      ${levels.map(row)}
    </div>
  `;
}
