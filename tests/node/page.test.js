import assert from "node:assert/strict";
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../tools/run.js";
import { serve } from "../../tools/serve.js";
import { PAGE } from "../support/browser.js";
import { needing } from "../support/needs.js";
import {
  data,
  field,
  hashIs,
  member,
  openPanel,
  PHONE,
  pagesOf,
  pointOnCanvas,
  press,
  sentence,
  stonesOnCanvas,
  until,
} from "../support/pages.js";

const test = needing("chromium");
const { open, visit } = pagesOf();
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

test("stored links open whole", async () => {
  for (const line of data("links.txt").trim().split("\n").slice(1)) {
    const [link, step, text] = line.split("\t");
    const page = await open(link);
    assert.deepEqual(
      [await member(page, "step"), await member(page, "text"), await page.getByRole("alert").count()],
      [step, text, 0],
      link,
    );
    const kept = new URLSearchParams(await page.evaluate(() => location.hash.slice(1)));
    for (const [name, value] of new URLSearchParams(link))
      assert.equal(kept.get(name), value === "last" ? step : value);
  }
});

test("stored preferences are read, and the browser's are the default", async () => {
  const chinese = await open("", { locale: "zh-CN", colorScheme: "dark" });
  assert.equal(await chinese.locator("body.dark h1").innerText(), "黑白棋子的移动");
  await press(chinese, "English");
  await press(chinese, "Switch to light");
  assert.deepEqual(await chinese.evaluate(() => ({ ...localStorage })), { "qipan.lang": "en", "qipan.theme": "light" });
  await chinese.goto("about:blank");
  await chinese.goto(PAGE);
  assert.equal(await chinese.locator("body:not(.dark) h1").innerText(), "Black and white stones");
});

test("Back and Forward go between views, and playback adds no entries", async () => {
  const page = await open("puzzle=stones&speed=16", { stillClock: true });
  const entries = await page.evaluate(() => history.length);
  await press(page, "Play");
  await page.clock.runFor(1000);
  assert.equal(await member(page, "step"), "11");
  await press(page, "Knight");
  await press(page, "Search");
  assert.equal(await page.evaluate(() => history.length), entries + 2);
  await page.goBack();
  await until(page, "steps", 37);
  await page.goBack();
  await until(page, "text", "--o*o*o*o*o*o*o*");
  await page.goForward();
  await page.goForward();
  await until(page, "steps", 768);
  await hashIs(page, "#puzzle=knight&view=search");
});

test("a link opened during playback is not overwritten by it", async () => {
  const page = await open("n=100&speed=16");
  await page.locator("qipan-stones").evaluate((figure) => {
    location.hash = "n=5&step=2";
    figure.step = 9;
  });
  await until(page, "text", "oooo****--o*");
});

test("a link opened during a replay goes to its own step", async () => {
  const page = await open("check=1");
  await page.locator("#output").fill(data("mistakes/stones-row-repeated.txt"));
  await until(page, "step", 4);
  await page.evaluate(() => location.assign("#n=5&step=2"));
  await until(page, "text", "oooo****--o*");
});

test("a replay ignores a bad n, and keeps its place when the speed changes", async () => {
  const page = await open("n=3&check=1");
  await page.locator("#output").fill(data("expected/stones-4.rows.txt"));
  await until(page, "step", 5);
  await press(page, "Back");
  await page.getByLabel("Speed").selectOption("2");
  await press(page, "Back");
  assert.deepEqual([await member(page, "step"), await page.getByRole("alert").count()], ["3", 0]);
});

