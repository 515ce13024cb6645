// Copy buttons, which say what happened and offer the text where the browser refuses.

import { html, nothing, type TemplateResult } from "lit-html";
import { asOptionError } from "../engine.ts";
import { type Lang, say } from "../language.ts";
import { icon } from "./widgets.ts";
import { WORDS } from "./wording.ts";

/** The most text offered for copying by hand; a field with more would hang the page. */
const MAX_OFFERED = 200_000;

export class Clipboard {
  private last?: { source: string; done?: boolean; refused?: string; error?: string };

  constructor(
    private readonly lang: () => Lang,
    private readonly changed: () => void,
  ) {}

  /** Copies the text that `make` gives, on behalf of the button named `source`. */
  async copy(source: string, make: () => string): Promise<void> {
    const last: typeof this.last = { source };
    let text: string | undefined;
    try {
      text = make();
      await navigator.clipboard.writeText(text);
      last.done = true;
      setTimeout(() => {
        last.done = false;
        this.changed();
      }, 1500);
    } catch (thrown) {
      if (text === undefined) last.error = asOptionError(thrown).message;
      else last.refused = text.length > MAX_OFFERED ? `${text.slice(0, MAX_OFFERED)}…` : text;
    }
    this.last = last;
    this.changed();
  }

  justCopied(source: string): boolean {
    return this.last?.source === source && this.last.done === true;
  }

  button(source: string, make: () => string): TemplateResult {
    const label = say(this.lang(), this.justCopied(source) ? WORDS.copied : WORDS.copy);
    return html`<button class="copy" aria-live="polite" @click=${() => this.copy(source, make)}>${icon("copy")}${label}</button>`;
  }

  /** Why the last copy failed, where `source` made it. */
  trouble(source: string): TemplateResult | typeof nothing {
    const { refused, error } = this.last?.source === source ? this.last : { refused: undefined, error: undefined };
    if (error) return html`<p class="alert" role="alert">${error}</p>`;
    if (refused === undefined) return nothing;
    const selectAll = (event: Event) => (event.target as HTMLTextAreaElement).select();
    return html`<label class="refused"><span role="alert">${say(this.lang(), WORDS.copyRefused)}</span>
      <textarea readonly .value=${refused} @focus=${selectAll}></textarea></label>`;
  }
}
