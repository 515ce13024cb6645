// Full screen for a projector, and the keys that work wherever the focus is.

import type { MethodMoves } from "../../build/qipan.js";
import { viewsOf } from "../attributes.ts";
import { fieldOf } from "../element/context.ts";
import { handleKey, keyOf } from "../element/keys.ts";
import { methodsInOrder } from "../element/panels/extras.ts";
import { guarded } from "../engine.ts";
import { ClassCode } from "./share/class-code.ts";
import type { State } from "./state.ts";
import type { PageWord } from "./wording.ts";

export type ScreenPanel = "code" | "tree";

/** Where the program and the tree fit, one over the other. */
const ROOMY = "(min-width: 900px) and (min-height: 600px)";

export class Presenter {
  active = false;
  readonly code: ClassCode;
  /** A panel takes much of the board's room, so each is shown only on request. The latest is last. */
  private wanted: ScreenPanel[] = [];

  constructor(
    private readonly state: State,
    private readonly navigate: (change: () => void) => void,
    private readonly changed: () => void,
  ) {
    this.code = new ClassCode(state, changed);
    matchMedia(ROOMY).addEventListener("change", changed);
    document.addEventListener("fullscreenchange", () => this.active && !document.fullscreenElement && this.toggle());
    document.addEventListener("keydown", (event) => this.command(event), { capture: true });
    document.addEventListener("keydown", (event) => this.passOn(event));
    // A control that was clicked would keep the arrow keys for itself.
    document.addEventListener("click", (event) => {
      const target = event.composedPath()[0] as Element;
      if (event.detail > 0 && !target.closest("select, input:not([type=range]), label, textarea")) this.refocus();
    });
  }

