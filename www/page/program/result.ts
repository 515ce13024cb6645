// What has come of one program: a strip of its inputs, and the verdict on it or on one of them.

import { html, nothing, type TemplateResult } from "lit";
import type { Trial } from "../../lab/protocol.ts";
import { type Lang, say } from "../../language.ts";
import { unbroken } from "../verdict.ts";
import type { Bench, Run } from "./bench.ts";
import { PROGRAM_WORDS, type ProgramWord, VERDICTS } from "./wording.ts";

/** So that a result needs no colour to be read. */
const MARKS: Partial<Record<Trial["verdict"], string>> = { accepted: "✓", valid: "≈", risky: "!" };

export type Say = (word: ProgramWord, ...values: (string | number)[]) => string;

export function speaker(lang: Lang): Say {
  return (word, ...values) => say(lang, PROGRAM_WORDS[word], ...values);
}

function strip(bench: Bench, run: Run, inputs: string[], lang: Lang): TemplateResult {
  const words = speaker(lang);
  const cell = (input: string) => {
    const verdict = run.trials.get(input)?.verdict;
    const label = words("onInput", input, verdict ? say(lang, VERDICTS[verdict]) : words("notRun"));
    // Where an input is one number, those that need no mark show it.
    const isNumbered = /^\d+$/.test(input) && (!verdict || verdict === "accepted");
    const mark = verdict ? (MARKS[verdict] ?? "✗") : "";
    // The field below reaches every input by keyboard, without a hundred stops.
    return html`
      <button
        class=${verdict ?? ""}
        tabindex="-1"
        title=${label}
        aria-label=${label}
        aria-current=${input === bench.shown?.input}
        @click=${() => bench.choose(input)}
      >${isNumbered ? input : mark}</button>
    `;
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    bench.choose(String(new FormData(event.target as HTMLFormElement).get("input")).trim());
  };
  return html`
    <div class="strip" role="group" aria-label=${words("results")}>${inputs.map(cell)}</div>
    <form class="run-input" @submit=${submit}>
      <label for="other-input">${words("otherInput")}</label>
      <input id="other-input" name="input" autocomplete="off" placeholder=${inputs[inputs.length - 1] ?? ""} />
      <button ?disabled=${bench.isBusy}>${words("tryInput")}</button>
    </form>
    ${run.badInput ? html`<p class="alert" role="alert">${say(lang, run.badInput).replace(/^input/, words("otherInput"))}</p>` : nothing}
    <p class="note">${words("ownTests")}</p>
  `;
}

function details({ input, stack, depth, outputLine, expected, found }: Trial, words: Say): TemplateResult {
  const entry = (term: string, value: unknown) => html`<dt>${term}</dt><dd>${value}</dd>`;
  const calls = stack.map(({ label, line }) => words("call", label, line));
  const deeper = depth > stack.length ? [words("deeper", depth - stack.length)] : [];
  return html`
    <dl>
      ${input ? entry(words("input"), html`<code>${input}</code>`) : nothing}
      ${calls.length > 0 ? entry(words("stack"), html`<ol class="calls">${[...calls, ...deeper].map((call) => html`<li>${call}</li>`)}</ol>`) : nothing}
      ${expected === null ? nothing : entry(words("expected"), unbroken(expected))}
      ${found === null || outputLine === null ? nothing : entry(words("foundAt", outputLine), unbroken(found))}
    </dl>
  `;
}

function folded(title: string, text: string | undefined): TemplateResult | typeof nothing {
  if (!text) return nothing;
  return html`<details><summary>${title}</summary><pre tabindex="0" role="group" aria-label=${title}>${text}</pre></details>`;
}

function verdict(trial: Trial, { overture }: Run, lang: Lang, stepThrough: () => void): TemplateResult {
  const words = speaker(lang);
  const name = say(lang, VERDICTS[trial.verdict]);
  const notes = overture?.notes ?? [];
  const place = trial.isPrintedThere ? "printedAt" : "atSourceLine";
  const canStep = overture && !overture.refusal;
  return html`
    <div class="verdict ${trial.verdict}">
      <h2>${trial.sourceLine === null ? name : words(place, name, trial.sourceLine)}</h2>
      <p>${say(lang, trial.message)}</p>
      ${trial.input === null ? nothing : details(trial, words)}
      ${notes.map((note) => html`<p class="note">${say(lang, note)}</p>`)}
      ${canStep ? html`<button class="step-through" @click=${stepThrough}>${words(trial.input === null ? "stepThroughSample" : "stepThrough")}</button>` : nothing}
      ${folded(words("compilerSaid"), overture?.compilerSaid)}
      ${folded(words("printed"), trial.output)}
    </div>
  `;
}

/** While one input is shown, the way back to the verdict on them all. */
function wholeProgram(bench: Bench, { chosen, judgement }: Run, lang: Lang): TemplateResult | typeof nothing {
  if (!chosen || !judgement || (chosen.input === judgement.input && chosen.verdict === judgement.verdict))
    return nothing;
  const words = speaker(lang);
  const name = say(lang, VERDICTS[judgement.verdict]);
  const label = words("wholeProgram", judgement.input ? words("failsOn", name, judgement.input) : name);
  return html`<button class="whole ${judgement.verdict}" @click=${() => bench.choose()}>${label}</button>`;
}

export function programResult(bench: Bench, lang: Lang, stepThrough: () => void): TemplateResult {
  const { run, shown } = bench;
  const inputs = run?.overture?.inputs ?? [];
  return html`
    <div role="status">${run && shown ? verdict(shown, run, lang, stepThrough) : nothing}</div>
    ${run ? wholeProgram(bench, run, lang) : nothing}
    ${run && inputs.length > 1 ? strip(bench, run, inputs, lang) : nothing}
  `;
}
