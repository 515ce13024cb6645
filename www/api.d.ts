// The package's public types. The build copies this file into dist/types/, with the one that it imports.

import type { KnightOptions, Report, StonesOptions, Whole } from "../build/public.js";

export type { KnightOptions, Point, Reason, Report, StonesOptions, Verdict, Whole } from "../build/public.js";

interface Solved<Options> {
  /** The last step of the view. */
  readonly steps: bigint;
  /** What the command line prints. Throws rather than build more than 64 MB. */
  text(): string;
  /** Judges a program's output: a text, or a file's bytes, which are read by `encoding`. */
  check(output: string | Uint8Array): Report;
  /** A standalone picture of one step, or of all. Any option may be overridden. Throws past 500 MB. */
  svg(options?: Omit<Options, "step"> & { step?: Whole | "last" | "all" }): string;
}

export interface Stones extends Solved<StonesOptions> {
  /** The row after `k` moves. */
  row(k: Whole): string;
}

export interface Knight extends Solved<KnightOptions> {
  /** The exact number of routes. */
  readonly count: bigint;
  /** Route `k`, from 1. */
  route(k: Whole): [row: number, col: number][];
}

/** Each method throws an `Error` for a bad or unknown option. */
export interface Qipan {
  stones(options?: StonesOptions): Stones;
  knight(options?: KnightOptions): Knight;
}

/** What `<qipan-stones>` and `<qipan-knight>` add to an HTML element. */
export interface QipanFigure {
  /**
   * Resolves once the first picture or error is shown, or the element is removed.
   * Reading it starts an element that is out of view.
   */
  readonly ready: Promise<void>;
  /** Setting it clamps, and fires the event `step` if it changes. */
  get step(): bigint;
  set step(step: Whole | "last");
  readonly steps: bigint;
  /** The row, the route or the path that is shown; where there is none, the count. */
  readonly text: string;
  play(): void;
  pause(): void;
}

/** Starts the solver. Every call gives the same library. */
export function load(): Promise<Qipan>;

declare global {
  // Merges with the DOM's, and stands in for it in a project that has no DOM types.
  interface HTMLElement {}

  interface HTMLElementTagNameMap {
    "qipan-stones": HTMLElement & QipanFigure;
    "qipan-knight": HTMLElement & QipanFigure;
  }
}
