import assert from "node:assert/strict";
import { test } from "node:test";
import { root } from "../../tools/run.js";
import { ensureProgram } from "../../tools/setup.js";
import { execute } from "../support/author.js";

test("actionlint finds nothing in the workflow", () => {
  ensureProgram("actionlint");
  assert.equal(execute("actionlint", [".github/workflows/pages.yml"], { cwd: root }), "");
});
