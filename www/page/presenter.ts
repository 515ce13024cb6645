// Full screen for a projector, and the keys that work wherever the focus is.

import { handleKey } from "../element/keys.ts";
import { type State, viewsOf } from "./state.ts";

export class Presenter {
  active = false;
  /** The program halves the board, so it is shown only on request. */
  showsCode = false;

  constructor(
    private readonly state: State,
    private readonly navigate: (change: () => void) => void,
    private readonly changed: () => void,
  ) {
    document.addEventListener("fullscreenchange", () => this.active && !document.fullscreenElement && this.toggle());
    document.addEventListener("keydown", (event) => this.key(event));
  }

  toggle(): void {
    this.active = !this.active;
    // Where full screen is refused, as on an iPhone, the large layout still serves.
    if (this.active) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) void document.exitFullscreen();
    this.changed();
    this.state.figure.focus({ preventScroll: true });
  }

  toggleCode(): void {
    this.showsCode = !this.showsCode;
    this.changed();
  }

  /** Moves through the views of a lesson, and says whether there was one to move to. */
  private turn(by: number, wrap: boolean): boolean {
    const { state } = this;
    const views = viewsOf(state.puzzle);
    const index = views.indexOf(state.view) + by;
    const next = views[wrap ? (index + views.length) % views.length : index];
    if (next) this.navigate(() => state.chooseView(next));
    return Boolean(next);
  }

  /** A clicker has only these two keys, so at either end of a view they go on to the next. */
  private click(by: 1 | -1): void {
    const { client } = this.state.figure;
    const { status, screen } = client.snapshot ?? {};
    const atEnd =
      status === "refused" || (status === "ready" && screen?.step.full === (by > 0 ? screen?.steps.full : "0"));
    if (!(atEnd && this.turn(by, false))) client.ask({ stepBy: by });
  }

  private key(event: KeyboardEvent): void {
    const { state } = this;
    const target = event.composedPath()[0] as Element;
    if (event.ctrlKey || event.metaKey || event.altKey || state.bare || target.closest("dialog, textarea, select"))
      return;
    const commands: Record<string, (() => unknown) | undefined> = {
      PageDown: () => this.click(1),
      PageUp: () => this.click(-1),
      // A clicker's third key, meant to blank the screen.
      b: () => this.turn(1, true),
      ".": () => this.turn(1, true),
      v: () => this.turn(1, true),
      p: () => this.navigate(() => state.choosePuzzle(state.puzzle === "stones" ? "knight" : "stones")),
      c: () => this.toggleCode(),
      Escape: () => this.toggle(),
    };
    const command = this.active && commands[event.key];
    if (command) {
      event.preventDefault();
      command();
      if (this.active) state.figure.focus({ preventScroll: true });
    } else if (target.getRootNode() === document && (this.active || /^Arrow(Left|Right)$/.test(event.key))) {
      handleKey(state.figure, event, target);
    }
  }
}
