// The custom element: its public members, and its life in a document.

import { LitElement, type TemplateResult, unsafeCSS } from "lit";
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

const DARK = "screen and (prefers-color-scheme: dark)";

export class FigureElement extends LitElement implements QipanFigure {
  static override styles = [controls, frame, panels].map(unsafeCSS);

  /** For qipan's own page; no part of the public interface. */
  readonly controller: Controller;
  private readonly layout: Layout;
  private readonly shown: Promise<void>;
  private markShown = (): void => {};
  /** Whether something has asked for it to start: scrolling, a script or a printer. */
  private due = false;
  private inView = false;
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

  override focus(options?: FocusOptions): void {
    this.controller.surface.canvas.focus(options);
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

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    this.controller.attributeChanged(name, value, old !== value);
  }

  override connectedCallback(): void {
    super.connectedCallback();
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

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.unwatch();
    this.controller.stop();
  }

  private watch(): void {
    const update = (): void => this.requestUpdate();
    const scrolling = new IntersectionObserver(
      (entries) => {
        this.inView = entries[entries.length - 1]?.isIntersecting ?? false;
        if (this.inView) this.start();
        this.controller.player.rest(!this.inView);
        update();
      },
      { rootMargin: "100px" },
    );
    scrolling.observe(this);
    const resizing = new ResizeObserver(() => this.controller.paint());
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
    this.renderRoot.addEventListener("keydown", (event) => handleKey(this.controller, event as KeyboardEvent), {
      signal,
    });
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
    this.requestUpdate();
    this.performUpdate();
  }

  private get dark(): boolean {
    const { theme } = this.controller.presentation;
    return !this.printing && (theme === "dark" || (theme === "auto" && matchMedia(DARK).matches));
  }

  protected override willUpdate(): void {
    this.controller.refresh();
  }

  protected override render(): TemplateResult {
    return this.layout.render(this.dark);
  }

  protected override updated(): void {
    const { model, surface } = this.controller;
    if (model) surface.readColours(model.viewer, this.dark);
    this.controller.paint();
    this.layout.rendered(this.renderRoot);
    if (model?.usable || model?.error || this.layout.failure) this.markShown();
  }
}
