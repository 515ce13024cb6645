// The lab with any program: its input and output, its drafts, and what it keeps through a reload.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { find } from "../../tools/programs.js";
import { root } from "../../tools/run.js";
import { serve } from "../../tools/serve.js";
import { assertAccessible } from "../support/accessibility.js";
import { launch, PAGE } from "../support/browser.js";
import { chooseFiles, draftOf, edited, fileOf, headed, LONG, settled } from "../support/lab.js";
import { needing } from "../support/needs.js";
import { data, hashIs, pagesOf, press } from "../support/pages.js";
import { downloadBy } from "../support/share.js";
import { goTo, runProgram, stepThrough } from "../support/stepping.js";

const test = needing("chromium");
// Debian's headless shell crashes on any wasm access out of bounds, where Chromium itself traps.
const { open, visit } = pagesOf(() => launch([], find("chromium")));

const write = (page, text) => page.locator(".cm-content").fill(text);
const choose = (page, problem) => page.getByLabel("Which problem are you solving?").selectOption(problem);
const shown = (page, name) => page.getByRole("group", { name, exact: true }).locator("pre").textContent();

test("any program has its output, its standard error, and with an expected output the first difference", async () => {
  const page = await open("lab=1");
  await assertAccessible(page);
  await runProgram(page, data("any/queens.cpp"), "4");
  await headed(page, "Finished");
  assert.deepEqual(
    [await shown(page, "What it printed"), await shown(page, "Standard error")],
    ["2 4 1 3 \n3 1 4 2 \n2\n", "searched 4\n"],
  );
  await page.getByLabel("Expected output", { exact: true }).fill("2 4 1 3\n3 1 4 5\n2");
  await page.keyboard.press("Control+Enter");
  await headed(page, "Wrong: see what line 10 prints");
  await page.getByText("Line 2 differs from the expected output at character 7.").waitFor();
  assert.equal(await page.locator(".printed mark").textContent(), "3 1 4 2 ");
  await assertAccessible(page);

  await page.getByLabel("Input from a file").setInputFiles(fileOf("1.in", Buffer.from("\ufeff1\r\n", "utf16le")));
  await page.getByLabel("Expected output from a file").setInputFiles(fileOf("1.out", `1\r\n1${"\r\n".repeat(40_000)}`));
  await page.getByText("It has 80 kB; only its beginning is shown.").waitFor();
  await press(page, "Run");
  await headed(page, "Accepted");
  await press(page, "Remove");
  await page.getByLabel("Input from a file").setInputFiles(fileOf("huge.in", Buffer.alloc(17 << 20)));
  await page.getByRole("alert").getByText("huge.in is over 16 MB").waitFor();

  await runProgram(page, "int main() {\n  int *p = (int *) -8;\n  *p = 1;\n}");
  await headed(page, "Crashed: line 3 of the program");
  await runProgram(
    page,
    '#include <cstdio>\nint down(int n) { return n ? 1 + down(n - 1) : 0; }\nint main() { printf("%d", down(8000)); }',
  );
  assert.equal(await shown(page, "What it printed"), "8000");
});

test("a .c file is C until it is edited, and a draft is saved as a .cpp", async () => {
  const page = await open("lab=1");
  const source = "#include <stdio.h>\nint main() { printf(\"%d\", (int) sizeof('a')); } // 马";
  await chooseFiles(page, [fileOf("a.c", source)]);
  await page.locator(".cm-line", { hasText: "stdio" }).waitFor();
  await press(page, "Run");
  await headed(page, "Finished");
  assert.equal(await shown(page, "What it printed"), "4");
  const overIt = `${source}\ntemplate <class T> struct Only {};`;
  await runProgram(page, overIt);
  assert.equal(await shown(page, "What it printed"), "1");
  const { name, bytes } = await downloadBy(page, () => press(page, "Save"));
  assert.deepEqual([name, String(bytes)], ["program.cpp", `\ufeff${overIt}`]);
});

test("the caret stays as the editor arrives", async () => {
  const page = await open("check=1");
  await page.locator("#output").click();
  await page.keyboard.type("\nint n;");
  await page.keyboard.press("Control+Home");
  await page.keyboard.type("#include");
  await page.locator(".cm-editor").waitFor();
  await page.keyboard.type("<iostream>");
  assert.equal(await edited(page), "#include<iostream>\nint n;");
});

