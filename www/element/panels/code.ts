// The program with its running line lit, and the call stack beside it.

import { html, nothing, type TemplateResult } from "lit";
import type { Caption, Language, ProgramLine } from "../../../build/qipan.js";
import type { Context } from "../context.ts";
import { segments } from "../widgets.ts";

/** How far down the panel a lit line is put, when it has left the view. */
const LIT_PLACE = 0.4;

function callStack(context: Context, { stack, depth }: Caption): TemplateResult {
  const title = context.say("stack");
  const deeper = html`<li class="deeper">${context.say("deeper", depth - stack.length)}</li>`;
  return html`
    <div class="stack">
      <ol aria-label=${title}>
        ${stack.map((call) => html`<li>${call}</li>`)}
        ${depth > stack.length ? deeper : nothing}
      </ol>
      <span>${title}</span>
    </div>
  `;
}

export class Code {
  private language: Language = "C++";
  private lit: Element | null = null;

  render(context: Context, caption: Caption): TemplateResult | typeof nothing {
    const { client, clipboard, snapshot } = context;
    const program = client.use((store) => store.program(this.language));
    if (!program) return nothing;
    const languages = program.languages.map((language) => ({ value: language, label: language }));
    const choose = (language: Language): void => {
      this.language = language;
      context.redraw();
    };
    const line = ({ code, comment, tag }: ProgramLine) => {
      const text = html`${code}<i>${comment}</i>\n`;
      return tag === caption.line ? html`<mark>${text}</mark>` : html`<span>${text}</span>`;
    };
    const source = html`<code>${program.lines.map(line)}</code>`;
    const plainText = () => program.lines.map(({ code, comment }) => `${code}${comment}\n`).join("");
    return html`
      <div class="bar">
        ${segments(context.say("codeLanguage"), languages, program.language, choose)}
        ${clipboard.button("code", plainText)}
      </div>
      ${clipboard.trouble("code")}
      <div class="program">
        <pre class="source" tabindex="0" role="group" aria-label=${context.say("code")}>${source}</pre>
        ${snapshot.view === "watch" || snapshot.view === "search" ? callStack(context, caption) : nothing}
      </div>
    `;
  }

  /** Scrolls the source, never the page, to the lit line. */
  rendered(source: HTMLElement | null): void {
    const lit = source?.querySelector("mark") ?? null;
    if (source && lit && lit !== this.lit) {
      const fromTop = lit.offsetTop - source.scrollTop;
      const inView = fromTop >= lit.offsetHeight && fromTop <= source.clientHeight - 2 * lit.offsetHeight;
      if (!inView) source.scrollTop = lit.offsetTop - source.clientHeight * LIT_PLACE;
    }
    this.lit = lit;
  }
}
