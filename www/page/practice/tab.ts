// The Practice tab: a round of questions on the screen, or a worksheet to print.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { nextSeed, type Puzzle, readSeed, worksheet } from "../../../build/qipan.js";
import { button, segments, typed } from "../../element/widgets.ts";
import { WORDS } from "../../element/wording.ts";
import { guarded } from "../../engine.ts";
import { say } from "../../language.ts";
import type { PracticeElement } from "../../practice/element.ts";
import type { State } from "../state.ts";
import { paper } from "./paper.ts";
import { practiceWords, type Words } from "./wording.ts";

export class PracticeTab {
  /** Each is kept, so that a look at another tab loses no answer. */
  private readonly rounds: Partial<Record<Puzzle, PracticeElement>> = {};

  constructor(
    private readonly state: State,
    private readonly navigate: (change: () => void) => void,
  ) {}

  private round(): PracticeElement {
    const { puzzle, seed, lang, dark, bare } = this.state;
    const round = this.rounds[puzzle] ?? (document.createElement("qipan-practice") as PracticeElement);
    this.rounds[puzzle] = round;
    const placement = bare ? "article" : "page";
    return Object.assign(round, { puzzle, seed: String(seed), lang, theme: dark ? "dark" : "light", placement });
  }

  private papers(words: Words): TemplateResult {
    const { puzzle, seed, lang, hasKey } = this.state;
    const sheet = guarded(() => worksheet(puzzle, seed, lang));
    const title = say(lang, WORDS[puzzle]);
    return html`
      <style>@page { size: A4; margin: 14mm }</style>
      ${paper(sheet, title, seed, false, words)}
      ${hasKey ? paper(sheet, title, seed, true, words) : nothing}
    `;
  }

  private chooseSeed(seed: string): void {
    const { state } = this;
    const read = guarded(() => readSeed(seed, practiceWords("zh")("seed"), practiceWords("en")("seed")));
    this.navigate(() => {
      if (typeof read === "number") state.seed = read;
      else state.complaints = [read];
    });
  }

  private bar(words: Words): TemplateResult {
    const { state, navigate } = this;
    const media = (["practice", "sheet"] as const).map((value) => ({ value, label: words(value) }));
    const printing = html`
      ${button(words("another"), () => this.chooseSeed(String(guarded(() => nextSeed(state.seed)))))}
      <label class="check">
        <input type="checkbox" name="key" .checked=${state.hasKey} @change=${() => navigate(() => state.toggleKey())} />
        ${words("withKey")}
      </label>
      <button class="primary" @click=${() => print()}>${words("print")}</button>
    `;
    return html`
      <div class="bar">
        ${segments(words("medium"), media, state.view, (view) => view !== state.view && navigate(() => state.chooseView(view)))}
        <div class="version">
          <label title=${words("sameForAll")}>
            ${words("seed")}
            <input
              name="seed"
              inputmode="numeric"
              .style=${`width: ${String(state.seed).length + 2}ch`}
              .value=${live(String(state.seed))}
              @change=${typed((seed) => this.chooseSeed(seed))}
            />
          </label>
          ${state.view === "sheet" ? printing : nothing}
        </div>
      </div>
    `;
  }

  render(): TemplateResult {
    const { state } = this;
    const words = practiceWords(state.lang);
    const follow = (event: Event): void => {
      event.stopPropagation();
      this.chooseSeed((event.target as PracticeElement).seed ?? "");
    };
    return html`
      <div class="practice" @optionchange=${follow}>
        ${state.bare ? nothing : this.bar(words)}
        ${state.view === "sheet" ? this.papers(words) : this.round()}
      </div>
    `;
  }
}
