// The buttons that belong to one view.

import { html, nothing, type TemplateResult } from "lit";
import type { Context } from "../context.ts";
import { action } from "../keys.ts";
import { button } from "../widgets.ts";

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
    default:
      return nothing;
  }
}
