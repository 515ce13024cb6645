// Which panels a view has, and which are open. A closed panel costs nothing.

import { html, noChange, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Context } from "../context.ts";
import { fieldAlert } from "../views/fields.ts";
import type { Word } from "../wording.ts";
import { CHART_BOX, chart } from "./chart.ts";
import { Code } from "./code.ts";
import { EXTRA_FIELDS, extras } from "./extras.ts";
import { List } from "./list.ts";
import { outputBar, outputText } from "./output.ts";
import { tree } from "./tree.ts";

/** The names of the attribute `panels`, and the settings that `controls` brings. */
type Part = "steps" | "code" | "tree" | "chart" | "output" | "extras";

interface Panel {
  title: Word;
  parts: Part[];
}

interface Arrangement {
  content: TemplateResult;
  /** How many panels there are, beside the extras. */
  count: number;
  open: Word[];
}

const CODE: Panel = { title: "code", parts: ["code"] };
const LADDER: Panel = { title: "ladder", parts: ["steps"] };
const FOUND: Panel = { title: "found", parts: ["steps"] };
const CHART: Panel = { title: "chart", parts: ["chart"] };
const EXTRAS: Panel = { title: "extras", parts: ["extras"] };

const PANELS: Record<string, Panel[] | undefined> = {
  "stones watch": [CODE, LADDER, { title: "output", parts: ["output"] }, CHART, EXTRAS],
  "stones play": [LADDER],
  "knight routes": [{ title: "routes", parts: ["steps", "output"] }, CODE, EXTRAS],
  "knight search": [CODE, { title: "tree", parts: ["tree"] }, FOUND, EXTRAS],
  "knight count": [CODE, EXTRAS],
  "knight play": [FOUND, EXTRAS],
  "knight replay": [EXTRAS],
};

/** What holds each part's height until the figure starts. */
const BLANKS = {
  steps: html`<div class="list"></div>`,
  code: html`
    <div class="program"><pre class="source"></pre></div>
    <div class="bar"></div>
  `,
  tree: html`<div class="levels"></div>`,
  chart: html`
    <svg class="plot" viewBox=${CHART_BOX} aria-hidden="true"></svg>
    <div class="legend"><i></i><i></i><i></i><i></i></div>
  `,
};

/** The view's panels, each with just the parts that are asked for. */
function panelsOf({ puzzle, placement, snapshot }: Context): Panel[] {
  const { controls, panels } = snapshot.player;
  const isWanted = (part: Part): boolean => {
    if (part === "extras") return controls === "full" && placement !== "screen";
    // On the page, the chart stands with the methods.
    return panels.includes(part) && !(part === "chart" && placement === "page");
  };
  const all = PANELS[`${puzzle} ${snapshot.view}`] ?? [];
  return all
    .map(({ title, parts }) => ({ title, parts: parts.filter(isWanted) }))
    .filter(({ parts }) => parts.length > 0);
}

export class Panels {
  /** The folds that the reader has opened or closed. */
  private readonly toggled = new Map<Word, boolean>();
  /** The tab that the reader has opened; null once they have closed it. */
  private chosen?: Word | null;
  private readonly list = new List();
  private readonly code = new Code();

  private part(context: Context, part: Part, { title, parts }: Panel): unknown {
    const { screen } = context.snapshot;
    if (part === "extras") return extras(context, context.placement === "page");
    // With the routes listed as they are printed, the text would only repeat them.
    if (part === "output") return [parts.includes("steps") ? nothing : outputText(context), outputBar(context)];
    if (!screen) return BLANKS[part];
    switch (part) {
      case "steps":
        return this.list.render(context, screen, context.say(title));
      case "code":
        return this.code.render(context, screen.caption);
      case "tree":
        return tree(context, screen.caption);
      case "chart":
        return chart(context);
    }
  }

  private content(context: Context, panel: Panel, fresh: boolean): unknown {
    const parts = fresh ? panel.parts.map((part) => this.part(context, part, panel)) : noChange;
    return keyed(panel.title, html`<div class="content ${panel.parts.join(" ")}">${parts}</div>`);
  }

  private fold(context: Context, panel: Panel, open: boolean, fresh: boolean): unknown {
    const toggle = (event: Event): void => {
      const opened = (event.target as HTMLDetailsElement).open;
      // The browser reports a panel that starts open too.
      if (opened === open) return;
      this.toggled.set(panel.title, opened);
      context.redraw();
    };
    const details = html`
      <details class="panel" .open=${open} @toggle=${toggle}>
        <summary>${context.say(panel.title)}</summary>
        ${open ? this.content(context, panel, fresh) : nothing}
      </details>
    `;
    return keyed(panel.title, details);
  }

  private openTab({ puzzle, snapshot }: Context, panels: Panel[], wide: boolean): Panel | undefined {
    if (this.chosen === null) return undefined;
    // The knight's board leaves room beside it; and the search is a lesson in its program.
    const startsOpen = puzzle === "knight" && (wide || snapshot.view === "search");
    return panels.find(({ title }) => title === this.chosen) ?? (startsOpen ? panels[0] : undefined);
  }

  private tabs(context: Context, panels: Panel[], open: Panel | undefined, fresh: boolean): TemplateResult {
    const tab = (panel: Panel) => {
      const toggle = (): void => {
        this.chosen = panel === open ? null : panel.title;
        context.redraw();
      };
      return html`<button aria-expanded=${panel === open} @click=${toggle}>${context.say(panel.title)}</button>`;
    };
    return html`
      <div class="tabs">${panels.map(tab)}</div>
      ${open ? this.content(context, open, fresh) : nothing}
    `;
  }

  render(context: Context, wide: boolean): Arrangement {
    const { placement, snapshot } = context;
    const panels = panelsOf(context);
    const fresh = context.sliders.panelsAreDue();
    const tab = placement === "page" ? this.openTab(context, panels, wide) : undefined;
    const isOpen = (panel: Panel): boolean => {
      if (placement === "page") return panel === tab;
      const startsOpen = panel.title !== "extras" && (wide || snapshot.player.panels.length === 1);
      return placement === "screen" || (this.toggled.get(panel.title) ?? startsOpen);
    };
    const arranged = (): unknown => {
      if (placement === "page") return this.tabs(context, panels, tab, fresh);
      if (placement === "screen") return panels.map((panel) => this.content(context, panel, fresh));
      return panels.map((panel) => this.fold(context, panel, isOpen(panel), fresh));
    };
    return {
      // An error stays in view when its field is closed.
      content: html`${arranged()}${fieldAlert(context, ...EXTRA_FIELDS)}`,
      count: panels.filter(({ title }) => title !== "extras").length,
      open: panels.filter(isOpen).map(({ title }) => title),
    };
  }

  /** Scrolls what has been drawn, and returns whether it must be drawn again. */
  rendered(root: ParentNode): boolean {
    return this.list.rendered(root.querySelector(".list[role]"));
  }
}
