// Installing from source, by the commands of docs/embedding.md. They build the last commit, not the working tree.

import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { before } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../tools/run.js";
import { answer, execute, folderWith, shell, snippets } from "../support/author.js";
import { needing } from "../support/needs.js";

const test = needing("sh", "git");
const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
// Cargo takes two checkouts of a crate for one, and judges by dates: sharing a folder would leave the working tree's
// build stale. So these builds have their own, which starts as a copy to save compiling the dependencies again.
const env = { CARGO_TARGET_DIR: join(target, "install") };

const UNOPTIMISED = "--config profile.dev.package.qipan.opt-level=0";

const here = (command) => command.replace("https://example.org/qipan.git", pathToFileURL(resolve(root)).href);

before(() => {
  for (const name of ["debug", "wasm-build"]) {
    const [from, to] = [join(target, name), join(env.CARGO_TARGET_DIR, name)];
    const filter = (path) => !/^incremental$|^(lib)?qipan|^rust-/.test(basename(path));
    if (existsSync(from) && !existsSync(to)) cpSync(from, to, { recursive: true, preserveTimestamps: true, filter });
  }
});

test("npm builds and installs the package from a git URL", () => {
  const cwd = folderWith({
    "package.json": "{}",
    "main.mjs": 'import { load } from "qipan"; process.stdout.write((await load()).knight().text());',
  });
  shell(here(snippets("From git")[0]), cwd, { ...env, npm_config_audit: "false" });
  assert.equal(execute(process.execPath, ["main.mjs"], { cwd }), answer("knight"));
  for (const file of ["qipan.js", "index.html", "types/qipan.d.ts"])
    assert.ok(existsSync(join(cwd, "node_modules/qipan/dist", file)), file);
  assert.doesNotMatch(readFileSync(join(cwd, "node_modules/qipan/dist/index.html"), "utf8"), /<body data-zip/);
});

for (const command of snippets("The command")) {
  test(command, () => {
    const [cwd, prefix] = [folderWith(), folderWith()];
    if (command.includes("--path")) execute("git", ["clone", "--quiet", root, cwd]);
    // Or the second command would install what the first compiled.
    execute("cargo", ["clean", "--locked", "-p", "qipan", "--target-dir", env.CARGO_TARGET_DIR], { cwd: root });
    shell(`${here(command)} --debug ${UNOPTIMISED} --root '${prefix}'`, cwd, env);
    assert.equal(execute(join(prefix, "bin/qipan"), ["stones"], { input: "7\n" }), answer("stones", { n: 7 }));
  });
}
