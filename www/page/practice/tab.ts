// The Practice tab: a round of questions on the screen, or a worksheet to print.

import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { newestEdition, nextSeed, type Puzzle, readSeed, worksheet } from "../../../build/qipan.js";
import { button, segments, select, typed } from "../../element/widgets.ts";
import { WORDS } from "../../element/wording.ts";
import { guarded } from "../../engine.ts";
import { say } from "../../language.ts";
import type { PracticeElement } from "../../practice/element.ts";
import type { State } from "../state.ts";
import { paper } from "./paper.ts";
import { practiceWords, type Words } from "./wording.ts";

export class PracticeTab {
  /** Each is kept, so that a look at another tab loses no choice that is not handed in yet. */
  private readonly rounds: Partial<Record<Puzzle, PracticeElement>> = {};

  constructor(
    private readonly state: State,
    private readonly host: Record<"navigate" | "rewrite", (change: () => void) => void>,
  ) {}

  private round(): PracticeElement {
    const { puzzle, version, memory, lang, dark, bare } = this.state;
    const round = this.rounds[puzzle] ?? (document.createElement("qipan-practice") as PracticeElement);
    this.rounds[puzzle] = round;
    const placement = bare ? "article" : "page";
    const [seed, edition, answers] = [String(version.seed), String(version.edition), memory.answers(puzzle, version)];
    return Object.assign(round, { puzzle, seed, edition, answers, lang, theme: dark ? "dark" : "light", placement });
  }

  private papers(words: Words): TemplateResult {
    const { puzzle, version, lang, hasKey } = this.state;
    const sheet = guarded(() => worksheet(puzzle, version.seed, version.edition, lang));
    const title = say(lang, WORDS[puzzle]);
    return html`
      <style>@page { size: A4; margin: 14mm }</style>
      ${paper(sheet, title, version, false, words)}
      ${hasKey ? paper(sheet, title, version, true, words) : nothing}
    `;
  }

  private chooseSeed(seed: string, edition = guarded(newestEdition)): void {
    const { state } = this;
    const read = guarded(() => readSeed(seed, practiceWords("zh")("seed"), practiceWords("en")("seed")));
    this.host.rewrite(() => {
      state.complaints = typeof read === "number" ? [] : [read];
      if (typeof read === "number") state.chooseVersion({ seed: read, edition });
    });
  }

  private bar(words: Words): TemplateResult {
    const { state } = this;
    const { navigate } = this.host;
    const { seed, edition } = state.version;
    const editions = Array.from({ length: guarded(newestEdition) }, (_, index) => ({
      value: String(index + 1),
      label: words("edition", index + 1),
    }));
    const media = (["practice", "sheet"] as const).map((value) => ({ value, label: words(value) }));
    const printing = html`
      ${button(words("another"), () => this.chooseSeed(String(guarded(() => nextSeed(seed)))))}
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
              .style=${`width: ${String(seed).length + 2}ch`}
              .value=${live(String(seed))}
              @change=${typed((text) => this.chooseSeed(text, edition))}
            />
          </label>
          ${select(words("editions"), editions, String(edition), (chosen) => this.chooseSeed(String(seed), Number(chosen)), "edition")}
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
