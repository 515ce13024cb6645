// The one wasm instance, which every figure on a page shares.

import init, { type OptionError } from "../build/qipan.js";
import { packed } from "../build/qipan_packed.ts";
import { type Lang, type Phrase, say } from "./language.ts";
import { weave } from "./streams.ts";

/** Options as the Rust parser takes them. */
export type Pairs = [name: string, value: string][];

const TOO_OLD: Phrase = [
  "这个浏览器太旧了。请使用 Chrome 96、Firefox 113、Safari 16.4 或更新的版本。",
  "This browser is too old. qipan needs Chrome 96, Firefox 113, Safari 16.4 or later.",
];
const NO_WASM: Phrase = [
  "无法运行 WebAssembly：它可能被浏览器关闭了，或被网页的安全策略禁止了（需要 'wasm-unsafe-eval'）。",
  "WebAssembly cannot run: it is switched off in this browser, or the page's security policy lacks 'wasm-unsafe-eval'.",
];

/** Compiles a module that the build has split, gzipped and written in base64. */
export async function unpack(base64: string): Promise<WebAssembly.Module> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const inflater = new DecompressionStream("gzip");
  const writer = inflater.writable.getWriter();
  void writer.write(bytes).then(() => writer.close());
  return WebAssembly.compile(weave(await new Response(inflater.readable).arrayBuffer()));
}

let loading: Promise<void> | undefined;
let loaded = false;

export function loadEngine(): Promise<void> {
  loading ??= unpack(packed).then(async (module) => {
    await init({ module_or_path: module });
    loaded = true;
  });
  return loading;
}

export function engineIsLoaded(): boolean {
  return loaded;
}

/** Why `loadEngine` failed, in a sentence. */
export function explainFailure(error: unknown, lang: Lang): string {
  // A security policy refuses with a CompileError too, but names itself.
  const refused = typeof WebAssembly === "undefined" || /CSP|content.security|unsafe-eval/i.test(String(error));
  return say(lang, refused ? NO_WASM : TOO_OLD);
}

/** The engine throws a bad option as plain data. Anything else is a fault, and is thrown on. */
export function asOptionError(thrown: unknown): OptionError {
  if (typeof thrown === "object" && thrown !== null && "option" in thrown) return thrown as OptionError;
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
