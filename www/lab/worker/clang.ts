// Clang, from files that the page has loaded.

import type { Tree } from "@yowasp/clang";
import { parseTar } from "nanotar";
import type { Compilation, CompilerOutput } from "../../../build/qipan_lab.js";
import flags from "../../../lab/kit/flags.json";
import { treeOf } from "./tree.ts";

/** The most that is kept of what clang says, in characters. */
const MAX_SAID = 100_000;

export type Clang = (compilation: Compilation) => CompilerOutput;

/** `open` gives each of the compiler's files by its name. */
export async function loadClang(open: (name: string) => Response): Promise<Clang> {
  // The package asks for its files by `fetch`, which it reads as it is imported. Nothing else here can then fetch.
  globalThis.fetch = async (address) => open(String(address).split("/").pop() ?? "");
  const { Exit, commands, runLLVM } = await import("@yowasp/clang");
  await runLLVM(undefined, {}, { fetchProgress() {} });
  const kit = treeOf(parseTar(await open("kit.tar").arrayBuffer()));

  return ({ isC, compiling, linking, file, text }) => {
    const clang = commands[isC ? "clang" : "clang++"];
    const decoder = new TextDecoder();
    let said = "";
    const stderr = (bytes: Uint8Array | null): void => {
      if (bytes && said.length < MAX_SAID) said += decoder.decode(bytes, { stream: true });
    };
    const options = { stderr, decodeASCII: false, synchronously: true };
    // An object holds every zero of a global array, and the package copies all of a file for each write to it.
    const pieces: Uint8Array[] = [];
    const stdout = (bytes: Uint8Array | null) => bytes && pieces.push(bytes.slice());
    try {
      const language = [...flags.shared, ...(isC ? [] : flags.cpp)];
      clang([...language, ...compiling, "-c", file, "-o", "-"], { kit, [file]: text }, { ...options, stdout });
      if (linking.length === 0) return { module: new Uint8Array(), said, lacksMemory: false };
      const files = clang([...linking, "-o", "main.wasm"], { kit, "main.o": joined(pieces) }, options) as Tree;
      return { module: files["main.wasm"] as Uint8Array, said, lacksMemory: false };
    } catch (thrown) {
      if (!(thrown instanceof Exit)) said += `fatal error: the compiler has crashed: ${thrown}`;
      return { module: undefined, said, lacksMemory: /crashed|bad_alloc|out of memory/i.test(said) && lacksMemory() };
    }
  };
}

/** Whether the browser has less for clang than the most that tools/toolchain.js lets it take. */
function lacksMemory(): boolean {
  try {
    new WebAssembly.Memory({ initial: 16384 });
    return false;
  } catch {
    return true;
  }
}

function joined(pieces: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let end = 0;
  for (const piece of pieces) {
    whole.set(piece, end);
    end += piece.length;
  }
  return whole;
}
