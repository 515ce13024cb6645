// A text area with line numbers and a marked line. Of a long text it shows only a part, to stay quick.

import { html, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { live } from "lit/directives/live.js";
import { createRef, ref } from "lit/directives/ref.js";

/** The most characters of a text that is shown whole, and can be edited. */
const LONG = 60_000;
/** The lines shown of a long text, and the characters of each. */
const PART = { lines: 60, width: 400 };
/** In pixels, as check-panel.css has it. */
const LINE_HEIGHT = 22;
/** Enough line numbers to fill the box. */
const NUMBERED = 16;
/** The lines kept in view above a marked one. */
const LEAD_IN = 3;
/** The most characters that one keystroke puts in. */
const KEYSTROKE = 2;

export class TextBox {
  private shown: string;
  /** The number of the first line shown. */
  private firstLine = 1;
  private scrollTop = 0;
  private scrollTo?: number;
  private typing = false;
  private readonly area = createRef<HTMLTextAreaElement>();

  constructor(
    public text: string,
    private readonly edited: (text: string) => void,
    private readonly scrolled: () => void,
  ) {
    this.shown = this.isLong ? this.part() : text;
  }

  get isLong(): boolean {
    return this.text.length > LONG;
  }

  set(text: string): void {
    this.text = text;
    this.firstLine = 1;
    this.shown = this.isLong ? this.part() : text;
    this.edited(text);
  }

  private part(): string {
    const lines: string[] = [];
    for (let number = 1, start = 0; lines.length < PART.lines && start < this.text.length; number++) {
      const next = this.text.indexOf("\n", start) + 1 || this.text.length;
      if (number >= this.firstLine) lines.push(this.text.slice(start, Math.min(next, start + PART.width)).trimEnd());
      start = next;
    }
    return lines.join("\n");
  }

  /** Brings a line into view, unless someone is typing. */
  reveal(line?: number): void {
    if (line === undefined) return;
    if (this.isLong) {
      this.firstLine = Math.max(1, line - PART.lines / 2);
      this.shown = this.part();
    }
    if (!this.typing) this.scrollTo = (line - this.firstLine - LEAD_IN) * LINE_HEIGHT;
  }

  render(id: string, faulty?: number, current?: number): TemplateResult {
    const paste = (event: ClipboardEvent): void => {
      const pasted = event.clipboardData?.getData("text/plain") ?? "";
      if (pasted.length <= LONG && !this.isLong) return;
      event.preventDefault();
      this.typing = false;
      this.set(pasted);
    };
    const input = (event: InputEvent): void => {
      this.typing = (event.data?.length ?? 0) <= KEYSTROKE && event.inputType !== "insertFromPaste";
      this.set((event.target as HTMLTextAreaElement).value);
    };
    const scroll = (event: Event): void => {
      this.scrollTop = (event.target as HTMLElement).scrollTop;
      this.scrolled();
    };
    const top = this.firstLine + Math.floor(this.scrollTop / LINE_HEIGHT);
    const numbered = (line: number) => html`
      <div
        class=${classMap({ faulty: line === faulty, current: line === current && line !== faulty })}
        data-line=${line === faulty ? `✗${line}` : line}
      ></div>
    `;
    const digits = String(top + NUMBERED).length + 1;
    return html`
      <div class="text-box" .style=${`--digits: ${digits}; --shift: ${-(this.scrollTop % LINE_HEIGHT)}px`}>
        <div class="lines" aria-hidden="true">
          ${Array.from({ length: NUMBERED }, (_, offset) => numbered(top + offset))}
        </div>
        <textarea
          id=${id}
          wrap="off"
          spellcheck="false"
          autocapitalize="off"
          ?readonly=${this.isLong}
          .value=${live(this.shown.replace(/\r\n?/g, "\n"))}
          @paste=${paste}
          @input=${input}
          @scroll=${scroll}
          ${ref(this.area)}
        ></textarea>
      </div>
    `;
  }

  rendered(): void {
    const area = this.area.value;
    if (!area) this.scrollTop = 0;
    else if (this.scrollTo !== undefined) area.scrollTop = this.scrollTo;
    this.scrollTo = undefined;
  }
}
