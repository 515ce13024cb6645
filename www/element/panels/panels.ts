// Which panels a view has, and their folding. A folded panel costs nothing.

import { html, noChange, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Clipboard } from "../clipboard.ts";
import type { Controller } from "../controller.ts";
import type { Word } from "../wording.ts";
import { chart } from "./chart.ts";
import { Code } from "./code.ts";
import { List } from "./list.ts";
import { Output } from "./output.ts";
import { tree } from "./tree.ts";

/** Each view's panels with their titles. */
const PANELS: Record<string, Record<string, Word> | undefined> = {
  "stones watch": { steps: "ladder", code: "code", chart: "chart", output: "output" },
  "stones play": { steps: "ladder" },
  "knight routes": { steps: "routes", output: "output", code: "code" },
  "knight search": { code: "code", tree: "tree", steps: "found" },
  "knight count": { code: "code" },
};

const bar = html`<div class="bar"></div>`;

/** What holds each panel's height until the figure starts. */
const BLANKS: Record<string, TemplateResult | undefined> = {
  steps: html`<div class="list"></div>`,
  code: html`${bar}<div class="program"><pre class="listing"></pre></div>`,
  tree: html`<div class="levels"></div>`,
  chart: html`<svg class="plot" viewBox="0 0 300 126" aria-hidden="true"></svg><div class="legend"><i></i><i></i><i></i><i></i></div>`,
  output: html`${bar}<pre></pre>`,
};

export class Panels {
  stale = false;
  private readonly toggled = new Map<string, boolean>();
  private readonly list: List;
  private readonly code: Code;
  private readonly output: Output;

  constructor(
    private readonly figure: Controller,
    clipboard: Clipboard,
  ) {
    this.list = new List(figure);
    this.code = new Code(figure, clipboard);
    this.output = new Output(figure, clipboard);
  }

  private content(name: string, title: string): unknown {
    const { model } = this.figure;
    if (this.stale) return noChange;
    if (!model?.summary || !model.caption) return BLANKS[name];
    if (name === "steps") return this.list.render(model, title);
    if (name === "code") return this.code.render(model.summary, model.caption);
    if (name === "tree") return tree(this.figure, model.caption.tree);
    return name === "chart" ? chart(this.figure, model.summary) : this.output.render(model);
  }

  /** The panels that the attribute asks for, if any. Unless `fresh`, their contents stay as they are. */
  render(wide: boolean, fresh: boolean): Record<"side" | "below", TemplateResult | undefined> {
    const { figure } = this;
    this.stale = !fresh;
    const all = Object.entries(PANELS[`${figure.puzzle} ${figure.view}`] ?? {});
    const shown = all.filter(([name]) => figure.presentation.panels.includes(name));
    const panel = ([name, word]: [string, Word]) => {
      const open = this.toggled.get(name) ?? wide;
      const toggle = (event: Event): void => {
        this.toggled.set(name, (event.target as HTMLDetailsElement).open);
        figure.host.requestUpdate();
      };
      return html`<details class="panel ${name}" .open=${open} @toggle=${toggle}><summary>${figure.say(word)}</summary><div class="content">${open ? this.content(name, figure.say(word)) : nothing}</div></details>`;
    };
    // A row of stones is low, which leaves room under it.
    const isBelow = ([name]: [string, Word]) =>
      wide && figure.puzzle === "stones" && ["chart", "output"].includes(name);
    const group = (place: string, panels: [string, Word][]) =>
      panels.length > 0
        ? html`<div class=${place}>${panels.map((entry) => keyed(entry[0], panel(entry)))}</div>`
        : undefined;
    return {
      side: group(
        "side",
        shown.filter((entry) => !isBelow(entry)),
      ),
      below: group("below", shown.filter(isBelow)),
    };
  }

  rendered(root: ParentNode): void {
    this.list.rendered(root.querySelector(".list[role]"));
    this.code.rendered(root.querySelector(".listing"));
  }
}
