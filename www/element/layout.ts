// Arranges a figure: the board and the player first, then its settings, with panels beside or below.

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Fact } from "../../build/qipan.js";
import { Clipboard } from "./clipboard.ts";
import type { Controller } from "./controller.ts";
import { Panels } from "./panels/panels.ts";
import { alert, FIELDS, settings } from "./settings.ts";
import { bigNumber, transport, viewButtons } from "./transport.ts";
import { iconButton } from "./widgets.ts";

/** The width from which panels stand beside the board, as frame.css has it, and so start open. */
const WIDE = 850;

/** The rows, or the stones of a colour, past which the board gets more height; and past which it zooms. */
const TALL = { stones: 12, knight: 7 };
const ZOOMABLE = 14;

/** While a slider moves, panels are redrawn only this often, in milliseconds. */
const PANEL_PACE = 200;

export class Layout {
  /** Whether a slider is between its first `input` and its `change`. */
  sliding = false;
  private panelsDue = true;
  /** Why the engine did not load. */
  failure?: () => string;
  private readonly clipboard: Clipboard;
  private readonly panels: Panels;
  private wide?: boolean;
  private tall = false;
  private zoomable = false;
  /** While a slider is dragged all heights are held, or it would move from under the finger. This is the sentence's. */
  private heldHeight?: number;

  constructor(private readonly figure: Controller) {
    const update = () => figure.host.requestUpdate();
    this.clipboard = new Clipboard(() => figure.presentation.lang, update);
    this.panels = new Panels(figure, this.clipboard);
  }

  moveCamera(right: number, down: number, factor: number, x: number, y: number): void {
    const { model, surface } = this.figure;
    if (!model?.usable || !surface.canvas.matches(".zoomable, .pannable")) return;
    model.viewer.adjustCamera(right, down, factor, x, y);
    this.figure.host.requestUpdate();
  }

  private slide(event: Event): void {
    this.sliding = event.type === "input" && (event.target as HTMLInputElement).type === "range";
    if (!this.sliding) this.figure.host.requestUpdate();
  }

  /** Whether the panels are redrawn this time. They catch up when the slider stops. */
  private pacePanels(): boolean {
    if (!this.sliding) return true;
    if (!this.panelsDue) return false;
    this.panelsDue = false;
    setTimeout(() => {
      this.panelsDue = true;
      if (this.panels.stale) this.figure.host.requestUpdate();
    }, PANEL_PACE);
    return true;
  }

  private hold(event: PointerEvent): void {
    if ((event.target as HTMLInputElement).type !== "range") return;
    this.heldHeight = this.figure.host.shadowRoot?.getElementById("sentence")?.offsetHeight;
    const held = new AbortController();
    const release = (): void => {
      held.abort();
      this.heldHeight = undefined;
      this.figure.host.requestUpdate();
    };
    for (const type of ["pointerup", "pointercancel"])
      addEventListener(type, release, { signal: held.signal, capture: true });
  }

  private zoomButtons(): TemplateResult {
    const { figure } = this;
    const zoom = (factor: number) => () => {
      const { clientWidth, clientHeight } = figure.surface.canvas;
      this.moveCamera(0, 0, factor, clientWidth / 2, clientHeight / 2);
      figure.model?.viewer.follow(factor === 1);
    };
    return html`<div class="zoom">${iconButton("minus", figure.say("zoomOut"), zoom(0.5))}${iconButton("plus", figure.say("zoomIn"), zoom(2))}${iconButton("fit", figure.say("zoomReset"), zoom(1))}</div>`;
  }

  private facts(facts: Fact[]): TemplateResult {
    const { figure, clipboard } = this;
    // On a linear scale, since the gulf between the costs is the lesson.
    const most = facts.reduce((most, fact) => (fact.cost && BigInt(fact.full) > most ? BigInt(fact.full) : most), 1n);
    const bar = (fact: Fact) =>
      html`<span><i .style=${`width:${Number((BigInt(fact.full) * 1000n) / most) / 10}%`}></i></span>`;
    const entry = (fact: Fact) =>
      html`<div class=${fact.cost ? "cost" : ""}><dt>${fact.label}</dt><dd><b>${bigNumber(figure, clipboard, fact.label, fact.full, fact.short)}</b>${fact.cost ? bar(fact) : nothing}</dd></div>`;
    return html`<dl class="facts">${facts.map(entry)}</dl>${facts.map((fact) => clipboard.trouble(fact.label))}`;
  }