test("Run is offered only once the lab has come, so its arrival cannot take a press", async (t) => {
  const { server, url } = await serve(root, 0);
  t.after(() => server.close().closeAllConnections());
  const page = await visit(`${url}dist/#check=1`);
  const held = new Promise((resolve) => page.route(/lab\.js/, resolve));
  await page.locator("#output").fill("#include <cstdio>");
  await page.getByText("Opening…").waitFor();
  const run = page.getByRole("button", { name: "Run", exact: true });
  assert.equal(await run.count(), 0);
  await (await held).continue();
  await run.waitFor();
});

test("on paper no pane of a step is cut, and nor is the output", async () => {
  const page = await open("lab=1");
  const cut = () =>
    page
      .locator(".pane:not(.picture *)")
      .evaluateAll((panes) => panes.map((pane) => pane.scrollHeight > pane.clientHeight));
  await runProgram(page, data("any/queens.cpp"), "7");
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(await cut(), [false, false]);
  await page.emulateMedia({ media: "screen" });
  await stepThrough(page);
  await page.evaluate(goTo, 3000);
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(await cut(), [false, false, false]);
});

test("the Check tab turns between a program and an output, and loses neither", async () => {
  const page = await open("problem=luogu-1644&input=4+8&check=1", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await page.locator("#output").fill("#include <cstdio>");
  await page.locator(".cm-content").click();
  await page.evaluate(() => navigator.clipboard.writeText("37"));
  for (const key of ["Control+a", "Control+v"]) await page.keyboard.press(key);
  await headed(page, "Accepted");
  await press(page, "Check a program");
  await page.locator(".cm-editor").waitFor();
  assert.equal(await edited(page), "#include <cstdio>");
  await press(page, "Check an output");
  assert.equal(await page.locator("#output").inputValue(), "37");
  await press(page, "My program");
  await hashIs(page, "#lab=1&problem=luogu-1644");
  assert.equal(await edited(page), "#include <cstdio>");
});

test("each problem keeps its own draft, and none is lost to Clear or to a file", async () => {
  const page = await open("lab=1&problem=luogu-1259");
  await write(page, "int stones;");
  await choose(page, "luogu-1644");
  await hashIs(page, "#lab=1&problem=luogu-1644");
  assert.equal(await edited(page), "");
  await press(page, "Use the program that was just open");
  await page.locator(".cm-content").press("End");
  await page.keyboard.type(" int knight;");
  await press(page, "Clear");
  await press(page, "Undo Clear");
  await chooseFiles(page, [fileOf("b.py", "import sys")]);
  await headed(page, "Not judged");
  const later = await page.context().newPage();
  await later.goto(`${PAGE}#lab=1&problem=luogu-1644`);
  await press(later, "Bring back the earlier program");
  assert.equal(await edited(later), "int stones; int knight;");
  await choose(later, "luogu-1259");
  assert.equal(await edited(later), "int stones;");
});

test("programs that an earlier release kept on the Check tabs open whole", async () => {
  const [stones, knight] = ["stones-right.cpp", "count-right.cpp"].map((name) =>
    data(`submissions/${name}`).split("\n").slice(0, 12).join("\n"),
  );
  for (const link of ["puzzle=stones&check=1", "lab=1&problem=ybt-1327"]) {
    const page = await open("");
    const stored = {
      "check.stones": "choice=ybt-1327&input=&format=",
      "output.stones": stones,
      "output.knight": knight,
    };
    await page.evaluate(
      (all) => Object.entries(all).map(([key, value]) => localStorage.setItem(`qipan.${key}`, value)),
      stored,
    );
    const later = await page.context().newPage();
    await later.goto(`${PAGE}#${link}`);
    for (const turn of [() => {}, () => later.reload()]) {
      await turn();
      await later.locator(".cm-line", { hasText: "#include" }).first().waitFor();
      assert.deepEqual([await edited(later), await later.locator("#problem").inputValue()], [stones, "ybt-1327"]);
    }
    for (const name of ["Knight", "Check"]) await press(later, name);
    assert.equal(await edited(later), knight);
  }
});

test("two tabs each keep their own text, until one control clears all saved work", async (t) => {
  const { server, url } = await serve(root, 0);
  t.after(() => server.close().closeAllConnections());
  const first = await visit(`${url}dist/#lab=1&theme=dark`);
  const second = await first.context().newPage();
  await second.goto(first.url());
  for (const [page, text] of [
    [first, "first"],
    [second, "second"],
  ]) {
    await write(page, `int ${text};`);
    await page.locator("[name=input]").fill(text);
    for (const name of ["Knight", "Check"]) await press(page, name);
    await page.locator("#output").fill(text);
  }
  for (const [page, text] of [
    [first, "first"],
    [second, "second"],
  ]) {
    await page.reload();
    assert.equal(await page.locator("#output").inputValue(), text);
    await press(page, "My program");
    assert.equal(await page.locator("textarea[name=input]").inputValue(), text);
    assert.equal(await edited(page), `int ${text};`);
  }

  await press(first, "Clear all saved work");
  await press(first, "Close");
  assert.notEqual(await draftOf(first, "none"), null);
  await press(first, "Clear all saved work");
  await press(first, "Delete it all");
  for (const page of [first, second]) {
    await page.locator(".cm-placeholder").waitFor();
    await page.locator(".cm-content").press("Control+z");
    assert.equal(await edited(page), "");
    await page.reload();
    await page.locator(".cm-placeholder").waitFor();
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage])), /first|second/);
  }
});

