// A teacher's own problem and a class on it: in the lab's store and worker, and in the command.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { LabStore, sortFiles } from "../../build/qipan_lab.js";
import { folderWith } from "../support/author.js";
import { cli } from "../support/cli.js";
import { build } from "../support/gcc.js";
import { rowsOf } from "../support/lab.js";
import { needing } from "../support/needs.js";
import { judged, NodeLab } from "../support/node-lab.js";
import { data } from "../support/pages.js";
import { CLASS, GENERATOR, PROBLEM, program, sums, withFiles, without } from "../support/teacher.js";

const opening = (files) => ({ own: { open: ["sum", Object.entries(files)] } });
const english = (phrases) => phrases.map((phrase) => phrase[1]).join(" ");

async function labOn(files) {
  const lab = new NodeLab();
  await lab.send(opening(files));
  return lab;
}

const marked = async (files, programs) =>
  rowsOf((await (await labOn(files)).send({ receiveClass: Object.entries(programs) })).csv[0]);

const groupsOf = (snapshot) =>
  snapshot.class.groups.map(({ title, rows }) => [title[1], ...rows.map(({ name, score }) => `${name} ${score}`)]);

test("its tests run in natural order, and the first difference has a line and a column", async () => {
  const lab = await labOn(PROBLEM);
  const { results } = await lab.send({ edit: sums("sum += a[i]", "sum += a[i] % 1000") }, "run");
  assert.deepEqual(results.tests.flat(), [
    "1.in",
    "accepted",
    "2.in",
    "accepted",
    "9.in",
    "accepted",
    "10.in",
    "wrong",
  ]);
  assert.match(results.overall.result.message[1], /With the input 10.in: Line 1 differs .* at character 1/);
  assert.equal(results.overall.lines, PROBLEM["10.in"]);
  assert.equal((await lab.open()).verdict, "wrong");
  assert.equal((await lab.run(sums(), "2\n4 4")).verdict, null, "with no model, a typed input has no answer");
});

test("a model makes the outputs that are lacking, and answers a typed input", async () => {
  const lab = await labOn({
    ...without(PROBLEM, "2.out", "10.out"),
    "std.cpp": withFiles('freopen("a.in", "r", stdin);'),
  });
  const saved = Object.fromEntries(lab.store.problemFiles(false));
  assert.deepEqual(saved, PROBLEM);
  assert.deepEqual(Object.keys(Object.fromEntries(lab.store.problemFiles(true))).at(-1), "std.cpp");
  const { verdict, difference } = await lab.run(sums("long long sum", "if (n == 4) n--;\nlong long sum"), "4\n1 1 1 1");
  assert.deepEqual([verdict, difference], ["wrong", { line: 1, expected: "4", found: "3" }]);
  assert.equal((await lab.open()).verdict, "wrong");
});

test("a missing output, and a model that fails or disagrees, are told by their files", async () => {
  const lacking = without(PROBLEM, "9.out");
  for (const [files, words, verdict] of [
    [lacking, /for lack of 9\.out/],
    [{ ...lacking, "std.cpp": sums("int n;", "int n") }, /std\.cpp does not compile \(line 5\).*lack of 9\.out/],
    [{ ...lacking, "std.cpp": sums("a[1000]", "a[9]") }, /With 9\.in: std\.cpp fails.*has 9 cells.*lack of 9\.out/],
    [{ ...PROBLEM, "2.out": "7", "std.cpp": sums() }, /2\.in and 2\.out.*has "7", and it prints "6"/, "wrong"],
    [{ ...PROBLEM, "std.cpp": sums("int n;", "return 3; int n;") }, /1\.in and 1\.out.*code 3.*not used/, "accepted"],
  ]) {
    const { own, results, stage } = await (await labOn(files)).send({ edit: sums() }, "run");
    assert.match(english(own.faults), words);
    assert.deepEqual([results.overall?.result.verdict, stage, own.canCompare], [verdict, null, false], String(words));
  }
  const mended = await (await labOn(lacking)).send({ edit: sums() }, { own: { removeTest: 2 } }, "run");
  assert.deepEqual([mended.own.faults, mended.results.overall.result.verdict], [[], "accepted"]);
});

