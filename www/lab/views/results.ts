// What has come of a program: its verdict, its tests in sum, one run, and the board.

import { html, nothing, type TemplateResult } from "lit";
import type { Card, Printed, Results, Verdict } from "../../../build/qipan_lab.js";
import { button } from "../../element/widgets.ts";
import { unbroken } from "../../page/unbroken.ts";
import type { Context } from "./context.ts";

/** So that a result needs no colour to be read. */
const MARKS: Partial<Record<Verdict, string>> = { accepted: "✓", valid: "≈", risky: "!", unjudged: "?" };

const markOf = (verdict: Verdict | null): string => (verdict ? (MARKS[verdict] ?? "✗") : "");

function tests(
  { snapshot, words, say, send }: Context,
  { tests: all, sums, overall, chosen }: Results,
): TemplateResult {
  const cell = ([input, verdict]: Results["tests"][number], index: number) => {
    const label = words("onInput", input, say(sums.find(([own]) => own === verdict)?.[1] ?? ["", ""]));
    const number = snapshot.own ? String(index + 1) : input;
    const isNumbered = /^\d+$/.test(number);
    const mark = isNumbered && verdict === "accepted" ? "" : markOf(verdict);
    // The field for another input reaches each by keyboard, without a hundred stops.
    return html`
      <button
        class=${verdict ?? ""}
        tabindex="-1"
        title=${label}
        aria-label=${label}
        aria-current=${input === (chosen ?? overall)?.input}
        @click=${() => send({ showTest: index })}
      >${mark}${isNumbered ? number : mark ? "" : "·"}</button>
    `;
  };
  const sum = ([verdict, title, count]: Results["sums"][number]) => html`
    <span class=${verdict ?? ""}>${markOf(verdict)} ${words("sum", say(title), count)}</span>
  `;
  return html`
    <details class="fold tests">
      <summary><span>${sums.map(sum)}</span></summary>
      <div class="strip" role="group" aria-label=${words("results")}>${all.map(cell)}</div>
      ${snapshot.own ? nothing : html`<p class="note">${words("ownTests")}</p>`}
    </details>
  `;
}

function details({ words, snapshot }: Context, { lines, result: { stack, depth, difference } }: Card): TemplateResult {
  const entry = (term: string, value: unknown) => html`<dt>${term}</dt><dd>${value}</dd>`;
  const { line, expected, found } = difference;
  const calls = stack.map(({ label, line }) => words("call", label, line));
  const deeper = depth > stack.length ? [words("deeper", (depth - stack.length).toLocaleString("en"))] : [];
  const entries = [
    lines && entry(words("input"), html`<code class="lines">${lines}</code>`),
    expected !== null && entry(words(snapshot.problem ? "right" : "expected"), unbroken(expected)),
    found !== null && line !== null && entry(words("foundAt", line), unbroken(found)),
    depth > 1 &&
      entry(
        words("stack"),
        html`<ol class="calls">${[...calls, ...deeper].map((call) => html`<li>${call}</li>`)}</ol>`,
      ),
  ].filter(Boolean);
  return html`${entries.length > 0 ? html`<dl>${entries}</dl>` : nothing}`;
}

function stepButtons(
  { snapshot, words, send }: Context,
  { canStep, keptStep }: Results,
  card: Card,
): TemplateResult | typeof nothing {
  if (!canStep) return nothing;
  const isSample = snapshot.problem !== null && card.input === null && snapshot.results?.tests.length !== 1;
  const sample = snapshot.own ? "stepThroughFirst" : "stepThroughSample";
  return html`
    <div class="bar">
      <button class="step-through" @click=${() => send("stepThrough")}>${words(isSample ? sample : "stepThrough")}</button>
      ${keptStep === null ? nothing : button(words("backToStep", keptStep.toLocaleString("en")), () => send({ setStepping: true }))}
    </div>
  `;
}

const notes = ({ say }: Context, results: Results) =>
  results.notes.map((note) => html`<p class="note">${say(note)}</p>`);

