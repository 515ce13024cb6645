// Scrolls what is new into view: a verdict, and at each step what has just changed in each pane.

import type { Snapshot } from "../../build/qipan_lab.js";

/** What is new in a pane, the most important last. */
const NEWS = [".changed", "mark", ".printed li:last-child", ".stack [aria-pressed=true]", ".node.current", ".beyond"];

/** Scrolls the panes round an element, and never the page, by as little as brings it into view. */
function scrollPanesTo(element: Element, root: Element): void {
  for (let pane = element.parentElement; pane && pane !== root; pane = pane.parentElement) {
    if (!pane.matches(".pane, .grid")) continue;
    const [inner, outer] = [element.getBoundingClientRect(), pane.getBoundingClientRect()];
    const shift = (start: number, end: number, from: number, to: number): number => {
      const margin = Math.max(0, Math.min((to - from) / 4, (to - from - (end - start)) / 2));
      return start < from || end > to ? Math.min(start - from - margin, Math.max(0, end - to + margin)) : 0;
    };
    pane.scrollBy(
      shift(inner.left, inner.right, outer.left, outer.left + pane.clientWidth),
      shift(inner.top, inner.bottom, outer.top, outer.top + pane.clientHeight),
    );
  }
}

export class Revealer {
  /** What was last revealed. */
  private news = "";

  constructor(private readonly root: HTMLElement) {}

  reveal({ steps, results }: Snapshot): void {
    const { root } = this;
    const { step, frame, subject } = steps?.shown ?? {};
    const verdict = results?.isStale === false && [results.overall?.heading, results.chosen?.heading];
    const wasStepping = this.news.startsWith("[true");
    // A pane that a phone had hidden has yet to be scrolled.
    const news = JSON.stringify([
      Boolean(steps),
      steps ? [step, frame, subject, root.querySelector(".lab")?.className] : verdict,
    ]);
    if (news === this.news || !root.isConnected) return;
    this.news = news;
    if (!steps) {
      const card = verdict && root.querySelector(results?.chosen ? ".chosen" : ".verdict");
      // Where there is no board, the output is what was waited for; the verdict is just above it.
      const printed = root.querySelector(".results details.printed[open]");
      const parts = card && !wasStepping ? [printed, card] : [];
      for (const element of parts) element?.scrollIntoView({ block: "nearest" });
      const wrong = root.querySelector(".printed mark");
      if (wrong) scrollPanesTo(wrong, root);
      return;
    }
    if (!wasStepping) scrollTo({ top: 0 });
    for (const pane of root.querySelectorAll(".pane")) {
      for (const element of NEWS.map((selector) => pane.querySelector(selector)))
        if (element) scrollPanesTo(element, root);
    }
  }
}
