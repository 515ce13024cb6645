// The worker that builds and runs programs. It is ended, and another is started, to stop anything.

import init, {
  type Compilation,
  type Compiled,
  classTable,
  type Errand,
  type Execution,
  type Look,
  type Runner,
  Session,
} from "../../build/qipan_lab.js";
import { loadClang } from "../lab/clang.ts";
import { Machine } from "../lab/machine.ts";
import type { Job, Order, Reply } from "../lab/protocol.ts";

/** Each takes seconds, so after this many the other inputs wait to be asked for. */
const MOST_TOO_SLOW = 2;

let clang: (compilation: Compilation) => Compiled;
let current: { session: Session; run(errand: Errand): Execution; runner?: Runner } | undefined;

function reply(message: Reply): void {
  postMessage(message);
}

async function load(files: Record<string, Blob>): Promise<void> {
  const open = (name: string): Response =>
    new Response(files[name]?.stream().pipeThrough(new DecompressionStream("gzip")), {
      headers: { "content-type": "application/wasm" },
    });
  await init({ module_or_path: open("lab.wasm") });
  clang = await loadClang(open);
}

async function judge({ problem, name, text, runsAll }: Job): Promise<void> {
  current?.session.free();
  current = undefined;
  const session = new Session(problem, name, text, clang);
  const overture = session.overture();
  reply({ overture });
  if (overture.refusal) {
    session.free();
    return reply({ judgement: overture.refusal });
  }
  const module = await WebAssembly.compile(session.module(false) as Uint8Array<ArrayBuffer>);
  const run = (errand: Errand): Execution => new Machine(module, errand).run();
  current = { session, run };
  let isJudged = false;
  for (let tooSlow = 0; tooSlow < MOST_TOO_SLOW && (runsAll || !isJudged); ) {
    const trial = session.advance(run);
    if (!trial) return;
    reply({ trial });
    if (trial.verdict === "too-slow") tooSlow++;
    const judgement: ReturnType<Session["judgement"]> = isJudged ? null : session.judgement();
    if (judgement) reply({ judgement });
    isJudged ||= judgement !== null;
  }
}

function tryInput(input: string): void {
  const result = current?.session.tryInput(input, current.run);
  if (result) reply(Array.isArray(result) ? { badInput: result } : { trial: result });
}

/** Runs the module that ticks, which is made only for a program that is stepped through. */
async function runnerOf(session: Session): Promise<Runner> {
  const module = await WebAssembly.compile(session.module(true) as Uint8Array<ArrayBuffer>);
  let machine: Machine;
  return {
    run(errand, wake, paused) {
      machine = new Machine(module, errand, paused);
      machine.setWake(wake);
      return machine.run();
    },
    read: (start, length) => machine.bytes(start, length),
    progress: (reached) => reply({ reached }),
  };
}

async function look(wanted: Look): Promise<void> {
  if (!current) return;
  current.runner ??= await runnerOf(current.session);
  reply({ stop: current.session.look(wanted, current.runner) });
}

async function obey(order: Order): Promise<void> {
  if ("load" in order) return load(order.load);
  if ("judge" in order) return judge(order.judge);
  if ("tryInput" in order) return tryInput(order.tryInput);
  if ("look" in order) return look(order.look);
  const bytes = classTable(order.tabulate.rows, order.tabulate.lang) as Uint8Array<ArrayBuffer>;
  reply({ table: new Blob([bytes], { type: "text/csv" }) });
}

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  obey(data).then(
    () => reply({ done: true }),
    (thrown) => reply({ failed: String(thrown) }),
  );
});
