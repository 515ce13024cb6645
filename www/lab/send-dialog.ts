// 发给老师: the program, its problem, its input and the step, as a link or a file.

import { html, nothing, type TemplateResult } from "lit";
import type { Sent } from "../../build/qipan_lab.js";
import { Clipboard } from "../element/clipboard.ts";
import { button } from "../element/widgets.ts";
import type { Lang } from "../language.ts";
import type { Modal } from "../page/share/modal.ts";
import { IN_WECHAT, isLocal, saveSource } from "../page/share/save.ts";
import type { LabHost } from "./api.ts";
import { fileOf, linkOf } from "./sent.ts";
import { labWords } from "./wording.ts";

/** A chat or a mail may cut a longer link short. */
const MAX_LINK = 8000;

export class SendDialog {
  private readonly modal: Modal;
  private readonly clipboard: Clipboard;
  private shown?: { sent: Sent; link: string };

  constructor(
    host: LabHost,
    private readonly lang: () => Lang,
    redraw: () => void,
  ) {
    this.modal = host.createModal(redraw);
    this.clipboard = new Clipboard({ lang, moment: () => this.shown, redraw });
  }

  open(sent: Sent): void {
    this.shown = { sent, link: linkOf(sent) };
    this.modal.open();
  }

  private content(sent: Sent, link: string): TemplateResult {
    const words = labWords(this.lang());
    const selectAll = (event: Event) => (event.target as HTMLTextAreaElement).select();
    const saveFile = (): void => saveSource(fileOf(sent), `${sent.title || (sent.problem ?? "program")}.cpp`);
    const field = html`
      <div class="copied-text">
        <label for="sent-link">${words("link")}</label>
        ${this.clipboard.button("link", () => link)}
        <textarea id="sent-link" readonly rows="3" .value=${link} @focus=${selectAll}></textarea>
      </div>
      ${this.clipboard.trouble("link")}
      ${isLocal() ? html`<p class="warning">${words("linkIsLocal")}</p>` : nothing}
    `;
    return html`
      <div class="links">
        <p>${sent.step === null ? words("sends") : words("sendsStep", sent.step.toLocaleString("en"))}</p>
        ${sent.problem === "own" ? html`<p class="note">${words("sendsOwn")}</p>` : nothing}
        ${link.length > MAX_LINK ? html`<p class="warning">${words("linkTooLong")}</p>` : field}
        ${IN_WECHAT ? nothing : html`${button(words("saveSent"), saveFile)}<p class="note">${words("saveSentHint")}</p>`}
      </div>
    `;
  }

  render(): TemplateResult {
    const { shown } = this;
    return this.modal.render(
      "send",
      labWords(this.lang())("send"),
      () => shown && this.content(shown.sent, shown.link),
    );
  }
}
