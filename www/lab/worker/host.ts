// What the worker's Rust asks of JavaScript.

import type { JsHost } from "../../../build/qipan_lab.js";
import type { Clang } from "./clang.ts";
import { Machine, unstarted } from "./machine.ts";

export function createHost(compile: Clang, progress: (tick: number) => void): JsHost {
  let machine: Machine;
  return {
    compile,
    progress,
    load: (wasm) => new WebAssembly.Module(wasm as Uint8Array<ArrayBuffer>),
    run(module, request, first, paused) {
      try {
        machine = new Machine(module, request, paused);
      } catch (thrown) {
        if (thrown instanceof WebAssembly.LinkError) throw thrown;
        return Promise.resolve(unstarted(request));
      }
      return machine.run(first);
    },
    read: (start, length) => machine.bytes(start, length),
  };
}
