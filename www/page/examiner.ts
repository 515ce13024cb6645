// Has the pasted text judged, in slices, and puts what the checker saw on the board.

import { Checker, type Pairs, type Report } from "../../build/qipan.js";
import { breathe, engineEvents, explain, Handle, isOptionError } from "../engine.ts";
import { chunks } from "../library.ts";
import type { State } from "./state.ts";

/** The most checking done in one go, in milliseconds. */
const SLICE = 8;

interface Outcome {
  report?: Report;
  checksFormat?: boolean;
  error?: string;
}

export class Examiner {
  outcome: Outcome = {};
  progress?: number;
  /** Counts the checks begun, so that one can tell when a newer has replaced it. */
  private turn = 0;
  private checkedWith = "";

  constructor(
    private readonly state: State,
    private readonly advanced: () => void,
    private readonly ended: () => void,
  ) {
    // The replay went with the engine's old instance.
    engineEvents.addEventListener("restart", () => {
      if (!this.outcome.report) return;
      this.outcome = {};
      this.run();
    });
  }

  /** The options that the text is held to. */
  pairs(): Pairs {
    const { draft, lang } = this.state;
    const { format } = draft.choices;
    const formatPair: Pairs = format && !draft.problem ? [["format", format]] : [];
    return [...draft.problemPairs(), ...this.state.held().options, ...formatPair, ["lang", lang]];
  }

  optionsChanged(): void {
    if (String(this.pairs()) !== this.checkedWith) this.run();
  }

  /** Checks the text again; outside the check view, stops. */
  run(): void {
    const { state } = this;
    const { language, text } = state.draft;
    this.checkedWith = String(this.pairs());
    if (state.view !== "check" || state.showsLab || language || text === "") this.end({});
    else void this.judge(text);
  }

  /** Throws for a file that is too large, before it is read. */
  admit(bytes: number): void {
    const handle = new Handle(() => new Checker(this.state.puzzle, [["lang", this.state.lang]]));
    try {
      handle.use((checker) => checker.admit(bytes));
    } finally {
      handle.free();
    }
  }

  /** Ends with what the engine has thrown. */
  fail(thrown: unknown): void {
    const { state } = this;
    const isOfInput = isOptionError(thrown) && thrown.option === "input";
    this.end({
      error: isOfInput ? state.say("atField", state.say("yourInput"), thrown.problem) : explain(thrown, state.lang),
    });
  }

  /** Ends any check in hand, and shows on the board what a finished `checker` saw. */
  end(outcome: Outcome, checker?: Handle<Checker>): void {
    const { client } = this.state.figure;
    this.turn++;
    this.outcome = outcome;
    this.progress = undefined;
    if (checker) {
      client.use((store) => checker.use((finished) => store.replay(finished)));
      client.sync();
    } else {
      client.send("endReplay");
    }
    this.ended();
  }

  private async judge(text: string): Promise<void> {
    const turn = ++this.turn;
    let handle: Handle<Checker> | undefined;
    try {
      // A keyboard may insert a text as an event per line; only the last is checked.
      await breathe();
      if (turn !== this.turn) return;
      const pairs = this.pairs();
      handle = new Handle(() => Checker.onPage(this.state.puzzle, pairs));
      handle.use((checker) => checker.admit(text.length));
      let done = 0;
      let deadline = performance.now() + SLICE;
      for (const chunk of chunks(text)) {
        handle.use((checker) => checker.feed(chunk));
        done += chunk.length;
        if (performance.now() < deadline) continue;
        this.progress = done / text.length;
        this.advanced();
        await breathe();
        if (turn !== this.turn) return;
        deadline = performance.now() + SLICE;
      }
      const checksFormat = handle.use((checker) => checker.checksFormat());
      this.end({ report: handle.use((checker) => checker.finish()), checksFormat }, handle);
    } catch (thrown) {
      if (turn === this.turn) this.fail(thrown);
    } finally {
      handle?.free();
    }
  }
}
