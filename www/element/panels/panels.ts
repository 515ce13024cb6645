// Which panels a view has, and their folding. A folded panel costs nothing.

import { html, noChange, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Context } from "../context.ts";
import type { Word } from "../wording.ts";
import { CHART_BOX, chart } from "./chart.ts";
import { Code } from "./code.ts";
import { List } from "./list.ts";
import { output } from "./output.ts";
import { tree } from "./tree.ts";

interface Panel {
  name: "steps" | "code" | "tree" | "chart" | "output";
  title: Word;
  /** Whether it goes under the board of a wide figure. A row of stones is low, which leaves room there. */
  below?: boolean;
}

const CODE: Panel = { name: "code", title: "code" };
const LADDER: Panel = { name: "steps", title: "ladder" };

const PANELS: Record<string, Panel[] | undefined> = {
  "stones watch": [
    LADDER,
    CODE,
    { name: "chart", title: "chart", below: true },
    { name: "output", title: "output", below: true },
  ],
  "stones play": [LADDER],
  "knight routes": [{ name: "steps", title: "routes" }, { name: "output", title: "output" }, CODE],
  "knight search": [CODE, { name: "tree", title: "tree" }, { name: "steps", title: "found" }],
  "knight count": [CODE],
};

/** What holds each panel's height until the figure starts. */
const BLANKS: Record<Panel["name"], TemplateResult> = {
  steps: html`<div class="list"></div>`,
  code: html`
    <div class="bar"></div>
    <div class="program"><pre class="source"></pre></div>
  `,
  tree: html`<div class="levels"></div>`,
  chart: html`
    <svg class="plot" viewBox=${CHART_BOX} aria-hidden="true"></svg>
    <div class="legend"><i></i><i></i><i></i><i></i></div>
  `,
  output: html`
    <div class="bar"></div>
    <pre></pre>
  `,
};

type Group = TemplateResult | typeof nothing;

export class Panels {
  /** The panels that the reader has opened or folded. */
  private readonly toggled = new Map<string, boolean>();
  private readonly list = new List();
  private readonly code = new Code();

  private content(context: Context, { name, title }: Panel): unknown {
    const { screen } = context.snapshot;
    if (!screen) return BLANKS[name];
    switch (name) {
      case "steps":
        return this.list.render(context, screen, context.say(title));
      case "code":
        return this.code.render(context, screen.caption);
      case "tree":
        return tree(context, screen.caption.tree);
      case "chart":
        return chart(context);
      case "output":
        return output(context);
    }
  }

  private panel(context: Context, panel: Panel, wide: boolean, fresh: boolean): unknown {
    const open = this.toggled.get(panel.name) ?? wide;
    const toggle = (event: Event): void => {
      const opened = (event.target as HTMLDetailsElement).open;
      // The browser reports a panel that starts open too.
      if (opened === open) return;
      this.toggled.set(panel.name, opened);
      context.redraw();
    };
    const content = () => (fresh ? this.content(context, panel) : noChange);
    const details = html`
      <details class="panel ${panel.name}" .open=${open} @toggle=${toggle}>
        <summary>${context.say(panel.title)}</summary>
        <div class="content">${open ? content() : nothing}</div>
      </details>
    `;
    return keyed(panel.name, details);
  }

  /** The panels that the attribute asks for, if any. Unless `fresh`, their contents stay as they are. */
  render(context: Context, wide: boolean, fresh: boolean): { side: Group; below: Group } {
    const { view, player } = context.snapshot;
    const wanted = (PANELS[`${context.puzzle} ${view}`] ?? []).filter(({ name }) => player.panels.includes(name));
    const group = (place: "side" | "below"): Group => {
      const panels = wanted.filter(({ below }) => (wide && below ? "below" : "side") === place);
      if (panels.length === 0) return nothing;
      return html`<div class=${place}>${panels.map((panel) => this.panel(context, panel, wide, fresh))}</div>`;
    };
    return { side: group("side"), below: group("below") };
  }

  /** Scrolls what has been drawn, and returns whether it must be drawn again. */
  rendered(root: ParentNode): boolean {
    this.code.rendered(root.querySelector(".source"));
    return this.list.rendered(root.querySelector(".list[role]"));
  }
}
