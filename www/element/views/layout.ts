// Arranges a figure: the board, its sentence and the player first, with panels beside or below.

import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Puzzle } from "../../../build/qipan.js";
import { type EngineFailure, TRAPPED } from "../../engine.ts";
import { type Lang, say, tagOf } from "../../language.ts";
import type { Context, Placement } from "../context.ts";
import { editingTools, methods } from "../panels/extras.ts";
import { Panels } from "../panels/panels.ts";
import { fitSentence } from "../sentence.ts";
import type { StoreClient } from "../store-client.ts";
import type { Surface } from "../surface.ts";
import { button, iconButton } from "../widgets.ts";
import { WORDS } from "../wording.ts";
import { viewButtons } from "./actions.ts";
import { facts } from "./facts.ts";
import { errorIsAtField, optionAlert } from "./fields.ts";
import { gameBar } from "./game.ts";
import { compass } from "./jumps.ts";
import { Sizes } from "./sizes.ts";
import { transport } from "./transport.ts";

/** The width from which panels stand beside the board. */
const WIDE = 850;

/** The rows, or the stones of a colour, past which the board gets more height; and past which it zooms. */
const TALL = { stones: 12, knight: 7 };
const ZOOMABLE = { stones: 20, knight: 14 };

interface Look {
  lang: Lang;
  dark: boolean;
  placement: Placement;
}

function box(classes: string, { lang, dark, placement }: Look, content: TemplateResult): TemplateResult {
  return html`<div class="figure in-${placement} ${classes} ${dark ? "dark" : ""}" lang=${tagOf(lang)}>${content}</div>`;
}

