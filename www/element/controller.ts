// Joins a figure's attributes, model, player and canvas. All navigation goes through `go`.

import type { Checker, OptionError, Outcome, Puzzle, Tone, Verb } from "../../build/qipan.js";
import { engineIsLoaded, type Pairs } from "../engine.ts";
import { say } from "../language.ts";
import { OPTIONS, PLAYED, type Presentation, RULES, readPresentation } from "./attributes.ts";
import { Model } from "./model.ts";
import { Player, prefersStillness } from "./player.ts";
import { Surface } from "./surface.ts";
import { WORDS, type Word } from "./wording.ts";

export type Changes = [name: string, value: string | null][];

export class Controller {
  model?: Model;
  presentation: Presentation;
  readonly surface = new Surface();
  readonly player = new Player({
    advance: () => this.advance(),
    paint: () => this.paint(),
    speed: () => Number(this.presentation.speed),
  });
  /** Said in place of the step's sentence, until the step changes. */
  notice?: { message: string; tone: Tone };
  /** A bad step that was typed into the player. */
  typingError?: OptionError;
  /** The option that the user changed last, whose error belongs at its field. */
  private lastSet?: string;
  /** What a click on the knight's board does. */
  tool: Verb = "block";
  /** Whether a learner's own steps are shown in place of the view. */
  replaying = false;
  /** The step to show after the options are read again. */
  private wanted = "0";
  private announced = 0n;
  private stale = true;
  private autoplayDue = true;
  /** Whether the moves were made here, so that they go when the rules change, and cause no error. */
  private ownMoves = false;

  constructor(
    readonly host: HTMLElement & { requestUpdate(): void },
    readonly puzzle: Puzzle,
  ) {
    this.presentation = readPresentation(host);
  }

  say(word: Word, ...values: (string | number | bigint)[]): string {
    return say(this.presentation.lang, WORDS[word], ...values);
  }

  get error(): OptionError | undefined {
    return this.model?.error ?? this.presentation.error ?? this.typingError;
  }

  /** The field that the error should stand under. Any other error goes on the board. */
  get erringField(): string | undefined {
    return this.error?.option === this.lastSet ? this.lastSet : undefined;
  }

  get view(): string {
    const first = this.puzzle === "stones" ? "watch" : "routes";
    const asked = this.model?.usable ? this.model.summary?.view : this.host.getAttribute("view");
    return this.replaying ? "replay" : (asked ?? first);
  }

  /** The puzzle's options, as its attributes give them. */
  pairs(): Pairs {
    const given = OPTIONS[this.puzzle].filter((name) => this.host.hasAttribute(name));
    return given.map((name) => [name, this.host.getAttribute(name) ?? ""]);
  }

  attributeChanged(name: string, value: string | null, differs: boolean): void {
    this.lastSet = undefined;
    if (name !== "class" && name !== "style") this.typingError = undefined;
    if (name === "step") this.wanted = value ?? "0";
    // Starting at the step that was asked for is no change.
    if (!this.model) this.announced = this.step;
    if (name === "autoplay" && differs) this.autoplayDue = true;
    if (PLAYED.includes(name) && value !== null) this.ownMoves = false;
    if (RULES.includes(name) && differs && this.ownMoves) this.forgetMoves();
    this.stale ||= name === "step" || (differs && (name === "lang" || OPTIONS[this.puzzle].includes(name)));
    this.host.requestUpdate();
  }

  private forgetMoves(): void {
    for (const name of PLAYED) if (OPTIONS[this.puzzle].includes(name)) this.host.removeAttribute(name);
  }

  /** Changes options on the user's behalf; null removes one. */
  set(changes: Changes): void {
    const differing = changes.filter(([name, value]) => this.host.getAttribute(name) !== value);
    if (differing.some(([name]) => RULES.includes(name))) this.forgetMoves();
    for (const [name, value] of changes) {
      if (value === null) this.host.removeAttribute(name);
      else this.host.setAttribute(name, value);
    }
    this.ownMoves = true;
    this.lastSet = changes[0]?.[0];
    this.typingError = undefined;
    this.host.requestUpdate();
    if (differing.length > 0) this.host.dispatchEvent(new Event("optionchange", { bubbles: true }));
  }

  start(): void {
    if (this.model || !engineIsLoaded() || !this.host.isConnected) return;
    this.model = new Model(this.puzzle, () => this.host.requestUpdate());
    this.stale = true;
    this.host.requestUpdate();
  }

  stop(): void {
    this.player.rest(true);
    this.model?.free();
    this.model = undefined;
    this.replaying = false;
    this.surface.release();
  }

