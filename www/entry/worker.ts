// The worker that builds and runs programs. It owns nothing, so it can be ended at any time after it has loaded.

import init, { LabWorker } from "../../build/qipan_lab.js";
import { loadClang } from "../lab/worker/clang.ts";
import { createHost } from "../lab/worker/host.ts";
import type { FromWorker, ToWorker } from "../lab/worker/messages.ts";

let worker: LabWorker;

function tell(message: FromWorker): void {
  postMessage(message);
}

async function answer(message: ToWorker): Promise<FromWorker> {
  if ("job" in message) return { reply: await worker.serve(message.job) };
  const open = (name: string): Response =>
    new Response(message.load[name]?.stream().pipeThrough(new DecompressionStream("gzip")), {
      headers: { "content-type": "application/wasm" },
    });
  await init({ module_or_path: open("lab.wasm") });
  worker = new LabWorker(createHost(await loadClang(open), (reached) => tell({ reached })));
  return { loaded: true };
}

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => tell(await answer(data)));
addEventListener("unhandledrejection", ({ reason }) => tell({ failed: String(reason) }));