function headline(context: Context, results: Results, card: Card): TemplateResult {
  const { words, say, send } = context;
  const kind = results.isStale ? "stale" : (card.result.verdict ?? "finished");
  if (results.chosen && !results.isStale) {
    return html`
      <div class="verdict in-brief ${kind}">
        <h2><small>${words(context.snapshot.own ? "onItsTests" : "wholeProgram")}</small> ${say(card.heading)}</h2>
        ${button(words("backToWhole"), () => send({ showTest: null }))}
      </div>
    `;
  }
  return html`
    <div class="verdict ${kind}">
      ${results.isStale ? html`<p><b>${words("stale")}</b></p><p>${say(card.heading)}</p>` : html`<h2>${say(card.heading)}</h2>`}
      <p>${say(card.result.message)}</p>
      ${details(context, card)}
      ${notes(context, results)}
      ${card.result.hasOddSpaces && !results.isStale ? html`<div class="bar">${button(words("mendSpaces"), () => send("mendSpaces"))}</div>` : nothing}
      ${stepButtons(context, results, card)}
    </div>
  `;
}

function chosenTest(context: Context, results: Results, card: Card): TemplateResult {
  return html`
    <div class="chosen">
      <h3 class=${card.result.verdict ?? ""}>${context.say(card.heading)}</h3>
      ${card.result.verdict === "accepted" ? nothing : html`<p>${context.say(card.result.message)}</p>`}
      ${details(context, card)}
      ${notes(context, results)}
      ${stepButtons(context, results, card)}
    </div>
  `;
}

function text(kind: string, title: string, isOpen: boolean, content: unknown): TemplateResult {
  return html`
    <details class="fold ${kind}" ?open=${isOpen}>
      <summary>${title}</summary>
      <div class="pane" tabindex="0" role="group" aria-label=${title}>${content}</div>
    </details>
  `;
}

function printed(
  { words, figure }: Context,
  { output, errors, firstLine, isCut }: Printed,
  wrongLine: number | null,
): TemplateResult {
  const lines = output.split("\n");
  const at = wrongLine === null ? lines.length : wrongLine - firstLine;
  const [before, wrong, after] = [lines.slice(0, at), lines[at], lines.slice(at + 1)];
  const content = html`
    ${firstLine > 1 ? html`<p class="note">${words("fromLine", firstLine)}</p>` : nothing}
    <pre>${before.join("\n")}${wrong === undefined ? nothing : html`${at > 0 ? "\n" : ""}<mark>${wrong || " "}</mark>${`\n${after.join("\n")}`}`}</pre>
    ${output === "" || isCut ? html`<p class="note">${words(isCut ? "isCut" : "noOutput")}</p>` : nothing}
  `;
  return html`
    ${text("printed", words("printed"), !figure, content)}
    ${errors === "" ? nothing : text("errors", words("errors"), true, html`<pre>${errors}</pre>`)}
  `;
}

export function results(context: Context): TemplateResult {
  const { snapshot, words, figure } = context;
  const { results: all } = snapshot;
  const chosen = all?.isStale ? null : all?.chosen;
  const shown = (chosen ?? all?.overall)?.result;
  return html`
    <div class="results">
      ${all && !all.isStale && all.tests.length > 1 ? tests(context, all) : nothing}
      <div role="status">
        ${all?.overall ? headline(context, all, all.overall) : nothing}
        ${all?.stress ? html`<p class="guide stressed">${context.say(all.stress)}</p>` : nothing}
        ${all && chosen ? chosenTest(context, all, chosen) : nothing}
      </div>
      ${all?.hasNoSteps ? html`<p class="alert" role="alert">${words("noSteps")}</p>` : nothing}
      ${all?.showsRightTable ? html`<p class="note">${words("rightTable")}</p>` : nothing}
      ${figure}
      ${all?.compilerSaid ? text("said", words("compilerSaid"), true, html`<pre>${all.compilerSaid}</pre>`) : nothing}
      ${shown?.printed ? printed(context, shown.printed, shown.difference.line) : nothing}
    </div>
  `;
}
