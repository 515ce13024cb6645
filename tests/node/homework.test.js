// `qipan tests`, and the same files as a zip in the page.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { assertAccessible } from "../support/accessibility.js";
import { compile, folderWith } from "../support/author.js";
import { cli, QIPAN } from "../support/cli.js";
import { needing } from "../support/needs.js";
import { PHONE, pagesOf, press } from "../support/pages.js";
import { downloadBy } from "../support/share.js";

const { open } = pagesOf();

const table = cli(["problems", "--lang", "en"]).stdout;
const PROBLEMS = [...table.matchAll(/^(\S+) {2}.*?tests: +(\d+)/gms)].map(([, name, tests]) => [name, Number(tests)]);

const write = (problem, folder, lang = "en") => cli(["tests", problem, "-o", folder, "--lang", lang]);
const read = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));

function written(problem, lang) {
  const folder = join(folderWith(), "new", "tests");
  const { status, stderr } = write(problem, folder, lang);
  assert.equal(status, 0, stderr);
  return read(folder);
}

for (const [problem, tests] of PROBLEMS) {
  needing("g++")(`${problem}: the model solution prints each .out, byte for byte`, () => {
    const files = written(problem);
    const numbers = Array.from({ length: tests }, (_, index) => index + 1);
    const names = numbers.flatMap((number) => [`${number}.in`, `${number}.out`]);
    assert.deepEqual(Object.keys(files).sort(), [...names, "README.txt", "std.cpp"].sort());
    const run = compile("C++", files["std.cpp"]);
    for (const number of numbers) assert.equal(run(files[`${number}.in`]), files[`${number}.out`], `${number}.in`);
    assert.match(files["README.txt"], /qipan's, not the judge's own/);
  });
}

needing("sh")("the inputs are those that qipan judge gives, in its order", () => {
  const log = join(folderWith(), "inputs");
  const solver = `tee -a '${log}' | '${QIPAN}' knight --problem codevs-1219`;
  assert.equal(cli(["judge", "codevs-1219", "--seconds=60", "--", "sh", "-c", solver]).status, 0);
  const files = written("codevs-1219");
  const inputs = Array.from({ length: new Map(PROBLEMS).get("codevs-1219") }, (_, index) => files[`${index + 1}.in`]);
  assert.equal(readFileSync(log, "utf8"), inputs.join(""));
});

test("no file is overwritten: a second run fills gaps, and a clash writes nothing", () => {
  const folder = folderWith({ "notes.txt": "mine" });
  assert.match(write("ybt-1327", folder).stderr, /46 tests.*qipan's, not the judge's own/);
  const whole = read(folder);
  rmSync(join(folder, "7.out"));
  assert.equal(write("ybt-1327", folder).status, 0);
  assert.deepEqual(read(folder), { ...whole, "notes.txt": "mine" });

  const taken = folderWith({ "std.cpp": "mine" });
  const { status, stderr } = write("ybt-1327", taken);
  assert.deepEqual([status, read(taken)], [2, { "std.cpp": "mine" }]);
  assert.match(stderr, /std\.cpp exists, with other contents/);
});

test("a bad problem or folder is named", () => {
  const file = join(folderWith({ file: "" }), "file");
  for (const [problem, folder, code, words] of [
    ["luogu-1", folderWith(), 2, /problem: expected one of .*found "luogu-1"/],
    ["ybt-5.5", "-", 2, /output: expected a folder, found "-"/],
    ["ybt-5.5", file, 2, /output: expected a folder/],
    ["ybt-5.5", join(file, "inside"), 1, /cannot write the output: .*inside/],
  ]) {
    const { status, stderr } = write(problem, folder);
    assert.equal(status, code, stderr);
    assert.match(stderr, words);
  }
});

needing("chromium")("the page's zip holds the command's files, for every problem and in both languages", async () => {
  assert.equal(PROBLEMS.length, 12);
  for (const [index, [problem]] of PROBLEMS.entries()) {
    const [lang, label] = index % 2 ? ["zh", "下载测试数据（zip）"] : ["en", "Download the tests (zip)"];
    const page = await open(`problem=${problem}&${index < 6 ? "check" : "lab"}=1&lang=${lang}`, PHONE);
    await page.locator(".homework summary").tap();
    const { name, bytes } = await downloadBy(page, () => press(page, label));
    const files = Object.entries(unzipSync(bytes)).map(([file, content]) => [file, String(Buffer.from(content))]);
    assert.deepEqual([name, Object.fromEntries(files)], [`qipan-${problem}.zip`, written(problem, lang)]);
    if (index === 0) await assertAccessible(page);
  }
});
