// The picture's part of Share: what it shows, its preview, and the ways to take it away.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { button, icon, segments, select, typed } from "../../element/widgets.ts";
import type { State } from "../state.ts";
import { type Bound, type Choices, type Format, Job, type Offer, type Product, type Subject } from "./job.ts";
import { IN_WECHAT, save } from "./save.ts";
import { shareWords } from "./wording.ts";

const SCALES = ["1", "2", "3", "4"].map((scale) => ({ value: scale, label: `${scale}×` }));

/** How long a typed range is left alone before its GIF is made, in milliseconds. */
const TYPING = 400;

/** What a file's name has after the puzzle's. */
const SUFFIXES: Record<Subject, string> = {
  step: "",
  ladder: "-all",
  routes: "-all",
  steps: "-all",
  tree: "-tree",
  gif: "",
};

export class Studio {
  /** The look is kept from one opening to the next, since an article's figures should match. */
  private choices: Choices = { subject: "step", hasCaption: false, onWhite: false, scale: 2, typed: {} };
  private job?: Job;
  private offer?: Offer;
  /** The last job's, which stays in view, faded, until the next is done. */
  private stale?: Product["preview"];
  /** The files that were asked for before they were ready. */
  private readonly awaited = new Set<Format>();
  private copying?: "copied" | "refused";

  constructor(
    private readonly state: State,
    private readonly changed: () => void,
  ) {}

  open(): void {
    this.close();
    this.choose({ subject: "step", typed: {} });
  }

  close(): void {
    this.job?.abandon();
    this.job = this.offer = this.stale = undefined;
  }

  private get words() {
    return shareWords(this.state.lang);
  }

  private choose(changes: Partial<Choices>, delay = 0): void {
    const keepsSubject = (changes.subject ?? this.choices.subject) === this.choices.subject;
    this.stale = keepsSubject ? (this.job?.product?.preview ?? this.stale) : undefined;
    this.offer = this.job?.offer ?? this.offer;
    this.job?.abandon();
    this.awaited.clear();
    this.copying = undefined;
    this.choices = { ...this.choices, ...changes };
    this.job = new Job(this.state, this.choices, this.changed, delay);
    this.changed();
  }

  private async save(format: Format): Promise<void> {
    const { job, awaited } = this;
    if (awaited.has(format)) return;
    awaited.add(format);
    await job?.finished;
    if (job !== this.job) return;
    awaited.delete(format);
    const file = job?.product?.files[format];
    const name = new Map(this.state.lesson).get("lesson") ?? this.state.shownFigure.puzzle;
    if (file) save(file, `qipan-${name}${SUFFIXES[this.choices.subject]}.${format}`);
  }

  private async copy(): Promise<void> {
    const { job } = this;
    const png = async (): Promise<Blob> => {
      await job?.finished;
      return job?.product?.files.png ?? Promise.reject(new Error("there is no PNG to copy"));
    };
    // Safari allows it only during the click, so the item gets a promise.
    const write = async (blob: Promise<Blob>) => navigator.clipboard.write([new ClipboardItem({ "image/png": blob })]);
    const blob = png();
    let outcome: typeof this.copying = "copied";
    try {
      // A clipboard that refuses at once does not wait for the PNG, which may yet fail.
      await Promise.all([write(blob), blob]);
    } catch {
      outcome = "refused";
    }
    if (job === this.job && job?.product?.files.png) this.copying = outcome;
    this.changed();
  }

  private preview({ product, error, mayRetry, progress }: Job): TemplateResult {
    const { words } = this;
    const isBusy = !product && !error;
    const image = isBusy ? this.stale : product?.preview;
    const refusal = html`
      <div class="alert">
        <p role="alert">${error}</p>
        ${mayRetry ? button(words("retry"), () => this.choose({})) : nothing}
      </div>
    `;
    return html`
      <div class="preview ${image?.isTall ? "scrolled" : ""}" role="group" tabindex="0" aria-label=${words("preview")} aria-busy=${isBusy}>
        ${image ? html`<img src=${image.address} alt=${image.description} />` : nothing}
        ${isBusy ? html`<progress aria-label=${words("drawing")} value=${progress ?? nothing}></progress>` : nothing}
        ${product && !image ? html`<p>${product.note}</p>` : nothing}
        ${error ? refusal : nothing}
      </div>
    `;
  }

  private toggle(word: "caption" | "white", choice: "hasCaption" | "onWhite"): TemplateResult {
    const take = (event: Event) => this.choose({ [choice]: (event.target as HTMLInputElement).checked });
    return html`
      <label class="check">
        <input type="checkbox" .checked=${this.choices[choice]} @change=${take} />${this.words(word)}
      </label>
    `;
  }

  private bound(bound: Bound, usual?: bigint): TemplateResult {
    const take = (text: string) => this.choose({ typed: { ...this.choices.typed, [bound]: text } }, TYPING);
    const value = this.choices.typed[bound] ?? String(usual ?? "");
    return html`
      <label class="bound">
        ${this.words(bound)}<input inputmode="numeric" autocomplete="off" .value=${value} @input=${typed(take)} />
      </label>
    `;
  }

  private buttons({ product, error }: Job): TemplateResult {
    const { words } = this;
    if (IN_WECHAT) {
      const advice = product?.preview ? "longPress" : product && "notInWeChat";
      return html`<p class="advice">${advice ? words(advice) : nothing}</p>`;
    }
    const lacks = (format: Format): boolean => Boolean(error ?? (product && !product.files[format]));
    // The second click of a double one would only save the file twice.
    const saver = (format: Format, isFirst: boolean) => html`
      <button
        class=${isFirst ? "primary" : nothing}
        aria-disabled=${lacks(format)}
        @click=${(event: MouseEvent) => event.detail < 2 && this.save(format)}
      >${words("save", format.toUpperCase())}</button>
    `;
    if (this.choices.subject === "gif") return html`<div class="buttons">${saver("gif", true)}</div>`;
    return html`
      <div class="buttons">
        ${saver("png", true)}
        ${saver("svg", false)}
        <button aria-live="polite" aria-disabled=${lacks("png")} @click=${() => lacks("png") || this.copy()}>
          ${icon("copy")}${words(this.copying === "copied" ? "copied" : "copyImage")}
        </button>
      </div>
      ${this.copying === "refused" ? html`<p class="alert" role="alert">${words("copyRefused")}</p>` : nothing}
    `;
  }

  render(): TemplateResult | typeof nothing {
    const { job, words, choices } = this;
    if (!job) return nothing;
    const { subjects = ["step" as const], range } = job.offer ?? this.offer ?? {};
    const tabs = subjects.map((subject) => ({ value: subject, label: words(subject) }));
    const show = (subject: Subject) => subject === choices.subject || this.choose({ subject });
    const settings =
      choices.subject === "gif"
        ? html`<div class="range">${this.bound("firstStep", range?.first)}${this.bound("lastStep", range?.last)}</div>`
        : select(words("scale"), SCALES, String(choices.scale), (scale) => this.choose({ scale: Number(scale) }));
    return html`
      <div class="studio">
        ${segments(words("subject"), tabs, choices.subject, show)}
        ${keyed(choices.subject, this.preview(job))}
        <p class="note" role="status">${job.product?.preview ? job.product.note : nothing}</p>
        <div class="settings">${this.toggle("caption", "hasCaption")}${this.toggle("white", "onWhite")}${settings}</div>
        ${this.buttons(job)}
      </div>
    `;
  }
}
