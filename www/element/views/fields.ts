// The control of one option, and its error.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { OptionError } from "../../../build/qipan.js";
import { attributeOf, hasRole } from "../../attributes.ts";
import type { Context } from "../context.ts";
import { button, iconButton, typed } from "../widgets.ts";
import { WORDS, type Word } from "../wording.ts";

/** Whether the error stands under the field where it was typed. Any other goes on the board. */
export function errorIsAtField({ puzzle, snapshot }: Context): boolean {
  const { error, errorAtField, player } = snapshot;
  return errorAtField && player.controls === "full" && hasRole(puzzle, error?.option ?? "", "rule");
}

/** An error starts with its option's name, which an author knows. A reader knows the control's. */
function messageOf(context: Context, { option, message }: OptionError): string {
  const { errorAtField, typedStep } = context.snapshot;
  const isReaders = errorAtField || typedStep !== null || context.placement !== "article";
  const word = option === "step" ? "stepNumber" : option;
  const hasControl = option === "step" || (hasRole(context.puzzle, option, "rule", "method") && word in WORDS);
  return isReaders && hasControl ? context.say(word as Word) + message.slice(option.length) : message;
}

export function optionAlert(context: Context): TemplateResult | typeof nothing {
  const { error } = context.snapshot;
  if (!error) return nothing;
  return html`
    <div class="alert">
      <p role="alert" id="error">${messageOf(context, error)}</p>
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

/** The style that lets a box show all of `text`. */
export function roomFor(text: string): string {
  return `--digits: ${Math.max(2, text.length)}`;
}

/** A box for any number, between − and +, and a slider for the usual ones. */
export function numberField(context: Context, name: Word, slider: TemplateResult): TemplateResult {
  const invalid = isInvalid(context, name);
  const label = context.say(name);
  const { text, value } = context.field(name);
  const { least = 0, most = 0 } = attributeOf(context.puzzle, name)?.bounds ?? {};
  const nudge = (icon: "minus" | "plus", to: number) => {
    const idle = to < least || to > most;
    return iconButton(icon, context.say(icon, label), () => idle || context.choose(name, String(to)), idle);
  };
  return html`
    <div class="size">
      <label for=${name}>${label}</label>
      ${nudge("minus", Number(value) - 1)}
      <input
        class="number"
        id=${name}
        name=${name}
        inputmode="numeric"
        autocomplete="off"
        aria-label=${context.say("exactly", label)}
        aria-invalid=${invalid}
        aria-describedby=${invalid ? "error" : nothing}
        .style=${roomFor(text)}
        .value=${live(text)}
        @input=${typed((text) => context.choose(name, text))}
      />
      ${nudge("plus", Number(value) + 1)}
      ${slider}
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
