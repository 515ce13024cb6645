// "Which problem are you solving?", and what follows from the answer: its statement, its input, or a custom board.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type Statement, statements } from "../../build/qipan.js";
import { formatsOf } from "../element/panels/output.ts";
import { button, select, typed } from "../element/widgets.ts";
import { guarded } from "../engine.ts";
import { type Draft, NO_PROBLEM } from "./draft.ts";
import { problemOption, problemOptions } from "./problem-options.ts";
import { homeworkFold } from "./share/homework.ts";
import type { State } from "./state.ts";

export interface PickerActions {
  choose(changes: Partial<Draft["choices"]>): void;
  /** Goes to a problem that only the lab has. */
  openLab(problem: string): void;
  reset(): void;
  fail(thrown: unknown): void;
}

function question(state: State, problems: Statement[], actions: PickerActions): TemplateResult {
  const { choice } = state.draft.choices;
  const choose = (name: string): void =>
    problems.some((problem) => problem.name === name && !problem.puzzle)
      ? actions.openLab(name)
      : actions.choose({ choice: name, input: "" });
  return html`
    <label for="problem"><b>${state.say("whichProblem")}</b></label>
    <select id="problem" name="problem" @change=${typed(choose)}>
      ${choice === "" ? problemOption("", state.say("chooseProblem"), choice) : nothing}
      ${problemOptions(problems, state.puzzle, choice)}
      ${problemOption(NO_PROBLEM, state.say("noProblem"), choice)}
    </select>
  `;
}

function statement(state: State, { input, output, limits, sample }: Statement, actions: PickerActions): TemplateResult {
  const field = html`
    <label class="run-input">
      ${state.say("yourInput")}
      <input
        name="input"
        autocomplete="off"
        aria-describedby="input-note"
        placeholder=${state.say("suchAs", sample.replace("\n", " "))}
        .value=${live(state.draft.choices.input.replace(/\s*\n/g, " "))}
        @input=${typed((input) => actions.choose({ input }))}
      />
    </label>
    <p class="note" id="input-note">${state.say(`${state.puzzle}InputNote`)}</p>
  `;
  return html`
    <dl class="terms">
      <dt>${state.say("input")}</dt>
      <dd>${input}</dd>
      <dt>${state.say("output")}</dt>
      <dd>${output}</dd>
      <dt>${state.say("limits")}</dt>
      <dd>${limits}</dd>
    </dl>
    ${sample === "" || state.draft.language ? nothing : field}
  `;
}

export function formatChoice(state: State, actions: PickerActions): TemplateResult {
  const formats = [{ value: "", label: state.say("anyFormat") }, ...formatsOf(state.puzzle)];
  return select(
    state.say("formatChoice"),
    formats,
    state.draft.choices.format,
    (format) => actions.choose({ format }),
    "format",
  );
}

/** For a task that asks for any one of the knight's routes. */
export function oneRouteChoice(state: State): TemplateResult {
  const { figure } = state;
  const toggle = (event: Event): void => {
    figure.client.send({ choose: { option: "limit", value: (event.target as HTMLInputElement).checked ? "1" : null } });
  };
  return html`
    <label class="check">
      <input type="checkbox" name="limit" .checked=${live(figure.getAttribute("limit") === "1")} @input=${toggle} />
      ${state.say("oneRoute")}
    </label>
  `;
}

function customTask(state: State, actions: PickerActions): TemplateResult | typeof nothing {
  const { custom } = state.held();
  if (!custom) return nothing;
  return html`
    <div class="custom">
      <p>${state.say("custom", custom)}</p>
      ${button(state.say("reset"), actions.reset)}
    </div>
  `;
}

export function problemPicker(state: State, actions: PickerActions): TemplateResult {
  const { lang, draft } = state;
  const { choice } = draft.choices;
  const problems = guarded(() => statements(lang));
  const chosen = problems.find(({ name }) => name === choice);
  return html`
    <div class="picker">
      ${question(state, problems, actions)}
      ${chosen ? statement(state, chosen, actions) : nothing}
      ${draft.language ? nothing : customTask(state, actions)}
      ${chosen ? homeworkFold(chosen.name, lang, actions.fail) : nothing}
    </div>
  `;
}