  toggle(): void {
    this.active = !this.active;
    // Where full screen is refused, as on an iPhone, the large layout still serves.
    if (this.active) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) void document.exitFullscreen();
    this.changed();
    this.focusBoard();
  }

  /** The figure's own `focus` would leave the focus on whichever of its controls has it. */
  private focusBoard(): void {
    this.state.figure.shadowRoot?.querySelector("canvas")?.focus({ preventScroll: true });
  }

  /** The panels that the view can show. */
  get panels(): ScreenPanel[] {
    const { view } = this.state;
    if (view === "play" || view === "check" || this.state.showsOwnBoard || this.state.isPractice) return [];
    return view === "search" ? ["code", "tree"] : ["code"];
  }

  get shown(): ScreenPanel[] {
    return this.wanted.filter((panel) => this.panels.includes(panel)).slice(matchMedia(ROOMY).matches ? 0 : -1);
  }

  togglePanel(panel: ScreenPanel): void {
    if (!this.panels.includes(panel)) return;
    const others = matchMedia(ROOMY).matches ? this.wanted.filter((other) => other !== panel) : [];
    this.wanted = this.shown.includes(panel) ? others : [...others, panel];
    this.changed();
  }

  /** The keys that do something in this view. */
  legend(): string {
    const { state } = this;
    const { view } = state;
    const stepping: PageWord[] =
      state.showsFigure && (view !== "check" || state.isReplaying) ? ["keyStep", "keyPlay"] : [];
    const own: PageWord[] = view === "play" ? [state.puzzle === "stones" ? "keyPair" : "keyJump", "keyGame"] : stepping;
    const keys = [
      ...own.map((word) => state.say(word)),
      view === "search" && state.say("keySearch"),
      view === "watch" && state.say("keyMethod", this.method(0)?.title ?? ""),
      ...this.panels.map((panel) => state.say(panel === "code" ? "keyCode" : "keyTree")),
      state.say("keyViews"),
      state.say("keyQr"),
      state.say("keyLeave"),
    ];
    return keys.filter(Boolean).join(" · ");
  }

  /** The method that comes `offset` places after the one shown. */
  private method(offset: number): MethodMoves | undefined {
    const { snapshot } = this.state.figure.client;
    const all = guarded(() => methodsInOrder(Number(fieldOf(snapshot, "n").value), this.state.lang));
    return all[(all.findIndex(({ method }) => method === fieldOf(snapshot, "method").value) + offset) % all.length];
  }

  private nextMethod(): void {
    if (this.state.view !== "watch") return;
    this.state.figure.client.send({ choose: { option: "method", value: this.method(1)?.method ?? null } });
    this.changed();
  }

  /** Moves round the views of a puzzle. */
  private turn(by: 1 | -1): void {
    const { state } = this;
    const views = viewsOf(state.puzzle);
    const next = views[(views.indexOf(state.view) + by + views.length) % views.length];
    if (next) this.navigate(() => state.chooseView(next));
  }

  /** A clicker has only these two keys, so at either end of a view they go on to the next. */
  private click(by: 1 | -1): void {
    const { client } = this.state.figure;
    const { status, screen } = client.snapshot ?? {};
    const atEnd =
      status === "refused" || (status === "ready" && screen?.step.full === (by > 0 ? screen?.steps.full : "0"));
    if (atEnd) this.turn(by);
    else client.ask({ stepBy: by });
  }

  private refocus(): void {
    if (this.active && this.state.view !== "check" && !this.state.showsOwnBoard && !this.state.isPractice)
      this.focusBoard();
  }

  /** The key's target, unless the key is the browser's or is being typed. */
  private targetOf(event: KeyboardEvent): Element | undefined {
    const target = event.composedPath()[0] as Element;
    const isTyped = target.closest("dialog") || (event.key !== "Escape" && target.closest(".checker"));
    // A round's own controls need the arrows, Space and Enter.
    const isRounds = this.state.isPractice && !["Escape", "v", "b", ".", "p", "q"].includes(keyOf(event));
    // The lab and the lessons have keys of their own, and a clicker must not leave them.
    const isLabs =
      this.state.showsOwnBoard &&
      event.key !== "Escape" &&
      (keyOf(event) !== "q" || target.closest("textarea, .writing .cm-editor"));
    const isOthers = event.ctrlKey || event.metaKey || event.altKey || this.state.bare || isTyped || isRounds || isLabs;
    return isOthers ? undefined : target;
  }

  private command(event: KeyboardEvent): void {
    const { state } = this;
    const target = this.active ? this.targetOf(event) : undefined;
    if (!target) return;
    const { client } = state.figure;
    // A slider or a menu would take the arrows, and change the puzzle. Up and Down still reach it.
    const arrow = (stepBy: number) => target.matches("select, [type=range]") && (() => client.ask({ stepBy }));
    const commands: Record<string, (() => unknown) | false | undefined> = {
      ArrowLeft: arrow(-1),
      ArrowRight: arrow(1),
      // Taking the focus from a field is what enters its number.
      Enter: target.matches("input") && (() => {}),
      PageDown: () => this.click(1),
      PageUp: () => this.click(-1),
      // In a game there is nothing to play, and the key moves the chosen pair.
      " ": state.view === "play" ? undefined : () => client.send(client.snapshot?.playing ? "pause" : "play"),
      // A clicker's third key, meant to blank the screen.
      b: () => this.turn(1),
      ".": () => this.turn(1),
      v: () => this.turn(1),
      p: () => this.navigate(() => state.choosePuzzle(state.puzzle === "stones" ? "knight" : "stones")),
      m: () => this.nextMethod(),
      c: () => this.togglePanel("code"),
      t: () => this.togglePanel("tree"),
      q: () => this.code.open(),
      Escape: () => this.toggle(),
    };
    const command = commands[keyOf(event)];
    if (!command) return;
    event.preventDefault();
    // Esc would go on to the lab's listener, and leave its steps too.
    event.stopImmediatePropagation();
    command();
    // The other puzzle's figure has no board to take the focus until it is drawn.
    void state.figure.updateComplete.then(() => this.refocus());
  }

  /** Gives the figure the keys that were pressed outside it: the arrows, or at a projector all of its own. */
  private passOn(event: KeyboardEvent): void {
    const target = this.targetOf(event);
    if (target?.getRootNode() === document && (this.active || /^Arrow(Left|Right)$/.test(event.key))) {
      handleKey(this.state.figure, event, target);
    }
  }
}
