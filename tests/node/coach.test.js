// A coach's week in the page: a problem of his own, the pupils' work on it, and what a pupil sends back.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateRawSync, deflateSync } from "node:zlib";
import { strFromU8, unzipSync } from "fflate";
import { root } from "../../tools/run.js";
import { assertAccessible } from "../support/accessibility.js";
import { folderWith } from "../support/author.js";
import { chooseFiles, draftOf, edited, fileOf, headed, LONG, rowsOf, settled, tableOf } from "../support/lab.js";
import { untilSeen } from "../support/layout.js";
import { needing } from "../support/needs.js";
import { data, PHONE, pagesOf, press } from "../support/pages.js";
import { downloadBy, servedDist } from "../support/share.js";
import { keying, readStep, runProgram, stepThrough } from "../support/stepping.js";
import { CLASS, GENERATOR, PROBLEM, program, sums, withFiles, without, zipOf } from "../support/teacher.js";

const test = needing("chromium");
const { open, visit } = pagesOf();
const site = servedDist();

const chooseTests = (page, files) => page.locator("[name=tests]").setInputFiles(files);
const alerted = (page, words) => page.getByRole("alert").getByText(words).waitFor(LONG);
const pupils = (page) => page.locator(".classroom td button").allInnerTexts();

/** The same zip with some of its bytes replaced by as many others. */
function patched(zip, from, to) {
  const buffer = Buffer.from(
    zip.buffer.toString("latin1").replaceAll(from, Buffer.from(to, "hex").toString("latin1")),
    "latin1",
  );
  return { ...zip, buffer };
}

/** Drops files from disk as the system does, folders too. */
async function drop(page, files, x = 200, y = 300) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", {
      type,
      x,
      y,
      data: { items: [], files, dragOperationsMask: 1 },
    });
}

test("from the offline zip: he sets a problem, a pupil solves it, and he marks the class", async () => {
  const folder = folderWith(unzipSync(readFileSync(join(root, "dist/qipan-offline.zip"))));
  const address = `${pathToFileURL(join(folder, "qipan/index.html"))}#lab=1`;
  const coach = await visit(address, { offline: true, viewport: { width: 1366, height: 768 } });
  await coach.locator("#problem").selectOption("own");
  await coach.getByLabel("Title").fill("<b>sums");
  await coach.getByLabel("Statement").fill("Add <i>n</i> numbers.");
  await coach.getByLabel("Model solution").fill(sums());
  for (const name of ["1.in", "2.in", "2.in", "9.in", "10.in"]) {
    await coach.getByLabel("A new input").fill(PROBLEM[name]);
    await press(coach, "Add this test");
  }
  await press(coach, "Remove 3.in");
  await coach.getByLabel("Generator").fill(GENERATOR);
  for (const [label, value] of [
    ["Time limit", "2"],
    ["Name for freopen", "sum.in"],
    ["Largest size", "6"],
  ]) {
    await coach.getByLabel(label).fill(value);
    await coach.keyboard.press("Tab");
  }
  await coach.getByLabel("Ignore all spacing").click();
  await coach.locator(".own-tests").getByText("4000000000").waitFor(LONG);
  await settled(coach);
  await assertAccessible(coach);
  const bare = await downloadBy(coach, () => press(coach, "Save a zip without the model"));
  const whole = await downloadBy(coach, () => press(coach, "Save a zip with the model"));
  const names = ["1", "2", "4", "5"].flatMap((name) => [`${name}.in`, `${name}.out`]);
  assert.deepEqual(Object.keys(unzipSync(bare.bytes)), [...names, "config.yaml", "README.txt"]);
  assert.equal(strFromU8(unzipSync(whole.bytes)["std.cpp"]), sums());

  const pupil = await visit(address, { offline: true, ...PHONE });
  await chooseTests(pupil, fileOf("sums.zip", whole.bytes));
  await pupil.getByText("Tests: 4 · 2 s each · files sum.in and sum.out · any spacing").waitFor();
  await pupil.getByText("Add <i>n</i> numbers.", { exact: true }).first().waitFor();
  const right = withFiles('freopen("sum.in", "r", stdin); freopen("sum.out", "w", stdout);');
  await runProgram(pupil, right.replace("sum += a[i]", "sum += n == 5 ? 1 : a[i]"));
  await headed(pupil, "Accepted");
  await pupil.getByRole("button", { name: "Stress test" }).tap();
  await pupil.getByText("the smallest that shows it has size 5").waitFor(LONG);
  await headed(pupil, "On this input: wrong");
  await stepThrough(pupil);
  const { step } = await keying(pupil, "ArrowLeft");
  await pupil.getByRole("button", { name: "Send to teacher" }).tap();
  await pupil.getByText("This link works only on your computer").waitFor();
  await assertAccessible(pupil);
  const sent = await downloadBy(pupil, () => press(pupil, "Save as a file"));

  await coach.reload();
  await coach.getByText("Tests: 4 · 2 s each").waitFor();
  await chooseFiles(coach, [fileOf(sent.name, sent.bytes)]);
  await coach.getByText(`Run opens it at step ${step}.`).waitFor();
  assert.equal(await coach.locator(".working, .verdict").count(), 0);
  await press(coach, "Run");
  await coach.locator(".listing").waitFor(LONG);
  assert.deepEqual(await coach.evaluate(readStep), await pupil.evaluate(readStep));
  await press(coach, "Edit the program");
  await press(coach, "Back to my program");

  const handed = { "甲/sum.cpp": right, "乙/sum.cpp": right.replace("sum.out", "sum.ans"), "乙/sum.exe": "MZ" };
  await coach.getByLabel("Open a class's folder").setInputFiles(folderWith(handed));
  const csv = await downloadBy(coach, () => coach.getByRole("link", { name: "Save as CSV" }).click(LONG));
  const scores = Object.values(rowsOf(String(csv.bytes))).map(({ file, score }) => `${file} ${score}`);
  assert.deepEqual(scores, ["甲/sum.cpp 100", "乙/sum.cpp 0"]);
  await coach.getByText("Other files (1)").click();
  await coach.getByText("乙/sum.exe").waitFor();

  await press(coach, "Clear all saved work");
  await coach.locator(".forgetting > button").click();
  await coach.reload();
  await coach.getByLabel("Title").waitFor();
  assert.deepEqual([await coach.getByLabel("Title").inputValue(), await pupils(coach)], ["", []]);
});

