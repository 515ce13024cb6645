// The Check tab while it checks an output, as a text or in a file. A program that is put there goes to the lab.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { faultyExample, type Puzzle } from "../../build/qipan.js";
import { decode } from "../decode.ts";
import { chosenFiles, droppedFiles, hasFolder } from "../dropped.ts";
import { button } from "../element/widgets.ts";
import { likelyEncoding } from "../encodings.ts";
import { guarded } from "../engine.ts";
import type { Lab } from "../lab/api.ts";
import { Examiner } from "./examiner.ts";
import { type LabTab, SOURCE_FILE } from "./lab-tab.ts";
import { formatChoice, oneRouteChoice, type PickerActions, problemPicker } from "./problem-picker.ts";
import type { State } from "./state.ts";
import { TextBox } from "./text-box.ts";
import { verdictOf } from "./verdict.ts";

/** What a terminal would run each other language with. */
const COMMANDS = { Python: "python main.py", Java: "java Main.java", Pascal: "./main" };

/** What the panel asks of the page. */
interface Host {
  redraw(): void;
  /** Makes a change that Back can undo; or one that rewrites the address. */
  navigate(change: () => void): void;
  rewrite(change: () => void): void;
  forgetButton(): TemplateResult;
}

/** One puzzle's text, and what lasts only until that is edited. */
interface Pasted {
  box: TextBox;
  /** The file that the text was read from, which can be read another way. */
  file?: File;
  /** The text before Clear. */
  cleared?: string;
}

export class CheckPanel {
  private pasted: Record<Puzzle, Pasted>;
  readonly examiner: Examiner;
  /** What was last asked of the lab, for where that could not be loaded. */
  private retry?: () => void;

  constructor(
    private readonly state: State,
    private readonly labTab: LabTab,
    private readonly host: Host,
  ) {
    this.pasted = this.createBoxes();
    this.examiner = new Examiner(state, host.redraw, () => {
      this.own.box.reveal(this.faultyLine);
      host.redraw();
    });
  }

  private createBoxes(): Record<Puzzle, Pasted> {
    const create = (puzzle: Puzzle): Pasted => {
      const draft = this.state.drafts[puzzle];
      const edited = (text: string): void => {
        this.pasted[puzzle] = { box };
        draft.write(text);
        this.refresh();
      };
      const box = new TextBox(draft.text, edited, this.host.redraw);
      return { box };
    };
    return { stones: create("stones"), knight: create("knight") };
  }

  private get own(): Pasted {
    return this.pasted[this.state.puzzle];
  }

  private get faultyLine(): number | undefined {
    return this.examiner.outcome.report?.line ?? undefined;
  }

  /** Judges the text against the problem as it now stands; or has the lab take it, if it is a program. */
  refresh(): void {
    this.examiner.run();
    if (this.state.view !== "check" || this.state.draft.language !== "C") return;
    if (this.labTab.lab) this.handOver(this.labTab.lab);
    else this.labTab.loadOnce();
  }

  /** Moves each program that is in a box to the lab's draft for its problem. The caret goes with it. */
  handOver(lab: Lab): void {
    const drafts = Object.values(this.state.drafts).filter(({ language }) => language === "C");
    const focused = document.activeElement;
    const caret =
      focused instanceof HTMLTextAreaElement &&
      focused.id === "output" &&
      ([focused.selectionStart, focused.selectionEnd] as const);
    for (const draft of drafts) {
      lab.send({ adopt: { problem: draft.problem ?? null, text: draft.text } });
      draft.write("");
      draft.choose({ shows: "program" });
    }
    if (drafts.length > 0) this.pasted = this.createBoxes();
    this.host.rewrite(() => {});
    if (caret && this.state.showsLab) lab.focus(...caret);
  }

  /** Turns the tab to the lab, once that has loaded, and gives it something to do. */
  private async useLab(use: (lab: Lab) => unknown): Promise<void> {
    const { state } = this;
    this.retry = () => void this.useLab(use);
    const lab = await this.labTab.load();
    if (!lab || state.view !== "check") return;
    this.host.rewrite(() => state.draft.choose({ shows: "program" }));
    use(lab);
  }

  /** Goes to a problem that only the lab has. An output that was pasted before any problem was chosen goes along. */
  private async openLab(problem: string): Promise<void> {
    const { state } = this;
    const { text, language, choices } = state.draft;
    const output = choices.choice === "" && !language ? text : "";
    this.host.navigate(() => state.chooseLab(problem));
    const lab = await this.labTab.load();
    if (lab?.place.problem === problem && output.trim() !== "") lab.send({ typeOutput: output });
  }

  /** Turns the tab to an output, perhaps with one to check. */
  showOutput(output?: string | File): void {
    this.host.rewrite(() => this.state.draft.choose({ shows: "" }));
    if (typeof output === "string") this.own.box.set(output);
    else if (output) void this.receive([output]);
    document.getElementById("output")?.focus({ preventScroll: true });
  }

  forget(): void {
    for (const draft of Object.values(this.state.drafts)) draft.forget();
    this.pasted = this.createBoxes();
  }

  /** Takes an output's file, or any number of programs'. */
  private async receive(files: File[], encoding = this.state.encoding): Promise<void> {
    const [file, second] = files;
    if (!file) return;
    if (second || SOURCE_FILE.test(file.name)) return this.useLab((lab) => lab.receive(chosenFiles(files)));
    const { puzzle, lang } = this.state;
    try {
      this.examiner.admit(file.size);
      const bytes = await file.arrayBuffer().catch(() => undefined);
      if (!bytes) return this.examiner.end({ error: this.state.say("unreadable", file.name) });
      this.pasted[puzzle].box.set(decode(new Uint8Array(bytes), lang, encoding) || "\n");
      this.pasted[puzzle].file = file;
      this.host.redraw();
    } catch (thrown) {
      this.examiner.fail(thrown);
    }
  }