test("Run and Cancel, thirty times while the compiler starts, end no worker", async () => {
  // The worker's first order is held back, so that it is loading for as long as this takes.
  const before = () => {
    const { postMessage, terminate } = Worker.prototype;
    globalThis.ended = 0;
    Worker.prototype.terminate = function () {
      globalThis.ended++;
      terminate.call(this);
    };
    Worker.prototype.postMessage = function (message) {
      globalThis.release = () => postMessage.call(this, message);
      if (!message.load) globalThis.release();
    };
  };
  const page = await open("lab=1", { before });
  await write(page, "int main() {}");
  for (let round = 0; round < 30; round++) {
    await press(page, "Run");
    await page.getByText("Starting the compiler").waitFor(LONG);
    await press(page, "Cancel");
    await settled(page);
  }
  await press(page, "Run");
  await page.waitForFunction(() => globalThis.release);
  await page.evaluate(() => release());
  await headed(page, "Finished");
  assert.equal(await page.evaluate(() => ended), 0);
});

test("a button mends wide spaces, and Enter runs another input", async () => {
  const page = await open("lab=1&problem=luogu-1644");
  await runProgram(page, data("verdicts/count-wide-space.cpp"));
  await headed(page, "Compile error: line 5 of the program");
  await press(page, "Make them plain spaces, and run");
  await headed(page, "Accepted");
  assert.match(await edited(page), /\n {4}cin/);
  await page.getByLabel("Another input").fill("2 1");
  await page.keyboard.press("Enter");
  await headed(page, "On input 2 1: the output is right");
});

test("a program that is pasted on a Check tab goes with the problem that is chosen next", async () => {
  const page = await open("lab=1&problem=luogu-1259");
  await write(page, "int earlier;");
  await choose(page, "none");
  for (const name of ["Stones", "Check"]) await press(page, name);
  await page.locator("#output").fill("#include <pasted>");
  await page.locator(".cm-editor").waitFor();
  await choose(page, "luogu-1259");
  assert.equal(await edited(page), "#include <pasted>");
  await press(page, "Bring back the earlier program");
  assert.equal(await edited(page), "int earlier;");
});

test("a browser's lack of memory is not the program's fault", async (t) => {
  const wantsMore = "#include <cstdlib>\nint main() { for (int i = 0; i < 150; i++) *(char *) malloc(1 << 20) = 1; }";
  for (const [pages, source, words] of [
    [384, data("verdicts/count-queue.cpp"), "too little memory for the compiler"],
    [2000, wantsMore, "too little memory to run the program"],
  ]) {
    const browser = await launch([`--js-flags=--wasm-max-mem-pages=${pages}`], find("chromium"));
    t.after(() => browser.close());
    const page = await browser.newPage({ locale: "en-US" });
    await page.goto(`${PAGE}#lab=1`);
    await runProgram(page, source);
    assert.match(await page.locator(".verdict.unjudged").innerText(), new RegExp(words));
  }
});

test("none of the lab is in the page's script or in qipan.js", () => {
  const has = (file) =>
    ["labstore_new", "cm-gutters", "Step through it"].filter((word) =>
      readFileSync(`${root}dist/${file}`, "utf8").includes(word),
    );
  assert.deepEqual(
    ["compiler/lab.js", "index.html", "qipan.js"].map((file) => has(file).length),
    [3, 0, 0],
  );
});
