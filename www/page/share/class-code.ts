// At a projector: the link, as a QR code that the back row can scan.

import { html, type TemplateResult } from "lit";
import { outline } from "../../element/widgets.ts";
import { ICONS } from "../icons.ts";
import type { State } from "../state.ts";
import { Modal } from "./modal.ts";
import { linkOf, qrCode } from "./qr.ts";
import { shareWords } from "./wording.ts";

export class ClassCode {
  private readonly modal: Modal;

  constructor(
    private readonly state: State,
    changed: () => void,
  ) {
    this.modal = new Modal(state, changed);
  }

  open(): void {
    this.modal.open();
  }

  button(): TemplateResult {
    const label = shareWords(this.state.lang)("code");
    return html`
      <button class="round" aria-label=${label} title=${label} @click=${() => this.open()}>${outline(ICONS.qr)}</button>
    `;
  }

  render(): TemplateResult {
    const { state, modal } = this;
    // In full screen, Esc would end the presentation too.
    const key = (event: KeyboardEvent) => event.key.toLowerCase() === "q" && modal.close();
    const dialog = modal.render("class-code", shareWords(state.lang)("code"), () => {
      const link = linkOf(state);
      return html`${qrCode(link, state.lang)}<p class="address">${link}</p>`;
    });
    return html`<div class="contents" @keydown=${key}>${dialog}</div>`;
  }
}
