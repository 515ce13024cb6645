// The teacher's problem: what a pupil reads of it, and the fields that set it.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { About, OwnProblem, OwnTest, Rules } from "../../../build/qipan_lab.js";
import { button, icon, typed } from "../../element/widgets.ts";
import { IN_WECHAT } from "../../page/share/save.ts";
import type { Context } from "./context.ts";

type Change = (about: Partial<About>) => void;

/** Why programs cannot be judged on it, or its model is not used. */
export function ownFaults({ say }: Context, { faults }: OwnProblem): TemplateResult | typeof nothing {
  return faults.length > 0
    ? html`<div class="alert faults" role="alert">${faults.map((fault) => html`<p>${say(fault)}</p>`)}</div>`
    : nothing;
}

function testTable(
  { words, send, choices }: Context,
  { tests, isEmpty, isUnchecked }: OwnProblem,
): TemplateResult | typeof nothing {
  if (tests.length === 0) return nothing;
  const remove = (name: string, index: number) =>
    html`<td><button aria-label=${words("removeTest", name)} @click=${() => send({ own: { removeTest: index } })}>${words("remove")}</button></td>`;
  const row = ({ name, input, output }: OwnTest, index: number) => html`
    <tr>
      <th scope="row">${name}</th>
      <td><code>${input}</code></td>
      <td>${output === null ? html`<i>${words(isUnchecked ? "awaitsModel" : "noOutputYet")}</i>` : html`<code>${output}</code>`}</td>
      ${isEmpty || choices.editsProblem ? remove(name, index) : nothing}
    </tr>
  `;
  return html`
    <div class="pane own-tests" tabindex="0" role="group" aria-label=${words("tests")}>
      <table>
        <thead><tr><th>${words("file")}</th><th>${words("input")}</th><th>${words("output")}</th></tr></thead>
        <tbody>${tests.map(row)}</tbody>
      </table>
    </div>
  `;
}

function newTest({ words, send }: Context): TemplateResult {
  const add = (event: Event): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const [input = "", output = ""] = Array.from(form.querySelectorAll("textarea"), ({ value }) => value);
    send({ own: { addTest: [input, output] } });
    form.reset();
  };
  return html`
    <form class="new-test" @submit=${add}>
      <label>${words("newInput")}<textarea name="new-input" rows="3" wrap="off" spellcheck="false" required></textarea></label>
      <label>${words("newOutput")}<textarea name="new-output" rows="3" wrap="off" spellcheck="false" placeholder=${words("newOutputHint")}></textarea></label>
      <button>${icon("plus")}${words("addTest")}</button>
    </form>
  `;
}

function settings({ words }: Context, { heading: { about }, seconds }: OwnProblem, change: Change): TemplateResult {
  const { rules } = about;
  const rule = (changes: Partial<Rules>): void => change({ rules: { ...rules, ...changes } });
  const number =
    (take: (value: number | null) => void) =>
    ({ target }: Event): void => {
      const field = target as HTMLInputElement;
      if (field.reportValidity()) take(field.value === "" ? null : field.valueAsNumber);
    };
  return html`
    <div class="settings">
      <label>
        ${words("timeLimit")}
        <input type="number" name="seconds" min="0.1" max="10" step="any" placeholder=${seconds} .value=${String(rules.seconds ?? "")} @change=${number((seconds) => rule({ seconds }))} />
      </label>
      <label>
        ${words("fileName")}
        <input type="text" name="file" maxlength="60" autocapitalize="off" spellcheck="false" placeholder=${words("noFiles")} .value=${rules.file} @change=${typed((file) => rule({ file }))} />
      </label>
      <label>
        ${words("largestSize")}
        <input type="number" name="largest" min="1" max="1000000" placeholder="100" .value=${String(about.largestSize ?? "")} @change=${number((largestSize) => change({ largestSize }))} />
      </label>
    </div>
    <label class="check">
      <input type="checkbox" .checked=${live(rules.ignoresSpacing)} @change=${() => rule({ ignoresSpacing: !rules.ignoresSpacing })} />${words("ignoresSpacing")}
    </label>
  `;
}

