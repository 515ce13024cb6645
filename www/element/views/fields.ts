// The control of one option, and its error.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { hasRole } from "../../attributes.ts";
import type { Context } from "../context.ts";
import { button, typed } from "../widgets.ts";
import type { Word } from "../wording.ts";

/** Whether the error stands under the field where it was typed. Any other goes on the board. */
export function errorIsAtField({ puzzle, snapshot }: Context): boolean {
  const { error, errorAtField, player } = snapshot;
  return errorAtField && player.controls === "full" && hasRole(puzzle, error?.option ?? "", "rule");
}

export function optionAlert(context: Context): TemplateResult | typeof nothing {
  const { error } = context.snapshot;
  if (!error) return nothing;
  return html`
    <div class="alert">
      <p role="alert" id="error">${error.message}</p>
      ${button(context.say("resetOption"), () => context.choose(error.option, null))}
    </div>
  `;
}

function isInvalid(context: Context, name: string): boolean {
  return context.snapshot.error?.option === name;
}

/** The error, where it was typed into one of these fields. */
export function fieldAlert(context: Context, ...names: string[]): TemplateResult | typeof nothing {
  return errorIsAtField(context) && names.some((name) => isInvalid(context, name)) ? optionAlert(context) : nothing;
}

/** A slider, beside a box for numbers that it cannot reach. */
export function numberField(context: Context, name: Word, slider: TemplateResult): TemplateResult {
  const invalid = isInvalid(context, name);
  return html`
    <div class="size">
      <label><span>${context.say(name)}</span>${slider}</label>
      <input
        type="number"
        name="${name}-number"
        aria-label=${context.say("exactly", context.say(name))}
        aria-invalid=${invalid}
        aria-describedby=${invalid ? "error" : nothing}
        .value=${live(context.field(name).text)}
        @input=${typed((text) => context.choose(name, text))}
      />
    </div>
    ${fieldAlert(context, name)}
  `;
}

export function textField(context: Context, name: Word, placeholder: string): TemplateResult {
  const invalid = isInvalid(context, name);
  return html`
    <label class="field ${name}">
      <span>${context.say(name)}</span>
      <input
        name=${name}
        placeholder=${placeholder}
        autocomplete="off"
        aria-invalid=${invalid}
        aria-describedby=${invalid ? "error" : nothing}
        .value=${live(context.field(name).text)}
        @input=${typed((text) => context.choose(name, text || null))}
      />
    </label>
  `;
}

export function switchField(context: Context, name: Word): TemplateResult {
  // On `input`, the first event: a redraw before `change` would put the box back as the store has it.
  const toggle = (event: Event) => context.choose(name, (event.target as HTMLInputElement).checked ? "1" : null);
  return html`
    <label class="check">
      <input type="checkbox" name=${name} .checked=${live(context.field(name).value === "1")} @input=${toggle} />
      ${context.say(name)}
    </label>
  `;
}
