// Judging a program in the page, as a pupil and a teacher do it.

import assert from "node:assert/strict";
import { cpSync, renameSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../tools/run.js";
import { serve } from "../../tools/serve.js";
import { assertAccessible } from "../support/accessibility.js";
import { folderWith } from "../support/author.js";
import { cellsOf, fileOf, LONG, tableOf } from "../support/lab.js";
import { needing } from "../support/needs.js";
import { data, member, PHONE, pagesOf, press } from "../support/pages.js";

const test = needing("chromium");
const { open, visit } = pagesOf();

const submission = (name) => data(`submissions/${name}`);
const headed = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor(LONG);
const kept = (page, puzzle) => page.evaluate((key) => localStorage.getItem(key), `qipan.output.${puzzle}`);

test("a pupil edits until the program passes, with the fault's line, stack and board before them", async () => {
  const page = await open("check=1");
  await page.locator("#output").fill(submission("stones-wrong-cell.cpp"));
  await page.locator(".cm-editor").waitFor();
  await press(page, "Run");
  await page.getByRole("alert").getByText("Choose your problem first").waitFor();
  await page.locator("#problem").selectOption("luogu-1259");
  await headed(page, "Wrong: see what line 8 prints");
  assert.deepEqual(await page.locator(".calls li").allInnerTexts(), [
    "show(), line 8",
    "move(10), line 16",
    "solve(5), line 29",
    "main(), line 39",
  ]);
  assert.match(await page.locator(".cm-line.faulty").innerText(), /cout << row/);
  await page.locator("canvas").waitFor();
  assert.equal(await member(page, "step"), "2");

  await page.locator(".working").waitFor({ state: "hidden", ...LONG });
  assert.equal(await page.locator(".strip button:is(.accepted, .wrong)").count(), 97);
  await assertAccessible(page);
  await page.getByRole("button", { name: "Input 4: Accepted" }).click();
  await headed(page, "Accepted");
  await page.getByLabel("Another input").fill("3");
  await page.keyboard.press("Enter");
  await page.getByRole("alert").getByText("Another input: expected").waitFor();

  await page.reload();
  await page.locator(".cm-scroller").evaluate((scroller) => scroller.scrollTo(0, 400));
  await page.locator(".cm-line", { hasText: "move(2 * m);" }).click();
  for (const key of ["End", "ArrowLeft", "ArrowLeft", "-", "1", "Control+Enter"]) await page.keyboard.press(key);
  await page.getByText("All 97 inputs are right.").waitFor(LONG);
  await press(page, "中文");
  await page.getByText("97 组输入全部正确。").waitFor();
});

test("Stop works while compiling and while running, and any input can then be tried", async () => {
  const page = await open("problem=luogu-1644&check=1", PHONE);
  const endless = submission("count-right.cpp")
    .replace("int main() {", 'int main() {\n    system("cls");')
    .replace("dfs(0, 0);", "while (n == 2 && m == 2);\n    dfs(0, 0);");
  await page.locator("#output").fill(endless);
  for (const stage of [page.getByText("Compiling"), page.locator(".strip .accepted").first()]) {
    await press(page, "Run");
    await stage.waitFor(LONG);
    await press(page, "Stop");
    await page.locator(".working").waitFor({ state: "hidden" });
  }
  assert.equal(await kept(page, "knight"), endless);
  await page.getByLabel("Another input").fill("13 15");
  await page.keyboard.press("Enter");
  await headed(page, "Accepted");
  assert.match(await page.locator(".verdict").innerText(), /13 15.*Remove system.*"count" is a name/s);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test("a class, from a sub-path: like faults are grouped, a row opens its program, and no cell is a formula", async () => {
  const { server, url } = await serve(root, 0);
  const requests = [];
  server.on("request", (request) => requests.push(request.url));
  try {
    const page = await visit(`${url}dist/#problem=ybt-5.5&check=1&lang=zh`);
    await page.locator("#output").waitFor();
    assert.deepEqual(
      requests.filter((address) => !/^\/dist\/(compiler\/index\.js)?$/.test(address)),
      [],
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
      ["'=1+1.cpp,答案错误", "张三.cpp,答案错误", '<b>"a,b".cpp,通过', "李四.py,编译错误"],
    );
    assert.deepEqual(await page.locator(".classroom tbody th").allInnerTexts(), [
      "2 人答案错误",
      "1 人编译错误",
      "1 人通过",
    ]);
    await press(page, "张三.cpp");
    await headed(page, "答案错误");
    assert.equal(await kept(page, "knight"), wrong);
  } finally {
    server.close();
    server.closeAllConnections();
  }
});

test("on a phone the verdict comes into view, and then the board with the lit line", async () => {
  const page = await open("problem=luogu-1259&check=1", PHONE);
  const inView = (handle) =>
    page.waitForFunction((element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return top >= -1 && bottom <= innerHeight + 1;
    }, handle);
  await page.locator("#output").fill(submission("stones-wrong-cell.cpp"));
  await press(page, "Run");
  await page.locator(".verdict").waitFor(LONG);
  await inView(await page.locator(".verdict h2").elementHandle());
  await press(page, "Step through it");
  await page.locator(".cm-line.lit").waitFor(LONG);
  for (const selector of [".cm-line.lit", "canvas"]) await inView(await page.locator(selector).elementHandle());
});

test("a class replaces the last verdict, tells of notes, and can have its GBK files read again", async () => {
  const page = await open("problem=ybt-5.5&check=1");
  const right = submission("routes-right.cpp");
  await tableOf(page, [fileOf("first.cpp", right)]);
  const inGbk = Buffer.concat([Buffer.from("2f2f20ccf8c2ed0d0a", "hex"), Buffer.from(right)]);
  const csv = await tableOf(page, [
    fileOf("gbk.cpp", inGbk),
    fileOf("utf8.cpp", `// 跳马\n#include <conio.h>\n${right}`),
  ]);
  assert.equal(await page.locator(".verdict").count(), 0);
  assert.match(cellsOf(csv)[2][5], /A Linux judge has no <conio.h>/);
  assert.deepEqual(await page.locator(".classroom td.accepted").allInnerTexts(), ["Accepted", "Accepted with a note"]);
  await press(page, "Read those as GBK");
  await page.locator(".classroom td.accepted").nth(1).waitFor(LONG);
  await press(page, "gbk.cpp");
  assert.match(await kept(page, "knight"), /^\/\/ 跳马/);
  await press(page, "utf8.cpp");
  assert.match(await kept(page, "knight"), /^\/\/ 跳马/);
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
  await press(page, "Check an output");
  await press(page, "Undo Clear");
  assert.equal(await page.locator("#output").inputValue(), program);
  await press(page, "Run");
  await page.getByRole("alert").waitFor();
  renameSync(join(folder, "away"), join(folder, "compiler"));
  await press(page, "Try again");
  await page.getByText("Loading the compiler, about 3").waitFor();
  await press(page, "Cancel");
  await press(page, "Run");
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
