// "Check my output": takes a text, has it judged in slices, and shows the verdict.

import { html, nothing, type TemplateResult } from "lit";
import { Checker, type Pairs, type Report } from "../../build/qipan.js";
import { formatsOf } from "../element/panels/output.ts";
import { button, select } from "../element/widgets.ts";
import { breathe, engineEvents, explain, Handle } from "../engine.ts";
import { chunks } from "../library.ts";
import type { State } from "./state.ts";
import { TextBox } from "./text-box.ts";

/** The most checking done in one go, in milliseconds. */
const SLICE = 8;

export class CheckPanel {
  private readonly box: TextBox;
  private formats = { stones: "", knight: "" };
  private outcome: { report?: Report; error?: string } = {};
  private progress?: number;
  /** Counts the checks begun, so that one can tell when a newer has replaced it. */
  private turn = 0;
  private checkedWith = "";

  constructor(
    private readonly state: State,
    private readonly changed: () => void,
  ) {
    this.box = new TextBox(() => this.run(), changed);
    // The replay went with the engine's old instance.
    engineEvents.addEventListener("restart", () => {
      if (!this.outcome.report) return;
      this.outcome = {};
      this.run();
    });
  }

  private pairs(): Pairs {
    const { figure, lang, puzzle } = this.state;
    const options = figure.client.use((store) => store.checkOptions()) ?? [];
    const format: Pairs = this.formats[puzzle] ? [["format", this.formats[puzzle]]] : [];
    return [...options, ...format, ["lang", lang]];
  }

  /** Runs `work` with a fresh checker, unless a newer run replaces it, and shows why it fails. */
  private async withChecker(work: (checker: Handle<Checker>, current: () => boolean) => Promise<void>): Promise<void> {
    const turn = ++this.turn;
    const current = (): boolean => turn === this.turn;
    let checker: Handle<Checker> | undefined;
    try {
      // A keyboard may insert a text as an event per line; only the last is checked.
      await breathe();
      if (!current()) return;
      const pairs = this.pairs();
      checker = new Handle(() => new Checker(this.state.puzzle, pairs));
      await work(checker, current);
    } catch (thrown) {
      if (current()) this.show({ error: explain(thrown, this.state.lang) });
    } finally {
      checker?.free();
    }
  }

  /** Shows how a check ended, and on the board what its `checker` saw. */
  private show(outcome: CheckPanel["outcome"], checker?: Handle<Checker>): void {
    const { client } = this.state.figure;
    this.outcome = outcome;
    this.progress = undefined;
    if (checker) {
      client.use((store) => checker.use((finished) => store.replay(finished)));
      client.sync();
    } else {
      client.send("endReplay");
    }
    this.box.reveal(outcome.report?.line ?? undefined);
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
      this.show({});
      return;
    }
    void this.withChecker(async (handle, current) => {
      handle.use((checker) => checker.admit(text.length));
      let done = 0;
      let deadline = performance.now() + SLICE;
      for (const chunk of chunks(text)) {
        if (!current()) return;
        handle.use((checker) => checker.feed(chunk));
        done += chunk.length;
        if (performance.now() < deadline) continue;
        this.progress = done / text.length;
        this.changed();
        await breathe();
        deadline = performance.now() + SLICE;
      }
      if (current()) this.show({ report: handle.use((checker) => checker.finish()) }, handle);
    });
  }

  private read(file?: File): void {
    if (!file) return;
    void this.withChecker(async (handle, current) => {
      handle.use((checker) => checker.admit(file.size));
      // readAsText goes by the byte-order mark, and else reads lossy UTF-8.
      const reader = new FileReader();
      reader.readAsText(file);
      await new Promise((resolve) => reader.addEventListener("loadend", resolve));
      if (!current()) return;
      if (reader.error) this.show({ error: this.state.say("unreadable", file.name) });
      else this.box.set(String(reader.result) || "\n");
    });
  }

  private verdict({ verdict, line, message, notes, expected, found }: Report): TemplateResult {
    const { state } = this;
    const name = state.say(verdict);
    const sample = (label: "expected" | "found", text: string | null) => {
      if (text === null) return nothing;
      return html`
        <dt>${state.say(label)}</dt>
        <dd><code>${text}</code></dd>
      `;
    };
    const samples = html`<dl>${sample("expected", expected)}${sample("found", found)}</dl>`;
    return html`
      <div class="verdict ${verdict}">
        <h2>${line === null ? name : state.say("atLine", name, line)}</h2>
        <p>${message}</p>
        ${expected === null && found === null ? nothing : samples}
        ${notes.map((note) => html`<p class="note">${note}</p>`)}
      </div>
    `;
  }

  render(): TemplateResult {
    const { state, box, progress } = this;
    const { report, error } = this.outcome;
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
    const formats = [{ value: "", label: state.say("anyFormat") }, ...formatsOf(state.puzzle)];
    const replayed = state.figure.client.snapshot?.screen?.caption.sourceLine ?? undefined;
    const checking = html`<progress aria-label=${state.say("checking")} .value=${progress}></progress>`;
    return html`
      <section class="checker" @dragover=${drop} @drop=${drop}>
        <label for="output"><b>${state.say("yourOutput")}</b></label>
        ${box.render("output", report?.line ?? undefined, replayed)}
        <p class="note">${state.say(box.isLong ? "excerpt" : "privacy")}</p>
        <div class="bar">
          <label class="file"><input type="file" @change=${chosen} />${state.say("chooseFile")}</label>
          ${select(state.say("formatChoice"), formats, this.formats[state.puzzle], chooseFormat)}
          ${button(state.say("clear"), () => box.set(""))}
        </div>
        ${progress === undefined ? nothing : checking}
        ${error ? html`<p class="alert" role="alert">${error}</p>` : nothing}
        <div role="status">${report ? this.verdict(report) : nothing}</div>
      </section>
    `;
  }

  rendered(): void {
    this.box.rendered();
  }
}