function saveButtons({ words, saveProblem, send }: Context, own: OwnProblem): TemplateResult {
  const { heading, isUnchecked, isWhole, isEmpty, tests } = own;
  const name = heading.title.trim() || "problem";
  // A number that is out of range has not been taken.
  const save = ({ target }: Event, hasModel: boolean, file: string): void => {
    const invalid = (target as Element).closest("details")?.querySelector<HTMLInputElement>(".settings :invalid");
    if (invalid?.reportValidity() ?? true) saveProblem(hasModel, file);
  };
  const saveButton = (word: "saveForPupils" | "saveWithModel", file: string) => html`
    <button ?disabled=${!isWhole || isUnchecked || tests.length === 0} @click=${(event: Event) => save(event, word === "saveWithModel", file)}>${words(word)}</button>
  `;
  return html`
    <div class="bar start">
      ${IN_WECHAT ? nothing : saveButton("saveForPupils", `${name}.zip`)}
      ${IN_WECHAT || heading.about.model === "" ? nothing : saveButton("saveWithModel", `${name}-std.zip`)}
      ${isEmpty ? nothing : button(words("newProblem"), () => send({ own: "clear" }))}
    </div>
  `;
}

function editor(context: Context, own: OwnProblem): TemplateResult {
  const { words, send, choices, redraw } = context;
  const { heading, isEmpty } = own;
  const change: Change = (about) => send({ own: { change: { ...heading, about: { ...heading.about, ...about } } } });
  const text = (name: "statement" | "model" | "generator") => html`
    <label>
      ${words(`${name}Field`)}
      <textarea
        name=${name}
        rows=${name === "statement" ? 3 : 5}
        spellcheck="false"
        autocapitalize="off"
        placeholder=${words(`${name}Hint`)}
        .value=${live(heading.about[name])}
        @input=${typed((value) => change({ [name]: value }))}
      ></textarea>
    </label>
  `;
  const toggle = (event: Event): void => {
    event.preventDefault();
    choices.editsProblem = !choices.editsProblem;
    redraw();
  };
  const keepOpen = (): void => {
    choices.editsProblem = true;
  };
  return html`
    <details class="fold own-editor" ?open=${isEmpty || choices.editsProblem} @input=${{ handleEvent: keepOpen, capture: true }}>
      <summary @click=${toggle}>${words("editProblem")}</summary>
      <div>
        <p class="guide">${words("guideOwn")}</p>
        <label>
          ${words("title")}
          <input type="text" name="title" maxlength="60" .value=${live(heading.title)} @input=${typed((title) => send({ own: { change: { ...heading, title } } }))} />
        </label>
        ${text("statement")}${text("model")}
        ${own.isUnchecked && !context.snapshot.stage ? html`<div class="bar start"><button class="primary" @click=${() => send({ own: "check" })}>${words("runModel")}</button></div>` : nothing}
        ${newTest(context)}
        ${isEmpty || choices.editsProblem ? testTable(context, own) : nothing}
        ${text("generator")}${settings(context, own, change)}${saveButtons(context, own)}
      </div>
    </details>
  `;
}

export function ownProblem(context: Context, own: OwnProblem): TemplateResult {
  const { snapshot, words, say, send, choices } = context;
  const { heading, tests, remarks, seconds, isEmpty } = own;
  const { statement, rules } = heading.about;
  const facts = [
    words("testCount", tests.length),
    words("secondsEach", seconds),
    rules.file && words("usesFiles", rules.file),
    rules.ignoresSpacing && words("anySpacing"),
  ];
  // While the fields are open, nothing above them may grow at a key.
  const summary = () => html`
    <b>${heading.title || words("own")}</b>
    <p class="note">${facts.filter(Boolean).join(" · ")}</p>
    ${statement === "" ? nothing : html`<p class="story own-statement" tabindex="0">${statement.trimEnd()}</p>`}
    ${testTable(context, own)}
  `;
  return html`
    <div class="picker own">
      ${snapshot.canUndoOwn ? html`<button class="offer" @click=${() => send({ own: "undo" })}>${icon("undo")}${words("earlierProblem")}</button>` : nothing}
      ${isEmpty || choices.editsProblem ? nothing : summary()}
      ${remarks.map((remark) => html`<p class="note">${say(remark)}</p>`)}
      ${editor(context, own)}
    </div>
  `;
}
