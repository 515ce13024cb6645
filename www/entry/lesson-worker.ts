// The worker that holds the lessons' store, and runs their programs.

import init, { LessonStore } from "../../build/lessons/qipan_lab.js";
import { packed } from "../../build/lessons/qipan_lab_packed.ts";
import { createHost } from "../lab/worker/host.ts";
import type { FromStore, ToStore } from "../lessons/client.ts";
import { inflate, unpack } from "../packed.ts";

async function start(): Promise<LessonStore> {
  await init({ module_or_path: await unpack(packed) });
  const noCompiler = () => ({ module: undefined, said: "", lacksMemory: false });
  return new LessonStore(createHost(noCompiler, () => {}));
}

async function take(store: LessonStore, message: ToStore): Promise<LessonStore> {
  if ("command" in message) postMessage((await store.send(JSON.stringify(message.command))) satisfies FromStore);
  else
    for (const { name, text, compiled, module } of message.programs)
      store.add(message.problem, name, text, compiled, new Uint8Array(await inflate(module)));
  return store;
}

let ready = start();
addEventListener("message", ({ data }: MessageEvent<ToStore>) => {
  ready = ready.then((store) => take(store, data));
});
addEventListener("unhandledrejection", () => postMessage(null satisfies FromStore));
