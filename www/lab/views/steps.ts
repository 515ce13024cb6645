// What stands round the source while a run is stepped through.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { PrintedLine, Step, Steps, Subject } from "../../../build/qipan_lab.js";
import { button, outline, segments, typed } from "../../element/widgets.ts";
import { ICONS } from "../../page/icons.ts";
import { go } from "../keys.ts";
import { stack, tree } from "./calls.ts";
import { type Context, PANES } from "./context.ts";
import { controls } from "./controls.ts";
import { interruption, progress } from "./progress.ts";
import { trail } from "./trail.ts";
import { several, variables } from "./variables.ts";

const TITLES = { picture: "picture", variables: "variables", stack: "stack", output: "outputSoFar" } as const;

function groupOf(subject: Subject): "onBoard" | "arrays" | "calls" {
  if (subject === "tree") return "calls";
  return subject !== "output" && "array" in subject ? "arrays" : "onBoard";
}

function subjectMenu({ words, say, send }: Context, { subjects, subject }: Step): TemplateResult {
  const option = ([own, title]: Step["subjects"][number]) => html`
    <option value=${JSON.stringify(own)} .selected=${live(JSON.stringify(own) === JSON.stringify(subject))}>${say(title)}</option>
  `;
  const group = (name: ReturnType<typeof groupOf>) => {
    const members = subjects.filter(([own]) => groupOf(own) === name);
    return members.length > 0 ? html`<optgroup label=${words(name)}>${members.map(option)}</optgroup>` : nothing;
  };
  return html`
    <select name="picture" aria-label=${words("picture")} @change=${typed((value) => send({ step: { chooseSubject: JSON.parse(value) } }))}>
      ${(["onBoard", "arrays", "calls"] as const).map(group)}
    </select>
  `;
}

/** The offsets and the order of the picture's variable, which the reader may know better. */
function placingFields({ words, send }: Context, { placing, picture }: Step): unknown {
  if (!placing) return nothing;
  const offset = (side: 0 | 1, label: "rowOffset" | "columnOffset" | "cellOffset") => {
    const change = ({ target }: Event): void => {
      const field = target as HTMLInputElement;
      const both: [number, number] = [...placing.offset];
      both[side] = field.valueAsNumber;
      if (field.reportValidity()) send({ step: { place: { ...placing, offset: both } } });
    };
    return html`<label>${words(label)} <input type="number" required min="-9" max="99" .value=${live(String(placing.offset[side]))} @change=${change} /></label>`;
  };
  const swap = html`
    <label><input type="checkbox" .checked=${live(placing.isSwapped)} @change=${() => send({ step: { place: { ...placing, isSwapped: !placing.isSwapped } } })} />${words("swapped")}</label>
  `;
  return html`
    <details class="placing">
      <summary>${words("adjust")}</summary>
      <div>${"row" in picture ? offset(1, "cellOffset") : [offset(0, "rowOffset"), offset(1, "columnOffset"), swap]}</div>
    </details>
  `;
}

function picture(context: Context, { picture: shown }: Step): unknown {
  if ("tree" in shown) return tree(context, shown.tree);
  if ("board" in shown || "row" in shown) return context.figure;
  return shown.array
    ? html`<dl class="array">${several(context, shown.array, (drawn) => ({ drawn }))}</dl>`
    : html`<p class="note">${context.words("noArray")}</p>`;
}

function output({ words, send }: Context, { output: lines, errors, outputIsCut }: Step): TemplateResult {
  const text = ({ number, before, now }: PrintedLine) =>
    html`<small>${number}</small><code>${before}${now ? html`<mark>${now}</mark>` : nothing}</code>`;
  return html`
    ${errors.length > 0 ? html`<div class="errors"><h4>${words("errors")}</h4><ol>${errors.map((line) => html`<li>${text(line)}</li>`)}</ol><h4>${words("output")}</h4></div>` : nothing}
    <ol class="printed">${lines.map((line) => html`<li @click=${() => send(go({ outputLine: line.number }))}>${text(line)}</li>`)}</ol>
    ${lines.length === 0 || outputIsCut ? html`<p class="note">${words(outputIsCut ? "isCut" : "nothingYet")}</p>` : nothing}
  `;
}

export function steps(context: Context, all: Steps): { before: TemplateResult; after: TemplateResult } {
  const { snapshot, look, words, say, send, choices, redraw } = context;
  const { shown, input, isStopped, isPlaying } = all;
  const pane = (name: (typeof PANES)[number], content: unknown, beside: unknown = nothing) => html`
    <section class=${name}>
      <div class="title"><h3>${words(TITLES[name])}</h3>${beside}</div>
      <div class="pane" tabindex="0" role="group" aria-label=${words(TITLES[name])}>${content}</div>
    </section>
  `;
  const choosePane = (name: (typeof PANES)[number]): void => {
    choices.pane = name;
    redraw();
  };
  const before = html`
    <div class="head listing" data-step=${shown.step}>
      ${button(words("edit"), () => send({ setStepping: false }), "edit")}
      <h2>${input ? words("steppingOn", input) : words("stepping")}${snapshot.guest && "row" in snapshot.guest ? ` · ${snapshot.guest.row[1]}` : ""}</h2>
      <button class="send" aria-label=${words("send")} title=${words("send")} @click=${context.sendToTeacher}>${outline(ICONS.share)}<span>${words("send")}</span></button>
      <p class="outcome ${shown.verdict ?? ""}" tabindex="0">
        ${all.title ? html`<b>${say(all.title)}</b>` : nothing} ${shown.fault === null ? words("sourceHint") : say(shown.message)}
      </p>
    </div>
  `;
  const sentence = isStopped ? words("stepStopped", shown.step.toLocaleString("en")) : say(shown.sentence);
  const isAtCause = shown.step === shown.fault && shown.causeLines.length > 0 && !isStopped;
  const told = isAtCause
    ? html`<span class="brief">${sentence}</span><span class="cause" tabindex="0"> ${say(shown.message)}</span>`
    : sentence;
  const after = html`
    <div class="telling">
      <p class="sentence ${shown.step === shown.fault && !isStopped ? "bad" : ""}" aria-live=${isPlaying ? "off" : "polite"}>${told}</p>
      ${snapshot.trouble ? interruption(context) : nothing}
      ${progress(context)}
    </div>
    ${trail(context, all)}
    ${controls(context, all)}
    ${segments(
      words("panes"),
      PANES.map((value) => ({ value, label: words(TITLES[value]) })),
      choices.pane,
      choosePane,
    )}
    ${pane("picture", picture(context, shown), [subjectMenu(context, shown), placingFields(context, shown)])}
    ${pane("variables", variables(context, all))}
    ${pane("stack", stack(context, shown))}
    ${pane("output", output(context, shown))}
    ${look.isPresenting ? html`<p class="keys">${words("keys")}</p>` : nothing}
  `;
  return { before, after };
}
