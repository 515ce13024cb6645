// The ladder of rows, or the list of routes. Only the entries on screen exist.

import { html, type TemplateResult } from "lit-html";
import type { Item } from "../../../build/qipan.js";
import type { Controller } from "../controller.ts";
import type { Model } from "../model.ts";

/** The scrollbar spans at most this many entries; near either end, the span slides on. */
const SPAN = 4000;
const DRAWN = 14;
const CELLS: Record<string, string> = { o: "w", "*": "b", O: "w moved", X: "b moved", "-": "gap", "…": "cut" };

export class List {
  /** The entry at the top of the scrollbar's span, and the first entry drawn. */
  private base = 0n;
  private first = 0n;
  private count = 0n;
  private current?: bigint;
  private version = -1;
  private fetched = { key: "", items: [] as Item[] };
  /** Where to scroll once the entries are drawn, in entries from `base`. */
  private scrollTo?: number;
  private scroller: HTMLElement | null = null;

  constructor(private readonly figure: Controller) {}

  private get entryHeight(): number {
    return this.scroller?.querySelector("button")?.offsetHeight || 32;
  }

  /** Puts an entry at the top, sliding the span where it would be near an end. */
  private place(top: bigint, share = 0): void {
    const offset = top - this.base;
    if ((offset < DRAWN && this.base > 0n) || offset > SPAN - 3 * DRAWN) {
      this.base = top > SPAN / 2 ? top - BigInt(SPAN / 2) : 0n;
      this.scrollTo = Number(top - this.base) + share;
    }
    this.first = top;
  }

  /** Keeps the current entry in view as the step changes. */
  private follow(model: Model): void {
    const { items = "0", item } = model.caption ?? {};
    const [count, fresh] = [BigInt(items), model.version !== this.version];
    // Rows that were reached stay on the ladder when one steps back.
    const kept = !fresh && this.figure.puzzle === "stones" && this.count > count;
    const moved = fresh || (!kept && count !== this.count) || (item ? BigInt(item) : undefined) !== this.current;
    this.count = kept ? this.count : count;
    this.current = item ? BigInt(item) : undefined;
    this.version = model.version;
    if (!moved && this.scroller) return;
    const target = this.current ?? (this.figure.view === "search" ? this.count - 1n : 0n);
    const fits = BigInt(Math.max(2, Math.floor((this.scroller?.clientHeight ?? 220) / this.entryHeight)));
    const least = target - fits + 1n;
    const nearest = this.first > target ? target : this.first < least ? least : this.first;
    const top = [nearest, this.count - fits].reduce((a, b) => (a < b ? a : b));
    this.place(top < 0n ? 0n : top);
    this.scrollTo = Number(this.first - this.base);
  }

  private entry(model: Model, item: Item, index: bigint): TemplateResult {
    const { figure } = this;
    const choose = () => model.usable && figure.choose(model.viewer.stepOfItem(String(index)) ?? "0");
    const cells = [...item.text].map((cell) => html`<i class=${CELLS[cell] ?? ""}></i>`);
    const row = item.text.replaceAll("O", "o").replaceAll("X", "*");
    const content =
      figure.puzzle === "stones"
        ? html`<span class="cells" role="img" aria-label=${row}>${cells}</span>`
        : html`<span class="route"><bdi>${item.text}</bdi></span>`;
    return html`<button aria-current=${index === this.current} @click=${choose}><b>${item.number}</b>${content}${item.illegal ? html`<em>${figure.say("illegal")}</em>` : ""}</button>`;
  }

  render(model: Model, title: string): TemplateResult {
    if (model.usable) this.follow(model);
    const left = this.count - this.first;
    const drawn = left < DRAWN ? Math.max(0, Number(left)) : DRAWN;
    const key = `${model.version} ${this.first} ${drawn}`;
    if (model.usable && key !== this.fetched.key)
      this.fetched = { key, items: model.viewer.items(String(this.first), drawn) };
    const span = this.count - this.base < SPAN ? Number(this.count - this.base) : SPAN;
    const scrolled = (event: Event): void => {
      const entries = Math.max(0, (event.target as HTMLElement).scrollTop) / this.entryHeight + 0.02;
      const top = this.base + BigInt(Math.floor(entries));
      if (top === this.first) return;
      this.place(top, entries % 1);
      this.figure.host.requestUpdate();
    };
    const entries = this.fetched.items.map((item, at) => this.entry(model, item, this.first + BigInt(at)));
    return html`<div class="list" role="group" aria-label=${title} @scroll=${scrolled}>
      <div .style=${`--span:${span};--skipped:${this.first - this.base}`}>${entries}</div>
      ${this.count === 0n ? html`<p>${this.figure.say("nothingYet")}</p>` : ""}
    </div>`;
  }

  rendered(scroller: HTMLElement | null): void {
    if (scroller && !this.scroller) {
      // Only now can the entries that fit be counted.
      [this.first, this.base, this.version] = [0n, 0n, -1];
      this.figure.host.requestUpdate();
    }
    this.scroller = scroller;
    if (scroller && this.scrollTo !== undefined) scroller.scrollTop = this.scrollTo * this.entryHeight;
    this.scrollTo = undefined;
  }
}
