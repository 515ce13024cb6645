// "Check my output": takes a text, has it judged in slices, and shows the verdict.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { Checker, faultyExample, type Pairs, type Puzzle, type Report } from "../../build/qipan.js";
import { decode } from "../decode.ts";
import { button } from "../element/widgets.ts";
import { breathe, engineEvents, explain, guarded, Handle } from "../engine.ts";
import { chunks } from "../library.ts";
import { NAMESAKE } from "./draft.ts";
import { formatChoice, type PickerActions, problemPicker } from "./problem-picker.ts";
import type { State } from "./state.ts";
import { TextBox } from "./text-box.ts";
import { verdictOf } from "./verdict.ts";

/** The most checking done in one go, in milliseconds. */
const SLICE = 8;

/** What the panel asks of the page. */
interface Host {
  redraw(): void;
  /** Makes a change that Back can undo. */
  navigate(change: () => void): void;
  /** Follows a change of the problem, its input or the format. */
  chosen(): void;
}

/** One puzzle's text, and what lasts only until that is edited. */
interface Desk {
  box: TextBox;
  /** The file that the text was read from, which can be read another way. */
  file?: File;
  /** The text before Clear. */
  cleared?: string;
}

export class CheckPanel {
  private readonly desks: Record<Puzzle, Desk>;
  private outcome: { report?: Report; checksFormat?: boolean; error?: string } = {};
  private progress?: number;
  /** Counts the checks begun, so that one can tell when a newer has replaced it. */
  private turn = 0;
  private checkedWith = "";

  constructor(
    private readonly state: State,
    private readonly host: Host,
  ) {
    this.desks = { stones: this.createDesk("stones"), knight: this.createDesk("knight") };
    // The replay went with the engine's old instance.
    engineEvents.addEventListener("restart", () => {
      if (!this.outcome.report) return;
      this.outcome = {};
      this.run();
    });
  }

  private createDesk(puzzle: Puzzle): Desk {
    const draft = this.state.drafts[puzzle];
    const edited = (text: string): void => {
      this.desks[puzzle] = { box };
      draft.write(text);
      this.run();
    };
    const box = new TextBox(draft.text, edited, this.host.redraw);
    return { box };
  }

  private get desk(): Desk {
    return this.desks[this.state.puzzle];
  }

