// The lab while a program is written and run: the problem, the editor, its input, and Run.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Statement, TextField } from "../../../build/qipan_lab.js";
import { button, icon, typed } from "../../element/widgets.ts";
import { IN_WECHAT, save } from "../../page/share/save.ts";
import { classTable } from "./class.ts";
import type { Context } from "./context.ts";
import { interruption, progress } from "./progress.ts";
import { results } from "./results.ts";

const NO_PROBLEM = "none";

/** A listener that passes a file field's files on, and empties it, so that the same can be chosen again. */
function chosen(take: (files: File[]) => void): (event: Event) => void {
  return (event) => {
    const field = event.target as HTMLInputElement;
    take([...(field.files ?? [])]);
    field.value = "";
  };
}

function head({ snapshot, look, words, send, files }: Context): TemplateResult {
  const { problem, problems, source, file } = snapshot;
  const offered = problems.filter(({ puzzle }) => puzzle === (look.puzzle ?? puzzle));
  const option = ({ name, title }: { name: string; title: string }) => html`
    <option value=${name} .selected=${live(name === (problem ?? NO_PROBLEM))}>${title}</option>
  `;
  const choose = (name: string): void =>
    send(
      name === NO_PROBLEM ? { chooseProblem: null } : look.puzzle ? { assignProblem: name } : { chooseProblem: name },
    );
  // Without a byte-order mark, a Chinese Windows would read the Chinese in it as GBK.
  const marked = /[^\0-\x7f]/.test(source) ? `\ufeff${source}` : source;
  const saveFile = (): void => save(new Blob([marked], { type: "text/plain" }), file || `${problem ?? "program"}.cpp`);
  return html`
    <div class="head">
      <select id="problem" name="problem" aria-label=${words("problem")} @change=${typed(choose)}>
        ${[{ name: NO_PROBLEM, title: words("noProblem") }, ...offered].map(option)}
      </select>
      <div class="quiet">
        <label class="file" title=${words("openHint")}>
          <input type="file" name="programs" multiple @change=${chosen((all) => void files.takePrograms(all))} />${words("open")}
        </label>
        ${IN_WECHAT ? nothing : html`<button title=${words("saveHint")} ?disabled=${source === ""} @click=${saveFile}>${words("save")}</button>`}
        <button ?disabled=${source === ""} @click=${() => send("clear")}>${words("clear")}</button>
      </div>
    </div>
  `;
}

