// What stands round the figure while a program is stepped through, and the keys that move it.

import { html, nothing, type TemplateResult } from "lit";
import { keyOf } from "../../element/keys.ts";
import { button, icon, segments, select } from "../../element/widgets.ts";
import type { Aim, Stop, Trial } from "../../lab/protocol.ts";
import { type Lang, say } from "../../language.ts";
import { VERDICTS } from "../program/wording.ts";
import { stack, tree } from "./calls.ts";
import type { Stepper } from "./stepper.ts";
import { variables } from "./variables.ts";
import { stepperWords, type Words } from "./wording.ts";

/** The jumps that go either way, by their keys. */
const JUMPS = { o: "over", u: "out", n: "printed" } as const;

type Jump = (typeof JUMPS)[keyof typeof JUMPS];
type Panel = "variables" | "tree";

const aimOf = (jump: Jump, isBackward: boolean): Aim => ({ [jump]: isBackward }) as Aim;

interface Surroundings {
  lang: Lang;
  /** What the run came to. */
  trial?: Trial;
  editor: unknown;
  /** The bar of a long run, while there is one. */
  progress: unknown;
}

export class StepperView {
  private panel: Panel = "variables";
  /** The step whose output and overrun have been scrolled to. */
  private revealed?: Stop;

  constructor(
    private readonly stepper: Stepper,
    private readonly leave: () => void,
    private readonly changed: () => void,
  ) {
    document.addEventListener("keydown", (event) => this.takeKey(event));
  }

  private takeKey(event: KeyboardEvent): void {
    const { stepper } = this;
    const isTyped = (event.composedPath()[0] as Element).matches("select, input:not([type=range])");
    if (!stepper.stop || isTyped || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = keyOf(event);
    if (key in JUMPS) stepper.go(aimOf(JUMPS[key as keyof typeof JUMPS], event.shiftKey));
    else if (key === "f" && stepper.stop.fault !== null) stepper.go("fault");
    else if (key === "Escape") this.leave();
    else return;
    event.preventDefault();
  }

  private moves({ step, last, fault }: Stop, words: Words): TemplateResult {
    const { stepper } = this;
    const pair = ([key, jump]: [string, Jump]) => {
      const half = (isBackward: boolean) => {
        const label = words(`${jump}${isBackward ? "Back" : "On"}`);
        return html`
          <button
            aria-label=${label}
            title="${label} (${isBackward ? "Shift+" : ""}${key.toUpperCase()})"
            aria-disabled=${step === (isBackward ? 0 : last)}
            @click=${() => stepper.go(aimOf(jump, isBackward))}
          >${icon(isBackward ? "back" : "forward")}</button>
        `;
      };
      return html`<div class="pair" role="group" aria-label=${words(jump)}>${half(true)}<span>${words(jump)}</span>${half(false)}</div>`;
    };
    const toFault = html`
      <button class="to-fault" title="${words("fault")} (F)" aria-disabled=${step === fault} @click=${() => stepper.go("fault")}>
        ${words("fault")}
      </button>
    `;
    return html`<div class="moves">${Object.entries(JUMPS).map(pair)}${fault === null ? nothing : toFault}</div>`;
  }

  private output({ output, outputIsCut }: Stop, words: Words): TemplateResult {
    const line = ({ number, before, now, isCurrent }: Stop["output"][number]) => html`
      <li class=${isCurrent ? "current" : ""} @click=${() => this.stepper.go({ outputLine: number })}>
        <small>${number}</small><code>${before}${now ? html`<mark>${now}</mark>` : nothing}</code>
      </li>
    `;
    return html`
      <ol>${output.map(line)}</ol>
      ${output.length === 0 ? html`<p class="note">${words("noOutput")}</p>` : nothing}
      ${outputIsCut ? html`<p class="note">${words("outputIsCut")}</p>` : nothing}
    `;
  }

  private inspector(stop: Stop, lang: Lang, words: Words): TemplateResult {
    const { stepper, panel } = this;
    const panels = (["variables", "tree"] as const).map((value) => ({ value, label: words(value) }));
    const choose = (chosen: Panel): void => {
      this.panel = chosen;
      this.changed();
    };
    const readings = stop.readings.map((title, at) => ({ value: String(at), label: say(lang, title) }));
    return html`
      <section class="inspector">
        <div class="bar">
          ${segments(words("title"), panels, panel, choose)}
          <label>
            ${words("board")}
            ${select(words("board"), readings, String(stop.reading), (at) => stepper.chooseReading(Number(at)))}
          </label>
        </div>
        <div class="pane ${panel}" tabindex="0" role="group" aria-label=${words(panel)}>
          ${(panel === "tree" ? tree : variables)(stop, stepper, words)}
        </div>
      </section>
    `;
  }

  render(stop: Stop, { lang, trial, editor, progress }: Surroundings): TemplateResult {
    const { stepper } = this;
    const words = stepperWords(lang);
    const pane = (name: "stack" | "output", content: TemplateResult) => html`
      <section class=${name}>
        <h3>${words(name)}</h3>
        <div class="pane" tabindex="0" role="group" aria-label=${words(name)}>${content}</div>
      </section>
    `;
    const verdict = ({ verdict: name, message }: Trial) => html`
      <p class="outcome ${name}"><b>${say(lang, VERDICTS[name])}</b> ${say(lang, message)}</p>
    `;
    return html`
      <div class="listing" data-step=${stop.step}>
      <section class="run-head">
        <div class="bar">
          <h2>${stepper.input ? words("titleOn", stepper.input) : words("title")}</h2>
          ${button(words("edit"), this.leave, "edit")}
        </div>
        ${trial ? verdict(trial) : nothing}
      </section>
      <section class="source">${editor}<p class="note">${words("sourceHint")}</p></section>
      <div class="trail">${pane("stack", stack(stop, stepper, words))}${pane("output", this.output(stop, words))}</div>
      </div>
      <div class="under-board">${this.moves(stop, words)}${progress}</div>
      ${this.inspector(stop, lang, words)}
    `;
  }

  /** Scrolls each pane, and never the page, to what is new in it. */
  rendered(): void {
    const { stop } = this.stepper;
    if (!stop || stop === this.revealed) return;
    this.revealed = stop;
    for (const selector of [".output li:last-child", ".variables :is(li, p).beyond"]) {
      const news = document.querySelector<HTMLElement>(selector);
      const pane = news?.closest(".pane");
      if (news && pane) pane.scrollTop = news.offsetTop + news.offsetHeight - pane.clientHeight + 8;
    }
    const column = document.querySelector<HTMLElement>(".variables th.beyond");
    column?.closest(".grid")?.scrollTo({ left: column.offsetLeft });
  }
}
