// The worker that holds the lessons' store, and runs their programs.

import init, { LessonStore } from "../../build/lessons/qipan_lab.js";
import { packed } from "../../build/lessons/qipan_lab_packed.ts";
import { createHost } from "../lab/worker/host.ts";
import type { FromStore, ToStore } from "../lessons/client.ts";
import { inflate, unpack } from "../packed.ts";

const added = new Set<string>();

async function start(): Promise<LessonStore> {
  await init({ module_or_path: await unpack(packed) });
  const noCompiler = () => ({ module: undefined, said: "", lacksMemory: false });
  return new LessonStore(createHost(noCompiler, () => {}));
}

const starting = start();

async function answer({ command, file }: ToStore): Promise<FromStore> {
  const store = await starting;
  if (file && !added.has(file.problem)) {
    for (const { name, text, compiled, module } of file.programs)
      store.add(file.problem, name, text, compiled, new Uint8Array(await inflate(module)));
    added.add(file.problem);
  }
  return store.send(JSON.stringify(command));
}

function fail(thrown: unknown): void {
  console.error(thrown);
  postMessage(null);
}

addEventListener("message", ({ data }: MessageEvent<ToStore>) => answer(data).then(postMessage, fail));
// A panic in the middle of a command leaves its promise open.
addEventListener("unhandledrejection", ({ reason }) => fail(reason));
