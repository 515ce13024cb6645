// The lab while a program is written and run: the problem, the editor, its input, and Run.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Statement, TextField } from "../../../build/qipan_lab.js";
import { button, icon, typed } from "../../element/widgets.ts";
import { problemOption, problemOptions } from "../../page/problem-options.ts";
import { IN_WECHAT, save } from "../../page/share/save.ts";
import type { TextName } from "../files.ts";
import { classTable } from "./class.ts";
import type { Context } from "./context.ts";
import { chosen, field } from "./field.ts";
import { interruption, progress } from "./progress.ts";
import { results } from "./results.ts";

const NO_PROBLEM = "none";

function head({ snapshot, look, words, send, files }: Context, statement?: Statement): TemplateResult {
  const { problem, problems, source, file, pasted } = snapshot;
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
        ${problemOption(NO_PROBLEM, words("noProblem"), problem ?? NO_PROBLEM)}
        ${problemOptions(problems, look.puzzle, problem ?? NO_PROBLEM)}
      </select>
      <div class="quiet" ?hidden=${pasted !== null}>
        <label class="file" title=${words("openHint")}>
          <input type="file" name="programs" multiple @change=${chosen((all) => void files.takePrograms(all))} />${words("open")}
        </label>
        ${IN_WECHAT ? nothing : html`<button title=${words("saveHint")} ?disabled=${source === ""} @click=${saveFile}>${words("save")}</button>`}
        <button ?disabled=${source === ""} @click=${() => send("clear")}>${words("clear")}</button>
      </div>
      ${statement?.puzzle === null ? html`<div class="quiet">${button(words(pasted ? "checkProgram" : "checkPasted"), () => send({ checkOutput: !pasted }))}</div>` : nothing}
    </div>
  `;
}

/** Whose program the editor has, where it is not the reader's; and any other that is on offer. */
function banner({ snapshot, words, send, files }: Context): TemplateResult {
  const { openRow, file } = snapshot;
  const offer = snapshot.pasted ? null : snapshot.offer;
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

function terms({ words, host }: Context, statement: Statement): TemplateResult {
  const { name, story, input, output, limits, sample, sampleOutput } = statement;
  return html`
    <div class="picker">
      <b>${words("statement")}</b>
      <p class="story">${story}</p>
      <dl class="terms">
        <dt>${words("input")}</dt><dd>${input}</dd>
        <dt>${words("output")}</dt><dd>${output}</dd>
        <dt>${words("limits")}</dt><dd>${limits}</dd>
        ${sampleOutput === null ? nothing : html`<dt>${words("sample")}</dt><dd class="sample"><pre>${sample}</pre>→<pre>${sampleOutput}</pre></dd>`}
      </dl>
      ${host.homework(name)}
    </div>
  `;
}

function badInput({ snapshot, say }: Context): TemplateResult | typeof nothing {
  const bad = snapshot.results?.badInput;
  return bad ? html`<p class="alert" role="alert">${say(bad)}</p>` : nothing;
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

function onPasted(context: Context, statement: Statement): TemplateResult {
  const { snapshot, words } = context;
  return html`
    ${badInput(context)}
    ${results(context)}
    ${snapshot.results ? nothing : html`<p class="guide">${words("guidePasted")}</p>`}
    ${terms(context, statement)}
  `;
}

function onProblem(context: Context, statement: Statement): TemplateResult {
  const { snapshot, words, send } = context;
  const { sample } = statement;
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
  return html`
    ${interruption(context)}
    ${results(context)}
    ${classTable(context)}
    ${isIdle ? html`<p class="guide">${words("guideProblem")}</p>` : nothing}
    ${sample === "" ? nothing : otherInput}
    ${badInput(context)}
    ${terms(context, statement)}
  `;
}

function side(context: Context, statement?: Statement): TemplateResult {
  const { snapshot, look, words, host } = context;
  return html`
    <div class="side">
      ${statement ? (snapshot.pasted ? onPasted : onProblem)(context, statement) : withoutProblem(context)}
      <div class="quiet foot">
        ${look.puzzle ? button(words("checkOutput"), () => host.checkOutput()) : nothing}
        ${host.forgetButton()}
      </div>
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
    const all = [...event.dataTransfer.files];
    const name = (event.target as Element).closest(".field")?.querySelector("textarea")?.name;
    if (event.type !== "drop" || !all[0]) return;
    void (name ? files.takeText(all[0], name as TextName) : files.takePrograms(all));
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
