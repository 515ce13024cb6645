// The custom element: its public members, and its life in a document.

import { LitElement, type PropertyValues, type TemplateResult } from "lit";
import type { Puzzle, Snapshot } from "../../build/qipan.js";
import type { QipanFigure, Whole } from "../api.js";
import { engineEvents } from "../engine.ts";
import { Clipboard } from "./clipboard.ts";
import { Clock } from "./clock.ts";
import { Context, type Placement } from "./context.ts";
import { watchGestures } from "./gestures.ts";
import { handleKey } from "./keys.ts";
import { Sliders } from "./sliders.ts";
import { StoreClient } from "./store-client.ts";
import { adoptStyles } from "./styles/sheet.ts";
import { Surface } from "./surface.ts";
import { languageAround, prefersDark, watchSurroundings, windowOf } from "./surroundings.ts";
import { failure, Layout, placeholder } from "./views/layout.ts";

/** Watched beside the store's attributes, since they may change the colours. */
export const HOST_ATTRIBUTES: readonly string[] = ["class", "style"];

/**
 * Figures that lay their controls out before they start, so that starting moves nothing. That takes milliseconds
 * each, so beyond an article's worth, a figure holds only its board's place.
 */
const reserving = new Set<FigureElement>();
const MOST_RESERVING = 20;

/** A promise that is resolved from outside. */
class Signal {
  give = (): void => {};
  readonly promise = new Promise<void>((resolve) => {
    this.give = resolve;
  });
}

export class FigureElement extends LitElement implements QipanFigure {
  static override shadowRootOptions: ShadowRootInit = { mode: "open", delegatesFocus: true };

  /** These three are for qipan's own page, and no part of the public interface. */
  readonly client: StoreClient;
  placement: Placement = "article";
  onPoint?: (point: [row: number, col: number]) => void;
  private readonly sliders = new Sliders(() => this.redraw());
  private readonly surface: Surface;
  private readonly layout: Layout;
  private readonly clock: Clock;
  private readonly clipboard: Clipboard;
  private firstPicture = new Signal();
  /** Whether it has been taken out of the page, and so has given up its picture. */
  private removed = false;
  private printing = false;
  private painted?: Snapshot;
  private watching?: AbortController;

  constructor(readonly puzzle: Puzzle) {
    super();
    const client = new StoreClient(this, puzzle);
    this.client = client;
    this.surface = new Surface(client);
    this.layout = new Layout(this.surface);
    this.clock = new Clock(this, { advance: () => client.ask("advance"), paint: () => this.paint() });
    this.clipboard = new Clipboard({
      lang: () => languageAround(this),
      moment: () => client.snapshot?.moment.serial,
      redraw: this.redraw,
    });
    this.listenToCanvas();
  }

  get ready(): Promise<void> {
    this.client.send("start");
    return this.firstPicture.promise;
  }

  get step(): bigint {
    const early = /^\d+$/.test(this.client.wantedStep) ? this.client.wantedStep : 0;
    return BigInt((this.client.settle() ?? this.client.snapshot)?.step ?? early);
  }

  set step(step: Whole) {
    this.client.wantedStep = typeof step === "number" ? spellStep(step) : String(step);
    this.client.ask({ setStep: this.client.wantedStep });
    this.client.settle();
  }

  get steps(): bigint {
    return BigInt(this.settledScreen()?.steps.full ?? 0);
  }

  get text(): string {
    return this.settledScreen()?.caption.text ?? "";
  }

  play(): void {
    this.client.send("play");
  }

  pause(): void {
    this.client.send("pause");
  }

  /** The figure of the attributes as they stand, unless one is bad. */
  private settledScreen() {
    const snapshot = this.client.settle();
    return snapshot?.status === "ready" ? snapshot.screen : undefined;
  }

