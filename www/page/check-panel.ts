// "Check my output": takes a text, has it judged in slices, and shows the verdict.

import { html, nothing, type TemplateResult } from "lit-html";
import { Checker, type Report } from "../../build/qipan.js";
import { FORMATS } from "../element/panels/output.ts";
import { button, select } from "../element/widgets.ts";
import { asOptionError, breathe, loadEngine, type Pairs } from "../engine.ts";
import { chunks } from "../library.ts";
import type { State } from "./state.ts";
import { TextBox } from "./text-box.ts";

/** The figure's options that the text is not held to: n is inferred, and the format is chosen here. */
const IGNORED = ["n", "method", "format", "view", "moves", "found", "at"];

export class CheckPanel {
  private readonly box: TextBox;
  private formats = { stones: "", knight: "" };
  private report?: Report;
  private error?: string;
  private progress?: number;
  /** Counts the checks begun, so that one can tell when a newer has replaced it. */
  private turn = 0;
  private checkedWith = "";

  constructor(
    private readonly state: State,
    private readonly changed: () => void,
  ) {
    this.box = new TextBox(() => this.run(), changed);
  }

  private pairs(): Pairs {
    const { figure, lang, puzzle } = this.state;
    const format: Pairs = this.formats[puzzle] ? [["format", this.formats[puzzle]]] : [];
    return [...figure.controller.pairs().filter(([name]) => !IGNORED.includes(name)), ...format, ["lang", lang]];
  }

  /** Runs `work` with a fresh checker, unless a newer run replaces it, and shows how it ends. */
  private async withChecker(work: (checker: Checker, current: () => boolean) => Promise<void>): Promise<void> {
    const turn = ++this.turn;
    const current = (): boolean => turn === this.turn;
    let checker: Checker | undefined;
    try {
      // A keyboard may insert a text as an event per line; only the last is checked.
      await Promise.all([loadEngine(), breathe()]);
      if (!current()) return;
      checker = new Checker(this.state.puzzle, this.pairs());
      await work(checker, current);
    } catch (thrown) {
      if (current())
        this.show(undefined, undefined, thrown instanceof Error ? thrown.message : asOptionError(thrown).message);
    } finally {
      checker?.free();
    }
  }

  private show(report?: Report, checker?: Checker, error?: string): void {
    [this.report, this.error, this.progress] = [report, error, undefined];
    this.state.figure.controller.replay(checker);
    this.box.reveal(report?.line ?? undefined);
    this.changed();
  }

  optionsChanged(): void {
    if (String(this.pairs()) !== this.checkedWith) this.run();
  }

  /** Checks the text again; outside the check view, stops. */
  run(): void {
    const { text } = this.box;
    this.checkedWith = String(this.pairs());
    if (this.state.view !== "check" || text === "") {
      this.turn++;
      this.show();
      return;
    }
    void this.withChecker(async (checker, current) => {
      checker.admit(text.length);
      let [done, since] = [0, performance.now()];
      for (const chunk of chunks(text)) {
        if (!current()) return;
        checker.feed(chunk);
        done += chunk.length;
        if (performance.now() - since < 8) continue;
        this.progress = done / text.length;
        this.changed();
        await breathe();
        since = performance.now();
      }
      if (current()) this.show(checker.finish(), checker);
    });
  }

  private read(file?: File): void {
    if (!file) return;
    void this.withChecker(async (checker, current) => {
      checker.admit(file.size);
      // readAsText goes by the byte-order mark, and else reads lossy UTF-8.
      const reader = new FileReader();
      reader.readAsText(file);
      await new Promise((resolve) => reader.addEventListener("loadend", resolve));
      if (reader.error) throw new Error(this.state.say("unreadable", file.name));
      if (current()) this.box.set(String(reader.result) || "\n");
    });
  }

  private verdict({ verdict, line, message, notes, expected, found }: Report): TemplateResult {
    const { state } = this;
    const name = state.say(verdict);
    const sample = (label: "expected" | "found", text: string | null) =>
      text === null ? nothing : html`<dt>${state.say(label)}</dt><dd><code>${text}</code></dd>`;
    return html`<div class="verdict ${verdict}">
      <h2>${line === null ? name : state.say("atLine", name, line)}</h2><p>${message}</p>
      ${expected === null && found === null ? nothing : html`<dl>${sample("expected", expected)}${sample("found", found)}</dl>`}
      ${notes.map((note) => html`<p class="note">${note}</p>`)}
    </div>`;
  }

  render(): TemplateResult {
    const { state, box, report } = this;
    const drop = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") this.read(event.dataTransfer.files[0]);
    };
    const chosen = (event: Event): void => {
      const input = event.target as HTMLInputElement;
      this.read(input.files?.[0]);
      input.value = "";
    };
    const chooseFormat = (format: string): void => {
      this.formats[state.puzzle] = format;
      this.run();
    };
    const formats = [["", state.say("anyFormat")], ...FORMATS[state.puzzle]];
    const replayed = state.figure.controller.model?.caption?.sourceLine ?? undefined;
    return html`<section class="checker" @dragover=${drop} @drop=${drop}>
      <label for="output"><b>${state.say("yourOutput")}</b></label>
      ${box.render("output", report?.line ?? undefined, replayed)}
      <p class="note">${state.say(box.isLong ? "excerpt" : "privacy")}</p>
      <div class="bar">
        <label class="file"><input type="file" @change=${chosen} />${state.say("chooseFile")}</label>
        ${select(state.say("formatChoice"), formats, this.formats[state.puzzle], chooseFormat)}
        ${button(state.say("clear"), () => box.set(""))}
      </div>
      ${this.progress === undefined ? nothing : html`<progress aria-label=${state.say("checking")} .value=${this.progress}></progress>`}
      ${this.error ? html`<p class="alert" role="alert">${this.error}</p>` : nothing}
      <div role="status">${report ? this.verdict(report) : nothing}</div>
    </section>`;
  }

  rendered(): void {
    this.box.rendered();
  }
}
