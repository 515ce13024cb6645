// The solver for scripts. Its objects hold only their options, so there is nothing to free.

import { Checker, type Pairs, type Puzzle, type Report, Viewer } from "../build/qipan.js";
import type { Knight, Qipan, Stones, Whole } from "./api.js";
import { decode, decoderOf } from "./decode.ts";
import { EngineFailure, explain, Handle, loadEngine } from "./engine.ts";
import { type Lang, languageOf } from "./language.ts";

/** Text is handed to the checker in pieces this long, so that wasm never holds a copy of it all. */
const CHUNK = 1 << 17;

/** Shared by every object; it keeps the tables of the board that was used last. */
let shared: Handle<Viewer> | undefined;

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

/** Turns whatever the engine throws into a plain `Error`. */
function asError(thrown: unknown, lang: Lang): Error {
  return new Error(explain(thrown, lang), thrown instanceof EngineFailure ? { cause: thrown.cause } : undefined);
}

/** The pieces of a text, never split within a surrogate pair. */
export function* chunks(text: string): Generator<string> {
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + CHUNK + Number((text.codePointAt(start + CHUNK - 1) ?? 0) > 0xffff);
    yield text.slice(start, end);
  }
}

/** A puzzle with its options, of which questions can be asked. */
class Solver {
  private readonly pairs: Pairs;

  constructor(
    private readonly puzzle: Puzzle,
    options?: object,
  ) {
    this.pairs = [["lang", languageOf()], ...toPairs(options)];
    // So that a bad option throws at once.
    const [step, encoding] = [this.option("step"), this.option("encoding")];
    // A problem may leave its input to the text that is checked.
    if (this.option("problem") !== undefined && step === undefined) this.withChecker(() => {});
    else this.ask((viewer) => step === undefined || viewer.readStep(step));
    if (encoding !== undefined) this.withChecker(() => decoderOf(encoding, this.lang));
  }

  private get lang(): Lang {
    return languageOf(this.option("lang"));
  }

  private option(name: string): string | undefined {
    return new Map(this.pairs).get(name);
  }

  ask<T>(question: (viewer: Viewer) => T, overrides: Pairs = []): T {
    const pairs = [...this.pairs, ...overrides];
    try {
      if (shared?.alive) shared.use((viewer) => viewer.configure(this.puzzle, pairs));
      else shared = new Handle(() => new Viewer(this.puzzle, pairs));
      return shared.use(question);
    } catch (thrown) {
      throw asError(thrown, this.lang);
    }
  }

  steps(): bigint {
    return BigInt(this.ask((viewer) => viewer.readStep("last")));
  }

  private withChecker<T>(work: (checker: Checker) => T): T {
    let handle: Handle<Checker> | undefined;
    try {
      handle = new Handle(() => new Checker(this.puzzle, this.pairs));
      return handle.use(work);
    } catch (thrown) {
      throw asError(thrown, this.lang);
    } finally {
      handle?.free();
    }
  }

  check(output: string | Uint8Array): Report {
    if (typeof output !== "string" && !(output instanceof Uint8Array)) {
      throw new TypeError(`check: expected a string or a Uint8Array, found ${typeof output}.`);
    }
    return this.withChecker((checker) => {
      checker.admit(output.length);
      const text = typeof output === "string" ? output : decode(output, this.lang, this.option("encoding"));
      for (const chunk of chunks(text)) checker.feed(chunk);
      return checker.finish();
    });
  }

  /** The methods that both puzzles have. */
  methods() {
    return {
      text: () => this.ask((viewer) => viewer.text()),
      check: (output: string | Uint8Array) => this.check(output),
      svg: (overrides?: object) => this.ask((viewer) => viewer.svg(), toPairs(overrides)),
    };
  }
}

const qipan: Qipan = {
  stones(options): Stones {
    const solver = new Solver("stones", options);
    return {
      ...solver.methods(),
      get steps(): bigint {
        return solver.steps();
      },
      row(k: Whole) {
        const step = spell(k);
        return solver.ask((viewer) => viewer.seek(step).text);
      },
    };
  },
  knight(options): Knight {
    const solver = new Solver("knight", options);
    return {
      ...solver.methods(),
      get steps(): bigint {
        return solver.steps();
      },
      get count(): bigint {
        return BigInt(solver.ask((viewer) => viewer.count()) ?? 0);
      },
      route(k: Whole) {
        const number = spell(k);
        return solver.ask((viewer) => viewer.route(number));
      },
    };
  },
};

export async function load(): Promise<Qipan> {
  await loadEngine().catch((thrown: unknown) => {
    throw asError(thrown, languageOf());
  });
  return qipan;
}
