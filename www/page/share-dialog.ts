// Links, snippets and downloads of what the page shows.

import { html, nothing, type TemplateResult } from "lit-html";
import { createRef, ref } from "lit-html/directives/ref.js";
import { Clipboard } from "../element/clipboard.ts";
import { button, select, typed } from "../element/widgets.ts";
import { asOptionError, engineIsLoaded, type Pairs } from "../engine.ts";
import { toHash } from "./link.ts";
import { Picture, Refusal } from "./pictures.ts";
import type { State } from "./state.ts";
import type { PageWord } from "./wording.ts";

/** Tall enough for each puzzle's bare figure at the width of an article. */
const IFRAME_HEIGHT = { stones: 560, knight: 860 };

function attribute(name: string, value: string): string {
  return ` ${name}="${value.replace(/[&"<>]/g, (special) => `&#${special.charCodeAt(0)};`)}"`;
}

export class ShareDialog {
  private readonly dialog = createRef<HTMLDialogElement>();
  private readonly clipboard: Clipboard;
  private isOpen = false;
  private scale = "2";
  private range = { firstStep: "", lastStep: "" };
  private error?: string;
  /** The GIF being made; dropping it cancels. */
  private job?: { progress: number };

  constructor(
    private readonly state: State,
    private readonly changed: () => void,
  ) {
    this.clipboard = new Clipboard(() => state.lang, changed);
  }

  open(): void {
    const { figure } = this.state;
    figure.pause();
    [this.isOpen, this.error] = [true, undefined];
    this.range = { firstStep: "0", lastStep: figure.controller.replaying ? "last" : String(figure.steps) };
    this.changed();
    this.dialog.value?.showModal();
  }

  private texts(): [PageWord, string][] {
    const { state } = this;
    const { puzzle } = state;
    const address = (pairs: Pairs): string => new URL(toHash(pairs), location.href).href;
    const pairs: Pairs = [...state.figurePairs(), ["lang", state.lang]];
    const script = location.protocol === "file:" ? "qipan.js" : new URL("qipan.js", location.href).href;
    const bare = address([["puzzle", puzzle], ...pairs, ["bare", "1"]]);
    return [
      ["link", address(state.linkPairs())],
      [
        "snippet",
        `<script${attribute("src", script)}></script>\n<qipan-${puzzle}${pairs.map((pair) => attribute(...pair)).join("")}></qipan-${puzzle}>`,
      ],
      [
        "iframe",
        `<iframe${attribute("src", bare).replaceAll("&#38;", "&amp;")}${attribute("title", document.title)} width="100%" height="${IFRAME_HEIGHT[puzzle]}" style="border:0" loading="lazy"></iframe>`,
      ],
    ];
  }

  private async download(
    ending: string,
    make: (picture: Picture, step: string) => Blob | Promise<Blob | null>,
  ): Promise<void> {
    if (!engineIsLoaded()) return;
    const { puzzle, figure, lang, dark, view } = this.state;
    const picture = new Picture(puzzle, [...figure.controller.pairs(), ["lang", lang]], dark);
    this.error = undefined;
    try {
      const file = await make(picture, view === "check" ? "0" : String(figure.step));
      if (!file) return;
      const href = URL.createObjectURL(file);
      Object.assign(document.createElement("a"), { href, download: `qipan-${puzzle}${ending}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 10_000);
    } catch (thrown) {
      this.error =
        thrown instanceof Refusal ? this.state.say(thrown.word, thrown.value) : asOptionError(thrown).message;
    } finally {
      picture.free();
      this.changed();
    }
  }

  private async toggleGif(): Promise<void> {
    const job = this.job ? undefined : { progress: 0 };
    this.job = job;
    if (job) {
      const report = (share: number): boolean => {
        job.progress = share;
        this.changed();
        return this.job === job;
      };
      await this.download(".gif", (picture) => picture.gif(this.range.firstStep, this.range.lastStep, report));
      if (this.job === job) this.job = undefined;
    }
    this.changed();
  }

  private content(): TemplateResult {
    const { state, clipboard, job } = this;
    const text = ([word, value]: [PageWord, string]) => html`<div class="text">
      <label>${state.say(word)}<textarea readonly rows="2" .value=${value}></textarea></label>${clipboard.button(word, () => value)}
    </div>${clipboard.trouble(word)}`;
    const bound = (word: "firstStep" | "lastStep") =>
      html`<label>${state.say(word)} <input inputmode="numeric" size="4" .value=${this.range[word]} @input=${typed((step) => Object.assign(this.range, { [word]: step }))} /></label>`;
    const scales = ["1", "2", "3", "4"].map((scale) => [scale, `${scale}×`]);
    return html`<div class="bar"><h2 id="share-title">${state.say("share")}</h2>${button(state.say("close"), () => this.dialog.value?.close())}</div>
      ${this.texts().map(text)}
      <h3>${state.say("download")}</h3>
      <div class="downloads">
        ${button(state.say("svg"), () => this.download(".svg", (picture, step) => picture.svg(step)))}
        ${button(state.say("svgAll"), () => this.download("-all.svg", (picture) => picture.svg("all")))}
        <span>${button("PNG", () => this.download(".png", (picture, step) => picture.png(step, Number(this.scale))))}
        ${select(state.say("scale"), scales, this.scale, (scale) => Object.assign(this, { scale }))}</span>
      </div>
      <div class="downloads">${bound("firstStep")}${bound("lastStep")}${button(state.say(job ? "cancel" : "gif"), () => this.toggleGif())}</div>
      ${job ? html`<progress aria-label=${state.say("encoding")} .value=${job.progress}></progress>` : nothing}
      ${this.error ? html`<p class="alert" role="alert">${this.error}</p>` : nothing}`;
  }

  render(): TemplateResult {
    const closed = (): void => {
      [this.isOpen, this.job] = [this.dialog.value?.open ?? false, undefined];
      this.changed();
    };
    return html`<dialog aria-labelledby=${this.isOpen ? "share-title" : nothing} ${ref(this.dialog)} @close=${closed}>${this.isOpen ? this.content() : nothing}</dialog>`;
  }
}
