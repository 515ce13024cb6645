// What stands beside the editor: the input, the results, the class and the problem.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { OwnProblem, Statement } from "../../../build/qipan_lab.js";
import { button, typed } from "../../element/widgets.ts";
import { classTable } from "./class.ts";
import type { Context } from "./context.ts";
import { field, picker } from "./field.ts";
import { ownFaults, ownProblem } from "./own.ts";
import { interruption } from "./progress.ts";
import { results } from "./results.ts";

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

function onPasted(context: Context, statement: Statement): TemplateResult {
  const { snapshot, words } = context;
  return html`
    ${badInput(context)}
    ${results(context)}
    ${snapshot.results ? nothing : html`<p class="guide">${words("guidePasted")}</p>`}
    ${terms(context, statement)}
  `;
}

function otherInput({ snapshot, words, send }: Context, rows: number, hint: string): TemplateResult {
  const key = (event: KeyboardEvent): void => {
    // A field of one row looks like one that Enter submits.
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey || (rows === 1 && !event.shiftKey))) return;
    event.preventDefault();
    event.stopPropagation();
    send("runInput");
  };
  return html`
    <div class="other-input">
      <label for="lab-input">${words("otherInput")}</label>
      <textarea
        id="lab-input"
        name="input"
        rows=${rows}
        placeholder=${hint}
        .value=${live(snapshot.input.text)}
        @input=${typed((typeInput) => send({ typeInput }))}
        @keydown=${key}
      ></textarea>
      ${button(words("runInput"), () => send("runInput"))}
    </div>
  `;
}

function onProblem(context: Context, statement: Statement): TemplateResult {
  const { snapshot, words } = context;
  const { sample } = statement;
  return html`
    ${interruption(context)}
    ${results(context)}
    ${classTable(context)}
    ${snapshot.results || snapshot.class ? nothing : html`<p class="guide">${words("guideProblem")}</p>`}
    ${sample === "" ? nothing : otherInput(context, sample.split("\n").length, sample)}
    ${badInput(context)}
    ${terms(context, statement)}
  `;
}

function teacherFiles(context: Context): TemplateResult {
  const { words } = context;
  return html`
    <div class="quiet teacher">
      ${picker(context, words("openTests"), "tests")}
      ${picker(context, words("openTestsFolder"), "tests", true)}
      ${picker(context, words("openClassFolder"), "programs", true)}
    </div>
  `;
}

function onOwn(context: Context, own: OwnProblem): TemplateResult {
  const { snapshot, words, send } = context;
  const stress = html`
    <div class="other-input stress">
      <p class="note">${words("stressHint")}</p>
      <button ?disabled=${snapshot.source === ""} @click=${() => send("stress")}>${words("stress")}</button>
    </div>
  `;
  return html`
    ${interruption(context)}
    ${ownFaults(context, own)}
    ${results(context)}
    ${classTable(context)}
    ${teacherFiles(context)}
    ${ownProblem(context, own)}
    ${own.canCompare ? stress : nothing}
    ${otherInput(context, 2, "")}
    ${badInput(context)}
  `;
}

export function side(context: Context, statement?: Statement): TemplateResult {
  const { snapshot, look, words, host } = context;
  const { own } = snapshot;
  return html`
    <div class="side">
      ${statement ? (snapshot.pasted ? onPasted : onProblem)(context, statement) : own ? onOwn(context, own) : withoutProblem(context)}
      <div class="quiet foot">
        ${own ? nothing : teacherFiles(context)}
        ${look.puzzle ? button(words("checkOutput"), () => host.checkOutput()) : nothing}
        ${host.forgetButton()}
      </div>
    </div>
  `;
}
