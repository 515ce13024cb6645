// The text that a correct program prints: its beginning to read, and all of it to copy.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Puzzle } from "../../../build/qipan.js";
import type { Clipboard } from "../clipboard.ts";
import type { Controller } from "../controller.ts";
import type { Model } from "../model.ts";
import { select } from "../widgets.ts";

const SHOWN_BYTES = 2400;

/** Each format, with a sample that names it better than words would. */
export const FORMATS: Record<Puzzle, string[][]> = {
  stones: [
    ["rows", "oooo****--"],
    ["step", "step 0:oooo****--"],
    ["moves", "4,5-->9,10"],
    ["array", "[1, 1, 0, 0, 2, 2]"],
  ],
  knight: [
    ["arrows", "0,0->2,1"],
    ["numbered", "1:  0,0-->2,1"],
    ["xy", "(1,1)->(2,3)"],
  ],
};

export class Output {
  private shown = { version: -1, text: "" };

  constructor(
    private readonly figure: Controller,
    private readonly clipboard: Clipboard,
  ) {}

  render(model: Model): TemplateResult {
    const { figure, clipboard } = this;
    const { version, viewer, summary } = model;
    if (model.usable && version !== this.shown.version) this.shown = { version, text: viewer.beginning(SHOWN_BYTES) };
    const formats = FORMATS[figure.puzzle];
    const format = figure.host.getAttribute("format") ?? formats[0]?.[0] ?? "";
    const warning = summary?.puzzle === "stones" && summary.warning;
    return html`<div class="bar">${select(figure.say("format"), formats, format, (chosen) => figure.set([["format", chosen]]))}${clipboard.button("output", () => viewer.text())}</div>
      ${clipboard.trouble("output")}${warning ? html`<p class="warning">${warning}</p>` : nothing}
      <pre tabindex="0" role="group" aria-label=${figure.say("output")}>${this.shown.text}</pre>`;
  }
}
