// The controls for a puzzle's options. Each error shows under the field where it was typed.

import { html, nothing, svg, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { methodMoves, type Summary, shortNumber, type Verb } from "../../build/qipan.js";
import type { Controller } from "./controller.ts";
import { button, segments, typed } from "./widgets.ts";
import type { Word } from "./wording.ts";

export const FIELDS: readonly string[] = ["n", "rows", "cols", "from", "to", "blocked", "order"];
const FOLDED_FIELDS = FIELDS.slice(3);

/** A board's slider counts by ones to 40, then by ratios to 1,000, so that small boards are easy to hit. */
const SIDES = Array.from({ length: 100 }, (_, at) => (at < 40 ? at + 1 : Math.round(40 * 25 ** ((at - 39) / 60))));

export function alert(figure: Controller): TemplateResult | typeof nothing {
  const { error } = figure;
  if (!error) return nothing;
  const reset = () => {
    figure.set([[error.option, null]]);
    if (error.option === "step") figure.choose(0n);
  };
  return html`<div class="alert"><p role="alert" id="error">${error.message}</p>${button(figure.say("resetOption"), reset)}</div>`;
}

function alertFor(figure: Controller, name: string): TemplateResult | typeof nothing {
  return figure.erringField === name ? alert(figure) : nothing;
}

/** A slider, beside a field for numbers that it cannot reach. */
function size(
  figure: Controller,
  name: "n" | "rows" | "cols",
  fallback: string,
  slider: (value: number) => TemplateResult,
) {
  const value = figure.host.getAttribute(name) ?? fallback;
  const invalid = figure.error?.option === name;
  return html`<div class="size">
    <label><span>${figure.say(name)}</span>${slider(Number(value) || 0)}</label>
    <input type="number" name="${name}-number" aria-label=${figure.say("exactly", figure.say(name))} aria-invalid=${invalid}
      aria-describedby=${invalid ? "error" : nothing} .value=${live(Number.isFinite(Number(value)) ? value.trim() : "")}
      @input=${typed((text) => figure.set([[name, text]]))} />
  </div>${alertFor(figure, name)}`;
}

function stones(figure: Controller, summary?: Summary & { puzzle: "stones" }): TemplateResult {
  const slider = (n: number) =>
    html`<input type="range" name="n" min="4" max="100" .value=${live(String(n))} @input=${typed((n) => figure.set([["n", n]]))} />`;
  const moves = new Map(summary ? methodMoves(summary.n) : []);
  const methods = (["textbook", "shortest", "tait", "pattern"] as const).map((name): [string, unknown] => {
    const count = moves.has(name) ? shortNumber(String(moves.get(name))) : "…";
    return [name, html`${figure.say(name)} <small>${figure.say("moves", count)}</small>`];
  });
  const choose = (method: string) => figure.set([["method", method]]);
  return html`${size(figure, "n", "7", slider)}${
    figure.view === "watch"
      ? html`<div class="methods">${segments(figure.say("method"), methods, summary?.method ?? "", choose)}</div>`
      : nothing
  }`;
}

function textField(figure: Controller, name: string, placeholder: string): TemplateResult {
  const invalid = figure.error?.option === name;
  return html`<label class="field ${name}"><span>${figure.say(name as Word)}</span>
    <input name=${name} placeholder=${placeholder} autocomplete="off" aria-invalid=${invalid}
      aria-describedby=${invalid ? "error" : nothing} .value=${live(figure.host.getAttribute(name) ?? "")}
      @input=${typed((text) => figure.set([[name, text || null]]))} /></label>`;
}

/** The four jumps as a picture, beside their order. Pressing one moves it a place earlier. */
function jumpOrder(figure: Controller, jumps: [number, number, number][]): TemplateResult {
  const promote = (place: number): void => {
    const order = jumps.map(([number]) => number);
    order.splice((place + 3) % 4, 0, ...order.splice(place, 1));
    figure.set([["order", order.join("")]]);
  };
  const signed = (number: number) => (number > 0 ? `+${number}` : `−${-number}`);
  const arrows = jumps.map(
    ([number, rows, cols], place) => svg`<g @click=${() => promote(place)}><path d="M0 0L${cols * 30} ${rows * -30}" />
      <circle cx=${cols * 30} cy=${rows * -30} r="11" /><text x=${cols * 30} y=${rows * -30}>${number}</text></g>`,
  );
  const chips = jumps.map(([number, rows, cols], place) => {
    const delta = `${signed(rows)},${signed(cols)}`;
    return html`<button aria-label=${figure.say("earlier", number, delta, place + 1)} @click=${() => promote(place)}><b>${number}</b> <small>(${delta})</small></button>`;
  });
  return html`<div class="jumps">
    <svg viewBox="-16 -74 92 148" aria-hidden="true"><path class="grid" d="M0-60V60M30-60V60M60-60V60M0-60h60M0-30h60M0 0h60M0 30h60M0 60h60" />
      ${arrows}<circle class="piece" r="9" /></svg>
    <div>${textField(figure, "order", "1234")}<div class="chips">${chips}</div><p>${figure.say("orderHelp")}</p></div>
  </div>`;
}

function knight(
  figure: Controller,
  summary: (Summary & { puzzle: "knight" }) | undefined,
  open: boolean,
): TemplateResult {
  const resize = (name: "rows" | "cols", side: number): void => {
    const fitted = figure.model && !figure.model.error && figure.model.viewer.resize(name === "rows", side);
    if (fitted) figure.apply(fitted, [[name, String(side)]]);
    else figure.set([[name, String(side)]]);
  };
  const slider = (name: "rows" | "cols") => (side: number) =>
    html`<input type="range" name="${name}-scale" max=${SIDES.length - 1} aria-valuetext=${side}
      .value=${live(String(SIDES.filter((smaller) => smaller < side).length))}
      @input=${typed((at) => resize(name, SIDES[Number(at)] ?? 1))} />`;
  const tools: [Verb, string][] = [
    ["block", figure.say("blocked")],
    ["set-from", figure.say("from")],
    ["set-to", figure.say("to")],
  ];
  const chooseTool = (tool: Verb): void => {
    figure.tool = tool;
    figure.host.requestUpdate();
  };
  const hobble = (event: Event) => figure.set([["hobble", (event.target as HTMLInputElement).checked ? "1" : null]]);
  const erring = FOLDED_FIELDS.includes(figure.erringField ?? "");
  return html`<div class="sides"><div>${size(figure, "rows", "5", slider("rows"))}</div><div>${size(figure, "cols", "9", slider("cols"))}</div></div>
    ${["routes", "search"].includes(figure.view) ? html`<div class="tool"><span>${figure.say("tool")}</span>${segments(figure.say("tool"), tools, figure.tool, chooseTool)}</div>` : nothing}
    <details ?open=${open} ><summary>${figure.say("moreSettings")}</summary>
      <div class="more"><div class="points">
        ${textField(figure, "from", "0,0")}${textField(figure, "to", summary?.to.join() ?? "")}${textField(figure, "blocked", "2,3 1,4")}
        <label class="check"><input type="checkbox" name="hobble" .checked=${live(summary?.hobble ?? false)} @change=${hobble} />${figure.say("hobble")}</label>
      </div>${jumpOrder(figure, summary?.jumps ?? [])}</div>
    </details>${erring ? alert(figure) : nothing}`;
}

/** With `open`, the knight's rarer settings start unfolded. */
export function settings(figure: Controller, open: boolean): TemplateResult {
  const summary = figure.model?.summary;
  return figure.puzzle === "stones"
    ? stones(figure, summary?.puzzle === "stones" ? summary : undefined)
    : knight(figure, summary?.puzzle === "knight" ? summary : undefined, open);
}
