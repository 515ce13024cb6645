// The program with its running line lit, and the call stack beside it.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Caption, Summary } from "../../../build/qipan.js";
import { type Language, listings } from "../../listings/listings.ts";
import type { Clipboard } from "../clipboard.ts";
import type { Controller } from "../controller.ts";
import { segments } from "../widgets.ts";

export class Code {
  private language: Language = "C++";
  private lit: Element | null = null;

  constructor(
    private readonly figure: Controller,
    private readonly clipboard: Clipboard,
  ) {}

  private stack({ stack, depth }: Caption): TemplateResult {
    const title = this.figure.say("stack");
    const deeper =
      depth > stack.length ? html`<li class="deeper">${this.figure.say("deeper", depth - stack.length)}</li>` : nothing;
    return html`<div class="stack"><ol aria-label=${title}>${stack.map((call) => html`<li>${call}</li>`)}${deeper}</ol><span>${title}</span></div>`;
  }

  render(summary: Summary, caption: Caption): TemplateResult {
    const { figure, clipboard } = this;
    const programs = listings(summary, figure.presentation.lang);
    const languages = [...programs.keys()];
    const language = programs.has(this.language) ? this.language : "Python";
    const lines = programs.get(language) ?? [];
    const choose = (chosen: Language): void => {
      this.language = chosen;
      figure.host.requestUpdate();
    };
    const shown = lines.map(({ code, comment, tag }) => {
      const line = html`${code}<i>${comment}</i>\n`;
      return tag === caption.line ? html`<mark>${line}</mark>` : html`<span>${line}</span>`;
    });
    const source = () => lines.map(({ code, comment }) => `${code}${comment}\n`).join("");
    return html`<div class="bar">${segments(
      figure.say("codeLanguage"),
      languages.map((name) => [name, name]),
      language,
      choose,
    )}${clipboard.button("code", source)}</div>
      ${clipboard.trouble("code")}
      <div class="program"><pre class="listing" tabindex="0" role="group" aria-label=${figure.say("code")}><code>${shown}</code></pre>
      ${["watch", "search"].includes(figure.view) ? this.stack(caption) : nothing}</div>`;
  }

  /** Scrolls the listing, never the page, to the lit line. */
  rendered(listing: HTMLElement | null): void {
    const lit = listing?.querySelector("mark") ?? null;
    if (listing && lit && lit !== this.lit) {
      const [top, room] = [lit.offsetTop, listing.clientHeight];
      if (top < listing.scrollTop + lit.offsetHeight || top > listing.scrollTop + room - 2 * lit.offsetHeight)
        listing.scrollTop = top - room * 0.4;
    }
    this.lit = lit;
  }
}
