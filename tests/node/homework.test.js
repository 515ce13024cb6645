// `qipan tests`, and the same files as a zip in the page.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { root } from "../../tools/run.js";
import { assertAccessible } from "../support/accessibility.js";
import { compile, folderWith } from "../support/author.js";
import { cli, QIPAN } from "../support/cli.js";
import { build, judge, SANITIZED } from "../support/gcc.js";
import { needing } from "../support/needs.js";
import { data, PHONE, pagesOf, press } from "../support/pages.js";
import { downloadBy } from "../support/share.js";

const { open } = pagesOf();

const table = cli(["problems", "--lang", "en"]).stdout;
const PROBLEMS = [...table.matchAll(/^(\S+) {2}.*?tests: +(\d+)/gms)].map(([, name, tests]) => [name, Number(tests)]);

const write = (problem, folder, lang = "en", ...flags) =>
  cli(["tests", problem, "-o", folder, "--lang", lang, ...flags]);
const read = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));

function written(problem, lang, ...flags) {
  const folder = join(folderWith(), "new", "tests");
  const { status, stderr } = write(problem, folder, lang, ...flags);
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

test("--most spreads so many tests from the first to the last, with names that sort as text", () => {
  const all = written("luogu-1259");
  const some = written("luogu-1259", "en", "--most=20", "--data-only");
  const names = Array.from({ length: 20 }, (_, index) => String(index + 1).padStart(2, "0"));
  assert.deepEqual(
    Object.keys(some).sort(),
    names.flatMap((name) => [`${name}.in`, `${name}.out`]),
  );
  const sizes = names.map((name) => Number(some[`${name}.in`]));
  assert.ok(
    sizes.slice(1).every((size, index) => [5, 6].includes(size - sizes[index])),
    String(sizes),
  );
  assert.deepEqual([some["01.out"], some["20.out"]], [all["1.out"], all["97.out"]]);
  assert.deepEqual(written("luogu-1259", "en", "--most=1", "--data-only"), {
    "01.in": all["97.in"],
    "01.out": all["97.out"],
  });
  assert.ok("001.in" in written("luogu-1644", "en", "--most=500"));
  assert.match(write("ybt-5.5", folderWith(), "en", "--most=0").stderr, /most: expected a whole number above 0/);
});

test("the statement has the rules, and opens in old Notepad", () => {
  const text = written("luogu-1644", "zh", "--most=20")["README.txt"];
  assert.match(text, /^\ufeff.*共 20 组.*01\.in.*马走“日”字/s);
  assert.doesNotMatch(text, /[^\r]\n/);
});

needing("g++")("the two puzzles' 20 tests catch each wrong program that all of theirs do", () => {
  const names = ["causes", "submissions"].flatMap((folder) =>
    readdirSync(join(root, "tests/data", folder)).map((name) => `${folder}/${name}`),
  );
  let caught = 0;
  for (const [kind, problem] of Object.entries({ stones: "luogu-1259", count: "luogu-1644" })) {
    const folder = folderWith();
    write(problem, folder, "en", "--most=20");
    for (const name of names.filter((name) => name.includes(`/${kind}-`) && !name.includes("files"))) {
      const program = build(data(name), { isC: name.endsWith(".c"), flags: SANITIZED });
      if (["accepted", "too-slow", "compile-error"].includes(judge(problem, program, 1).verdict)) continue;
      assert.notEqual(judge(folder, program, 1).verdict, "accepted", name);
      caught++;
    }
  }
  assert.ok(caught >= 10, String(caught));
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
    assert.deepEqual([name, Object.fromEntries(files)], [`qipan-${problem}.zip`, written(problem, lang, "--most=20")]);
    if (index > 0) continue;
    await assertAccessible(page);
    await page.getByLabel("All the tests").tap();
    const alone = await downloadBy(page, () => press(page, "Download the data alone"));
    assert.deepEqual(
      Object.keys(unzipSync(alone.bytes)).sort(),
      Object.keys(written(problem, lang, "--most=999", "--data-only")).sort(),
    );
  }
});