/** Whose program the editor has, where it is not the reader's; and any other that is on offer. */
function banner({ snapshot: { openRow, file, offer }, words, send, files }: Context): TemplateResult {
  const { error, rereading } = files;
  const takeOffer = (): void => send("takeOffer");
  const notice = (text: string, action: TemplateResult) =>
    html`<div class="notice"><p role="status">${text}</p>${action}</div>`;
  return html`
    <div class="banner">
      ${
        openRow
          ? notice(
              words(file ? "viewing" : "viewingEdited", openRow[1]),
              button(words("backToOwn"), () => send({ openRow: null })),
            )
          : nothing
      }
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

function field(
  { words, send, files }: Context,
  name: "input" | "expected",
  { text, wholeBytes }: TextField,
): TemplateResult {
  const command = name === "input" ? "typeInput" : "typeExpected";
  const write = (value: string): void => send(name === "input" ? { typeInput: value } : { typeExpected: value });
  const excerpt = () => html`
    <p class="note">${words("excerpt", Math.round((wholeBytes ?? 0) / 1000).toLocaleString("en"))} ${button(words("remove"), () => write(""))}</p>
  `;
  return html`
    <div class="field">
      <label for="lab-${name}">${words(name)}</label>
      <label class="file">
        <input type="file" aria-label=${words("fileFor", words(name))} @change=${chosen(([file]) => file && void files.takeText(file, command))} />${words("fromFile")}
      </label>
      <textarea
        id="lab-${name}"
        name=${name}
        rows="4"
        wrap="off"
        spellcheck="false"
        autocapitalize="off"
        placeholder=${words(`${name}Hint`)}
        ?readonly=${wholeBytes !== null}
        .value=${live(text.replace(/\r\n?/g, "\n"))}
        @input=${typed(write)}
      ></textarea>
      ${wholeBytes === null ? nothing : excerpt()}
    </div>
  `;
}

function withoutProblem(context: Context): TemplateResult {
  const { snapshot, words } = context;
  const guide = (["guideWrite", "guideSee", "guideStep"] as const).map((word) => html`<li>${words(word)}</li>`);
  return html`
    <div class="fields">${field(context, "input", snapshot.input)}${field(context, "expected", snapshot.expected)}</div>
    ${interruption(context)}
    ${results(context)}
    ${snapshot.results || snapshot.class ? nothing : html`<div class="guide"><ol>${guide}</ol></div>`}
    ${classTable(context)}
  `;
}

function onProblem(context: Context, { name, input, output, limits, sample }: Statement): TemplateResult {
  const { snapshot, words, host, send } = context;
  const isIdle = !snapshot.results && !snapshot.class;
  const rows = sample.split("\n").length;
  const key = (event: KeyboardEvent): void => {
    // A field of one row looks like one that Enter submits.
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey || (rows === 1 && !event.shiftKey))) return;
    event.preventDefault();
    event.stopPropagation();
    send("runInput");
  };
  const otherInput = html`
    <div class="other-input">
      <label for="lab-input">${words("otherInput")}</label>
      <textarea
        id="lab-input"
        name="input"
        rows=${rows}
        placeholder=${sample}
        .value=${live(snapshot.input.text)}
        @input=${typed((typeInput) => send({ typeInput }))}
        @keydown=${key}
      ></textarea>
      ${button(words("runInput"), () => send("runInput"))}
    </div>
  `;
  const bad = snapshot.results?.badInput;
  return html`
    ${interruption(context)}
    ${results(context)}
    ${classTable(context)}
    ${isIdle ? html`<p class="guide">${words("guideProblem")}</p>` : nothing}
    ${sample === "" ? nothing : otherInput}
    ${bad ? html`<p class="alert" role="alert">${context.say(bad)}</p>` : nothing}
    <div class="picker">
      <b>${words("statement")}</b>
      <dl class="terms">
        <dt>${words("input")}</dt><dd>${input}</dd>
        <dt>${words("output")}</dt><dd>${output}</dd>
        <dt>${words("limits")}</dt><dd>${limits}</dd>
      </dl>
      ${host.homework(name)}
    </div>
  `;
}

function side(context: Context): TemplateResult {
  const { snapshot, look, words, host } = context;
  const statement = snapshot.problems.find(({ name }) => name === snapshot.problem);
  return html`
    <div class="side">
      ${statement ? onProblem(context, statement) : withoutProblem(context)}
      <div class="quiet foot">
        ${look.puzzle ? button(words("checkOutput"), () => host.checkOutput()) : nothing}
        ${host.forgetButton()}
      </div>
    </div>
  `;
}

/** The editor keeps its place in it, whether or not there are `steps` round that. */
export function labView(context: Context, steps?: { before: TemplateResult; after: TemplateResult }): TemplateResult {
  const { files, send, editor, choices } = context;
  const drop = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    // The editor would put a file's text in at the pointer.
    event.stopPropagation();
    const all = [...event.dataTransfer.files];
    const name = (event.target as Element).closest(".field")?.querySelector("textarea")?.name;
    if (event.type !== "drop" || !all[0]) return;
    void (name ? files.takeText(all[0], name === "input" ? "typeInput" : "typeExpected") : files.takePrograms(all));
  };
  const key = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !steps) send("run");
  };
  return html`
    <div class="lab ${steps ? `steps shows-${choices.pane}` : "writing"}" @dragover=${drop} @drop=${{ handleEvent: drop, capture: true }} @keydown=${key}>
      ${steps?.before ?? html`${head(context)}${banner(context)}`}
      <div class="source">${editor}</div>
      ${steps?.after ?? html`${runBar(context)}${side(context)}`}
    </div>
  `;
}