test("a blank output is expected as any other, and spacing can be ignored", async () => {
  const files = { "1.in": "", "1.out": "", "2.in": "2", "2.out": "1 2\n" };
  const prints = (text) => program(`int n = 0; scanf("%d", &n); printf(n ? "${text}" : "");`);
  const programs = { "a.cpp": prints("1 2 \\n\\n"), "b.cpp": prints("1\\n2"), "c.cpp": program('puts("1 2");') };
  const scores = async (config) =>
    Object.values(await marked({ ...files, ...config }, programs)).map(({ verdict, score }) => `${verdict} ${score}`);
  assert.deepEqual(await scores({}), ["accepted 100", "format 50", "wrong 50"]);
  assert.deepEqual(await scores({ "config.yaml": "ignore_spacing: True" }), [
    "accepted 100",
    "accepted 100",
    "wrong 50",
  ]);
});

test("where the problem names its files, any others score 0", async () => {
  const [reads, writes] = ['freopen("sum.in", "r", stdin);', 'freopen("sum.out", "w", stdout);'];
  const streams = `#include <fstream>\nint main() { std::ifstream in("sum.in"); std::ofstream out("./sum.out");
    long long n, x, sum = 0; for (in >> n; n--; sum += x) in >> x; out << sum; }`;
  const cases = {
    right: [withFiles(reads + writes), "accepted 100", /All 4/],
    streams: [streams, "accepted 100", /All 4/],
    capital: [
      withFiles(`${reads.replace("sum", "Sum")}\n${writes}`),
      "wrong 0",
      /answer is right.*opens "Sum.in"/,
      "5",
    ],
    same: [withFiles(`${reads}\n${writes.replace(".out", ".in")}`), "wrong 0", /must be "sum.out"/, "6"],
    mode: [withFiles(reads + writes.replace('"w"', '"r"')), "wrong 0", /sum.out is opened with "r"/, "5"],
    none: [withFiles(`// ${reads}${writes}`), "wrong 0", /does not open its input file/],
    half: [withFiles(reads), "wrong 0", /does not open its output file/],
    late: [sums("long long sum", `${reads}${writes}long long sum`), "wrong 0", /reads before it opens/, "7"],
    guarded: [withFiles(`#ifndef ONLINE_JUDGE\n${reads}${writes}\n#endif`), "risky 100", /ONLINE_JUDGE/],
  };
  const programs = Object.fromEntries(Object.entries(cases).map(([name, [text]]) => [`${name}.cpp`, text]));
  const rows = await marked({ ...PROBLEM, "config.yaml": "filename: sum" }, programs);
  for (const [name, [, outcome, words, line = ""]] of Object.entries(cases)) {
    const row = rows[`${name}.cpp`];
    assert.deepEqual([`${row.verdict} ${row.score}`, row.cause_lines], [outcome, line], `${name}: ${row.message}`);
    assert.match(row.message, words);
  }
  assert.equal((await marked(PROBLEM, { "a.cpp": cases.right[0] }))["a.cpp"].verdict, "risky");
});

