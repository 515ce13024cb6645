// The lab while a program is written and run: the problem, the editor, its input, and Run.

import { html, nothing, type TemplateResult } from "lit";
import type { Statement, TextField } from "../../../build/qipan_lab.js";
import { droppedFiles } from "../../dropped.ts";
import { button, icon, typed } from "../../element/widgets.ts";
import { problemOption, problemOptions } from "../../page/problem-options.ts";
import { IN_WECHAT, saveSource } from "../../page/share/save.ts";
import type { TextName } from "../files.ts";
import { nextRow } from "./class.ts";
import type { Context } from "./context.ts";
import { field, picker } from "./field.ts";
import { progress } from "./progress.ts";
import { side } from "./side.ts";

const NO_PROBLEM = "none";

function head(context: Context, statement?: Statement): TemplateResult {
  const { snapshot, look, words, send, sendToTeacher } = context;
  const { problem, problems, source, file, pasted, ownTitle } = snapshot;
  const choose = (name: string): void =>
    send(
      name === NO_PROBLEM ? { chooseProblem: null } : look.puzzle ? { assignProblem: name } : { chooseProblem: name },
    );
  const saveFile = (): void => saveSource(source, file.split("/").pop() || `${problem ?? "program"}.cpp`);
  return html`
    <div class="head">
      <select id="problem" name="problem" aria-label=${words("problem")} @change=${typed(choose)}>
        ${problemOption(NO_PROBLEM, words("noProblem"), problem ?? NO_PROBLEM)}
        ${look.puzzle ? nothing : problemOption("own", ownTitle ? words("ownTitled", ownTitle) : words("own"), problem ?? NO_PROBLEM)}
        ${problemOptions(problems, look.puzzle, problem ?? NO_PROBLEM)}
      </select>
      <div class="quiet" ?hidden=${pasted !== null}>
        ${picker(context, words("open"), "programs", false, words("openHint"))}
        ${IN_WECHAT ? nothing : html`<button title=${words("saveHint")} ?disabled=${source === ""} @click=${saveFile}>${words("save")}</button>`}
        <button ?disabled=${source === ""} @click=${() => send("clear")}>${words("clear")}</button>
        <button ?disabled=${source === ""} @click=${sendToTeacher}>${words("send")}</button>
      </div>
      ${statement?.puzzle === null ? html`<div class="quiet">${button(words(pasted ? "checkProgram" : "checkPasted"), () => send({ checkOutput: !pasted }))}</div>` : nothing}
    </div>
  `;
}

const notice = (text: string, action: unknown) => html`<div class="notice"><p role="status">${text}</p>${action}</div>`;

/** Whose program the editor has, where it is not the reader's. */
function guestNotice(context: Context): TemplateResult | typeof nothing {
  const { snapshot, words, send } = context;
  const { guest, file } = snapshot;
  if (!guest) return nothing;
  const close = (): void => send("closeGuest");
  if ("sent" in guest) {
    const text = guest.sent === null ? words("viewingSent") : words("viewingSentStep", guest.sent.toLocaleString("en"));
    return notice(text, button(words("backToOwn"), close));
  }
  const next = nextRow(context);
  return notice(words(file ? "viewing" : "viewingEdited", guest.row[1]), [
    html`<button ?disabled=${next === undefined} @click=${() => next === undefined || send({ openRow: next })}>${words("nextRow")}</button>`,
    button(words("backToTable"), close),
  ]);
}

/** That; why files were not taken; and any other program that is on offer. */
function banner(context: Context): TemplateResult {
  const { snapshot, words, say, send, files } = context;
  const offer = snapshot.pasted ? null : snapshot.offer;
  const { rereading } = files;
  const fault = snapshot.refusal ?? snapshot.mismatch;
  const error = files.error ?? (fault && say(fault));
  const takeOffer = (): void => send("takeOffer");
  return html`
    <div class="banner">
      ${guestNotice(context)}
      ${error ? html`<p class="alert" role="alert">${error}</p>` : nothing}
      ${rereading ? notice(words("garbled", rereading.files), button(words("readAs", rereading.name), rereading.again)) : nothing}
      ${offer === "otherProblem" ? notice(words("ownDraft"), button(words(offer), takeOffer)) : nothing}
      ${offer && offer !== "otherProblem" ? html`<button class="offer" @click=${takeOffer}>${icon("undo")}${words(offer)}</button>` : nothing}
    </div>
  `;
}

function runBar(context: Context): TemplateResult {
  const { snapshot, words, send, download, isSaved } = context;
  const note = isSaved && snapshot.isKept ? (download.share < 1 ? "firstRun" : "privacy") : "notKept";
  return html`
    <div class="run-bar">
      <button class="primary" @click=${() => send("run")}>${icon("play")}${words("run")}</button>
      ${snapshot.stage ? progress(context) : html`<p class="note">${note === "privacy" ? html`<span class="for-keyboard">${words("runKeys")}</span>` : nothing}${words(note, download.megabytes)}</p>`}
    </div>
  `;
}

/** What stands in the editor's place while an output is checked. */
function pastedFields(context: Context, output: TextField, sample = ""): TemplateResult {
  const { snapshot, words, isSaved } = context;
  return html`
    <div class="pasted">
      ${field(context, "input", snapshot.input, words("suchAs", sample))}
      ${field(context, "pasted", output)}
      ${isSaved && snapshot.isKept ? nothing : html`<p class="note">${words("notKept")}</p>`}
    </div>
  `;
}

/** The editor keeps its place in it, whether or not there are `steps` round that. */
export function labView(context: Context, steps?: { before: TemplateResult; after: TemplateResult }): TemplateResult {
  const { snapshot, files, send, editor, choices } = context;
  const { pasted } = snapshot;
  const statement = snapshot.problems.find(({ name }) => name === snapshot.problem);
  const drop = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    // The editor would put a file's text in at the pointer.
    event.stopPropagation();
    if (event.type !== "drop") return;
    const [first] = event.dataTransfer.files;
    const name = (event.target as Element).closest(".field")?.querySelector("textarea")?.name;
    void (name && first ? files.takeText(first, name as TextName) : files.take(droppedFiles(event.dataTransfer)));
  };
  const key = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !steps && !pasted) send("run");
  };
  return html`
    <div class="lab ${steps ? `steps shows-${choices.pane}` : "writing"}" @dragover=${drop} @drop=${{ handleEvent: drop, capture: true }} @keydown=${key}>
      ${steps?.before ?? html`${head(context, statement)}${banner(context)}`}
      ${pasted ? pastedFields(context, pasted, statement?.sample) : nothing}
      <div class="source" ?hidden=${pasted !== null}>${editor}</div>
      ${steps?.after ?? html`${pasted ? nothing : runBar(context)}${side(context, statement)}`}
    </div>
  `;
}
