// "Check my output": takes a text or a file, and shows the verdict.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { faultyExample, type Puzzle } from "../../build/qipan.js";
import { decode } from "../decode.ts";
import { button } from "../element/widgets.ts";
import { guarded } from "../engine.ts";
import { NAMESAKE } from "./draft.ts";
import { Examiner } from "./examiner.ts";
import { formatChoice, oneRouteChoice, type PickerActions, problemPicker } from "./problem-picker.ts";
import type { State } from "./state.ts";
import { TextBox } from "./text-box.ts";
import { verdictOf } from "./verdict.ts";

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
  readonly examiner: Examiner;

  constructor(
    private readonly state: State,
    private readonly host: Host,
  ) {
    this.desks = { stones: this.createDesk("stones"), knight: this.createDesk("knight") };
    this.examiner = new Examiner(state, host.redraw, () => {
      this.desk.box.reveal(this.examiner.outcome.report?.line ?? undefined);
      host.redraw();
    });
  }

  private createDesk(puzzle: Puzzle): Desk {
    const draft = this.state.drafts[puzzle];
    const edited = (text: string): void => {
      this.desks[puzzle] = { box };
      draft.write(text);
      this.examiner.run();
    };
    const box = new TextBox(draft.text, edited, this.host.redraw);
    return { box };
  }

  private get desk(): Desk {
    return this.desks[this.state.puzzle];
  }

  private async read(file: File | undefined, encoding = this.state.encoding): Promise<void> {
    if (!file) return;
    const { puzzle, lang } = this.state;
    try {
      this.examiner.admit(file.size);
      const bytes = await file.arrayBuffer().catch(() => undefined);
      if (!bytes) return this.examiner.end({ error: this.state.say("unreadable", file.name) });
      this.desks[puzzle].box.set(decode(new Uint8Array(bytes), lang, encoding) || "\n");
      this.desks[puzzle].file = file;
    } catch (thrown) {
      this.examiner.fail(thrown);
    }
  }

  /** The offer to read a file in the encoding that its verdict names. */
  private reread(): TemplateResult | typeof nothing {
    const { file, box } = this.desk;
    if (!file || this.examiner.outcome.report?.reason !== "unreadable") return nothing;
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

  private output(actions: PickerActions): TemplateResult {
    const { state } = this;
    const { box } = this.desk;
    const { report } = this.examiner.outcome;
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
      ${state.puzzle === "knight" && !state.draft.problem ? oneRouteChoice(state) : nothing}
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
        ${this.reread()}
        ${showsTable ? html`<p class="note">${state.say("rightTable")}</p>` : nothing}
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
