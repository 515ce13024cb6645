// The program with its running line lit, and the call stack beside it.

import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Caption, Language, Program, ProgramLine } from "../../../build/qipan.js";
import { tokens } from "../../syntax.ts";
import type { Context } from "../context.ts";
import { segments } from "../widgets.ts";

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

function coloured({ code, comment }: ProgramLine): TemplateResult {
  const pieces = tokens(code).map(({ text, kind }) => (kind ? html`<b class=${kind}>${text}</b>` : text));
  return html`${pieces}${comment && html`  <i>${comment.trimStart()}</i>`}\n`;
}

/** The last line that a step runs is lit, and any before it is tinted. */
function source({ lines }: Program, caption: Caption, whole: boolean): TemplateResult {
  const run = caption.line.split(" ");
  const lit = lines.find(({ tag }) => tag === run[run.length - 1]);
  const core = lit?.core ?? 1;
  const line = (line: ProgramLine) => {
    const hidden = !whole && line.core !== core;
    const text = guard([line.code, line.comment], () => coloured(line));
    if (line === lit) return html`<mark>${text}</mark>`;
    return html`<span class=${line.tag && run.includes(line.tag) ? "run" : ""} ?hidden=${hidden}>${text}</span>`;
  };
  return html`<code>${lines.map(line)}</code>`;
}

export class Code {
  private language: Language = "C++";
  /** Whether all of the program is shown, and not just the part that the lesson is about. */
  private whole = false;

  render(context: Context, caption: Caption): TemplateResult | typeof nothing {
    const program = context.client.use((store) => store.program(this.language));
    if (!program) return nothing;
    const { view } = context.snapshot;
    const whole = this.whole && context.placement !== "screen";
    return html`
      <div class="program">
        <pre class="source" role="group" aria-label=${context.say("code")}>${source(program, caption, whole)}</pre>
        ${view === "watch" || view === "search" ? callStack(context, caption) : nothing}
      </div>
      ${context.placement === "screen" ? nothing : this.bar(context, program)}
    `;
  }

  private bar(context: Context, program: Program): TemplateResult {
    const { clipboard } = context;
    const languages = program.languages.map((language) => ({ value: language, label: language }));
    const choose = (language: Language): void => {
      this.language = language;
      context.redraw();
    };
    const toggle = (): void => {
      this.whole = !this.whole;
      context.redraw();
    };
    const plainText = () => program.lines.map(({ code, comment }) => `${code}${comment}\n`).join("");
    const notes = [
      program.input && context.say("programInput", program.input),
      program.plain && context.say("plainFormat"),
    ];
    return html`
      <div class="bar">
        ${segments(context.say("codeLanguage"), languages, program.language, choose)}
        <div class="segments">
          <button aria-pressed=${this.whole} @click=${toggle}>${context.say("wholeProgram")}</button>
          ${clipboard.button("code", plainText)}
        </div>
      </div>
      ${clipboard.trouble("code")}
      ${this.whole ? html`<p class="aside">${notes.filter(Boolean).join(" ")}</p>` : nothing}
    `;
  }
}
