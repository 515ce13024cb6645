// The part of the Check tab that is for programs: the editor, Run, and how the work is going.

import { html, nothing, type TemplateResult } from "lit";
import { statements } from "../../../build/qipan.js";
import { decode } from "../../decode.ts";
import { button } from "../../element/widgets.ts";
import { guarded } from "../../engine.ts";
import type { Laboratory } from "../../lab/laboratory.ts";
import type { Editor } from "../../lab/protocol.ts";
import type { Draft } from "../draft.ts";
import type { State } from "../state.ts";
import { Stepper } from "../stepper/stepper.ts";
import { StepperView } from "../stepper/view.ts";
import { stepperWords } from "../stepper/wording.ts";
import { Bench, type Run, type Submission } from "./bench.ts";
import { classTable } from "./classroom.ts";
import { programResult, speaker } from "./result.ts";

/** What a terminal would run each other language with. */
const COMMANDS = { Python: "python main.py", Java: "java Main.java", Pascal: "./main" };

/** Where the tab is one column, what comes of a press can be below the screen. */
function reveal(selector: string): void {
  if (matchMedia("(max-width: 859px)").matches) document.querySelector(selector)?.scrollIntoView({ block: "nearest" });
}

interface Host {
  /** Puts a text in the tab's box. */
  write(text: string): void;
  /** Empties the box, in a way that can be undone. */
  clear(): void;
  changed(): void;
}

export class ProgramDesk {
  readonly bench: Bench;
  readonly stepper: Stepper;
  private readonly stepperView: StepperView;
  private editor?: Editor;
  private wasStepping = false;
  /** The file that the text came from, whose ending tells C from C++. */
  private name = "";
  /** Whether Run was pressed before a problem was chosen. */
  private awaitsProblem = false;
  /** The last run whose verdict has been brought into view. */
  private revealed?: Run;

  constructor(
    private readonly state: State,
    private readonly draft: Draft,
    private readonly laboratory: Laboratory,
    private readonly host: Host,
  ) {
    this.bench = new Bench(laboratory, host.changed);
    this.stepper = new Stepper(this.bench, () => state.figureOf(draft.puzzle).client, host.changed);
    this.stepperView = new StepperView(this.stepper, () => this.edit(), host.changed);
  }

  /** Drops what was found of another text or problem, and starts what was waiting for a problem. */
  follow(): void {
    const { bench, draft } = this;
    const { job } = bench.run ?? {};
    if (draft.language !== "C") this.name = "";
    if (job && (job.text !== draft.text || job.problem !== draft.problem)) {
      this.stepper.close();
      bench.forget();
    }
    if (!draft.problem) return;
    if (bench.classroom && bench.classroom.problem !== draft.problem) this.judgeClass(draft.problem);
    else if (this.awaitsProblem) this.run();
    this.awaitsProblem = false;
  }

  run(): void {
    const { problem, text, language } = this.draft;
    if (language !== "C") return;
    this.awaitsProblem = !problem;
    this.stepper.close();
    if (problem) this.bench.judge(problem, { name: this.name, text });
    else this.host.changed();
  }

  private judgeClass(problem: string): void {
    const [first, second] = this.bench.classroom?.rows ?? [];
    this.bench.judgeClass(problem, !second && first?.text === this.draft.text ? first : undefined);
  }

  /** Judges files. One alone opens in the editor too. */
  receive(submissions: Submission[]): void {
    this.bench.seat();
    if (submissions.length === 1 && submissions[0]) this.show(submissions[0]);
    else this.bench.forget();
    this.bench.seat(submissions);
    this.follow();
    this.host.changed();
  }

  private show({ name, text }: Submission): void {
    this.host.write(text);
    this.name = name;
    this.bench.mark();
  }

  /** Opens the run on the input that is shown; or where all are right, on the problem's sample. */
  private stepThrough(): void {
    const { puzzle, problem } = this.draft;
    const sample = guarded(() => statements(puzzle, "en")).find(({ name }) => name === problem)?.sample;
    this.stepper.open(this.bench.shown?.input ?? sample ?? "");
  }

  private edit(): void {
    this.stepper.close();
    this.host.changed();
    this.editor?.focus(false);
  }

  /** All of the tab but the figure, while a run is stepped through. */
  stepping(): TemplateResult | undefined {
    const { stepper, laboratory } = this;
    const editor = this.box();
    const progress = stepper.progress || laboratory.waitsFor ? this.progress() : nothing;
    const trial = this.bench.run?.trials.get(stepper.input ?? "");
    return stepper.stop && this.stepperView.render(stepper.stop, { lang: this.state.lang, trial, editor, progress });
  }

  /** The editor, where it has loaded. */
  box(): HTMLElement | undefined {
    const { kit } = this.laboratory.download;
    this.editor ??= kit?.createEditor({
      edited: (text) => this.host.write(text),
      picked: (sourceLine) => this.stepper.go({ sourceLine }),
    });
    return this.editor?.dom;
  }

  focus(): void {
    this.editor?.focus(true);
  }

  get faultyLine(): number | undefined {
    const { stop, input = "" } = this.stepper;
    return (stop ? this.bench.run?.trials.get(input) : this.bench.shown)?.sourceLine ?? undefined;
  }

