// The one wasm instance, which every figure on a page shares, and its replacement after a trap.

import init, { __wbg_reset_state as replaceInstance, type ThrownError } from "../build/qipan.js";
import { packed } from "../build/qipan_packed.ts";
import { type Lang, type Phrase, say } from "./language.ts";
import { unpack } from "./packed.ts";

const TOO_OLD: Phrase = [
  "这个浏览器太旧了。请使用 Chrome 96、Firefox 113、Safari 16.4 或更新的版本。",
  "This browser is too old. qipan needs Chrome 96, Firefox 113, Safari 16.4 or later.",
];
const NO_WASM: Phrase = [
  "无法运行 WebAssembly：它可能被浏览器关闭了，或被网页的安全策略禁止了（需要 'wasm-unsafe-eval'）。",
  "WebAssembly cannot run: it is switched off in this browser, or the page's security policy lacks 'wasm-unsafe-eval'.",
];
export const TRAPPED: Phrase = [
  "本站内部出了错，这一步没有完成。可能是内存不够，详情见浏览器的控制台。",
  "qipan failed inside, and did not finish this. It may have run out of memory; the console has the details.",
];
const STOPPED: Phrase = [
  "本站内部出了错，无法继续运行。请刷新页面。",
  "qipan failed inside, and cannot go on. Load the page or the script again.",
];

/** Why the engine could not do something, when no option was at fault. */
export class EngineFailure extends Error {
  constructor(
    readonly phrase: Phrase,
    cause?: unknown,
  ) {
    super(phrase[1], { cause });
  }
}

/** Stands for the running instance; none before it has loaded, or once it cannot be replaced. */
let instance: symbol | undefined;
let loading: Promise<void> | undefined;

/** Fires `restart` when a trap has taken every object in the engine with it. */
export const engineEvents = new EventTarget();

/** Rejects with an `EngineFailure`. */
export function loadEngine(): Promise<void> {
  loading ??= instantiate();
  return loading;
}

export function engineIsRunning(): boolean {
  return instance !== undefined;
}

async function instantiate(): Promise<void> {
  try {
    await init({ module_or_path: await unpack(packed) });
    instance = Symbol();
  } catch (error) {
    // A security policy refuses with a CompileError too, but names itself.
    const refused = typeof WebAssembly === "undefined" || /CSP|content.security|unsafe-eval/i.test(String(error));
    throw new EngineFailure(refused ? NO_WASM : TOO_OLD, error);
  }
}

/** The engine throws what it refuses as plain data. */
export function isOptionError(thrown: unknown): thrown is ThrownError {
  return typeof thrown === "object" && thrown !== null && "option" in thrown;
}

/**
 * Makes calls into the loaded engine, and throws only an `OptionError` or an `EngineFailure`.
 * A trap leaves the engine's memory half changed, so a new instance takes its place.
 */
export function guarded<T>(calls: () => T): T {
  if (!instance) throw new EngineFailure(STOPPED);
  try {
    return calls();
  } catch (thrown) {
    if (isOptionError(thrown) || thrown instanceof EngineFailure) throw thrown;
    console.error(thrown);
    instance = restart();
    queueMicrotask(() => engineEvents.dispatchEvent(new Event("restart")));
    throw new EngineFailure(instance ? TRAPPED : STOPPED, thrown);
  }
}

function restart(): symbol | undefined {
  try {
    replaceInstance();
    return Symbol();
  } catch (error) {
    console.error(error);
    return undefined;
  }
}

/** An object in the engine's memory, which lasts no longer than the instance that made it. */
export class Handle<T extends { free(): void }> {
  private object?: T;
  private readonly home = instance;

  constructor(create: () => T) {
    this.object = guarded(create);
  }

  get alive(): boolean {
    return this.object !== undefined && this.home === instance;
  }

  use<R>(calls: (object: T) => R): R {
    return guarded(() => {
      if (!this.object || !this.alive) throw new EngineFailure(TRAPPED);
      return calls(this.object);
    });
  }

  free(): void {
    if (this.alive) this.use((object) => object.free());
    this.object = undefined;
  }
}

/** The message of an `OptionError` or an `EngineFailure`. Anything else is a fault of this code, and is thrown on. */
export function explain(thrown: unknown, lang: Lang): string {
  if (isOptionError(thrown)) return thrown.message;
  if (thrown instanceof EngineFailure) return say(lang, thrown.phrase);
  throw thrown;
}

/** Lets the browser handle input and paint. A timer would be slowed to 4 ms, or a second in a hidden tab. */
export function breathe(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}
