// The lab against g++, on programs that probe where the two differ.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { build } from "../support/gcc.js";
import { needing } from "../support/needs.js";
import { NodeLab } from "../support/node-lab.js";
import { INPUT, PROBES } from "../support/probes.js";

const test = needing("g++");

/** What g++ makes of a program, in the lab's words, and what that prints. */
function natively(source) {
  const program = build(source);
  if (!program) return ["compile-error"];
  const { status, stdout, error } = spawnSync(program, { input: INPUT, encoding: "utf8", timeout: 3000 });
  return error?.code === "ETIMEDOUT" ? ["too-slow"] : status === 0 ? ["accepted", stdout] : ["crashed"];
}

/** g++ has the lab's verdict; but takes what is unjudged, and may make anything of a risk. */
const NATIVE = { unjudged: "accepted", risky: undefined };

for (const [verdict, probes] of Object.entries(PROBES)) {
  for (const [name, probe] of Object.entries(probes)) {
    test(`${name}: ${verdict}`, async () => {
      const [source, words] = [probe].flat().reverse();
      const wanted = verdict in NATIVE ? NATIVE[verdict] : verdict;
      const [native, output = "ok"] = wanted ? natively(source) : [];
      assert.equal(native, wanted);
      const commands = [{ edit: source }, { typeInput: INPUT }, { typeExpected: output }, "run"];
      const { overall, notes, compilerSaid } = (await new NodeLab().send(...commands)).results;
      const said = [overall.result.message, ...notes].map(([, english]) => english).join(" ");
      assert.equal(overall.result.verdict, verdict, `${said}\n${compilerSaid}`);
      if (words) assert.match(said, words, `${said}\n${compilerSaid}`);
      else if (verdict === "accepted")
        assert.match(said, /^The output is the same as the expected one\.( The format .*)?$/);
    });
  }
}
