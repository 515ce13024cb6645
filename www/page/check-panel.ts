// The Check tab: takes a program or its output, as a text or in files, and shows the verdict.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { faultyExample, type Puzzle } from "../../build/qipan.js";
import { decode } from "../decode.ts";
import { button } from "../element/widgets.ts";
import { guarded } from "../engine.ts";
import { Laboratory } from "../lab/laboratory.ts";
import type { Trial } from "../lab/protocol.ts";
import { NAMESAKE } from "./draft.ts";
import { Examiner } from "./examiner.ts";
import { formatChoice, oneRouteChoice, type PickerActions, problemPicker } from "./problem-picker.ts";
import type { Submission } from "./program/bench.ts";
import { ProgramDesk } from "./program/desk.ts";
import { speaker } from "./program/result.ts";
import type { State } from "./state.ts";
import { TextBox } from "./text-box.ts";
import { verdictOf } from "./verdict.ts";

const SOURCE_FILE = /\.(c|cc|cpp|cxx)$/i;

/** The bytes that are read of a program: more than the longest that is judged. */
const MAX_SOURCE = 500_000;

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
  private readonly laboratory = new Laboratory(() => this.host.redraw());
  private readonly programs: Record<Puzzle, ProgramDesk>;
  readonly examiner: Examiner;
  /** The run of a program that is on the board. */
  private replayed?: Trial;
  private wantsKit = true;
  /** Whether the focus was in a box that the next drawing may replace. */
  private wasWriting = false;

  constructor(
    private readonly state: State,
    private readonly host: Host,
  ) {
    this.desks = { stones: this.createDesk("stones"), knight: this.createDesk("knight") };
    this.programs = { stones: this.createProgramDesk("stones"), knight: this.createProgramDesk("knight") };
    this.examiner = new Examiner(
      state,
      () => this.program.bench.shown,
      host.redraw,
      () => {
        this.desk.box.reveal(this.faultyLine);
        host.redraw();
      },
    );
  }

  private createDesk(puzzle: Puzzle): Desk {
    const draft = this.state.drafts[puzzle];
    const edited = (text: string): void => {
      this.desks[puzzle] = { box };
      draft.write(text);
      this.programs[puzzle].follow();
      this.examiner.run();
    };
    const box = new TextBox(draft.text, edited, this.host.redraw);
    return { box };
  }

  private createProgramDesk(puzzle: Puzzle): ProgramDesk {
    return new ProgramDesk(this.state, this.state.drafts[puzzle], this.laboratory, {
      write: (text) => this.desks[puzzle].box.set(text),
      clear: () => this.clear(),
      changed: () => {
        const { shown } = this.program.bench;
        if (shown === this.replayed) return this.host.redraw();
        this.replayed = shown;
        this.examiner.run();
        this.host.redraw();
      },
    });
  }

  private get program(): ProgramDesk {
    return this.programs[this.state.puzzle];
  }

  get isStepping(): boolean {
    return this.state.view === "check" && this.program.stepper.stop !== undefined;
  }

  /** Follows the figure's player. */
  stepped(): void {
    this.program.stepper.follow();
  }

  /** The line of the text, a program or an output, that the verdict is about. */
  private get faultyLine(): number | undefined {
    return this.state.draft.language ? this.program.faultyLine : (this.examiner.outcome.report?.line ?? undefined);
  }

  /** Judges the text against the problem as it now stands. */
  refresh(): void {
    const open = this.state.view === "check" ? this.program : undefined;
    for (const { stepper } of Object.values(this.programs).filter((program) => program !== open)) stepper.close();
    open?.follow();
    this.examiner.run();
  }

  /** Takes an output's file, or any number of programs'. */
  private async receive(files: File[], encoding = this.state.encoding): Promise<void> {
    const [first, second] = files;
    if (!first) return;
    const { program } = this;
    const { puzzle, lang } = this.state;
    const isOutput = !second && !SOURCE_FILE.test(first.name);
    const texts: Submission[] = [];
    try {
      if (isOutput) this.examiner.admit(first.size);
      for (const file of files) {
        const bytes = await (isOutput ? file : file.slice(0, MAX_SOURCE)).arrayBuffer().catch(() => undefined);
        if (!bytes) return this.examiner.end({ error: this.state.say("unreadable", file.name) });
        texts.push({ name: file.name, text: decode(new Uint8Array(bytes), lang, encoding), bytes });
      }
    } catch (thrown) {
      return this.examiner.fail(thrown);
    }
    if (isOutput) this.desks[puzzle].box.set(texts[0]?.text || "\n");
    else program.receive(texts);
    if (!second) this.desks[puzzle].file = first;
  }

  private get desk(): Desk {
    return this.desks[this.state.puzzle];
  }

  /** The offer to read a file in the encoding that its verdict names. */
  private reread(): TemplateResult | typeof nothing {
    const { file, box } = this.desk;
    if (!file || !(this.state.draft.language || this.examiner.outcome.report?.reason === "unreadable")) return nothing;
    const offer = (name: string, encoding: string) =>
      button(this.state.say("readAs", name), () => this.receive([file], encoding));
    if (box.text[1] === "\0") return offer("UTF-16", "utf-16le");
    if (box.text[0] === "\0") return offer("UTF-16", "utf-16be");
    return box.text.includes("\ufffd") ? offer("GBK", "gbk") : nothing;
  }

  private clear(): void {
    const { text } = this.desk.box;
    this.desk.box.set("");
    if (text !== "") this.desk.cleared = text;
    this.host.redraw();
  }

  private clearButton(): TemplateResult {
    const { box, cleared } = this.desk;
    if (cleared === undefined) return button(this.state.say("clear"), () => this.clear());
    return button(this.state.say("undoClear"), () => box.set(cleared));
  }

  /** What stands in the verdict's place until there is a text. */
  private guide(): TemplateResult {
    const { state } = this;
    const tryExample = (): void => {
      try {
        this.desk.box.set(guarded(() => faultyExample(state.puzzle, this.examiner.pairs())));
      } catch (thrown) {
        this.examiner.fail(thrown);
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

  private box(): TemplateResult {
    const { state, program } = this;
    const { box } = this.desk;
    const { language } = state.draft;
    const editor = language === "C" && !box.isLong ? program.box() : undefined;
    const title = language ? speaker(state.lang)("yourProgram") : state.say("yourOutput");
    if (editor) return html`<b>${title}</b>${editor}`;
    const replayed = state.figure.client.snapshot?.screen?.caption.sourceLine ?? undefined;
    return html`
      <label for="output"><b>${title}</b></label>
      ${keyed(box, box.render("output", this.faultyLine, language ? undefined : replayed))}
    `;
  }

  private input(actions: PickerActions): TemplateResult {
    const { state, program } = this;
    const { language, problem, isKept } = state.draft;
    const chosen = (event: Event): void => {
      const input = event.target as HTMLInputElement;
      void this.receive([...(input.files ?? [])]);
      input.value = "";
    };
    const setsOwnTask = !problem && !language;
    return html`
      ${this.box()}
      <div class="bar">
        ${language === "C" ? program.runButton() : nothing}
        <label class="file"><input type="file" multiple @change=${chosen} />${state.say("chooseFile")}</label>
        ${setsOwnTask ? formatChoice(state, actions) : nothing}
        ${this.clearButton()}
      </div>
      <p class="note">
        ${language === "C" ? program.note() : state.say(this.desk.box.isLong ? "excerpt" : "privacy")}
        ${isKept ? nothing : state.say("notKept")}
      </p>
      ${state.puzzle === "knight" && setsOwnTask ? oneRouteChoice(state) : nothing}
    `;
  }

  private result(): TemplateResult {
    const { state, program } = this;
    const { progress } = this.examiner;
    const { report, checksFormat = false, error } = this.examiner.outcome;
    const isOutput = !state.draft.language;
    // Only a count's figure has numbers of its own.
    const showsTable = state.isReplaying && Boolean(state.figure.client.snapshot?.screen?.caption.facts.length);
    const checking = html`<progress aria-label=${state.say("checking")} .value=${progress}></progress>`;
    return html`
      <div class="result">
        ${progress === undefined ? nothing : checking}
        ${error ? html`<p class="alert" role="alert">${error}</p>` : nothing}
        <div role="status">${report && isOutput ? verdictOf(state, report, checksFormat) : nothing}</div>
        ${program.result()}
        ${this.reread()}
        ${program.classroom()}
        ${showsTable ? html`<p class="note">${state.say("rightTable")}</p>` : nothing}
        ${this.desk.box.text === "" && !program.bench.classroom ? this.guide() : nothing}
      </div>
    `;
  }

  render(): TemplateResult {
    const { state, host } = this;
    const drop = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      // The editor would put a file's text in at the pointer.
      event.stopPropagation();
      if (event.type === "drop") void this.receive([...event.dataTransfer.files]);
    };
    const key = (event: KeyboardEvent): void => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.program.run();
    };
    this.wasWriting = document.activeElement?.closest("#output, .cm-editor") != null;
    if (this.wantsKit) {
      this.wantsKit = false;
      // Without it the plain box serves, and Run says what is missing.
      this.laboratory.download.loadKit().then(host.redraw, () => {});
    }
    const actions: PickerActions = {
      choose(changes) {
        state.draft.choose(changes);
        host.chosen();
      },
      reset: () => host.navigate(() => state.resetHeld()),
      fail: (thrown) => this.examiner.fail(thrown),
    };
    const stepping = this.program.stepping();
    if (stepping) return stepping;
    const canCheck = state.draft.choices.choice !== NAMESAKE;
    return html`
      <section class="checker" @dragover=${drop} @drop=${{ handleEvent: drop, capture: true }} @keydown=${key}>
        ${problemPicker(state, actions)}
        ${canCheck ? this.input(actions) : nothing}
      </section>
      ${canCheck ? this.result() : nothing}
    `;
  }

  rendered(): void {
    for (const { box } of Object.values(this.desks)) box.rendered();
    if (this.state.view !== "check") return;
    this.program.rendered();
    if (this.isStepping || !this.wasWriting || document.activeElement !== document.body) return;
    const plain = document.getElementById("output");
    if (plain) plain.focus({ preventScroll: true });
    else this.program.focus();
  }
}