needing("g++")("a file that is closed too soon scores as it does under g++", async () => {
  const opens = 'freopen("sum.in", "r", stdin); freopen("sum.out", "w", stdout);';
  const unsynced = (ending) => `#include <iostream>\n#include <cstdio>\nusing namespace std;\nint main() { ${opens}
    ios::sync_with_stdio(false); long long n, x, sum = 0; for (cin >> n; n--; sum += x) cin >> x;
    cout << sum ${ending}; }`;
  const cases = {
    last: [withFiles(opens).replace("return 0", 'fclose(stdin); fclose(stdout); puts("bye"); return 0'), /All 4/],
    again: [withFiles(`fclose(stdin); ${opens}`), /All 4/],
    flushed: [unsynced('<< endl << "\\n"; fclose(stdout)'), /All 4/],
    console: [withFiles(opens).replace("return 0", 'freopen("CON", "w", stdout); puts("bye"); return 0'), /All 4/],
    rewound: [withFiles(`${opens} getchar(); ${opens}`), /All 4/],
    buffered: [unsynced("").replace("cin >> n;", "cin >> n, fclose(stdin);"), /All 4/],
    unclosed: [unsynced("<< '\\n'"), /All 4/],
    synced: [unsynced("; fclose(stdout)").replace("false", "true"), /All 4/],
    unflushed: [unsynced('<< "\\n"; fclose(stdout)'), /keeps its output back/, "6"],
    padded: [unsynced("; fclose(stdout)").replace("<< sum", '<< " " + to_string(sum)'), /keeps its output back/, "6"],
    output: [withFiles(`${opens}\nfclose(stdout);`), /prints after fclose\(stdout\)/, "6"],
    input: [withFiles(`${opens}\nfclose(stdin);`).replace("int n;", "int n = 0;"), /reads after fclose\(stdin\)/, "6"],
  };
  const programs = Object.fromEntries(Object.entries(cases).map(([name, [text]]) => [`${name}.cpp`, text]));
  const rows = await marked({ ...PROBLEM, "config.yaml": "filename: sum" }, programs);
  for (const [name, [text, words, line = ""]] of Object.entries(cases)) {
    const [row, cwd] = [rows[`${name}.cpp`], folderWith({ "sum.in": PROBLEM["2.in"] })];
    spawnSync(build(text), { cwd });
    const isRight = readFileSync(join(cwd, "sum.out"), "utf8").trim() === PROBLEM["2.out"].trim();
    assert.deepEqual(
      [row.verdict, row.score, row.cause_lines],
      [...(isRight ? ["accepted", "100"] : ["wrong", "0"]), line],
      name,
    );
    assert.match(row.message, words);
  }
});

test("a program that is sent for another problem, or a test that is not here, says so", async () => {
  const lab = await labOn(PROBLEM);
  await lab.send({ edit: sums() }, "run");
  const sent = JSON.parse(lab.store.toSend());
  assert.equal(sent.title, "sum");
  const said = async (changes) => (await lab.send({ openSent: { ...sent, ...changes } })).mismatch?.[1];
  assert.equal(await said({ title: "sum (1)", test: "9.in" }), undefined);
  assert.match(await said({ title: "maze" }), /for the problem "maze"/);
  assert.match(await said({ test: "77.in" }), /77\.in, which the open problem does not have/);
});

test("a class is judged on the problem's own file name, names who has none, and comes back after Close", async () => {
  const lab = await labOn({ ...PROBLEM, "config.yaml": "filename: sum" });
  const files = ["a/sum.py", "a/maze.py", "b/Sum.py", "b/maze.py", "c/maze.py"].map((path) => [`work/${path}`, ""]);
  const table = (await lab.send({ receiveClass: files })).class;
  assert.deepEqual([table.only, table.size, table.absent], ["sum", 2, ["c"]]);
  assert.equal((await lab.send("closeClass")).class, null);
  assert.deepEqual((await lab.send("undoClass")).class, table);
});

test("the time limit is the teacher's, or else five times the model's", async () => {
  const spins = (turns) => program(`for (volatile int i = 0; i < ${turns}; i++) {}\nputs("1");`);
  const files = { "1.in": "", "1.out": "1" };
  const verdict = async (more, turns) => (await (await labOn({ ...files, ...more })).run(spins(turns))).verdict;
  assert.equal(await verdict({}, 3e8), "accepted");
  assert.equal(await verdict({ "config.yaml": "time: 100ms" }, 3e8), "too-slow");
  const lab = await labOn({ ...files, "std.cpp": spins(5e8) });
  const { seconds } = (await lab.send()).own;
  assert.ok(seconds > 1, String(seconds));
  assert.equal((await lab.run(spins(2e9))).verdict, "accepted");
  assert.equal(Object.fromEntries(lab.store.problemFiles(false))["config.yaml"], `time: ${1000 * seconds}ms\n`);
});

