// An element's line to its store in Rust. Commands go in; snapshots come out, and with them attributes and events.

import type { LitElement } from "lit";
import { type Command, type Puzzle, type Request, type Snapshot, Store } from "../../build/qipan.js";
import { attributesOf, hasRole } from "../attributes.ts";
import { breathe, EngineFailure, engineIsRunning, Handle, loadEngine } from "../engine.ts";
import { languageAround, prefersStillness } from "./surroundings.ts";

/** The most work done in one go, in milliseconds, which leaves a frame time to be drawn. */
const SLICE = 5;

function isReaders(command: Command): boolean {
  if (typeof command === "string") return false;
  if ("ask" in command) return typeof command.ask === "string" || !("setStep" in command.ask);
  return "choose" in command || "promoteJump" in command;
}

export class StoreClient {
  /** None until the engine has loaded. */
  snapshot?: Snapshot;
  /** Why there is no figure, where no option is at fault. */
  failure?: EngineFailure;
  /** The step that the host asked for last, which stands until there is a figure. */
  wantedStep = "0";
  private store?: Handle<Store>;
  private unsent: Command[] = [];
  /** The step that the host knows of, so that another is worth an event. */
  private announced = "0";
  private reflecting = false;
  private nextSlice?: Promise<void>;

  constructor(
    private readonly host: LitElement,
    private readonly puzzle: Puzzle,
  ) {}

  /** Opens the store: at once if the engine has loaded, so that a script can use a figure that it has just added. */
  connect(): void {
    if (engineIsRunning()) {
      this.open();
      return;
    }
    loadEngine().then(
      () => this.open(),
      (failure: EngineFailure) => this.fail(failure),
    );
  }

  private open(): void {
    this.attempt(() => {
      this.store ??= new Handle(() => new Store(this.puzzle));
    });
    this.sync();
  }

  send(command: Command): void {
    this.unsent.push(command);
    this.sync();
  }

  ask(request: Request): void {
    this.send({ ask: request });
  }

  /** Attributes that are set together are read together, so their order does not matter. */
  attributeChanged(name: string, value: string | null): void {
    if (this.reflecting) return;
    if (name === "step") this.wantedStep = value ?? "0";
    // Starting at the step that was asked for is no change.
    if (!this.snapshot?.screen) this.announced = this.wantedStep;
    const last = this.unsent[this.unsent.length - 1];
    if (typeof last === "object" && "attributes" in last) {
      last.attributes.push([name, value]);
    } else {
      this.unsent.push({ attributes: [[name, value]] });
      queueMicrotask(() => this.retry());
    }
    // The reader's game leaves with its board, and a script may look for that in its next statement.
    const hasGame = this.snapshot?.attributes.some(([given]) => hasRole(this.puzzle, given, "game"));
    if (hasGame && hasRole(this.puzzle, name, "rule")) this.sync(0);
  }

  /** The snapshot with all work done, for a script or a printer that cannot wait. */
  settle(): Snapshot | undefined {
    this.sync(Number.POSITIVE_INFINITY);
    return this.failure ? undefined : this.snapshot;
  }

  /** Calls the store, unless it has failed or fails now. It throws an `OptionError` on. */
  use<T>(calls: (store: Store) => T): T | undefined {
    return this.attempt(() => {
      if (this.store && !this.store.alive) this.store = this.revive();
      return this.store?.use(calls);
    });
  }

  /** Goes on, with a new store if this figure's has trapped. */
  retry(): void {
    if (this.store) this.failure = undefined;
    this.sync();
  }

  /** Sends what is unsent, works for up to `milliseconds`, and publishes the snapshot. */
  sync(milliseconds = SLICE): void {
    if (!this.store || this.failure) return;
    const commands = this.unsent.splice(0);
    const surroundings = { locale: languageAround(this.host), still: prefersStillness(this.host) };
    // Out of the page, tables are built only for a script that needs them, and never before it has been there.
    const works = milliseconds > 0 && (this.host.isConnected || (this.host.hasUpdated && milliseconds > SLICE));
    const deadline = performance.now() + milliseconds;
    const snapshot = this.use((store) => {
      for (const command of [{ surroundings }, ...commands]) store.send(command);
      while (works && store.work() && performance.now() < deadline);
      return store.snapshot();
    });
    if (!snapshot) return;
    if (works && snapshot.progress !== null) this.workLater();
    // With no command, whatever changed came of a reader's request that had to wait.
    this.publish(snapshot, commands.length === 0 || commands.some(isReaders));
  }

  private workLater(): void {
    this.nextSlice ??= breathe().then(() => {
      this.nextSlice = undefined;
      this.sync();
    });
  }

  private publish(snapshot: Snapshot, byReader: boolean): void {
    const won = snapshot.wins > (this.snapshot?.wins ?? 0);
    this.snapshot = snapshot;
    this.host.requestUpdate();
    const optionChanged = this.reflect(new Map(snapshot.attributes));
    const stepChanged = snapshot.status === "ready" && snapshot.step !== this.announced;
    if (stepChanged) this.announced = snapshot.step;
    if (optionChanged && byReader) this.host.dispatchEvent(new Event("optionchange", { bubbles: true }));
    if (stepChanged) this.host.dispatchEvent(new Event("step", { bubbles: true }));
    if (won) this.host.dispatchEvent(new Event("win", { bubbles: true }));
  }

  /** Writes the store's attributes on the host, and returns whether any differed. */
  private reflect(attributes: Map<string, string>): boolean {
    const { host } = this;
    const differing = attributesOf(this.puzzle).filter(
      ({ name }) => host.getAttribute(name) !== (attributes.get(name) ?? null),
    );
    this.reflecting = true;
    for (const { name } of differing) {
      const value = attributes.get(name);
      if (value === undefined) host.removeAttribute(name);
      else host.setAttribute(name, value);
    }
    this.reflecting = false;
    return differing.length > 0;
  }

  /** A store in the engine's new instance, where the last snapshot left off. */
  private revive(): Handle<Store> {
    const { snapshot } = this;
    const attributes = attributesOf(this.puzzle).map(({ name }): [string, string | null] => [
      name,
      this.host.getAttribute(name),
    ]);
    const commands: Command[] = [{ surroundings: { locale: languageAround(this.host), still: true } }, { attributes }];
    if (snapshot && snapshot.status !== "idle") commands.push({ ask: { setStep: snapshot.step } });
    if (snapshot?.playing) commands.push("play");
    const store = new Handle(() => new Store(this.puzzle));
    store.use((store) => {
      for (const command of commands) store.send(command);
    });
    this.workLater();
    return store;
  }

  private attempt<T>(calls: () => T): T | undefined {
    if (this.failure) return undefined;
    try {
      return calls();
    } catch (thrown) {
      if (!(thrown instanceof EngineFailure)) throw thrown;
      this.fail(thrown);
      return undefined;
    }
  }

  private fail(failure: EngineFailure): void {
    this.failure = failure;
    // Lit ignores a request made while it draws, which is when a panel's call would trap.
    queueMicrotask(() => this.host.requestUpdate());
  }
}
