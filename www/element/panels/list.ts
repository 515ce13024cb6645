// The ladder of rows, or the list of routes. Only the entries on screen exist.

import { html, nothing, type TemplateResult } from "lit";
import type { Item, Screen } from "../../../build/qipan.js";
import { least, most } from "../../bigint.ts";
import type { Context } from "../context.ts";

/** The scrollbar spans at most this many entries; near either end, the span slides on. */
const SPAN = 4000n;
const DRAWN = 14n;

/** In pixels, for a list that has not been drawn yet. */
const LIKELY = { entryHeight: 32, height: 220 };
/** A scroll position may fall this share of an entry short of where it was set. */
const ROUNDING = 0.02;

/** The classes for each symbol of a row. */
const CELLS: Record<string, string> = {
  o: "white",
  "*": "black",
  O: "white moved",
  X: "black moved",
  "-": "gap",
  "…": "cut",
};

function row(symbols: string): TemplateResult {
  const spoken = symbols.replaceAll("O", "o").replaceAll("X", "*");
  const cells = [...symbols].map((symbol) => html`<i class=${CELLS[symbol] ?? ""}></i>`);
  return html`<span class="cells" role="img" aria-label=${spoken}>${cells}</span>`;
}

/** A phone has room for so many characters of a route, on two lines. */
const TWO_LINES = 60;

function route(text: string): TemplateResult {
  if (text.length > TWO_LINES) return html`<span class="route"><bdi>${text}</bdi></span>`;
  return html`<span class="route whole"><bdi>${text.split(/(?=->)/).map((jump) => html`<span>${jump}</span>`)}</bdi></span>`;
}

function entry(context: Context, item: Item, index: string): TemplateResult {
  const current = context.snapshot.screen?.caption.item === index;
  const content = html`
    <b>${item.number}</b>
    ${context.puzzle === "stones" ? row(item.text) : route(item.text)}
    ${item.illegal ? html`<em>${context.say("illegal")}</em>` : nothing}
  `;
  // A route that the reader found is no step of the game in play.
  if (context.puzzle === "knight" && context.snapshot.view === "play") {
    return html`<div class="entry" aria-current=${current}>${content}</div>`;
  }
  const choose = () => context.client.ask({ chooseItem: index });
  return html`<button class="entry" aria-current=${current} @click=${choose}>${content}</button>`;
}

/** Holds where the list is scrolled to. What it lists is the store's. */
export class List {
  /** The entry at the top of the scrollbar's span, and the first entry drawn. */
  private base = 0n;
  private first = 0n;
  /** The list's length and current entry when it last followed them. */
  private followed?: string;
  /** Where to scroll once the entries are drawn, in entries from `base`. */
  private scrollTo?: number;
  private scroller: HTMLElement | null = null;

  private get entryHeight(): number {
    return this.scroller?.querySelector<HTMLElement>(".entry")?.offsetHeight || LIKELY.entryHeight;
  }

  /** Puts an entry at the top, sliding the span where it would be near an end. */
  private place(top: bigint, share = 0): void {
    const offset = top - this.base;
    if ((offset < DRAWN && this.base > 0n) || offset > SPAN - 3n * DRAWN) {
      this.base = most(0n, top - SPAN / 2n);
      this.scrollTo = Number(top - this.base) + share;
    }
    this.first = top;
  }

  /** Keeps the current entry in view as the step changes. With none, a growing list shows its end. */
  private follow({ items, caption }: Screen, growing: boolean): void {
    const state = `${items} ${caption.item}`;
    if (state === this.followed && this.scroller) return;
    this.followed = state;
    const count = BigInt(items);
    const target = BigInt(caption.item ?? (growing ? count - 1n : 0n));
    const fits = BigInt(Math.max(2, Math.floor((this.scroller?.clientHeight ?? LIKELY.height) / this.entryHeight)));
    const nearest = most(least(this.first, target), target - fits + 1n);
    this.place(most(0n, least(nearest, count - fits)));
    this.scrollTo = Number(this.first - this.base);
  }

  render(context: Context, screen: Screen, title: string): TemplateResult {
    this.follow(screen, context.snapshot.view !== "routes");
    const { base, first } = this;
    const count = BigInt(screen.items);
    const drawn = Number(most(0n, least(count - first, DRAWN)));
    const items = context.client.use((store) => store.items(String(first), drawn)) ?? [];
    const scrolled = (event: Event): void => {
      const entries = Math.max(0, (event.target as HTMLElement).scrollTop) / this.entryHeight + ROUNDING;
      const top = this.base + BigInt(Math.floor(entries));
      if (top === this.first) return;
      this.place(top, entries % 1);
      context.redraw();
    };
    return html`
      <div class="list" tabindex="0" role="group" aria-label=${title} @scroll=${scrolled}>
        <div .style=${`--span: ${least(count - base, SPAN)}; --skipped: ${first - base}`}>
          ${items.map((item, offset) => entry(context, item, String(first + BigInt(offset))))}
        </div>
        ${count === 0n ? html`<p>${context.say("nothingYet")}</p>` : nothing}
      </div>
    `;
  }

  /** Returns whether it must be drawn again: only once it exists can the entries that fit be counted. */
  rendered(scroller: HTMLElement | null): boolean {
    const isNew = scroller !== null && scroller !== this.scroller;
    if (isNew) {
      this.first = 0n;
      this.base = 0n;
      this.followed = undefined;
    }
    this.scroller = scroller;
    if (scroller && this.scrollTo !== undefined) scroller.scrollTop = this.scrollTo * this.entryHeight;
    this.scrollTo = undefined;
    return isNew;
  }
}
