// Judging a program in the page, as a pupil and a teacher do it.

import assert from "node:assert/strict";
import { cpSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../tools/run.js";
import { serve } from "../../tools/serve.js";
import { assertAccessible } from "../support/accessibility.js";
import { folderWith } from "../support/author.js";
import { cellsOf, chooseFiles, draftOf, edited, fileOf, headed, LONG, settled, tableOf } from "../support/lab.js";
import { untilSeen } from "../support/layout.js";
import { needing } from "../support/needs.js";
import { data, member, PHONE, pagesOf, press } from "../support/pages.js";
import { runInput, runProgram, stepThrough } from "../support/stepping.js";

const test = needing("chromium");
const { open, visit } = pagesOf();

const submission = (name) => data(`submissions/${name}`);
const kept = async (page, problem) => (await draftOf(page, problem)).source.text;

test("a pupil edits until the program passes, with the fault's line, stack and board before them", async () => {
  const page = await open("check=1", { viewport: { width: 1366, height: 768 } });
  await page.locator("#output").fill(submission("stones-wrong-cell.cpp"));
  await page.locator(".cm-editor").waitFor();
  await page.locator("#problem").selectOption("luogu-1259");
  await press(page, "Run");
  await headed(page, "Wrong: look at line 14 first");
  assert.deepEqual(await page.locator(".calls li").allInnerTexts(), [
    "show(), line 8",
    "move(10), line 16",
    "solve(5), line 29",
    "main(), line 39",
  ]);
  assert.match(await page.locator(".cm-line.faulty").innerText(), /swap\(row\[gap \+ 1\]/);
  assert.match(await page.locator(".cm-line.printing").innerText(), /cout << row/);
  assert.equal(await member(page, "step"), "2");

  await settled(page);
  await untilSeen(page, ".verdict", ".cm-line.faulty");
  assert.ok(await page.locator("canvas").evaluate((canvas) => canvas.getBoundingClientRect().bottom < innerHeight));
  assert.match(await page.locator(".tests summary").innerText(), /^✓ Accepted: 1\s+✗ Wrong: 96$/);
  assert.equal(await page.locator(".strip button:visible").count(), 0);
  await page.locator(".tests summary").click();
  assert.equal(await page.locator(".strip button:is(.accepted, .wrong):visible").count(), 97);
  await assertAccessible(page);
  await press(page, "Input 4: Accepted");
  await headed(page, "On input 4: the output is right");
  await page.getByLabel("Another input").fill("3");
  await press(page, "Run this one");
  await page.getByRole("alert").getByText("Input: expected n, a whole number from 4").waitFor();
  await page.getByLabel("Another input").fill("");

  await page.reload();
  await headed(page, "Wrong: look at line 14 first");
  await page.locator(".cm-scroller").evaluate((scroller) => scroller.scrollTo(0, 400));
  await page.locator(".cm-line", { hasText: "move(2 * m);" }).click();
  for (const key of ["End", "ArrowLeft", "ArrowLeft", "-"]) await page.keyboard.press(key);
  await page.getByText("Something has changed since").waitFor();
  assert.equal(await page.locator(".cm-line.faulty, .step-through, .verdict h2").count(), 0);
  for (const key of ["1", "Control+Enter"]) await page.keyboard.press(key);
  await page.getByText("All 97 inputs are right.").waitFor(LONG);
  await press(page, "中文");
  await page.getByText("97 组输入全部正确。").waitFor();
});

test("the headline is the whole program's verdict, whichever input was looked at", async () => {
  const page = await open("lab=1&problem=luogu-1259");
  const failing = (n) => submission("stones-right.cpp").replace("cin >> n;", `cin >> n; if (n == ${n}) return 0;`);
  await runProgram(page, failing(49));
  await stepThrough(page);
  await press(page, "Edit the program");
  await runProgram(page, failing(74));
  assert.match(await page.locator(".verdict").innerText(), /^Wrong.*right up to n = 73/s);

  await page.locator(".tests summary").click();
  await press(page, "Input 9: Accepted");
  await headed(page, "The whole program Wrong");
  await runProgram(page, failing(12), "9");
  assert.match(await page.locator(".verdict").innerText(), /^Wrong.*right up to n = 11/s);
  assert.equal(await page.locator(".verdict.accepted, .chosen").count(), 0);

  await page.locator("#problem").selectOption("ybt-1327");
  await runProgram(page, data("styles/ybt-1327/padded.cpp"), "130");
  await headed(page, "On input 130: the output is right");
  assert.deepEqual([await member(page, "step"), await member(page, "text")], ["257", `--${"o*".repeat(130)}`]);
  await press(page, "Show");
  await headed(page, "Accepted");
});

test("Stop says so, while compiling and while running, and any input can then be tried", async () => {
  const page = await open("problem=luogu-1644&check=1", PHONE);
  // Each input after the first few takes seconds, so there is no race with its end.
  const endless = submission("count-right.cpp")
    .replace("int main() {", 'int main() {\n    system("cls");')
    .replace("dfs(0, 0);", "for (volatile int i = 0; n * m > 3 && n != 13 && i < 300000000; i++) {}\n    dfs(0, 0);");
  await page.locator("#output").fill(endless);
  await page.locator(".cm-editor").waitFor();
  for (const stage of [
    page.locator(".working", { hasText: /Compiling|Running/ }),
    page.locator(".tests summary .accepted"),
  ]) {
    await press(page, "Run");
    await untilSeen(page, ".working");
    await stage.waitFor(LONG);
    await press(page, "Stop");
    await page.getByText("Stopped before the end.").waitFor();
    assert.equal(await page.locator(".working").count(), 0);
  }
  assert.match(await page.locator(".tests summary").innerText(), /Not run: \d+/);
  assert.equal(await kept(page, "luogu-1644"), endless);
  await runInput(page, "13 15");
  await headed(page, "On input 13 15: the output is right");
  assert.match(await page.locator(".results").innerText(), /13 15.*Remove system/s);
  await press(page, "Go on");
  await page.getByText(/Running test \d+ of 107/).waitFor();
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test("a class, from a sub-path: like faults are grouped, a row opens beside the draft, and no cell is a formula", async (t) => {
  const { server, url } = await serve(root, 0);
  t.after(() => server.close().closeAllConnections());
  const requests = [];
  server.on("request", (request) => requests.push(request.url));
  const page = await visit(`${url}dist/#problem=ybt-5.5&check=1&lang=zh`);
  await page.locator("#output").waitFor();
  assert.deepEqual(requests, ["/dist/"]);
  await page.locator("#output").fill("#include <cstdio>");
  await page.locator(".cm-editor").waitFor();
  assert.deepEqual(
    requests.map((address) => address.split("?")[0]),
    ["/dist/", "/dist/compiler/lab.js"],
  );

  const [right, wrong] = ["routes-right.cpp", "routes-three-jumps.cpp"].map(submission);
  const files = { "=1+1.cpp": wrong, "张三.cpp": wrong, '<b>"a,b".cpp': right, "李四.py": "import sys\nprint(37)" };
  const csv = await tableOf(
    page,
    Object.entries(files).map(([name, text]) => fileOf(name, text)),
  );
  assert.ok(csv.startsWith("\ufeff文件,"));
  assert.deepEqual(
    cellsOf(csv)
      .slice(1)
      .map((row) => row.slice(0, 2).join()),
    ["'=1+1.cpp,答案错误", "张三.cpp,答案错误", '<b>"a,b".cpp,通过', "李四.py,无法评测"],
  );
  assert.deepEqual(await page.locator(".classroom tbody th").allInnerTexts(), [
    "漏试了一种走法（2 人）",
    "无法评测（1 人）",
    "通过（1 人）",
  ]);
  await press(page, "张三.cpp");
  await page.getByRole("heading", { name: /^答案错误：先看第/ }).waitFor(LONG);
  await page.getByText("正在查看 张三.cpp").waitFor();
  assert.equal(await edited(page), wrong);
  await page.locator(".cm-content").fill("int changed;");
  await page.getByText("张三.cpp（已改动）").waitFor();
  await press(page, "回到表格");
  await page.locator(".cm-content").press("Control+z");
  assert.deepEqual([await edited(page), await kept(page, "ybt-5.5")], ["#include <cstdio>", "#include <cstdio>"]);
  await press(page, "张三.cpp");
  assert.equal(await edited(page), "int changed;");
  await chooseFiles(page, [fileOf("王五.cpp", `${right}\n`)]);
  await page.getByText("正在查看 王五.cpp").waitFor();
  await page.getByText("通过（2 人）").waitFor(LONG);
  await press(page, "关闭");
  assert.equal(await page.locator(".classroom table").count(), 0);
  await press(page, "换回刚才的表格");
  await page.getByText("通过（2 人）").waitFor();
});

test("a class's progress and Stop stay, on another problem and on another tab", async () => {
  const page = await open("lab=1&lang=zh");
  const swapped = ["甲.cpp", "乙.cpp"].map((name) => fileOf(name, submission("count-sides-swapped.cpp")));
  const endless = Array.from({ length: 40 }, (_, pupil) =>
    fileOf(`${pupil}.cpp`, "int main() { for (volatile long long i = 0; ; i++); }"),
  );
  await chooseFiles(page, [...swapped, ...endless]);
  await page.getByRole("alert").getByText("请先选好题目").waitFor();
  await page.locator("#problem").selectOption("luogu-1644");
  await page.getByText(/^行和列弄反了（2 人）$/).waitFor(LONG);
  for (const turn of [
    () => page.locator("#problem").selectOption("luogu-1259"),
    () => page.locator("#problem").selectOption("none"),
    () => page.locator("#problem").selectOption("luogu-1644"),
    () => press(page, "马的遍历"),
  ]) {
    await turn();
    await page.getByText(/正在评测第 \d+ 份，共 42 份/).waitFor();
    await untilSeen(page, ".working button");
  }
  await press(page, "停止");
  await press(page, "我的程序");
  await page.getByText("已停止，还没有运行完。").waitFor();
  await page.getByText("行和列弄反了（2 人）").waitFor();
  assert.equal(await page.locator(".working").count(), 0);
});

test("on a phone the verdict comes into view, and then the lit line with each pane and the buttons", async () => {
  const page = await open("problem=luogu-1259&check=1", PHONE);
  await page.locator("#output").fill(submission("stones-wrong-cell.cpp"));
  await press(page, "Run");
  await page.locator(".verdict").waitFor(LONG);
  await untilSeen(page, ".verdict h2");
  await stepThrough(page);
  for (const [tab, shown] of [
    ["Variables", ".single"],
    ["Call stack", ".stack button"],
    ["Output so far", ".output li:last-child"],
    ["Picture", "qipan-stones"],
  ]) {
    await page.getByRole("button", { name: tab, exact: true }).tap();
    await untilSeen(page, ".cm-line.lit", ".sentence", shown, ".controls .forward", ".controls .pair");
  }
});

test("a class replaces the last verdict, tells of notes, and can have its GBK files read again", async () => {
  const page = await open("problem=ybt-5.5&check=1");
  const right = submission("routes-right.cpp");
  assert.match(
    await tableOf(page, [fileOf("first.cpp", Buffer.from(`\ufeff${right}`, "utf16le"))]),
    /\r\nfirst.cpp,accepted/,
  );
  const inGbk = Buffer.concat([Buffer.from("2f2f20ccf8c2ed0d0a", "hex"), Buffer.from(right)]);
  const csv = await tableOf(page, [
    fileOf("gbk.cpp", inGbk),
    fileOf("utf8.cpp", `// 跳马\n#include <cstdlib>\n${right}\nvoid wait() { system("pause"); }`),
  ]);
  assert.equal(await page.locator(".verdict").count(), 0);
  assert.match(cellsOf(csv)[2][5], /Remove system/);
  assert.deepEqual(await page.locator(".classroom td.accepted").allInnerTexts(), ["Accepted", "Accepted with a note"]);
  await page.getByText("The text of gbk.cpp is garbled").waitFor();
  await press(page, "Read as GBK");
  for (const name of ["gbk.cpp", "utf8.cpp"]) {
    await press(page, name);
    assert.match(await edited(page), /^\/\/ 跳马/);
  }
});

test("without the compiler's folder the page says so, and goes on once it is there", async () => {
  const folder = folderWith();
  cpSync(join(root, "dist/index.html"), join(folder, "index.html"));
  cpSync(join(root, "dist/compiler"), join(folder, "away"), { recursive: true });
  const page = await visit(`${pathToFileURL(join(folder, "index.html"))}#problem=ybt-5.5&check=1`);
  const program = submission("routes-right.cpp");
  await page.locator("#output").fill(program);
  await press(page, "Run");
  await page.getByRole("alert").getByText("the folder compiler is not beside").waitFor();
  await press(page, "Clear");
  await page.locator("#output").fill(data("expected/knight.arrows.txt"));
  await headed(page, "Accepted");
  await press(page, "My program");
  await page.getByRole("alert").getByText("the folder compiler is not beside").waitFor();
  await page.goBack();
  await page.locator("#output").fill(program);
  await press(page, "Run");
  await page.getByRole("alert").waitFor();

  // The lab's own script comes, and the compiler's parts do not.
  cpSync(join(folder, "away/lab.js"), join(folder, "compiler/lab.js"));
  await press(page, "Try again");
  await page.getByRole("alert").getByText("is not whole").waitFor();
  assert.equal(await edited(page), program);
  rmSync(join(folder, "compiler"), { recursive: true });
  renameSync(join(folder, "away"), join(folder, "compiler"));
  await press(page, "Try again");
  await headed(page, "Accepted");
});

test("Python, Java and Pascal are sent to the command", async () => {
  const page = await open("problem=luogu-1259&check=1");
  for (const [language, source] of [
    ["Python", "def main():\n  pass\nmain()"],
    ["Java", "import java.util.*;\npublic class Main {}"],
    ["Pascal", "var n: longint;\nbegin\n  readln(n);\nend."],
  ]) {
    await page.locator("#output").fill(source);
    await page.getByText(`This is ${language}, and`).waitFor();
    await page.getByText("qipan judge luogu-1259 -- ").waitFor();
  }
});
