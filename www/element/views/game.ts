// What stands in the player's place in a game.

import { html, nothing, type TemplateResult } from "lit";
import type { JumpInOrder, Request } from "../../../build/qipan.js";
import { attributeOf } from "../../attributes.ts";
import type { Context } from "../context.ts";
import { action } from "../keys.ts";
import { button, icon, iconButton } from "../widgets.ts";

function jumpButtons(context: Context): TemplateResult {
  const jumpButton = ({ number }: JumpInOrder) => html`
    <button aria-label=${context.say("jump", number)} @click=${() => context.client.ask(action("jump", number))}>
      <b class="direction">${number}</b>
    </button>
  `;
  const byNumber = [...context.snapshot.jumps].sort((one, other) => one.number - other.number);
  return html`<div class="segments">${byNumber.map(jumpButton)}</div>`;
}

function help(context: Context): TemplateResult {
  const hint = () => context.client.ask(action("hint"));
  if (context.puzzle === "stones") return button(context.say("hint"), hint, "hint");
  return html`
    ${jumpButtons(context)}
    <button aria-pressed=${context.snapshot.screen?.showsCounts ?? false} @click=${hint}>
      ${icon("hint")}${context.say("remaining")}
    </button>
  `;
}

/** What a winner may do next. */
function encore(context: Context): TemplateResult {
  const next = Number(context.field("n").value) + 1;
  const grows = next <= (attributeOf(context.puzzle, "n")?.bounds?.most ?? 0);
  const press = () => (grows ? context.choose("n", String(next)) : context.client.ask("restart"));
  const label = grows ? context.say("nextN", next) : context.say("again");
  return html`<button class="primary" @click=${press}>${label}</button>`;
}

/** Undo, redo and restart, once there is a move for them. */
function history(context: Context): TemplateResult | typeof nothing {
  const { screen, status } = context.snapshot;
  const isEmpty = screen?.steps.full === "0";
  if (!screen || (isEmpty && !screen.canUndo && status !== "refused")) return nothing;
  const asking = (name: "undo" | "redo" | "restart", request: Request, idle: boolean) =>
    iconButton(name, context.say(name), () => context.client.ask(request), idle);
  return html`
    <div class="history">
      ${asking("undo", "undo", !screen.canUndo)}
      ${asking("redo", { stepBy: 1 }, screen.step.full === screen.steps.full)}
      ${asking("restart", "restart", isEmpty)}
    </div>
  `;
}

export function gameBar(context: Context): TemplateResult {
  return html`<div class="game">${context.snapshot.screen?.won ? encore(context) : help(context)}${history(context)}</div>`;
}
