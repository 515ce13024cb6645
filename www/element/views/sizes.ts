// The sliders for n, and for the board's rows and columns.

import { html, type TemplateResult } from "lit";
import { attributeOf } from "../../attributes.ts";
import type { Context } from "../context.ts";
import { numberField } from "./fields.ts";

/** A slider's length goes to the sizes up to this, which are those that pupils use. */
const USUAL = 20;

/** A side's slider goes on through these. */
const LARGE_SIDES = [25, 30, 40, 50, 70, 100, 150, 200, 300, 500, 700, 1000];
const SIDES = [...Array.from({ length: USUAL }, (_, index) => index + 1), ...LARGE_SIDES];

function side(context: Context, name: "rows" | "cols"): TemplateResult {
  const { value } = context.field(name);
  const slider = context.sliders.render({
    name: `${name}-scale`,
    label: context.say(name),
    spoken: value,
    max: SIDES.length - 1,
    value: SIDES.filter((smaller) => smaller < Number(value)).length,
    freezes: true,
    take: (notch) => context.choose(name, String(SIDES[Number(notch)])),
  });
  return html`<div>${numberField(context, name, slider)}</div>`;
}

export class Sizes {
  /** The end of the slider for n. A larger n takes it further, until n is usual again. */
  private reach = USUAL;

  render(context: Context): TemplateResult {
    if (context.puzzle === "knight")
      return html`<div class="sizes">${side(context, "rows")}${side(context, "cols")}</div>`;
    const { sliders } = context;
    const n = Number(context.field("n").value);
    this.reach = n <= USUAL && !sliders.moving && sliders.heldHeight === undefined ? USUAL : Math.max(this.reach, n);
    const slider = sliders.render({
      name: "n",
      label: context.say("n"),
      min: attributeOf("stones", "n")?.bounds?.least,
      max: this.reach,
      value: n,
      freezes: true,
      take: (chosen) => context.choose("n", chosen),
    });
    return html`<div class="sizes"><div>${numberField(context, "n", slider)}</div></div>`;
  }
}