  /** Once the editor is in the page, where it can scroll. */
  rendered(): void {
    const { lang, figure } = this.state;
    const { stop } = this.stepper;
    const label = stop ? stepperWords(lang)("source") : speaker(lang)("yourProgram");
    if (this.draft.language === "C")
      this.editor?.show(this.draft.text, label, { faulty: this.faultyLine, lit: stop?.line });
    this.stepperView.rendered();
    if (stop && !this.wasStepping) {
      scrollTo({ top: 0 });
      void figure.updateComplete.then(() => {
        figure.focus({ preventScroll: true });
        reveal(".source .cm-editor");
      });
    }
    this.wasStepping = stop !== undefined;
    const { run } = this.bench;
    if (!run?.judgement || run === this.revealed) return;
    this.revealed = run;
    reveal(".result .verdict");
  }

  runButton(): TemplateResult {
    return html`<button class="primary" @click=${() => this.run()}>${speaker(this.state.lang)("run")}</button>`;
  }

  note(): string {
    const words = speaker(this.state.lang);
    const { kit, share } = this.laboratory.download;
    return `${words("runKeys")} ${kit && share < 1 ? words("firstRun", this.megabytes) : ""}`;
  }

  private get megabytes(): number {
    return Math.ceil((this.laboratory.download.kit?.bytes ?? 0) / 1e6);
  }

  private progress(): TemplateResult {
    const { bench, laboratory } = this;
    const words = speaker(this.state.lang);
    const { progress } = this.stepper;
    const rows = bench.classroom?.rows ?? [];
    const judged = rows.filter(({ judgement }) => judgement).length;
    const stage = (): [label: string, share?: number] => {
      if (laboratory.waitsFor === "download") return [words("download", this.megabytes), laboratory.download.share];
      if (laboratory.waitsFor === "start") return [words("start")];
      if (progress)
        return [
          words("reached", progress.reached.toLocaleString("en")),
          progress.goal && progress.reached / progress.goal,
        ];
      if (bench.judgesClass && rows.length > 1)
        return [words("judgingClass", Math.min(judged + 1, rows.length), rows.length), judged / rows.length];
      return [words(bench.run?.overture ? "running" : "compiling")];
    };
    const [label, share] = stage();
    return html`
      <div class="working">
        <label>${label}<progress value=${share ?? nothing}></progress></label>
        ${button(words(laboratory.waitsFor ? "cancel" : "stop"), () => bench.stop())}
      </div>
    `;
  }

  private trouble(): TemplateResult | typeof nothing {
    const { trouble, classroom } = this.bench;
    const words = speaker(this.state.lang);
    if (!this.draft.problem && (this.awaitsProblem || classroom))
      return html`<p class="alert" role="alert">${words("needsProblem")}</p>`;
    if (!trouble) return nothing;
    const giveUp = (): void => {
      this.bench.trouble = undefined;
      this.bench.seat();
      this.host.clear();
    };
    return html`
      <div class="alert trouble">
        <p role="alert">${words(trouble.word)}</p>
        ${button(words("retry"), trouble.retry)}${button(words("checkOutput"), giveUp)}
      </div>
    `;
  }

  private otherLanguage(): TemplateResult | typeof nothing {
    const { language, problem = "PROBLEM" } = this.draft;
    if (!language || language === "C") return nothing;
    return html`
      <div class="guide" role="status">
        <p>${speaker(this.state.lang)("otherLanguage", language)}</p>
        <code>qipan judge ${problem} -- ${COMMANDS[language]}</code>
      </div>
    `;
  }

  result(): TemplateResult {
    return html`
      ${this.bench.isBusy ? this.progress() : nothing}
      ${this.trouble()}
      ${this.otherLanguage()}
      ${this.stepper.isEmpty ? html`<p class="alert" role="alert">${speaker(this.state.lang)("noSteps")}</p>` : nothing}
      ${programResult(this.bench, this.state.lang, () => this.stepThrough())}
    `;
  }

  /** Reads as GBK those of the class's files that are not UTF-8, if there are any. */
  private rereading(rows: Submission[]): (() => void) | undefined {
    const garbled = ({ text, bytes }: Submission) => (text.includes("\ufffd") ? bytes : undefined);
    const again = (row: Submission): Submission => {
      const bytes = garbled(row);
      return { name: row.name, text: bytes ? decode(new Uint8Array(bytes), this.state.lang, "gbk") : row.text };
    };
    return rows.length > 1 && rows.some(garbled) ? () => this.receive(rows.map(again)) : undefined;
  }

  classroom(): TemplateResult | typeof nothing {
    const { bench } = this;
    const { problem } = this.draft;
    if (!bench.classroom) return nothing;
    return classTable(bench.classroom, this.state.lang, {
      open: (submission) => {
        this.show(submission);
        this.run();
        document.querySelector(".checker")?.scrollIntoView({ block: "start" });
      },
      goOn:
        problem && !bench.isBusy && !bench.trouble && !bench.classroom.tables
          ? () => this.judgeClass(problem)
          : undefined,
      reread: this.rereading(bench.classroom.rows),
      close: () => {
        bench.seat();
        this.host.changed();
      },
    });
  }
}
