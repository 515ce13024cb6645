// Arranges a figure: the board and the player first, then its settings, with panels beside or below.

import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { keyed } from "lit/directives/keyed.js";
import type { Puzzle } from "../../../build/qipan.js";
import { type EngineFailure, TRAPPED } from "../../engine.ts";
import { type Lang, say, tagOf } from "../../language.ts";
import type { Context } from "../context.ts";
import { Panels } from "../panels/panels.ts";
import { Sliders } from "../sliders.ts";
import type { StoreClient } from "../store-client.ts";
import type { Surface } from "../surface.ts";
import { button, iconButton } from "../widgets.ts";
import { WORDS } from "../wording.ts";
import { viewButtons } from "./actions.ts";
import { facts } from "./facts.ts";
import { errorIsAtField, optionAlert } from "./fields.ts";
import { settings } from "./settings.ts";
import { transport } from "./transport.ts";

/** The width from which panels stand beside the board, as figure.css has it, and so start open. */
const WIDE = 850;

/** The rows, or the stones of a colour, past which the board gets more height; and past which it zooms. */
const TALL = { stones: 12, knight: 7 };
const ZOOMABLE = 14;

interface Look {
  lang: Lang;
  dark: boolean;
}

function box(classes: string, { lang, dark }: Look, content: TemplateResult): TemplateResult {
  return html`<div class="figure ${classes} ${dark ? "dark" : ""}" lang=${tagOf(lang)}>${content}</div>`;
}

/** The board's place, with the host's still in it. */
export function placeholder(puzzle: Puzzle, look: Look): TemplateResult {
  return box(puzzle, look, html`<div class="main"><div class="stage"><slot></slot></div></div>`);
}

/** The host's still and the reason, with no control that would not work. */
export function failure(client: StoreClient, { phrase }: EngineFailure, look: Look): TemplateResult {
  const retry = phrase === TRAPPED ? button(say(look.lang, WORDS.retry), () => client.retry()) : nothing;
  const content = html`
    <div class="main">
      <slot></slot>
      <div class="alert">
        <p role="alert">${say(look.lang, phrase)}</p>
        ${retry}
      </div>
    </div>
  `;
  return box("failed", look, content);
}

export class Layout {
  readonly sliders: Sliders;
  zoomable = false;
  private tall = false;
  /** Whether the figure was wide when it was first laid out. */
  private wide?: boolean;
  private readonly panels = new Panels();

  constructor(
    private readonly surface: Surface,
    private readonly redraw: () => void,
  ) {
    this.sliders = new Sliders(redraw);
  }

  get isMeasured(): boolean {
    return this.wide !== undefined;
  }

  /** Measures the figure, unless that has been done or it is not displayed. */
  noteWidth(figure: HTMLElement): void {
    if (!this.isMeasured && figure.offsetWidth > 0) this.wide = figure.offsetWidth >= WIDE;
  }

  render(context: Context, look: Look): TemplateResult {
    const { puzzle, snapshot } = context;
    const { controls } = snapshot.player;
    const { sliders } = this;
    if (sliders.heldHeight === undefined) this.fitBoard(context);
    const wide = this.wide ?? false;
    const { side, below } = this.panels.render(context, wide, sliders.panelsAreDue());
    const options = () => html`
      <div class="settings" @pointerdown=${sliders.hold}>${settings(context, wide && side !== nothing)}</div>
    `;
    const content = html`
      <div class="main" @input=${sliders.track} @change=${sliders.track}>
        ${this.stage(context)}
        ${controls === "none" ? nothing : transport(context)}
        ${this.sentence(context)}
        ${controls === "none" ? nothing : this.actions(context)}
        ${controls === "full" ? options() : nothing}
        ${below}
      </div>
      ${side}
    `;
    return box(`${puzzle} ${snapshot.view} ${this.tall ? "tall" : ""}`, look, content);
  }

  rendered(root: ParentNode): void {
    if (this.panels.rendered(root)) this.redraw();
  }

  private fitBoard(context: Context): void {
    const size = (name: string): number => Number(context.field(name).value);
    const extent = size(context.puzzle === "stones" ? "n" : "rows");
    this.tall = extent > TALL[context.puzzle];
    this.zoomable = Math.max(extent, size("cols")) > ZOOMABLE || this.surface.overflows;
  }

  private stage(context: Context): TemplateResult {
    const { status, screen, progress } = context.snapshot;
    const { canvas } = this.surface;
    canvas.setAttribute("aria-label", `${context.say(context.puzzle)} · ${keyHelp(context)}`);
    canvas.classList.toggle("zoomable", this.zoomable);
    const working = html`<progress aria-label=${context.say("working")} .value=${progress}></progress>`;
    return html`
      <div class=${classMap({ stage: true, stale: status === "refused" })}>
        ${canvas}
        ${screen || status === "refused" ? nothing : html`<slot></slot>`}
        ${progress === null ? nothing : working}
        ${errorIsAtField(context) ? nothing : optionAlert(context)}
      </div>
    `;
  }

  private sentence({ snapshot }: Context): TemplateResult {
    const { status, screen, playing } = snapshot;
    const { heldHeight } = this.sliders;
    // A new element once playback stops, so that a screen reader says the step that it stopped at.
    const words = keyed(playing, html`<span>${status === "refused" ? "" : screen?.sentence}</span>`);
    return html`
      <p
        id="sentence"
        class="sentence ${screen?.tone ?? ""}"
        aria-live=${playing ? "off" : "polite"}
        aria-atomic="true"
        .style=${heldHeight ? `height: ${heldHeight}px; overflow: hidden` : ""}
      >${words}</p>
    `;
  }

  private actions(context: Context): TemplateResult {
    const hasFacts = context.puzzle === "knight" && context.snapshot.view !== "replay";
    return html`
      <div class="actions">
        ${viewButtons(context)}
        ${hasFacts ? facts(context) : nothing}
        ${this.zoomable ? this.zoomButtons(context) : nothing}
      </div>
    `;
  }

  private zoomButtons(context: Context): TemplateResult {
    const zoom = (factor: number) => (): void => {
      this.surface.zoom(factor);
      context.redraw();
    };
    return html`
      <div class="zoom">
        ${iconButton("minus", context.say("zoomOut"), zoom(0.5))}
        ${iconButton("plus", context.say("zoomIn"), zoom(2))}
        ${iconButton("fit", context.say("zoomReset"), zoom(1))}
      </div>
    `;
  }
}

function keyHelp(context: Context): string {
  switch (context.snapshot.view) {
    case "play":
      return context.say(context.puzzle === "stones" ? "keysStones" : "keysKnight");
    case "count":
      return `${context.say("keysPlayer")} ${context.say("keysCount")}`;
    default:
      return context.say("keysPlayer");
  }
}