  /** Brings everything up to date with the attributes. Long work goes on in slices unless `now` is set. */
  refresh(now = false): void {
    const { lang } = this.presentation;
    this.presentation = readPresentation(this.host);
    const { model } = this;
    if (!model) return;
    if (this.stale || lang !== this.presentation.lang) {
      this.stale = false;
      this.notice = undefined;
      this.player.animate(0, false);
      // A replay brings its own row, whatever n says.
      const pairs = this.replaying && this.puzzle === "stones" ? [] : this.pairs();
      model.configure([...pairs, ["lang", this.presentation.lang]], () => this.wanted);
    }
    if (now) model.finishWork();
    if (!model.usable) return;
    if (this.wanted !== "last") this.wanted = String(model.step);
    this.announce(model.step);
    if (this.autoplayDue) {
      this.autoplayDue = false;
      if (this.presentation.autoplay && !prefersStillness()) this.player.play(true);
    }
  }

  private announce(step: bigint): void {
    if (step === this.announced) return;
    this.announced = step;
    this.host.dispatchEvent(new Event("step", { bubbles: true }));
  }

  /** The step, or before there is a model, the one asked for. */
  get step(): bigint {
    return this.model?.usable ? this.model.step : BigInt(/^\d+$/.test(this.wanted) ? this.wanted : 0);
  }

  /** Goes to a step, clamped, with an animation where `animated` and the step has one. */
  go(step: bigint | string, animated = false): void {
    if (this.model?.error?.option === "step") [this.wanted, this.stale] = ["0", true];
    this.refresh(true);
    const { model } = this;
    this.host.requestUpdate();
    if (!model?.usable) {
      this.wanted = String(step);
      return;
    }
    const [before, left] = [model.step, model.caption?.beats ?? 0];
    this.typingError = model.seek(String(step));
    this.wanted = String(model.step);
    this.notice = undefined;
    // A route is drawn anew whichever way one comes to it; a move is undone.
    const redrawn = this.view === "routes" || (this.view === "replay" && this.puzzle === "knight");
    const undoing = !redrawn && model.step === before - 1n;
    const moves = animated && (redrawn ? model.step !== before : undoing || model.step === before + 1n);
    this.player.animate(moves ? (undoing ? left : (model.caption?.beats ?? 0)) : 0, undoing);
    this.announce(model.step);
  }

  /** Goes to a step because the user chose it, which ends playback. */
  choose(step: bigint | string, animated = true): void {
    this.player.pause();
    this.go(step, animated);
  }

  stepBy(count: bigint): void {
    this.choose(this.step + count);
  }

  private advance(): boolean {
    const { model } = this;
    this.host.requestUpdate();
    if (!model?.usable) return !model?.error;
    if (model.step < model.steps) this.go(model.step + 1n, true);
    else if (this.presentation.loop && model.steps > 0n) this.go(0n);
    else return false;
    return true;
  }

  setPlaying(playing: boolean): void {
    this.refresh(true);
    const ended = playing && !this.player.playing && this.model?.usable && this.model.step === this.model.steps;
    if (ended) this.go(0n);
    if (!playing) this.player.pause();
    else if (!this.player.playing) this.player.play(Boolean(ended));
    this.host.requestUpdate();
  }

  /** Asks the engine what something that the user does should change, and changes it. */
  act(verb: Verb, x = 0, y = 0): void {
    if (verb !== "hover") this.refresh(true);
    if (!this.model?.usable) return;
    const outcome = this.model.viewer.act(verb, x, y);
    if (verb === "hover") this.paint();
    else this.apply(outcome);
  }

  apply({ changes, step, message, tone }: Outcome, more: Changes = []): void {
    this.set([...more, ...changes.map(([name, value]): Changes[0] => [name, value || null])]);
    if (step !== null) this.choose(step);
    this.notice = message ? { message, tone } : undefined;
  }

  hint(): void {
    const { model } = this;
    if (!model?.usable) return;
    model.work(
      () => model.viewer.prepareHints(),
      () => this.act("hint"),
    );
  }

  tap(x: number, y: number): void {
    const editing = this.puzzle === "knight" && ["routes", "search"].includes(this.view);
    if (!editing || this.presentation.controls === "full") this.act(editing ? this.tool : "tap", x, y);
  }

  /** Shows the steps that a finished checker saw, at the last; with none, the view again. */
  replay(checker?: Checker): void {
    this.start();
    const [viewer, was] = [this.model?.viewer, this.replaying];
    viewer?.endReplay();
    this.replaying = Boolean(checker && viewer?.replay(checker));
    if (!was && !this.replaying) return;
    this.player.pause();
    [this.wanted, this.stale] = [this.replaying ? "last" : (this.host.getAttribute("step") ?? "0"), true];
    this.host.requestUpdate();
  }

  paint(): void {
    if (this.model?.usable) this.surface.paint(this.model.viewer, this.player.t, this.player.undoing);
  }
}
