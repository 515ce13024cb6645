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

  private error?: string;
  private hasTrouble = false;
  /** The class's row that was open, and how many programs that had. */
  private row?: number;
  private classSize?: number;

  constructor(private readonly root: HTMLElement) {}

  /** A refused file, a compiler that failed, a new class, a row that opens, and the place in the table that a row is left for. */
  private revealFiles({ guest, class: all, trouble }: Snapshot, error?: string): void {
    const show = (selector: string, block: ScrollLogicalPosition) =>
      this.root.querySelector(selector)?.scrollIntoView({ block });
    const row = guest && "row" in guest ? guest.row[0] : undefined;
    if (error && error !== this.error) show(".banner", "nearest");
    else if (trouble && !this.hasTrouble) show(".alert.interrupted", "center");
    else if (row !== this.row && row === undefined) show(`.classroom [data-row="${this.row}"]`, "center");
    else if (row !== this.row) for (const part of [".results", ".banner"]) show(part, "nearest");
    else if (all && this.classSize === undefined) show(".classroom .bar", "nearest");
    [this.error, this.row, this.classSize] = [error, row, all?.size];
    this.hasTrouble = trouble !== null;
  }

  reveal(snapshot: Snapshot, error?: string): void {
    const { root } = this;
    const { steps, results } = snapshot;
    if (!steps && root.isConnected) this.revealFiles(snapshot, error);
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