test("an error stays in view when its field is folded, and goes with its cause", async () => {
  const page = await open("puzzle=knight");
  await openPanel(page, "More");
  await field(page, "to").fill("9,9");
  await press(page, "More");
  assert.ok(await page.getByRole("alert").isVisible());
  await press(page, "Reset it");
  await page.getByLabel("Step number").fill("abc");
  await page.keyboard.press("Enter");
  assert.match(await page.getByRole("alert").innerText(), /^Step number: .* to 37, found "abc"/);
  await press(page, "Search");
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("bad input is named where it was typed, and the page goes on", async () => {
  for (const [link, name, bad, cause, good] of [
    ["", "n", "3", /can only end black first/, "5"],
    ["puzzle=knight", "to", "9,9", /from 0,0 to 4,8, found "9,9"/, "3,6"],
    ["puzzle=knight", "blocked", "0,0", /is the start/, "1,2"],
    ["puzzle=knight", "order", "1123", /each of 1, 2, 3 and 4 once/, "4321"],
  ]) {
    const page = await open(link);
    await openPanel(page, "More");
    await field(page, name).fill(bad);
    assert.match(await page.locator(":is(.sizes, .side) [role=alert]").innerText(), cause);
    assert.equal(await field(page, name).getAttribute("aria-invalid"), "true");
    await field(page, name).fill(good);
    assert.equal(await page.getByRole("alert").count(), 0);
    assert.notEqual(await member(page, "steps"), "0");
  }
});

test("a mangled link names the cause, and can be put right", async () => {
  for (const [link, cause, remedy] of [
    ["n=abc", /^Size n: .*"abc"/, "Reset it"],
    ["step=%E0%A4%A", /^Step number: /, "Reset it"],
    ["view=zzz", /^view: /, "Watch"],
    ["symbols=<b>x", /"<b>x"/, "Reset it"],
    ["puzzle=chess", /^puzzle: .*"chess"/, "Dismiss"],
    ["puzzle=stones&amp;n=7", /"amp;n"/, "Dismiss"],
  ]) {
    const page = await open(link);
    assert.match(await page.getByRole("alert").innerText(), cause);
    assert.equal(await page.locator(":is(.sizes, .side) [role=alert]").count(), 0, "it is at the top, in view");
    await press(page, remedy);
    assert.deepEqual([await page.getByRole("alert").count(), await member(page, "steps")], [0, "11"]);
  }
});

test("the ladder holds the rows so far, each one clickable, and marks illegal moves", async () => {
  const page = await open("n=4&method=pattern&step=6");
  await openPanel(page, "Moves");
  assert.deepEqual(await page.locator(".list button:has(em) b").allInnerTexts(), ["4", "6"]);
  await page.locator(".list button").nth(4).click();
  assert.match(await sentence(page), /may not slide/);
  assert.equal(await page.locator(".list button").count(), 7);
});

test("a list of 10^17 routes draws a screenful, and scrolls on", async () => {
  const page = await open("puzzle=knight&cols=60&step=100000000000000000");
  assert.ok((await page.locator(".list button").count()) < 20);
  for (let round = 0; round < 3; round++) {
    const before = await page.locator(".list b").first().innerText();
    await page.locator(".list").evaluate((list) => list.scrollTo(0, list.scrollHeight));
    await page.locator(".list b").first().filter({ hasNotText: before }).waitFor();
  }
  await page.locator(".list button").nth(2).click();
  assert.ok(BigInt(await member(page, "step")) > 100000000000004000n);
});

test("the output, a program and a huge count copy in full", async () => {
  const page = await open("puzzle=knight&format=numbered", CLIPBOARD);
  const copied = async (button) => {
    await button.click();
    await button.getByText("Copied").waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  assert.equal(await copied(page.locator(".output .copy")), data("expected/knight.numbered.txt"));
  assert.equal(
    await page.locator(".list .route").first().innerText(),
    data("expected/knight.numbered.txt").split("\n")[0],
  );
  await openPanel(page, "Program");
  assert.match(await copied(page.locator(".code .copy")), /^#include[^@]*dfs\(0, 0, 0\);\n {2}return 0;\n}\n$/);
  await openPanel(page, "All routes");
  await field(page, "cols").fill("60");
  assert.equal(await copied(page.locator(".facts .big")), "369431160448368690");
  await page.locator(".output .copy").click();
  assert.match(await page.getByRole("alert").innerText(), /64 MB.* fewer rows or columns/);
});

test("the picture of the jumps changes their order, and the dice a route", async () => {
  const page = await open("puzzle=knight&step=1");
  await openPanel(page, "More");
  await page.locator(".chips button").nth(1).click();
  await hashIs(page, "#puzzle=knight&order=2134&step=1");
  assert.match(await member(page, "text"), /^0,0->1,2/);
  await field(page, "cols").fill("200");
  await press(page, "Random route");
  assert.ok((await member(page, "step")).length > 40);
});

test("shrinking the board by its slider drops the points that fall off", async () => {
  const page = await open("puzzle=knight&blocked=1,2+4,4&to=4,6");
  await page.locator("[name=rows-scale]").fill("2");
  await hashIs(page, "#puzzle=knight&rows=3&blocked=1,2");
});

test("the table explains the chosen point, beside the two costs", async () => {
  const page = await open("puzzle=knight&view=count");
  const position = await pointOnCanvas(page, 2, 5);
  await press(page, "Last step");
  await page.locator("canvas").click({ position });
  assert.match(await sentence(page), /^\(2,5\) is reached from .* = 8\. The search enters it 8 times/);
  assert.deepEqual(await page.locator(".cost dd").allInnerTexts(), ["385", "45"]);
});

test("the knight is played by keyboard, with undo, redo and restart", async () => {
  const page = await open("puzzle=knight&view=play");
  await page.locator("canvas").focus();
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    return sentence(page);
  };
  assert.match(await type("3"), /leaves the board/);
  assert.match(await type("h"), /30 routes through \(2,1\); 7 routes through \(1,2\)/);
  assert.match(await type("2", "2", "2", "2", "Backspace", "Control+y"), /route 35\. You have found 1 of 37/);
  await press(page, "Restart");
  await hashIs(page, "#puzzle=knight&view=play&found=35");
});

test("a game's moves go when n changes, and n = 9 gets an exact hint", async () => {
  const page = await open("view=play");
  await page.locator("canvas").focus();
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  assert.equal(await member(page, "text"), "o--oooo*******oo");
  await page.locator("qipan-stones").evaluate((figure) => figure.setAttribute("n", "9"));
  await press(page, "Hint");
  await page.getByText("At best, the goal is 10 moves away").waitFor();
});

test("on a phone, in Chinese: from a rejected output to its bug, then n = 4 by touch", async () => {
  const page = await open("n=4", { ...PHONE, locale: "zh-CN" });
  await page.getByRole("button", { name: "查错" }).tap();
  await page.locator("#output").fill(`C:\\> a.exe\n4\n${data("mistakes/stones-row-left-out.txt")}请按任意键继续. . .`);
  await page.getByRole("heading", { name: "答案错误：第 4 行" }).waitFor();
  await page.getByRole("button", { name: "试一试" }).tap();
  const [first, second] = await stonesOnCanvas(page);
  const tap = (cell) =>
    page.locator("canvas").tap({ position: { x: first.x + (cell - 1) * (second.x - first.x), y: first.y } });
  await tap(7);
  assert.match(await sentence(page), /不能平移/);
  for (const cell of [4, 8, 2, 7, 1]) await tap(cell);
  assert.match(await sentence(page), /你用了 5 步/);
});

test("the checker reads a PowerShell file, keeps markup as text, and shows a long text's fault", async () => {
  const page = await open("puzzle=knight&check=1");
  const choose = (buffer) =>
    page.locator("[type=file]").setInputFiles({ name: "out.txt", mimeType: "text/plain", buffer });
  await choose(Buffer.from(`\ufeff${data("expected/knight.arrows.txt").replaceAll("\n", "\r\n")}`, "utf16le"));
  await page.getByRole("heading", { name: "Right content" }).waitFor();
  await page.locator("#output").fill("0,0->1,2->2,4->3,6->4,8\n<img src=x onerror=alert(1)>\n0,0->2,1");
  await page.locator(".verdict code", { hasText: "<img src=x" }).waitFor();
  assert.equal(await page.locator("img").count(), 0);
  await field(page, "cols").fill("18");
  const lines = (await page.evaluate(async () => (await qipan.load()).knight({ cols: 18 }).text())).split("\n");
  await choose(Buffer.from(lines.toSpliced(9000, 1, "0,0->1,1").join("\n")));
  await page.getByRole("heading", { name: "Wrong: line 9001" }).waitFor();
  await page.locator('.faulty[data-line="✗9001"]').waitFor();
  assert.equal((await page.locator("#output").inputValue()).split("\n")[30], "0,0->1,1");
});

test("without storage or the clipboard the page works", async () => {
  const before = () => {
    const deny = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(globalThis, "localStorage", { get: deny });
    navigator.clipboard.writeText = async () => deny();
  };
  const page = await open("n=4", { before });
  await press(page, "Switch to dark");
  await openPanel(page, "Output");
  await page.locator(".output .copy").click();
  assert.equal(await page.locator(".refused textarea").inputValue(), data("expected/stones-4.rows.txt"));
});

test("the page works from a sub-path with no other request, and its source says how to build", async () => {
  const folder = mkdtempSync(join(tmpdir(), "qipan-site-"));
  mkdirSync(join(folder, "a/b"), { recursive: true });
  copyFileSync(`${root}dist/index.html`, join(folder, "a/b/index.html"));
  copyFileSync(`${root}index.html`, join(folder, "index.html"));
  const { server, url } = await serve(folder, 0);
  const requests = [];
  server.on("request", (request) => requests.push(request.url));
  try {
    assert.equal(await member(await visit(`${url}a/b/#n=5`), "steps"), "7");
    assert.deepEqual(requests, ["/a/b/"]);
    assert.match(
      await (await visit(pathToFileURL(join(folder, "index.html")).href)).locator("body").innerText(),
      /^[^J]*npm run build/,
    );
    assert.equal(await member(await visit(pathToFileURL(`${root}index.html`).href), "steps"), "11");
  } finally {
    server.close();
    server.closeAllConnections();
    rmSync(folder, { recursive: true });
  }
});

test("a slow download says that it is opening, and only a browser that cannot run the page is told so", async () => {
  const whole = readFileSync(`${root}dist/index.html`);
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  try {
    const page = await visit("about:blank");
    const loaded = page.goto(`http://127.0.0.1:${server.address().port}/`);
    const [, response] = await once(server, "request");
    response.writeHead(200, { "content-type": "text/html" }).write(whole.subarray(0, 100_000));
    await page.getByText("Opening qipan").waitFor();
    assert.doesNotMatch(await page.locator("body").innerText(), /JavaScript/);
    response.end(whole.subarray(100_000));
    await loaded;
    assert.equal(await member(page, "steps"), "11");
    assert.doesNotMatch(await page.locator("body").innerText(), /JavaScript|Opening/);
  } finally {
    server.close();
    server.closeAllConnections();
  }
  const unable = await visit(PAGE, { javaScriptEnabled: false });
  assert.match(await unable.locator("body").innerText(), /^棋盘需要启用 JavaScript/);
});
