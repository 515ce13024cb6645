import type { Report } from "../build/qipan.js";

export type { Report };

/** A whole number of any size. */
export type Whole = number | bigint | string;

/** `"row,col"` or `[row, col]`, from 0,0 at the bottom left. */
export type Point = string | readonly [number, number];

interface CommonOptions {
  /** A template for each line. */
  line?: string;
  /** Makes `text()` give this step's line alone. */
  step?: Whole | "last";
  /** The colours of `svg()`. */
  theme?: "light" | "dark";
  /** The language of messages; the locale's by default. */
  lang?: "zh" | "en";
}

export interface StonesOptions extends CommonOptions {
  /** Stones of each colour, 4 to 100,000; 7 by default, and inferred by `check`. */
  n?: Whole;
  method?: "textbook" | "pattern" | "shortest" | "tait";
  format?: "rows" | "step" | "moves" | "array";
  /** Three characters for white, black and gap. */
  symbols?: string;
  view?: "watch" | "play";
  /** The left cells of the moves made in `play`. */
  moves?: string | readonly number[];
}

export interface KnightOptions extends CommonOptions {
  rows?: Whole;
  cols?: Whole;
  from?: Point;
  to?: Point;
  /** A permutation of `1234`. */
  order?: string | number;
  blocked?: string | readonly Point[];
  hobble?: boolean;
  format?: "arrows" | "numbered" | "xy";
  /** A template for each point. */
  point?: string;
  arrow?: string;
  /** Lists only this many routes. */
  limit?: Whole;
  view?: "routes" | "search" | "count" | "play";
  /** The chosen point of `count`. */
  at?: Point;
  /** The points jumped to in `play`. */
  moves?: string | readonly Point[];
  /** The numbers of the routes found in `play`. */
  found?: string | readonly Whole[];
}

interface Solved<Options> {
  /** The last step of the view. */
  readonly steps: bigint;
  /** What the command line prints. Throws rather than build more than 64 MB. */
  text(): string;
  /** Judges a program's output. */
  check(text: string): Report;
  /** A standalone picture of one step, or of all. Any option may be overridden. */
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
  /** Resolves once the first picture or error is shown. Reading it starts an element that is out of view. */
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