  private pairs(): Pairs {
    const { draft, lang } = this.state;
    const { format } = draft.choices;
    const formatPair: Pairs = format && !draft.problem ? [["format", format]] : [];
    return [...draft.problemPairs(), ...this.state.held().options, ...formatPair, ["lang", lang]];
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
      if (current()) this.show({ error: this.reasonFor(thrown) });
    } finally {
      checker?.free();
    }
  }

  /** An error's message, with the option `input` under the name that its field has. */
  private reasonFor(thrown: unknown): string {
    return explain(thrown, this.state.lang).replace(/^input/, this.state.say("yourInput"));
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
    this.desk.box.reveal(outcome.report?.line ?? undefined);
    this.host.redraw();
  }

  optionsChanged(): void {
    if (String(this.pairs()) !== this.checkedWith) this.run();
  }

  /** Checks the text again; outside the check view, stops. */
  run(): void {
    const { text, choices } = this.state.draft;
    this.checkedWith = String(this.pairs());
    if (this.state.view !== "check" || text === "" || choices.choice === NAMESAKE) {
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
        this.host.redraw();
        await breathe();
        deadline = performance.now() + SLICE;
      }
      if (!current()) return;
      const checksFormat = handle.use((checker) => checker.checksFormat());
      this.show({ report: handle.use((checker) => checker.finish()), checksFormat }, handle);
    });
  }

  private async read(file: File | undefined, encoding = this.state.encoding): Promise<void> {
    if (!file) return;
    const { puzzle, lang } = this.state;
    try {
      this.admit(file.size);
      const bytes = await file.arrayBuffer().catch(() => undefined);
      if (!bytes) return this.show({ error: this.state.say("unreadable", file.name) });
      this.desks[puzzle].box.set(decode(new Uint8Array(bytes), lang, encoding) || "\n");
      this.desks[puzzle].file = file;
    } catch (thrown) {
      this.turn++;
      this.show({ error: this.reasonFor(thrown) });
    }
  }

  /** Refuses a file that is too large, before it is read. */
  private admit(bytes: number): void {
    const handle = new Handle(() => new Checker(this.state.puzzle, [["lang", this.state.lang]]));
    try {
      handle.use((checker) => checker.admit(bytes));
    } finally {
      handle.free();
    }
  }

  /** The offer to read a file in the encoding that its verdict names. */
  private reread(): TemplateResult | typeof nothing {
    const { file, box } = this.desk;
    if (!file || this.outcome.report?.reason !== "unreadable") return nothing;
    const offer = (name: string, encoding: string) =>
      button(this.state.say("readAs", name), () => this.read(file, encoding));
    if (box.text[1] === "\0") return offer("UTF-16", "utf-16le");
    if (box.text[0] === "\0") return offer("UTF-16", "utf-16be");
    return box.text.includes("\ufffd") ? offer("GBK", "gbk") : nothing;
  }

  private clearButton(): TemplateResult {
    const { box, cleared } = this.desk;
    const clear = (): void => {
      const { text } = box;
      box.set(cleared ?? "");
      if (text !== "") this.desk.cleared = text;
      this.host.redraw();
    };
    return button(this.state.say(cleared === undefined ? "clear" : "undoClear"), clear);
  }

  /** What stands in the verdict's place until there is a text. */
  private guide(): TemplateResult {
    const { state } = this;
    const tryExample = (): void => {
      try {
        this.desk.box.set(guarded(() => faultyExample(state.puzzle, this.pairs())));
      } catch (thrown) {
        this.show({ error: this.reasonFor(thrown) });
      }
    };
    return html`
      <div class="guide">
        <ol>
          <li>${state.say("stepChoose")}</li>
          <li>${state.say("stepRun")}</li>
          <li>${state.say("stepPaste")}</li>
        </ol>
        <p class="note">${state.say("devCpp")}</p>
        ${button(state.say("tryExample"), tryExample)}
      </div>
    `;
  }

  private output(actions: PickerActions): TemplateResult {
    const { state } = this;
    const { box } = this.desk;
    const { report } = this.outcome;
    const chosen = (event: Event): void => {
      const input = event.target as HTMLInputElement;
      void this.read(input.files?.[0]);
      input.value = "";
    };
    const replayed = state.figure.client.snapshot?.screen?.caption.sourceLine ?? undefined;
    return html`
      <label for="output"><b>${state.say("yourOutput")}</b></label>
      ${keyed(box, box.render("output", report?.line ?? undefined, replayed))}
      <p class="note">
        ${state.say(box.isLong ? "excerpt" : "privacy")}
        ${state.draft.isKept ? nothing : state.say("notKept")}
      </p>
      <div class="bar">
        <label class="file"><input type="file" @change=${chosen} />${state.say("chooseFile")}</label>
        ${state.draft.problem ? nothing : formatChoice(state, actions)}
        ${this.clearButton()}
      </div>
    `;
  }

  private result(): TemplateResult {
    const { state, progress } = this;
    const { report, checksFormat = false, error } = this.outcome;
    const checking = html`<progress aria-label=${state.say("checking")} .value=${progress}></progress>`;
    return html`
      <div class="result">
        ${progress === undefined ? nothing : checking}
        ${error ? html`<p class="alert" role="alert">${error}</p>` : nothing}
        <div role="status">${report ? verdictOf(state, report, checksFormat) : nothing}</div>
        ${this.reread()}
        ${this.desk.box.text === "" ? this.guide() : nothing}
      </div>
    `;
  }

  render(): TemplateResult {
    const { state, host } = this;
    const drop = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") void this.read(event.dataTransfer.files[0]);
    };
    const actions: PickerActions = {
      choose(changes) {
        state.draft.choose(changes);
        host.chosen();
      },
      reset: () => host.navigate(() => state.resetHeld()),
    };
    const canCheck = state.draft.choices.choice !== NAMESAKE;
    return html`
      <section class="checker" @dragover=${drop} @drop=${drop}>
        ${problemPicker(state, actions)}
        ${canCheck ? this.output(actions) : nothing}
      </section>
      ${canCheck ? this.result() : nothing}
    `;
  }

  rendered(): void {
    for (const { box } of Object.values(this.desks)) box.rendered();
  }
}
