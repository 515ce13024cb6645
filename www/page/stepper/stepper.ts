// Steps through one run. The figure's player owns the step; this fetches each from the worker, and hands it back.

import type { StoreClient } from "../../element/store-client.ts";
import type { Aim, Focus, Look, News, Stop } from "../../lab/protocol.ts";
import type { Bench } from "../program/bench.ts";

export class Stepper {
  /** The input of the run, from the moment that it is asked for. */
  input?: string;
  /** The step on the screen, once there is one. */
  stop?: Stop;
  /** How far a long run has come, and the step that it is making for, where that is known. */
  progress?: { reached: number; goal?: number };
  /** Whether the run that was last asked for has no step. */
  isEmpty = false;
  private focus: Focus = { starts: [], reading: null };
  /** What to ask next. A newer wish takes an older one's place, so that a held key leaves no queue. */
  private wish?: Pick<Look, "aim" | "frame">;
  private isAsking = false;

  constructor(
    private readonly bench: Bench,
    private readonly client: () => StoreClient,
    private readonly changed: () => void,
  ) {}

  open(input: string): void {
    this.input = input;
    this.isEmpty = false;
    this.focus = { starts: [], reading: null };
    this.bench.mark(input);
    this.go("fault");
    this.changed();
  }

  close(): void {
    const { stop, progress } = this;
    this.input = this.stop = this.wish = this.progress = undefined;
    this.isEmpty = false;
    if (progress) this.bench.stop();
    if (stop) this.exhibit(null);
  }

  go(aim: Aim, frame: number | null = null): void {
    this.wish = { aim, frame };
    void this.ask();
  }

  goTo(step: number): void {
    this.client().ask({ skipTo: String(step) });
  }

  /** Shows the variables of the call at a depth. */
  chooseFrame(depth: number): void {
    this.go("here", depth);
  }

  chooseReading(reading: number): void {
    this.refocus({ ...this.focus, reading });
  }

  /** Shows a long list from an index on. */
  chooseStart(name: string, start: number): void {
    this.refocus({ ...this.focus, starts: [[name, start], ...this.focus.starts.filter(([other]) => other !== name)] });
  }

  private refocus(focus: Focus): void {
    this.focus = focus;
    this.go("here", this.stop?.frame);
  }

  /** Fetches the step that the player has come to. */
  follow(): void {
    if (this.stop && this.stop.step !== this.playerStep && !this.wish && !this.isAsking) this.go("here");
  }

  private get playerStep(): number {
    return Number(this.client().snapshot?.step ?? 0);
  }

  private exhibit(stop: Stop | null, movesPlayer = false): void {
    const client = this.client();
    client.use((store) => store.exhibit(stop?.exhibit, movesPlayer ? String(stop?.step) : undefined));
    client.sync();
  }

  private async ask(): Promise<void> {
    const { input, wish, focus, playerStep: step } = this;
    if (input === undefined || !wish || this.isAsking) return;
    this.wish = undefined;
    this.isAsking = true;
    let isAnswered = false;
    const take = (news: News): void => {
      if (this.input !== input) return;
      if ("reached" in news) {
        this.progress = { reached: news.reached, goal: wish.aim === "here" ? step : undefined };
        this.changed();
      } else if ("stop" in news) {
        isAnswered = true;
        this.arrive(news.stop, wish.aim !== "here");
      }
    };
    await this.bench.ask({ look: { input, step, focus, ...wish } }, take, () => this.open(input));
    this.isAsking = false;
    if (!isAnswered && this.input === input && !this.wish) this.giveUp();
    this.follow();
    void this.ask();
  }

  private arrive(stop: Stop | null, movesPlayer: boolean): void {
    this.progress = undefined;
    this.stop = stop ?? undefined;
    this.isEmpty = !stop;
    if (stop) this.exhibit(stop, movesPlayer);
    else this.input = undefined;
  }

  /** The reader has stopped a long run, or the worker has failed. */
  private giveUp(): void {
    this.progress = undefined;
    if (this.stop && !this.bench.trouble) this.exhibit(this.stop, true);
    else this.close();
    this.changed();
  }
}
