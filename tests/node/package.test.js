// The tarball, installed in an empty project.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { root } from "../../tools/run.js";
import { answer, assertDrawn, execute, folderWith, snippets, visit } from "../support/author.js";
import { launch } from "../support/browser.js";
import { needing } from "../support/needs.js";

const cwd = folderWith({ "package.json": '{ "type": "module" }' });
const write = (name, text) => writeFileSync(join(cwd, name), text);

before(() => {
  // From a copy with no `prepare`, so that no version of npm can rebuild dist/ under the other tests.
  const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const copy = folderWith({ "package.json": JSON.stringify({ ...manifest, scripts: {} }) });
  for (const name of ["dist", "LICENSE", ".gitignore"]) cpSync(join(root, name), join(copy, name), { recursive: true });
  execute("npm", ["pack", "--ignore-scripts", "--pack-destination", cwd], { cwd: copy });
  const [program, ...args] = snippets("From a tarball")[0].split(" ");
  execute(program, args, { cwd, env: { npm_config_offline: "true" } });
});

test("it brings no other package", () => {
  const installed = readdirSync(join(cwd, "node_modules")).filter((name) => !name.startsWith("."));
  assert.deepEqual(installed, ["qipan"]);
});

test("it leaves out the compiler and the offline zip", () => {
  const built = readdirSync(join(cwd, "node_modules/qipan/dist")).sort();
  assert.deepEqual(built, [
    "NOTICE.txt",
    "index.html",
    "qipan-practice.js",
    "qipan.js",
    "qipan.mjs",
    "tutorials",
    "types",
  ]);
});

test("it works in Node, and goes on working after a bad option", () => {
  write(
    "node.js",
    `import assert from "node:assert";
    import { load } from "qipan";
    const q = await load();
    assert.throws(() => q.stones({ n: 2 }), Error);
    process.stdout.write(q.stones({ n: 7 }).text() + q.knight({ rows: 50, cols: 50 }).count + "\\n");`,
  );
  const expected = answer("stones", { n: 7 }) + answer("knight", { rows: 50, cols: 50, count: true });
  assert.equal(execute(process.execPath, ["node.js"], { cwd }), expected);
});

for (const entry of ["qipan", "qipan/qipan.js"]) {
  needing("chromium")(`a bundle that imports ${entry} draws both elements`, async (t) => {
    write("app.js", `import "${entry}";`);
    write(
      "index.html",
      '<!doctype html><script src="out.js"></script><qipan-stones n="4"></qipan-stones><qipan-knight></qipan-knight>',
    );
    await build({ absWorkingDir: cwd, entryPoints: ["app.js"], outfile: "out.js", bundle: true, minify: true });
    const browser = await launch();
    t.after(() => browser.close());
    const { page, problems } = await visit(browser, pathToFileURL(join(cwd, "index.html")).href);
    assert.deepEqual(await assertDrawn(page, 2), ["oooo****--", "37"]);
    assert.deepEqual(problems, []);
  });
}

/** Strict tsc's errors in a program, each as its line and code. */
function typeErrors(source, lib, module = "nodenext") {
  write("main.ts", source);
  const compilerOptions = { strict: true, noEmit: true, skipLibCheck: false, target: "es2022", types: [], lib, module };
  write("tsconfig.json", JSON.stringify({ compilerOptions, files: ["main.ts"] }));
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  const { status, stdout, stderr } = spawnSync(process.execPath, [tsc, "--pretty", "false"], { cwd, encoding: "utf8" });
  const errors = stdout.split("\n").filter((line) => /^\S/.test(line));
  assert.equal(status === 0, errors.length === 0, stderr);
  return errors.map((line) => line.replace(/^main\.ts\((\d+),\d+\): error (TS\d+).*/, "$1 $2"));
}

test("the library's types hold without the DOM's", () => {
  const source = `import { load, type Reason, type Report, type Verdict } from "qipan";
    const q = await load();
    const report: Report = q.stones({ n: 7, method: "tait" }).check("");
    const facts: [Verdict, Reason, number | null] = [report.verdict, report.reason, report.line];
    const count: bigint = q.knight({ blocked: [[2, 3]], hobble: true }).count;
    const route: [number, number][] = q.knight().route(14n);`;
  assert.deepEqual(typeErrors(source, ["es2022"]), []);
});

test("the elements are typed by their tags", () => {
  const source = `import "qipan";
    const figure = document.createElement("qipan-knight");
    await figure.ready;
    figure.step = "last";
    const step: bigint = figure.step;
    document.body.append(figure);
    document.querySelector("qipan-stones")?.play();`;
  assert.deepEqual(typeErrors(source, ["es2022", "dom"], "preserve"), []);
});

test("the types refuse mistakes", () => {
  const source = `import { load } from "qipan";
    const q = await load();
    q.stones({ method: "fastest" });
    q.knight({ n: 7 });
    const count: number = q.knight().count;
    q.stones().check("").verdict === "fine";
    document.createElement("qipan-stones").steps = 1n;`;
  const errors = ["3 TS2322", "4 TS2353", "5 TS2322", "6 TS2367", "7 TS2540"];
  assert.deepEqual(typeErrors(source, ["es2022", "dom"]), errors);
});