test("a row opens while the rest go on, Back returns to the table, and a reload keeps it", async () => {
  const page = await open("lab=1", { viewport: { width: 1366, height: 768 } });
  await drop(page, [folderWith(PROBLEM)]);
  await page.getByText("Tests: 4").waitFor();
  const others = Array.from({ length: 12 }, (_, pupil) => [`source/p${pupil}/sum.cpp`, `${sums()}// ${pupil}`]);
  await drop(page, [folderWith({ ...CLASS, ...Object.fromEntries(others) })]);
  await press(page, "张三");
  await page.getByText("This is 张三").waitFor();
  await page.getByRole("link", { name: "Save as CSV" }).waitFor(LONG);
  await page.goBack();
  await untilSeen(page, ".classroom td[title*=张三]");
  assert.equal(await page.locator(".verdict, .banner .notice").count(), 0);
  await page.goForward();
  await page.getByText("This is 张三").waitFor();
  await press(page, "李四");
  await press(page, "Next");
  await page.getByText("This is 王五").waitFor();
  await page.locator(".printed pre").getByText("1400").waitFor(LONG);
  await press(page, "Back to the table");
  const table = await page.locator(".classroom").innerText();
  await page.reload();
  await page.getByRole("link", { name: "Save as CSV" }).waitFor();
  assert.equal(await page.locator(".classroom").innerText(), table);
  await assertAccessible(page);
});

test("a folder of over a hundred files can be dropped where the browser has no handles, on the Check tab too", async () => {
  const before = "delete DataTransferItem.prototype.getAsFileSystemHandle";
  const page = await visit(`${site.url}#check=1`, { before });
  await page.locator("#output").waitFor();
  const files = Array.from({ length: 60 }, (_, number) => [`data/${number}.in`, `data/${number}.out`]);
  const { x, y } = await page.locator("#output").boundingBox();
  await drop(page, [folderWith(Object.fromEntries(files.flat().map((path) => [path, "1"])))], x + 50, y + 50);
  await page.getByText("Tests: 60").waitFor();
  assert.match(page.url(), /lab=1.*problem=own/);
});