test("对拍 finds the smallest input that differs, and says what it cannot do", async () => {
  const stress = async (edit, generator = GENERATOR) => {
    const lab = await labOn({ ...PROBLEM, "std.cpp": sums(), "gen.cpp": generator, "config.yaml": "largest_size: 12" });
    return [(await lab.send({ edit }, "stress")).results, lab];
  };
  const [found, lab] = await stress(sums("sum += a[i]", "sum += n < 9 && i == 4 ? 0 : a[i]"));
  assert.equal(found.overall.result.verdict, "accepted");
  assert.match(found.stress[1], /Of 250 inputs, the smallest that shows it has size 5 and seed 2\d\d/);
  assert.match(found.chosen.lines, /^5\n(\d+ ){5}$/);
  assert.equal((await lab.open()).verdict, "wrong");
  assert.match((await stress(sums()))[0].stress[1], /agrees with the model on all 520 inputs, up to size 12\.$/);
  for (const [generator, words] of [
    [program('puts("1 1");'), /^gen\.cpp must read a size and a seed/],
    [GENERATOR.replace("srand(seed);", "srand(seed)"), /^gen\.cpp does not compile \(line 7\)/],
    [
      GENERATOR.replace("% 100", "% (seed > 1 ? 9 : 0)"),
      /all 470 inputs.*gen\.cpp fails on size 1, seed 1 .*divides by 0/,
    ],
  ])
    assert.match((await stress(sums(), generator))[0].stress[1], words);
});

test("a class is named by its folders, scored, and grouped by cause", async () => {
  const lab = await labOn(PROBLEM);
  const snapshot = await lab.send({ receiveClass: Object.entries(CLASS) });
  assert.deepEqual(groupsOf(snapshot), [
    ["An index past the end (2)", "李四 100", "王五 100"],
    ["A missing semicolon (1)", "吴九 0"],
    ["Not grouped: open each of these", "赵六 25", "孙七 0"],
    ["Not judged (1)", "周八 null"],
    ["Accepted (1)", "张三 100"],
  ]);
  assert.deepEqual(snapshot.class.others, ["source/吴九/sum.exe"]);
  assert.deepEqual(Object.keys(rowsOf(snapshot.csv[0])), Object.keys(CLASS).slice(0, 7));
  assert.equal((await lab.send({ openRow: 3 })).results.overall.result.printed.output, "3\n");

  const [heading, tests] = lab.store.unsavedProblem();
  const reloaded = JSON.parse(new LabStore(() => undefined, lab.store.session(), heading, tests).snapshot("en"));
  assert.deepEqual([reloaded.csv, reloaded.guest, reloaded.isStopped], [snapshot.csv, { row: [3, "赵六"] }, false]);

  // The same names with another output are another problem.
  const again = await lab.send(opening({ ...PROBLEM, "1.out": "6" }));
  assert.equal(rowsOf(again.csv[0])["source/张三/sum.cpp"].score, "75");
  assert.deepEqual((await lab.send({ own: "undo" })).csv, snapshot.csv);
});

test("unlike bugs that fail on one input are apart, and a class's other problems can be left out", async () => {
  const names = ["count-keeps-marks", "count-margin", "count-starts-at-1-1", "count-table-edge"];
  const files = names.flatMap((name) => [
    [`${name}/horse.cpp`, data(`causes/${name}.cpp`)],
    [`${name}/maze.py`, ""],
  ]);
  const lab = new NodeLab("luogu-1644");
  assert.deepEqual((await lab.send({ receiveClass: files })).class.names, ["horse", "maze"]);
  const snapshot = await lab.send({ judgeOnly: "horse" });
  assert.equal(snapshot.class.groups.length, 4, JSON.stringify(groupsOf(snapshot)));
  assert.match(String(groupsOf(snapshot)[0]), /^Stopped by a mark left behind \(1\),count-keeps-marks/);
  assert.deepEqual(snapshot.class.groups.flatMap(({ rows }) => rows.map(({ name }) => name)).sort(), names);
  assert.equal(Object.keys(rowsOf(snapshot.csv[0])).length, 4);
  assert.equal((await judged("ybt-5.5", { "a.pas": "x", "b.JAVA": "" }))["b.JAVA"].verdict, "unjudged");
});

