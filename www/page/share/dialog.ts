// Share: the figure as a picture, the link and its QR code, and the HTML for an author's page.

import { html, nothing, type TemplateResult } from "lit";
import { Clipboard } from "../../element/clipboard.ts";
import type { State } from "../state.ts";
import { Modal } from "./modal.ts";
import { linkOf, qrCode } from "./qr.ts";
import { type Snippets, writeSnippets } from "./snippets.ts";
import { Studio } from "./studio.ts";
import { shareWords } from "./wording.ts";

export class ShareDialog {
  private readonly modal: Modal;
  private readonly studio: Studio;
  private readonly clipboard: Clipboard;
  /** Written when they are unfolded. */
  private snippets?: Snippets;
  private openings = 0;

  constructor(
    private readonly state: State,
    private readonly changed: () => void,
  ) {
    this.studio = new Studio(state, changed);
    this.modal = new Modal(state, changed, () => this.studio.close());
    // What is said of a copy lasts until the dialog is opened again.
    this.clipboard = new Clipboard({ lang: () => state.lang, moment: () => this.openings, redraw: changed });
  }

  open(): void {
    this.openings++;
    this.snippets = undefined;
    if (this.state.showsFigure) this.studio.open();
    this.modal.open();
  }

  private field(word: "link" | "element" | "iframe", text: string): TemplateResult {
    const selectAll = (event: Event) => (event.target as HTMLTextAreaElement).select();
    return html`
      <div class="copied-text">
        <label for="share-${word}">${shareWords(this.state.lang)(word)}</label>
        ${this.clipboard.button(word, () => text)}
        <textarea id="share-${word}" readonly rows="2" .value=${text} @focus=${selectAll}></textarea>
      </div>
      ${this.clipboard.trouble(word)}
    `;
  }

  private embedding(): TemplateResult {
    const { state, snippets } = this;
    const words = shareWords(state.lang);
    const unfold = async (): Promise<void> => {
      this.snippets ??= await writeSnippets(state);
      this.changed();
    };
    const fields = ({ element, iframe }: Snippets) => html`
      ${element ? this.field("element", element) : nothing}
      ${element && location.protocol === "file:" ? html`<p class="note">${words("scriptBeside")}</p>` : nothing}
      ${this.field("iframe", iframe)}
    `;
    return html`
      <details class="fold" @toggle=${unfold}>
        <summary>${words("html")}</summary>
        ${snippets ? fields(snippets) : nothing}
      </details>
    `;
  }

  private content(): TemplateResult {
    const { state } = this;
    const link = linkOf(state);
    // An element cannot hold a learner's text, so it would show another figure.
    const canBeEmbedded = state.showsFigure && (!state.isReplaying || state.lesson);
    return html`
      <div class="parts">
        ${state.showsFigure ? this.studio.render() : nothing}
        <div class="links">
          ${this.field("link", link)}
          ${state.hasKey ? html`<p class="note">${shareWords(state.lang)("withoutKey")}</p>` : nothing}
          ${qrCode(link, state.lang)}
          ${canBeEmbedded ? this.embedding() : nothing}
        </div>
      </div>
    `;
  }

  render(): TemplateResult {
    const { state } = this;
    return this.modal.render(state.showsFigure ? "with-picture" : "link-only", state.say("share"), () =>
      this.content(),
    );
  }
}
