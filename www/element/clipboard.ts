// Copy buttons, which say what happened and offer the text where the browser refuses.

import { html, nothing, type TemplateResult } from "lit";
import { explain } from "../engine.ts";
import { type Lang, say } from "../language.ts";
import { icon } from "./widgets.ts";
import { WORDS } from "./wording.ts";

/** The most text offered for copying by hand; a field with more would hang the page. */
const MAX_OFFERED = 200_000;

/** How long a button says that it has copied, in milliseconds. */
const CONFIRMATION = 1500;

interface Owner {
  lang(): Lang;
  /** Names what is shown. What is said of a copy goes when this changes. */
  moment(): unknown;
  redraw(): void;
}

interface Attempt {
  /** The name of the button. */
  source: string;
  moment: unknown;
  justCopied?: boolean;
  /** The text that the browser would not copy. */
  refused?: string;
  /** Why there was no text. */
  error?: string;
}

export class Clipboard {
  private last?: Attempt;

  constructor(private readonly owner: Owner) {}

  /** Copies the text that `make` gives, on behalf of the button named `source`. */
  async copy(source: string, make: () => string | undefined): Promise<void> {
    const attempt: Attempt = { source, moment: this.owner.moment() };
    let text: string | undefined;
    try {
      text = make();
      if (text === undefined) return;
      await navigator.clipboard.writeText(text);
      attempt.justCopied = true;
      setTimeout(() => {
        attempt.justCopied = false;
        this.owner.redraw();
      }, CONFIRMATION);
    } catch (thrown) {
      if (text === undefined) attempt.error = explain(thrown, this.owner.lang());
      else attempt.refused = text.length > MAX_OFFERED ? `${text.slice(0, MAX_OFFERED)}…` : text;
    }
    this.last = attempt;
    this.owner.redraw();
  }

  justCopied(source: string): boolean {
    return this.last?.source === source && this.last.justCopied === true;
  }

  button(source: string, make: () => string | undefined): TemplateResult {
    const label = say(this.owner.lang(), this.justCopied(source) ? WORDS.copied : WORDS.copy);
    return html`
      <button class="copy" aria-live="polite" @click=${() => this.copy(source, make)}>${icon("copy")}${label}</button>
    `;
  }

  /** Why the last copy failed, where `source` made it of what is still shown. */
  trouble(source: string): TemplateResult | typeof nothing {
    const { last } = this;
    if (last?.source !== source || last.moment !== this.owner.moment()) return nothing;
    if (last.error) return html`<p class="alert" role="alert">${last.error}</p>`;
    if (last.refused === undefined) return nothing;
    const selectAll = (event: Event) => (event.target as HTMLTextAreaElement).select();
    return html`
      <label class="refused">
        <span role="alert">${say(this.owner.lang(), WORDS.copyRefused)}</span>
        <textarea readonly .value=${last.refused} @focus=${selectAll}></textarea>
      </label>
    `;
  }
}