  override attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
    if (HOST_ATTRIBUTES.includes(name)) this.requestUpdate();
    else this.client.attributeChanged(name, value);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.removed) this.firstPicture = new Signal();
    this.removed = false;
    adoptStyles(this.renderRoot as ShadowRoot);
    // A framework may have set the property before this script defined the element.
    const early = Object.getOwnPropertyDescriptor(this, "step");
    if (early && Reflect.deleteProperty(this, "step")) this.step = early.value;
    this.watch();
    if (reserving.size < MOST_RESERVING) reserving.add(this);
    this.client.connect();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    reserving.delete(this);
    this.watching?.abort();
    this.clock.setInView(false);
    // A figure that is only being moved is back by then.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.client.send("release");
      this.surface.release();
      this.firstPicture.give();
      this.removed = true;
    });
  }

  private watch(): void {
    const { client, clock, surface } = this;
    this.watching = new AbortController();
    const { signal } = this.watching;
    const watcher = {
      inView: (inView: boolean): void => {
        clock.setInView(inView);
        if (inView) client.send("start");
      },
      resized: (): void => {
        if (surface.measure()) this.paint();
        // Not at once: a browser reports an error if what it observes changes size while it tells of that.
        if (this.layout.measure(this)) windowOf(this).requestAnimationFrame(this.redraw);
      },
      languageChanged: (): void => {
        client.sync();
        this.requestUpdate();
      },
      screenChanged: this.redraw,
      printing: (printing: boolean): void => this.print(printing),
    };
    watchSurroundings(this, surface.canvas, watcher, signal);
    this.renderRoot.addEventListener("keydown", (event) => handleKey(this, event as KeyboardEvent), { signal });
    engineEvents.addEventListener("restart", () => client.sync(), { signal });
  }

  private listenToCanvas(): void {
    const { client, surface } = this;
    watchGestures(surface.canvas, {
      tap: (x, y) => {
        const point = this.onPoint && client.use((store) => store.pointAt(x, y));
        if (point) this.onPoint?.(point);
        else client.ask({ tap: { x, y } });
      },
      lift: (x, y) => client.use((store) => store.lift(x, y)) ?? false,
      carry: (at) => {
        client.use((store) => store.carry(at?.x, at?.y));
        this.paint();
      },
      putDown: () => client.ask("putDown"),
      hover: (x, y) => {
        if (this.puzzle !== "stones" || client.snapshot?.view !== "play") return;
        client.use((store) => store.hover(x, y));
        this.paint();
      },
      move: (right, down, factor, x, y) => {
        if (!this.layout.zoomable && !surface.overflows) return;
        client.use((store) => store.moveCamera(right, down, factor, x, y));
        this.requestUpdate();
      },
    });
    // figure.css starts a transition when a host changes the colours.
    surface.canvas.addEventListener("transitionend", this.redraw);
  }

  /** A printer does not wait, and wants the light theme. */
  private print(printing: boolean): void {
    this.printing = printing;
    this.client.send("start");
    this.clock.follow(this.client.settle());
    this.clock.skipAnimation();
    this.performUpdate();
  }

  private get dark(): boolean {
    const theme = this.client.snapshot?.player.theme ?? "auto";
    return !this.printing && (theme === "dark" || (theme === "auto" && prefersDark(this)));
  }

  private readonly redraw = (): void => this.requestUpdate();

  protected override render(): TemplateResult {
    const { client, puzzle } = this;
    const look = { lang: languageAround(this), dark: this.dark, placement: this.placement };
    if (client.failure) return failure(client, client.failure, look);
    if (!client.snapshot || (client.snapshot.status === "idle" && !reserving.has(this))) {
      return placeholder(puzzle, look);
    }
    if (!this.layout.isMeasured) this.layout.measure(this);
    const { placement, clipboard, sliders, redraw } = this;
    const context = new Context({ puzzle, placement, client, clipboard, sliders, redraw }, look.lang, client.snapshot);
    return this.layout.render(context, look);
  }

  protected override update(changes: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changes);
    // A control that has gone would take the keyboard's place with it.
    if (focused && !focused.isConnected) this.surface.canvas.focus({ preventScroll: true });
  }

  protected override updated(): void {
    const { snapshot, failure } = this.client;
    this.clock.follow(failure ? undefined : snapshot);
    if (this.layout.rendered(this.renderRoot)) this.redraw();
    // While the next figure is built, the last stays as it was painted.
    if (snapshot?.screen && snapshot.status !== "building") {
      if (!this.sliders.moving) {
        this.surface.readColours(this.dark);
        this.surface.measure();
      }
      // Panels that catch up with a slider leave the picture as it is.
      if (!this.sliders.moving || snapshot !== this.painted) this.paint();
      this.painted = snapshot;
    }
    if (failure || snapshot?.status === "ready" || snapshot?.status === "refused") this.firstPicture.give();
  }

  private paint(): void {
    const { overflows } = this.surface;
    if (this.client.snapshot?.screen) this.surface.paint(this.clock.position);
    // Only painting tells whether the picture fits, and so whether there are zoom buttons.
    if (this.surface.overflows !== overflows) windowOf(this).requestAnimationFrame(this.redraw);
  }
}

/** The nearest step to a number, in digits: `String` would write a large one with an exponent. */
function spellStep(step: number): string {
  if (step === Number.POSITIVE_INFINITY) return "last";
  return BigInt(Math.trunc(Math.max(0, step || 0))).toString();
}
