// The buttons that belong to one view.

import { html, nothing, type TemplateResult } from "lit";
import type { JumpInOrder } from "../../../build/qipan.js";
import type { Context } from "../context.ts";
import { action } from "../keys.ts";
import { button, icon } from "../widgets.ts";

function jumpButton(context: Context, { number, rows, cols }: JumpInOrder): TemplateResult {
  const degrees = Math.round((Math.atan2(-rows, cols) * 180) / Math.PI);
  return html`
    <button aria-label=${context.say("jump", number)} @click=${() => context.client.ask(action("jump", number))}>
      ${number}
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M4 12h16M15 7l5 5-5 5" transform="rotate(${degrees} 12 12)" />
      </svg>
    </button>
  `;
}

function gameButtons(context: Context): TemplateResult {
  const hint = () => context.client.ask(action("hint"));
  if (context.puzzle === "stones") return button(context.say("hint"), hint, "hint");
  const { jumps, screen } = context.snapshot;
  const byNumber = [...jumps].sort((one, other) => one.number - other.number);
  return html`
    ${byNumber.map((jump) => jumpButton(context, jump))}
    <button aria-pressed=${screen?.showsCounts ?? false} @click=${hint}>
      ${icon("hint")}${context.say("remaining")}
    </button>
  `;
}

export function viewButtons(context: Context): TemplateResult | typeof nothing {
  const { client } = context;
  switch (context.snapshot.view) {
    case "routes":
      return button(context.say("random"), () => client.ask("randomRoute"), "dice");
    case "search":
      return html`
        ${button(context.say("nextRoute"), () => client.ask(action("next-route")))}
        ${button(context.say("stepOver"), () => client.ask(action("step-over")))}
      `;
    case "play":
      return gameButtons(context);
    default:
      return nothing;
  }
}
