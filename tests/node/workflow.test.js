import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { root } from "../../tools/run.js";
import { RUST } from "../../tools/setup.js";
import { execute } from "../support/author.js";
import { needing } from "../support/needs.js";

const WORKFLOW = ".github/workflows/pages.yml";

needing("actionlint")("actionlint finds nothing in the workflow", () => {
  assert.equal(execute("actionlint", [WORKFLOW], { cwd: root }), "");
});

test("the workflow pins the Rust that the set-up installs", () => {
  assert.equal(readFileSync(root + WORKFLOW, "utf8").match(/RUSTUP_TOOLCHAIN: (.*)/)[1], RUST);
});
