// Links, snippets and downloads of what the page shows.

import { html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import type { Pairs } from "../../build/qipan.js";
import { Clipboard } from "../element/clipboard.ts";
import { button, select, typed } from "../element/widgets.ts";
import { EngineFailure, explain, isOptionError, TRAPPED } from "../engine.ts";
import { say } from "../language.ts";
import { toHash } from "./link.ts";
import { Picture, Refusal } from "./pictures.ts";
import type { State } from "./state.ts";
import type { PageWord } from "./wording.ts";

/** Tall enough for each puzzle's bare figure at the width of an article. */
const IFRAME_HEIGHT = { stones: 560, knight: 860 };

const PNG_SCALES = ["1", "2", "3", "4"];

/** How long a download's address stays valid, in milliseconds. */
const DOWNLOAD_TIME = 10_000;

/** Something to copy, and its name. */
interface Snippet {
  word: PageWord;
  text: string;
}

function attribute(name: string, value: string): string {
  return ` ${name}="${value.replace(/[&"<>]/g, (special) => `&#${special.charCodeAt(0)};`)}"`;
}

function asSentence(message: string): string {
  return message.replace(/^step(?:：|: )(.)/, (_, first: string) => first.toUpperCase());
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
    // What is said of a copy lasts until the dialog is opened again.
    this.clipboard = new Clipboard({ lang: () => state.lang, moment: () => this.range, redraw: changed });
  }

  open(): void {
    const { client } = this.state.figure;
    client.send("pause");
    const { status, screen } = client.snapshot ?? {};
    const lastStep = status === "ready" ? screen?.steps.full : undefined;
    this.range = { firstStep: "0", lastStep: lastStep ?? "last" };
    this.isOpen = true;
    this.error = undefined;
    this.changed();
    this.dialog.value?.showModal();
  }

  private snippets(): Snippet[] {
    const { state } = this;
    const { puzzle } = state;
    const address = (pairs: Pairs): string => new URL(toHash(pairs), location.href).href;
    const pairs: Pairs = [...state.figurePairs(), ["lang", state.lang]];

    const script = location.protocol === "file:" ? "qipan.js" : new URL("qipan.js", location.href).href;
    const attributes = pairs.map(([name, value]) => attribute(name, value)).join("");
    const element = `<script${attribute("src", script)}></script>\n<qipan-${puzzle}${attributes}></qipan-${puzzle}>`;

    const source = attribute("src", address([["puzzle", puzzle], ...pairs, ["bare", "1"]])).replaceAll(
      "&#38;",
      "&amp;",
    );
    const size = `width="100%" height="${IFRAME_HEIGHT[puzzle]}"`;
    const iframe = `<iframe${source}${attribute("title", document.title)} ${size} style="border:0" loading="lazy"></iframe>`;

    const link: Snippet = { word: "link", text: address(state.linkPairs()) };
    // An element cannot hold a learner's text, so it would show another figure.
    if (state.isReplaying || !state.showsFigure) return [link];
    return [link, { word: "snippet", text: element }, { word: "iframe", text: iframe }];
  }

  private async download(
    ending: string,
    make: (picture: Picture, step: string) => Blob | Promise<Blob | null>,
  ): Promise<void> {
    const { puzzle, figure, lang, dark, isReplaying } = this.state;
    let picture: Picture | undefined;
    this.error = undefined;
    try {
      const options = isReplaying ? [] : this.state.options();
      picture = new Picture(puzzle, [...options, ["lang", lang], ["theme", dark ? "dark" : "light"]]);
      picture.borrow((viewer) => figure.client.use((store) => store.lendReplay(viewer)));
      const file = await make(picture, String(figure.step));
      if (!file) return;
      const href = URL.createObjectURL(file);
      Object.assign(document.createElement("a"), { href, download: `qipan-${puzzle}${ending}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
    } catch (thrown) {
      this.error = this.reasonFor(thrown);
    } finally {
      picture?.free();
      this.changed();
    }
  }

  private reasonFor(thrown: unknown): string {
    if (thrown instanceof Refusal) return this.state.say(thrown.word, thrown.value);
    // The dialog has no field by the name of the option `step`.
    if (isOptionError(thrown) || thrown instanceof EngineFailure) return asSentence(explain(thrown, this.state.lang));
    // The GIF encoder has trapped, or the browser has refused a canvas.
    console.error(thrown);
    return say(this.state.lang, TRAPPED);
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

  private snippet({ word, text }: Snippet): TemplateResult {
    return html`
      <div class="text">
        <label>${this.state.say(word)}<textarea readonly rows="2" .value=${text}></textarea></label>
        ${this.clipboard.button(word, () => text)}
      </div>
      ${this.clipboard.trouble(word)}
    `;
  }

  private stills(): TemplateResult {
    const { state } = this;
    const png = () => this.download(".png", (picture, step) => picture.png(step, Number(this.scale)));
    const scales = PNG_SCALES.map((scale) => ({ value: scale, label: `${scale}×` }));
    const chooseScale = (scale: string): void => {
      this.scale = scale;
    };
    return html`
      <div class="downloads">
        ${button(state.say("svg"), () => this.download(".svg", (picture, step) => picture.svg(step)))}
        ${button(state.say("svgAll"), () => this.download("-all.svg", (picture) => picture.svg("all")))}
        <span>${button("PNG", png)} ${select(state.say("scale"), scales, this.scale, chooseScale)}</span>
      </div>
    `;
  }

  private animation(): TemplateResult {
    const { state, job, range } = this;
    const bound = (word: "firstStep" | "lastStep") => {
      const take = (step: string): void => {
        range[word] = step;
      };
      return html`
        <label>
          ${state.say(word)}
          <input inputmode="numeric" size="4" .value=${range[word]} @input=${typed(take)} />
        </label>
      `;
    };
    return html`
      <div class="downloads">
        ${bound("firstStep")}
        ${bound("lastStep")}
        ${button(state.say(job ? "cancel" : "gif"), () => this.toggleGif())}
      </div>
      ${job ? html`<progress aria-label=${state.say("encoding")} .value=${job.progress}></progress>` : nothing}
    `;
  }

  private content(): TemplateResult {
    const { state } = this;
    return html`
      <div class="bar">
        <h2 id="share-title">${state.say("share")}</h2>
        ${button(state.say("close"), () => this.dialog.value?.close())}
      </div>
      ${this.snippets().map((snippet) => this.snippet(snippet))}
      ${state.showsFigure ? [html`<h3>${state.say("download")}</h3>`, this.stills(), this.animation()] : nothing}
      ${this.error ? html`<p class="alert" role="alert">${this.error}</p>` : nothing}
    `;
  }

  render(): TemplateResult {
    const closed = (): void => {
      this.isOpen = this.dialog.value?.open ?? false;
      this.job = undefined;
      this.changed();
    };
    return html`
      <dialog aria-labelledby=${this.isOpen ? "share-title" : nothing} @close=${closed} ${ref(this.dialog)}>
        ${this.isOpen ? this.content() : nothing}
      </dialog>
    `;
  }
}