  private describeCanvas(): void {
    const { figure } = this;
    const { canvas } = figure.surface;
    const game = figure.puzzle === "stones" ? "keysStones" : "keysKnight";
    const keys =
      figure.say(figure.view === "play" ? game : "keysPlayer") +
      (figure.view === "count" ? ` ${figure.say("keysCount")}` : "");
    canvas.tabIndex = 0;
    // As an application, so that a screen reader passes the arrow keys on.
    canvas.setAttribute("role", "application");
    canvas.setAttribute("aria-label", `${figure.say(figure.puzzle)} · ${keys}`);
    canvas.setAttribute("aria-describedby", "sentence");
    canvas.classList.toggle("zoomable", this.zoomable);
  }

  render(dark: boolean): TemplateResult {
    const { figure } = this;
    const { host, model, puzzle, view } = figure;
    const { controls, lang } = figure.presentation;
    const number = (name: string) => Number(host.getAttribute(name)) || 0;
    const extent = number(puzzle === "stones" ? "n" : "rows");
    if (this.heldHeight === undefined) {
      this.tall = extent > TALL[puzzle];
      this.zoomable = Math.max(extent, number("cols")) > ZOOMABLE || figure.surface.canvas.matches(".pannable");
    }
    this.wide ??= host.offsetWidth ? host.offsetWidth >= WIDE : undefined;
    this.describeCanvas();

    const { message, tone } = figure.notice ?? { message: model?.caption?.sentence, tone: model?.caption?.tone };
    const atField = controls === "full" && FIELDS.includes(figure.erringField ?? "");

    const slide = (event: Event) => this.slide(event);
    const { playing } = figure.player;
    const started = Boolean(model?.caption || model?.error);
    const { side, below } = this.panels.render(this.wide ?? false, this.pacePanels());
    const facts = puzzle === "stones" || view === "replay" ? nothing : this.facts(model?.caption?.facts ?? []);
    return html`<div class="frame ${puzzle} ${view} ${dark ? "dark" : ""} ${this.tall ? "tall" : ""}" lang=${lang === "zh" ? "zh-Hans" : "en"}>
      <div class="main" @input=${slide} @change=${slide}>
        <div class="stage ${model?.error ? "stale" : ""}">
          ${figure.surface.canvas}${started ? nothing : html`<slot></slot>`}
          ${model?.progress === undefined ? nothing : html`<progress aria-label=${figure.say("working")} .value=${model.progress}></progress>`}
          ${this.failure ? html`<p class="alert" role="alert">${this.failure()}</p>` : atField ? nothing : alert(figure)}
        </div>
        ${controls === "none" ? nothing : transport(figure, this.clipboard)}
        <p id="sentence" class="sentence ${tone ?? ""}" aria-live=${playing ? "off" : "polite"} aria-atomic="true"
          .style=${this.heldHeight ? `height:${this.heldHeight}px;overflow:hidden` : ""}>${keyed(playing, html`<span>${model?.error ? "" : message}</span>`)}</p>
        ${controls === "none" ? nothing : html`<div class="actions">${viewButtons(figure)}${facts}${this.zoomable ? this.zoomButtons() : nothing}</div>`}
        ${controls === "full" ? html`<div class="settings" @pointerdown=${(event: PointerEvent) => this.hold(event)}>${settings(figure, (this.wide ?? false) && Boolean(side))}</div>` : nothing}
        ${below ?? nothing}
      </div>
      ${side ?? nothing}
    </div>`;
  }

  rendered(root: ParentNode): void {
    this.panels.rendered(root);
  }
}
