// The custom element: its public members, and its life in a document.

import { render } from "lit-html";
import type { Puzzle } from "../../build/qipan.js";
import type { QipanFigure, Whole } from "../api.ts";
import { explainFailure, loadEngine } from "../engine.ts";
import { Controller } from "./controller.ts";
import { watchGestures } from "./gestures.ts";
import { handleKey } from "./keys.ts";
import { Layout } from "./layout.ts";
import controls from "./styles/controls.css";
import frame from "./styles/frame.css";
import panels from "./styles/panels.css";
import settings from "./styles/settings.css";

const DARK = "screen and (prefers-color-scheme: dark)";

/** Shared by every figure. A strict content security policy allows this, but no `<style>`. */
let sheet: CSSStyleSheet | undefined;

function styleSheets(): CSSStyleSheet[] {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(controls + frame + settings + panels);
  }
  return [sheet];
}

export class FigureElement extends HTMLElement implements QipanFigure {
  /** For qipan's own page; no part of the public interface. */
  readonly controller: Controller;
  private readonly root = this.attachShadow({ mode: "open", delegatesFocus: true });
  private readonly layout: Layout;
  private readonly shown: Promise<void>;
  private markShown = (): void => {};
  /** Whether something has asked for it to start: scrolling, a script or a printer. */
  private due = false;
  private updateDue = false;
  private printing = false;
  private unwatch = (): void => {};

  constructor(puzzle: Puzzle) {
    super();
    const controller = new Controller(this, puzzle);
    this.controller = controller;
    this.layout = new Layout(controller);
    this.shown = new Promise((resolve) => {
      this.markShown = resolve;
    });
    watchGestures(controller.surface.canvas, {
      tap: (x, y) => controller.tap(x, y),
      hover: (x, y) => puzzle === "stones" && controller.view === "play" && controller.act("hover", x, y),
      move: (...motion) => this.layout.moveCamera(...motion),
    });
  }

  get ready(): Promise<void> {
    this.start();
    return this.shown;
  }

  get step(): bigint {
    this.settle();
    return this.controller.step;
  }

  set step(step: Whole) {
    const whole =
      typeof step === "number" ? BigInt(Math.trunc(Math.max(0, Math.min(step || 0, Number.MAX_VALUE)))) : step;
    this.start();
    this.controller.go(step === Number.POSITIVE_INFINITY ? "last" : whole);
  }

  get steps(): bigint {
    return this.settle()?.steps ?? 0n;
  }

  get text(): string {
    return this.settle()?.caption?.text ?? "";
  }

  play(): void {
    this.start();
    this.controller.setPlaying(true);
  }

  pause(): void {
    this.controller.setPlaying(false);
  }

  /** The model with every attribute taken in, unless one is bad. */
  private settle() {
    this.controller.refresh(true);
    return this.controller.model?.usable ? this.controller.model : undefined;
  }

  private start(): void {
    this.due = true;
    this.controller.start();
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    this.controller.attributeChanged(name, value, old !== value);
  }

  connectedCallback(): void {
    // A browser too old for these is left to show the sentence that says so, unstyled.
    if ("adoptedStyleSheets" in document) this.root.adoptedStyleSheets = styleSheets();
    // A framework may have set the property before this script defined the element.
    const early = Object.getOwnPropertyDescriptor(this, "step");
    if (early && Reflect.deleteProperty(this, "step")) this.step = early.value;
    this.watch();
    this.requestUpdate();
    loadEngine().then(
      () => this.due && this.start(),
      (error: unknown) => {
        this.layout.failure = () => explainFailure(error, this.controller.presentation.lang);
        this.requestUpdate();
      },
    );
  }

  disconnectedCallback(): void {
    this.unwatch();
    this.controller.stop();
  }

  private watch(): void {
    const update = (): void => this.requestUpdate();
    const scrolling = new IntersectionObserver(
      (entries) => {
        const inView = entries[entries.length - 1]?.isIntersecting ?? false;
        if (inView) this.start();
        this.controller.player.rest(!inView);
        update();
      },
      { rootMargin: "100px" },
    );
    scrolling.observe(this);
    const resizing = new ResizeObserver(() => {
      this.controller.surface.measure();
      this.controller.paint();
    });
    resizing.observe(this.controller.surface.canvas);
    const listening = new AbortController();
    const { signal } = listening;
    for (const query of [DARK, "(forced-colors: active)"])
      matchMedia(query).addEventListener("change", update, { signal });
    const watchPixelRatio = (): void => {
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchPixelRatio, {
        signal,
        once: true,
      });
      update();
    };
    watchPixelRatio();
    for (const type of ["beforeprint", "afterprint"])
      addEventListener(type, () => this.print(type === "beforeprint"), { signal });
    this.root.addEventListener("keydown", (event) => handleKey(this.controller, event as KeyboardEvent), {
      signal,
    });
    // frame.css starts a transition when a host changes the colours.
    this.controller.surface.canvas.addEventListener("transitionend", update, { signal });
    this.unwatch = () => {
      scrolling.disconnect();
      resizing.disconnect();
      listening.abort();
    };
  }

  /** A printer does not wait, and wants the light theme. */
  private print(printing: boolean): void {
    this.printing = printing;
    this.start();
    this.settle();
    this.controller.player.animate(0, false);
    this.update();
  }

  private get dark(): boolean {
    const { theme } = this.controller.presentation;
    return !this.printing && (theme === "dark" || (theme === "auto" && matchMedia(DARK).matches));
  }

  /** Redraws once, after whatever else is changed in this task. */
  requestUpdate(): void {
    if (this.updateDue) return;
    this.updateDue = true;
    queueMicrotask(() => {
      this.updateDue = false;
      if (this.isConnected) this.update();
    });
  }

  private update(): void {
    const { controller, layout } = this;
    // What `refresh` changes is drawn by this same update.
    const due = this.updateDue;
    this.updateDue = true;
    controller.refresh();
    this.updateDue = due;
    render(layout.render(this.dark), this.root);
    const { model, surface } = controller;
    if (model && !layout.sliding) surface.readColours(model.viewer, this.dark);
    if (!layout.sliding) surface.measure();
    controller.paint();
    layout.rendered(this.root);
    if (model?.usable || model?.error || layout.failure) this.markShown();
  }
}