test("files are sorted, and refused, by their list alone", () => {
  const sorted = (listing) => JSON.parse(sortFiles(JSON.stringify(listing), false));
  const sized = (names, bytes = 1) => names.map((name) => [name, bytes]);
  assert.deepEqual(sorted(sized(["1.in", "std.cpp", "a.png"])), { problem: [true, true, false] });
  assert.deepEqual(sorted(sized(["a/x.in", "a/x.cpp", "__MACOSX/a/._x.cpp"])), { class: [false, true, false] });
  for (const [listing, words] of [
    [sized(["a.zip", "b.docx"]), /found a\.zip, b\.docx/],
    [sized(Array.from({ length: 1001 }, (_, pupil) => `${pupil}.cpp`)), /1000 programs, and this one has 1001/],
    [sized(["bomb.cpp"], 4e9), /largest is bomb\.cpp/],
  ])
    assert.match(sorted(listing).refused[1], words);
});

test("a stored problem opens whole", () => {
  const heading = `{"title":"t","about":{"statement":"s","model":"m","generator":"g",
    "rules":{"seconds":2.0,"file":"f","ignoresSpacing":true},"largestSize":9}}`;
  const tests = `{"tests":[{"name":"1.in","input":"1","output":["1.ans","2"]},{"name":"2.in","input":"3","output":null}],
    "hash":1,"remarks":[],"answers":[{"output":null,"seconds":0.0},{"output":"4","seconds":0.0}],"failure":null}`;
  assert.deepEqual(Object.fromEntries(new LabStore(() => undefined, undefined, heading, tests).problemFiles(true)), {
    "1.in": "1",
    "1.ans": "2",
    "2.in": "3",
    "2.out": "4",
    "config.yaml": "time: 2000ms\nfilename: f\nignore_spacing: true\nlargest_size: 9\n",
    "README.txt": "\ufeffs",
    "std.cpp": "m",
    "gen.cpp": "g",
  });
});

needing("g++")("qipan judge takes a folder", () => {
  const judge = (files, source, ...flags) =>
    cli(["judge", folderWith(files), "--lang", "en", ...flags, "--", build(source)]);
  const inCrlf = Object.fromEntries(
    Object.entries(PROBLEM).map(([name, text]) => [name, text.replaceAll("\n", "\r\n")]),
  );
  assert.equal(judge(inCrlf, sums()).stdout, "accepted: All 4 inputs are right.\n");
  const wrong = judge(PROBLEM, sums("sum += a[i]", "sum += a[i] % 1000"), "--json");
  assert.deepEqual([wrong.status, JSON.parse(wrong.stdout).input], [1, "10.in"]);
  for (const [files, words] of [
    [without(PROBLEM, "9.out"), /no \.out or \.ans file for 9\.in/],
    [{ ...PROBLEM, "2.out": Buffer.from("ccf8c2ed", "hex") }, /2\.out is not in UTF-8/],
    [{ ...PROBLEM, "config.yaml": "filename: sum" }, /asks for the files sum\.in/],
    [{ "notes.txt": "" }, /found notes\.txt/],
  ]) {
    const { status, stderr } = judge(files, sums());
    assert.equal(status, 3);
    assert.match(stderr, words);
  }
  assert.match(cli(["judge", join(folderWith(), "none"), "--lang=en", "--", "true"]).stderr, /no such folder either/);
});