test("a zip is read as Windows and macOS write it, or refused by its name", async () => {
  const page = await open("lab=1");
  const inFolder = Object.entries(PROBLEM).flatMap(([name, text]) => [
    [`AAAA\\${name}`, text.replaceAll("\n", "\r\n")],
    [`__MACOSX/AAAA/._${name}`, "\0"],
  ]);
  await chooseTests(page, patched(zipOf("t.zip", Object.fromEntries(inFolder)), "AAAA", "ccf8c2ed"));
  const mixed = zipOf("c.zip", { "AAAA/a.cpp": sums(), "BBBBBB/a.cpp": sums(), "AAAA/b.py": "", "BBBBBB/b.py": "" });
  const rows = rowsOf(await tableOf(page, patched(patched(mixed, "AAAA", "d5c5c8fd"), "BBBBBB", "e69d8ee59b9b")));
  assert.deepEqual([rows["张三/a.cpp"].verdict, rows["李四/b.py"].verdict], ["accepted", "unjudged"]);
  await page.getByLabel("Which files to judge").selectOption("a");
  assert.deepEqual(await pupils(page), ["李四", "张三"]);
  await press(page, "Close");

  const bomb = zipOf("bomb.zip", { "1.in": "x".repeat(0x4142) });
  for (const [zip, words] of [
    [fileOf("broken.zip", "PK"), "broken.zip cannot be opened"],
    [patched(bomb, "BA\0\0", "4241007f"), "1.in has 2033"],
    [zipOf("two.zip", { "a/1.in": "", "b/1.in": "" }), "a/, b/"],
    [zipOf("t.zip", { "1.in": "", "config.yaml": "time: x" }), "config.yaml, line 1"],
  ]) {
    await chooseTests(page, zip);
    await alerted(page, words);
    await page.getByText("Tests: 4").waitFor();
  }
  await page.getByLabel("Open a problem's folder").setInputFiles(folderWith(without(PROBLEM, "2.out")));
  await alerted(page, "for lack of 2.out");
  await page.getByText("Set the problem").click();
  await page.getByLabel("Model solution").fill(sums());
  await press(page, "Run the model");
  await page.locator(".own-tests").getByText("6", { exact: true }).waitFor(LONG);
  await press(page, "Start a new problem");
  await press(page, "Bring back the problem as it was");
  assert.equal(await page.getByLabel("Model solution").inputValue(), sums());
});

test("a stress test shows its progress, and can be stopped", async () => {
  const page = await open("lab=1");
  await chooseTests(page, zipOf("t.zip", { ...PROBLEM, "std.cpp": sums(), "gen.cpp": GENERATOR }));
  await page.locator(".cm-content").fill(sums("int n;", "int n; for (volatile int i = 0; i < 9000000; i++) {}"));
  await press(page, "Stress test");
  await page.getByText(/Comparing at size \d+, after \d+ inputs/).waitFor(LONG);
  await press(page, "Stop");
  await press(page, "Go on");
  await page.getByText(/Comparing at size/).waitFor(LONG);
});

test("a link carries the program, its problem, its input and its step; it waits for Run, and replaces no draft", async () => {
  const pupil = await visit(`${site.url}#lab=1&problem=luogu-1644`, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const source = `// 跳马 </textarea>\n${data("causes/count-margin.cpp")}`;
  await pupil.locator(".cm-editor").waitFor();
  await runProgram(pupil, source);
  await stepThrough(pupil, "2 4");
  await keying(pupil, "End");
  const shown = await keying(pupil, "ArrowLeft");
  await press(pupil, "Send to teacher");
  await press(pupil, "Copy");
  const link = await pupil.evaluate(() => navigator.clipboard.readText());
  assert.match(link, /#lab=1&problem=luogu-1644&input=2\+4&step=\d+&program=[\w-]+$/);

  const teacher = await visit(`${site.url}#lab=1&problem=luogu-1644`);
  const requests = [];
  await teacher.locator(".cm-content").fill("int mine;");
  teacher.on("request", (request) => requests.push(request.url()));
  await teacher.goto(link);
  await teacher.getByText("This program was sent to you").waitFor();
  assert.deepEqual([await edited(teacher), requests], [source, []]);
  await teacher.reload();
  await press(teacher, "Run");
  await teacher.locator(".listing").waitFor(LONG);
  assert.deepEqual(await teacher.evaluate(readStep), shown);
  assert.equal((await draftOf(teacher, "luogu-1644")).source.text, "int mine;");

  await teacher.goto(link.slice(0, -40));
  await alerted(teacher, "the link was cut short");
  assert.equal(await edited(teacher), "int mine;");
});

test("a link may be made by a script, and a long input goes as a file", async () => {
  const echo = program("int c; while ((c = getchar()) != EOF) putchar(c);");
  for (const deflate of [deflateRawSync, deflateSync]) {
    const page = await visit(`${site.url}#program=${deflate(echo).toString("base64url")}&input=a%0Ab&expected=a%0Ab`);
    await page.getByText("It runs when you press Run").waitFor();
    assert.deepEqual([await edited(page), await page.locator("[name=input]").inputValue()], [echo, "a\nb"]);
  }
  const page = await open("lab=1");
  const input = `${"马 1 ".repeat(30)}\n`.repeat(100);
  await page.locator(".cm-content").fill(echo);
  await page.locator("[name=input]").fill(input);
  await press(page, "Send to teacher");
  await page.getByText("The link would be too long").waitFor();
  const { name, bytes } = await downloadBy(page, () => press(page, "Save as a file"));
  const other = await open("lab=1");
  await chooseFiles(other, [fileOf(name, String(bytes).replaceAll("\n", "\r\n"))]);
  await other.getByText("This program was sent to you").waitFor();
  assert.deepEqual([await edited(other), await other.locator("[name=input]").inputValue()], [echo, input]);
});
