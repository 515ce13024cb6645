// The solver for scripts. Its objects hold only their options, so there is nothing to free.

import { Checker, type Puzzle, type Report, Viewer } from "../build/qipan.js";
import type { Knight, Qipan, Stones, Whole } from "./api.ts";
import { asOptionError, explainFailure, loadEngine, type Pairs } from "./engine.ts";
import { languageOf } from "./language.ts";

/** Text is handed to the checker in pieces this long, so that wasm never holds a copy of it all. */
const CHUNK = 1 << 17;

/** Shared by every object; it keeps the tables of the board that was used last. */
let shared: Viewer | undefined;

function spell(value: unknown): string {
  if (Array.isArray(value)) return value.map((part) => String(part)).join(value.some(isPoint) ? " " : ",");
  // Past 10^21, String() would write an exponent.
  return typeof value === "number" && Number.isInteger(value) ? BigInt(value).toString() : String(value);
}

function isPoint(part: unknown): boolean {
  return typeof part !== "number";
}

function toPairs(options: object | null | undefined): Pairs {
  if (typeof (options ?? {}) !== "object") throw new TypeError(`options: expected an object, found ${typeof options}.`);
  const given = Object.entries(options ?? {}).filter(([, value]) => value !== undefined && value !== null);
  return given.map(([name, value]) => [name, spell(value)]);
}

function rethrowing<T>(work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    throw new Error(asOptionError(thrown).message);
  }
}

/** The pieces of a text, never split within a surrogate pair. */
export function* chunks(text: string): Generator<string> {
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + CHUNK + Number((text.codePointAt(start + CHUNK - 1) ?? 0) > 0xffff);
    yield text.slice(start, end);
  }
}

function check(puzzle: Puzzle, pairs: Pairs, text: string): Report {
  if (typeof text !== "string") throw new TypeError(`check: expected a string, found ${typeof text}.`);
  const checker = rethrowing(() => new Checker(puzzle, pairs));
  try {
    checker.admit(text.length);
    for (const chunk of chunks(text)) checker.feed(chunk);
    return checker.finish();
  } finally {
    checker.free();
  }
}

function solve(puzzle: Puzzle, options?: object) {
  const pairs: Pairs = [["lang", languageOf()], ...toPairs(options)];
  const ask = <T>(question: (viewer: Viewer) => T, more: Pairs = []): T =>
    rethrowing(() => {
      shared ??= new Viewer();
      shared.configure(puzzle, [...pairs, ...more]);
      return question(shared);
    });
  const step = pairs.find(([name]) => name === "step")?.[1];
  ask((viewer) => step === undefined || viewer.readStep(step, false));
  const solved = {
    get steps(): bigint {
      return BigInt(ask((viewer) => viewer.readStep("last", false)));
    },
    text: () => ask((viewer) => viewer.text()),
    check: (text: string) => check(puzzle, pairs, text),
    svg: (more?: object) => ask((viewer) => viewer.svg(), toPairs(more)),
  };
  return { solved, ask };
}

const qipan: Qipan = {
  stones(options): Stones {
    const { solved, ask } = solve("stones", options);
    const row = (k: Whole) => ask((viewer) => viewer.seek(viewer.readStep(spell(k), false)).text);
    return Object.assign(solved, { row });
  },
  knight(options): Knight {
    const { solved, ask } = solve("knight", options);
    return {
      text: solved.text,
      check: solved.check,
      svg: solved.svg,
      get steps(): bigint {
        return solved.steps;
      },
      get count(): bigint {
        return BigInt(ask((viewer) => viewer.count()) ?? 0);
      },
      route: (k) => ask((viewer) => viewer.route(spell(k))),
    };
  },
};

export async function load(): Promise<Qipan> {
  await loadEngine().catch((error: unknown) => {
    throw new Error(explainFailure(error, languageOf()), { cause: error });
  });
  return qipan;
}
