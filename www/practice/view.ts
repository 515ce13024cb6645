// A question with its board and its choices, and the score.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Offer, Turn } from "../../build/qipan.js";
import { compass } from "../element/views/jumps.ts";
import { button, icon } from "../element/widgets.ts";
import type { Lang } from "../language.ts";
import { practiceWords, type Words } from "./wording.ts";

const LARGEST_NUMBER = 9999;

export interface Actions {
  choose(chosen: number[]): void;
  proceed(): void;
  replay(): void;
  another(): void;
}

function marks({ marks: all, place, phase }: Turn, words: Words): TemplateResult {
  const mark = ([number, isRight]: Turn["marks"][number], at: number) => {
    const state = isRight === null ? "waiting" : isRight ? "right" : "wrong";
    return html`
      <li class=${state} aria-current=${at === place && phase !== "score" ? "step" : nothing}>
        <span role="img" aria-label="${words("place", number)}: ${words(state)}">${{ right: "✓", wrong: "✗", waiting: number }[state]}</span>
      </li>
    `;
  };
  return html`<ol class="marks">${all.map(mark)}</ol>`;
}

/** A choice on the board is a real control, unseen, over its stone or point. */
function choice(turn: Turn, { label, spot, isLine }: Offer, index: number): TemplateResult {
  const isChosen = turn.chosen.includes(index);
  const control = html`
    <input
      type=${turn.form === "several" ? "checkbox" : "radio"}
      name="answer"
      value=${index}
      aria-label=${spot ? label : nothing}
      .checked=${isChosen}
      ?disabled=${turn.phase !== "asking"}
      .style=${spot ? `left: ${spot[0]}px; top: ${spot[1]}px; --cell: ${spot[2]}px` : ""}
    />
  `;
  if (spot) return control;
  const isRight = turn.answer.includes(index);
  // Of several choices in a wrong answer, some may be right.
  const isJudged = turn.phase === "answer" || (turn.phase === "mistake" && turn.form === "one");
  const state = isRight ? "right" : !isChosen ? "" : isJudged ? "wrong" : "chosen";
  return html`<label class="${isLine ? "line" : "call"} ${state}">${control}${isLine ? html`<small>${index + 1}</small>` : nothing}<code>${label}</code></label>`;
}

function answerField({ phase }: Turn, words: Words): TemplateResult {
  return html`
    <label class="typed">
      ${words("yourAnswer")}
      <input
        type="number"
        name="answer"
        inputmode="numeric"
        min="0"
        max=${LARGEST_NUMBER}
        ?disabled=${phase !== "asking"}
      />
    </label>
  `;
}

function explanation({ phase, explanation: text, marks: all, place }: Turn, words: Words): TemplateResult {
  const opening = phase === "mistake" ? "pity" : all[place]?.[1] ? "cheer" : "corrected";
  return html`<p class="explanation ${text ? opening : ""}" role="status">${text ? html`<b>${words(opening)}</b> ${text}` : nothing}</p>`;
}

export function question(turn: Turn, canvas: HTMLCanvasElement, lang: Lang, actions: Actions): TemplateResult {
  const words = practiceWords(lang);
  const { phase, choices, place, directions } = turn;
  const number = turn.marks[place]?.[0] ?? 0;
  const changed = ({ currentTarget }: Event): void => {
    const form = currentTarget as HTMLFormElement;
    const values = form.checkValidity() ? new FormData(form).getAll("answer") : [];
    actions.choose(values.filter(Boolean).map(Number));
  };
  const submitted = (event: Event): void => {
    event.preventDefault();
    actions.proceed();
  };
  // The second click of a double click would pass the explanation by.
  const once = (event: MouseEvent): unknown => event.detail > 1 && event.preventDefault();
  const isOnBoard = choices.some(({ spot }) => spot);
  const offers = keyed(
    `${number} ${turn.marks.length}`,
    html`
      <div class=${isOnBoard ? "spots" : "offers"} role="group" aria-labelledby="prompt">
        ${turn.form === "number" ? answerField(turn, words) : choices.map((offer, index) => choice(turn, offer, index))}
      </div>
    `,
  );
  const isLast = phase === "answer" && place === turn.marks.length - 1;
  return html`
    <form class=${choices.some(({ isLine }) => isLine) ? "with-lines" : nothing} @input=${changed} @submit=${submitted}>
      <div class="asking">
        ${marks(turn, words)}
        <div class="telling">
          <p id="prompt" tabindex="-1"><b>${words(turn.firstScore ? "again" : "place", number)}</b> ${turn.prompt}</p>
          ${directions.length > 0 ? compass(directions, lang) : nothing}
        </div>
      </div>
      <div class="stage">${canvas}${isOnBoard ? offers : nothing}</div>
      <div class="answering">
        ${isOnBoard ? nothing : offers}
        ${explanation(turn, words)}
        <div class="onward">
          <button class="primary" aria-disabled=${turn.chosen.length === 0} @click=${once}>
            ${words(isLast || phase === "score" ? "finish" : phase)}
          </button>
          ${phase === "asking" ? nothing : html`<button type="button" @click=${actions.replay}>${icon("restart")}${words("replay")}</button>`}
        </div>
      </div>
    </form>
  `;
}

export function score(turn: Turn, lang: Lang, actions: Actions): TemplateResult {
  const words = practiceWords(lang);
  const { marks: all, firstScore } = turn;
  const missed = all.filter(([, isRight]) => !isRight).length;
  const outcome = missed > 0 ? words("missed", missed) : words(firstScore ? "mended" : "perfect");
  return html`
    <div class="score">
      <p id="prompt" tabindex="-1"><b>${all.length - missed} / ${all.length}</b> ${outcome} ${firstScore ? words("firstScore", ...firstScore) : nothing}</p>
      ${marks(turn, words)}
      <div class="onward">
        ${missed > 0 ? html`<button class="primary" @click=${actions.proceed}>${words("retry")}</button>` : nothing}
        ${button(words("another"), actions.another)}
      </div>
    </div>
  `;
}