  /** The offer to read a file in the encoding that its verdict names. */
  private reread(): TemplateResult | typeof nothing {
    const { file, box } = this.own;
    const encoding = this.examiner.outcome.report?.reason === "unreadable" && likelyEncoding(box.text);
    if (!file || !encoding) return nothing;
    return button(this.state.say("readAs", encoding.name), () => this.receive([file], encoding.label));
  }

  private clearButton(): TemplateResult {
    const { box, cleared } = this.own;
    const clear = (): void => {
      const { text } = box;
      box.set("");
      if (text !== "") this.own.cleared = text;
      this.host.redraw();
    };
    if (cleared === undefined) return button(this.state.say("clear"), clear);
    return button(this.state.say("undoClear"), () => box.set(cleared));
  }

  /** What stands in the verdict's place until there is a text. */
  private guide(): TemplateResult {
    const { state } = this;
    const tryExample = (): void => {
      try {
        this.own.box.set(guarded(() => faultyExample(state.puzzle, this.examiner.pairs())));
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

  private run(): void {
    if (this.state.draft.language === "C") void this.useLab((lab) => lab.send("run"));
  }

  /** None while the lab loads, since its arrival would take the button from under a press. */
  private runButton(): TemplateResult {
    const { state } = this;
    if (!this.labTab.hasFailed) return html`<span class="note" role="status">${state.say("labOpening")}</span>`;
    return html`<button class="primary" @click=${() => this.run()}>${state.say("run")}</button>`;
  }

  private input(actions: PickerActions): TemplateResult {
    const { state } = this;
    const { language, problem, isKept } = state.draft;
    const { box } = this.own;
    const chosen = (event: Event): void => {
      const input = event.target as HTMLInputElement;
      void this.receive([...(input.files ?? [])]);
      input.value = "";
    };
    const setsOwnTask = !problem && !language;
    const replayed = state.figure.client.snapshot?.screen?.caption.sourceLine ?? undefined;
    return html`
      <label for="output"><b>${state.say(language ? "yourProgram" : "yourOutput")}</b></label>
      ${keyed(box, box.render("output", this.faultyLine, language ? undefined : replayed))}
      <div class="bar">
        ${language === "C" ? this.runButton() : nothing}
        <label class="file"><input type="file" name="programs" multiple @change=${chosen} />${state.say("chooseFile")}</label>
        ${setsOwnTask ? formatChoice(state, actions) : nothing}
        ${this.clearButton()}
      </div>
      <p class="note">${state.say(box.isLong ? "excerpt" : "privacy")} ${isKept ? nothing : state.say("notKept")}</p>
      ${state.puzzle === "knight" && setsOwnTask ? oneRouteChoice(state) : nothing}
      <div class="quiet">
        ${language === "C" ? nothing : button(state.say("checkProgram"), () => void this.useLab(() => {}))}
        ${this.host.forgetButton()}
      </div>
    `;
  }

  private otherLanguage(): TemplateResult | typeof nothing {
    const { language, problem = "PROBLEM" } = this.state.draft;
    if (!language || language === "C") return nothing;
    return html`
      <div class="guide" role="status">
        <p>${this.state.say("notC", language)}</p>
        <code>qipan judge ${problem} -- ${COMMANDS[language]}</code>
      </div>
    `;
  }

  private result(): TemplateResult {
    const { state } = this;
    const { progress } = this.examiner;
    const { report, checksFormat = false, error } = this.examiner.outcome;
    // Only a count's figure has numbers of its own.
    const showsTable = state.isReplaying && Boolean(state.figure.client.snapshot?.screen?.caption.facts.length);
    const checking = html`<progress aria-label=${state.say("checking")} .value=${progress}></progress>`;
    return html`
      <div class="result">
        ${progress === undefined ? nothing : checking}
        ${error ? html`<p class="alert" role="alert">${error}</p>` : nothing}
        <div role="status">${report ? verdictOf(state, report, checksFormat) : nothing}</div>
        ${this.retry && !report ? this.labTab.failure(this.retry) : nothing}
        ${this.otherLanguage()}
        ${this.reread()}
        ${showsTable ? html`<p class="note">${state.say("rightTable")}</p>` : nothing}
        ${this.own.box.text === "" ? this.guide() : nothing}
      </div>
    `;
  }

  render(): TemplateResult {
    const { state, host } = this;
    const drop = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type !== "drop") return;
      const inFolders = hasFolder(event.dataTransfer) && droppedFiles(event.dataTransfer);
      void (inFolders ? this.useLab((lab) => lab.receive(inFolders)) : this.receive([...event.dataTransfer.files]));
    };
    const key = (event: KeyboardEvent): void => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.run();
    };
    const actions: PickerActions = {
      choose: (changes) => host.rewrite(() => state.draft.choose(changes)),
      openLab: (problem) => void this.openLab(problem),
      reset: () => host.navigate(() => state.resetHeld()),
      fail: (thrown) => this.examiner.fail(thrown),
    };
    return html`
      <section class="checker" @dragover=${drop} @drop=${drop} @keydown=${key}>
        ${problemPicker(state, actions)}
        ${this.input(actions)}
      </section>
      ${this.result()}
    `;
  }

  rendered(): void {
    for (const { box } of Object.values(this.pasted)) box.rendered();
  }
}
