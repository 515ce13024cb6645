// Keeps the files of tests/data/diagnoses true: each has what clang says of its program, and the runs that its
// diagnosis asks for. With UPDATE=1 this writes those anew.

import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { LabWorker } from "../../build/qipan_lab.js";
import { root } from "../../tools/run.js";
import { host } from "../support/node-lab.js";
import { data } from "../support/pages.js";

async function record({ problem, input, expected, source }) {
  const [compilations, requests] = [[], new Set()];
  const worker = new LabWorker({
    ...host,
    compile(compilation) {
      const output = host.compile(compilation);
      compilations.push({ module: output.module ? "" : null, said: output.said });
      return output;
    },
    run(module, request, ...rest) {
      if (request.mostSteps === 400e6) requests.add(JSON.stringify([request.input, request.mostOutput]));
      return host.run(module, request, ...rest);
    },
  });
  await worker.serve(
    JSON.stringify({ source: { name: "", text: source }, work: { Show: { problem, input, expected } } }),
  );
  const legible = (run) => ({ ...run, output: Buffer.from(run.output).toString() });
  const runs = [];
  for (const [text, most] of [...requests].map((request) => JSON.parse(request)))
    runs.push([text, most, legible(JSON.parse(await worker.run(text, most)))]);
  const first = JSON.parse(await worker.examine(JSON.stringify({ problem, input, expected })));
  worker.free();
  return { problem, input, expected, source, compilations, examined: first && [legible(first[0]), first[1]], runs };
}

test("the saved compiler output and runs are today's", async () => {
  const names = readdirSync(join(root, "tests/data/diagnoses")).filter((name) => name.endsWith(".json"));
  assert.ok(names.length >= 20);
  for (const name of names) {
    const saved = JSON.parse(data(`diagnoses/${name}`));
    const fresh = await record(saved);
    const lines = Object.entries(fresh).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
    if (process.env.UPDATE) writeFileSync(join(root, "tests/data/diagnoses", name), `{\n${lines.join(",\n")}\n}\n`);
    else assert.deepEqual(fresh, saved, name);
  }
});