/** The board's place, with the host's still in it. */
export function placeholder(puzzle: Puzzle, look: Look): TemplateResult {
  return box(puzzle, look, html`<div class="stage"><slot></slot></div>`);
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
  zoomable = false;
  private tall = false;
  /** Unknown until the figure is displayed. */
  private wide?: boolean;
  private readonly panels = new Panels();
  private readonly sizes = new Sizes();

  constructor(private readonly surface: Surface) {
    surface.canvas.tabIndex = 0;
    // As an application, so that a screen reader passes the arrow keys on.
    surface.canvas.setAttribute("role", "application");
    surface.canvas.setAttribute("aria-describedby", "sentence");
  }

  get isMeasured(): boolean {
    return this.wide !== undefined;
  }

  /** Returns whether the figure's width asks for another layout. */
  measure({ offsetWidth }: HTMLElement): boolean {
    const before = this.wide;
    if (offsetWidth > 0) this.wide = offsetWidth >= WIDE;
    return this.wide !== before;
  }

  render(context: Context, look: Look): TemplateResult {
    const { puzzle, snapshot, sliders, placement } = context;
    const { view, tool } = snapshot;
    const { controls } = snapshot.player;
    if (sliders.heldHeight === undefined) this.fitBoard(context);
    const wide = this.wide ?? false;
    const panels = this.panels.render(context, wide);
    // Until there is a text to replay, the board beside a verdict has no steps.
    const hasSteps = placement !== "verdict" || view === "replay";
    const standsStill = isStill(context);
    const hasPlayer = hasSteps && !standsStill && controls !== "none";
    const player = () => (view === "play" ? gameBar(context) : transport(context));
    const rest = html`
      <div class="rest">
        ${hasPlayer ? this.actions(context) : nothing}
        ${controls === "full" ? this.sizes.render(context) : nothing}
        ${placement === "screen" && view === "watch" ? methods(context) : nothing}
      </div>
    `;
    // A program is in view with the board only if little stands between them.
    const restFollowsPanels =
      panels.count > 0 && placement !== "screen" && (!wide || (puzzle === "knight" && placement === "page"));
    const content = html`
      ${this.stage(context)}
      <div class="main">
        ${editingTools(context)}
        ${hasSteps ? this.sentence(context) : nothing}
        ${hasPlayer ? html`<div class="player">${player()}${this.zoomable ? this.zoomButtons(context) : nothing}</div>` : nothing}
        ${standsStill && this.zoomable ? this.zoomButtons(context) : nothing}
        ${restFollowsPanels ? nothing : rest}
      </div>
      <div class="side">${panels.content}${restFollowsPanels ? rest : nothing}</div>
    `;
    const standsBeside = {
      knight: placement === "page" || panels.count > 0,
      // Under a row of stones there is room for one panel beside the player.
      stones: placement === "page" ? panels.open.length > 0 : panels.count === 1,
    };
    const split = wide && standsBeside[puzzle];
    const classes = [
      puzzle,
      view,
      this.tall && "tall",
      wide && "wide",
      split && "split",
      !wide && panels.open.includes("code") && "compact",
      placement === "screen" && panels.count > 1 && "both",
      tool && "editing",
    ];
    return box(classes.filter(Boolean).join(" "), look, content);
  }

  /** Returns whether it must be drawn again. */
  rendered(root: ParentNode): boolean {
    fitSentence(root, !this.wide);
    return this.panels.rendered(root);
  }

  private fitBoard(context: Context): void {
    const size = (name: string): number => Number(context.field(name).value);
    const extent = size(context.puzzle === "stones" ? "n" : "rows");
    this.tall = extent > TALL[context.puzzle];
    this.zoomable = Math.max(extent, size("cols")) > ZOOMABLE[context.puzzle] || this.surface.overflows;
  }

  private stage(context: Context): TemplateResult {
    const { status, screen, progress } = context.snapshot;
    const { canvas } = this.surface;
    const label = isStill(context) ? context.say("board") : `${context.say(context.puzzle)} · ${keyHelp(context)}`;
    canvas.setAttribute("aria-label", label);
    canvas.classList.toggle("zoomable", this.zoomable);
    const working = html`<progress aria-label=${context.say("working")} .value=${progress}></progress>`;
    return html`
      <div class="stage ${status === "refused" ? "stale" : ""}">
        ${canvas}
        ${screen || status === "refused" ? nothing : html`<slot></slot>`}
        ${screen?.won && status === "ready" ? html`<b class="seal" aria-hidden="true">${context.say("won")}</b>` : nothing}
        ${progress === null ? nothing : working}
        ${errorIsAtField(context) ? nothing : optionAlert(context)}
      </div>
    `;
  }

  private sentence(context: Context): TemplateResult {
    const { status, screen, playing, view } = context.snapshot;
    const { heldHeight } = context.sliders;
    const namesDirections = context.puzzle === "knight" && view !== "count" && view !== "replay";
    // A new element once playback stops, so that a screen reader says the step that it stopped at.
    const words = keyed(playing, html`<span>${status === "refused" ? "" : screen?.sentence}</span>`);
    return html`
      <div class="telling">
        <p
          id="sentence"
          class="sentence ${screen?.tone ?? ""}"
          aria-live=${playing ? "off" : "polite"}
          aria-atomic="true"
          .style=${heldHeight ? `height: ${heldHeight}px; overflow: hidden` : ""}
        >${words}</p>
        ${namesDirections ? compass(context.snapshot.jumps, context.lang) : nothing}
      </div>
    `;
  }

  private actions(context: Context): TemplateResult {
    const hasFacts = context.puzzle === "knight" && context.snapshot.view !== "replay";
    return html`
      <div class="actions">
        ${viewButtons(context)}
        ${hasFacts ? facts(context) : nothing}
      </div>
    `;
  }

  private zoomButtons(context: Context): TemplateResult {
    // About the middle, and the camera follows the action again. A factor of 1 resets it.
    const zoom = (factor: number) => (): void => {
      const { width, height } = this.surface.size;
      context.client.use((store) => {
        store.moveCamera(0, 0, factor, width / 2, height / 2);
        store.follow(factor === 1);
      });
      context.redraw();
    };
    return html`
      <div class="zoom">
        ${iconButton("zoomOut", context.say("zoomOut"), zoom(0.5))}
        ${iconButton("zoomIn", context.say("zoomIn"), zoom(2))}
        ${iconButton("fit", context.say("zoomReset"), zoom(1))}
      </div>
    `;
  }
}

/** Whether it is a picture of the lab's, with no steps of its own. */
function isStill({ snapshot }: Context): boolean {
  return snapshot.view === "replay" && snapshot.screen?.steps.full === "0";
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
