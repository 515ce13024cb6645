// What the worker's Rust asks of JavaScript.

import type { JsHost } from "../../../build/qipan_lab.js";
import type { Clang } from "./clang.ts";
import { Machine } from "./machine.ts";

export function createHost(compile: Clang, progress: (tick: number) => void): JsHost {
  let machine: Machine;
  return {
    compile,
    progress,
    load: (wasm) => new WebAssembly.Module(wasm as Uint8Array<ArrayBuffer>),
    run(module, request, first, paused) {
      machine = new Machine(module, request, paused);
      return machine.run(first);
    },
    read: (start, length) => machine.bytes(start, length),
  };
}
