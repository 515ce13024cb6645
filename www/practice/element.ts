// <qipan-practice>: a round of questions. The round is in Rust; this keeps time, the canvas and the focus.

import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { nextSeed, type Pairs, Practice, type Turn } from "../../build/qipan.js";
import { BEAT } from "../element/clock.ts";
import type { Placement } from "../element/context.ts";
import { addStyles, adoptStyles } from "../element/styles/sheet.ts";
import { Surface } from "../element/surface.ts";
import { languageAround, prefersDark, prefersStillness, watchSurroundings } from "../element/surroundings.ts";
import { engineEvents, engineIsRunning, explain, Handle, loadEngine } from "../engine.ts";
import { tagOf } from "../language.ts";
import styles from "./practice.css";
import { type Actions, question, score } from "./view.ts";

/** The width from which the question stands beside the board. */
const WIDE = 780;

/** How long an answer is played out, in milliseconds. */
const PLAYING = 4 * BEAT;

export class PracticeElement extends LitElement {
  static override properties = {
    puzzle: {},
    seed: { reflect: true },
    edition: {},
    theme: {},
    placement: { attribute: false },
    answers: { attribute: false },
  };
  declare puzzle?: string;
  declare seed?: string;
  declare edition?: string;
  declare theme?: string;
  /** For qipan's own page. */
  declare placement?: Placement;
  /** What was chosen at each press of the main button, from which the round is made again. The page keeps it. */
  declare answers?: number[][];

  private round?: Handle<Practice>;
  private turn?: Turn;
  private failure?: unknown;
  private playingSince = Number.NEGATIVE_INFINITY;
  private printing = false;
  private watching?: AbortController;
  private readonly surface = new Surface({ use: (calls) => (this.round?.alive ? this.round.use(calls) : undefined) });

  private readonly actions: Actions = {
    choose: (chosen) => this.change((round) => round.choose(Uint32Array.from(chosen))),
    proceed: () => void this.proceed(),
    replay: () => this.play(),
    another: () => {
      this.seed = String(this.round?.use((round) => nextSeed(round.seed())));
      void this.updateComplete.then(() => {
        this.dispatchEvent(new Event("optionchange", { bubbles: true }));
        this.focusOn("#prompt");
      });
    },
  };

  private readonly redraw = (): void => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    adoptStyles(this.renderRoot as ShadowRoot);
    this.watching = new AbortController();
    const { redraw, watching } = this;
    const printing = (isPrinting: boolean): void => {
      this.printing = isPrinting;
      redraw();
      this.performUpdate();
    };
    const resized = () => requestAnimationFrame(redraw);
    const watcher = { inView: redraw, resized, languageChanged: redraw, screenChanged: redraw, printing };
    watchSurroundings(this, this.surface.canvas, watcher, watching.signal);
    engineEvents.addEventListener("restart", redraw, { signal: watching.signal });
    loadEngine().then(redraw, (failure) => {
      this.failure = failure;
      redraw();
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.watching?.abort();
  }

  private change(calls: (round: Practice) => void): void {
    this.round?.use(calls);
    this.requestUpdate();
  }

  private async proceed(): Promise<void> {
    const before = this.turn?.phase;
    const chosen = this.turn?.chosen ?? [];
    if (chosen.length > 0) this.answers?.push(chosen);
    this.change((round) => round.proceed());
    await this.updateComplete;
    if (this.turn?.phase === before) return;
    const isPlayed = this.turn?.explanation !== "";
    this.focusOn(isPlayed ? ".primary" : "#prompt");
    if (!isPlayed) return;
    this.renderRoot.querySelector(".explanation")?.scrollIntoView({ block: "nearest" });
    this.play();
  }

  private focusOn(selector: string): void {
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }

  private play(): void {
    this.playingSince = performance.now();
    this.paint();
  }

  private paint(): void {
    const t = prefersStillness(this) ? 1 : Math.min(1, (performance.now() - this.playingSince) / PLAYING);
    this.surface.paint({ t, backward: false });
    if (t < 1) requestAnimationFrame(() => this.paint());
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (["puzzle", "seed", "edition", "answers"].some((name) => changes.has(name))) {
      this.round?.free();
      if (!changes.has("answers")) this.answers = [];
    }
    this.answers ??= [];
    if (!engineIsRunning()) return;
    const lang = languageAround(this);
    const { width, height } = this.surface.size;
    const given = Object.entries({ puzzle: this.puzzle, seed: this.seed, edition: this.edition, lang }).filter(
      ([, value]) => value != null,
    );
    try {
      if (!this.round?.alive) {
        this.round = new Handle(() => new Practice(given.map(([name, value]) => [name, String(value)]) as Pairs));
        for (const chosen of this.answers)
          this.round.use((round) => [round.choose(Uint32Array.from(chosen)), round.proceed()]);
      }
      this.turn = this.round.use((round) => round.turn(width, height, lang));
      this.failure = undefined;
    } catch (thrown) {
      this.failure = thrown;
    }
  }

  private get dark(): boolean {
    return !this.printing && (this.theme === "dark" || (this.theme !== "light" && prefersDark(this)));
  }

  private content(): TemplateResult | typeof nothing {
    const { turn, failure, actions } = this;
    const { canvas } = this.surface;
    const lang = languageAround(this);
    if (failure) return html`<p class="alert" role="alert">${explain(failure, lang)}</p>`;
    if (!turn) return nothing;
    canvas.setAttribute("role", "img");
    canvas.setAttribute("aria-label", turn.description);
    return turn.phase === "score" ? score(turn, lang, actions) : question(turn, canvas, lang, actions);
  }

  protected override render(): TemplateResult {
    const puzzle = this.puzzle === "knight" ? "knight" : "stones";
    const classes = [
      puzzle,
      `in-${this.placement ?? "article"}`,
      this.dark && "dark",
      this.offsetWidth >= WIDE && "beside",
    ];
    return html`<div class="figure practice ${classes.filter(Boolean).join(" ")}" lang=${tagOf(languageAround(this))}>${this.content()}</div>`;
  }

  protected override updated(): void {
    // The choices on the board are placed by its size.
    if (this.surface.measure()) this.requestUpdate();
    this.surface.readColours(this.dark);
    this.paint();
  }
}

export function definePractice(): void {
  addStyles(styles);
  if (!customElements.get("qipan-practice")) customElements.define("qipan-practice", PracticeElement);
}
