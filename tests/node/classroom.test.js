// A lesson in the page. lessons.test.js checks its steps.

import assert from "node:assert/strict";
import { copyFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../tools/run.js";
import { assertAccessible } from "../support/accessibility.js";
import { needing } from "../support/needs.js";
import { field, hashIs, member, PHONE, pagesOf, press } from "../support/pages.js";
import { downloadBy } from "../support/share.js";

const test = needing("chromium");
const { open, visit, article } = pagesOf();

const at = (page, step) => page.locator(`[data-lesson][data-step="${step}"]`).waitFor();
const says = (page, words) => page.locator("[data-lesson] > .telling").getByText(words).waitFor();

test("from the first screen to a lesson, through every control, to the lab and back", async () => {
  const page = await open("", { viewport: { width: 1366, height: 768 } });
  const requested = [];
  page.on("request", (request) => requested.push(request.url().replace(/.*\/dist\/|\?.*/g, "")));
  await press(page, "Lessons");
  await says(page, "The pawn steps down or right");
  assert.deepEqual(await page.locator("nav.views button").allInnerTexts(), [
    "Pawn",
    "Maze",
    "Tour",
    "Queens",
    "Fewest jumps",
  ]);
  await press(page, "Maze");
  await says(page, "How many paths");
  assert.deepEqual(requested.filter((name) => !name.startsWith("blob:")).sort(), [
    "lessons/index.js",
    "lessons/luogu-1002.js",
    "lessons/luogu-1605.js",
  ]);

  for (const name of ["Forward", "Forward", "Forward", "Back"]) await press(page, name);
  await at(page, 2);
  assert.equal(await member(page, "text"), "1,1->1,2");
  assert.equal((await page.locator(".source mark").innerText()).trim(), "vis[a][b] = true;");
  assert.deepEqual(await page.locator("[data-lesson] .stack li").allInnerTexts(), ["dfs(1,2)", "dfs(1,1)"]);
  await assertAccessible(page);
  await page.getByLabel("Line by line").click();
  await page.waitForURL(/lines=1/);
  await page.keyboard.press("ArrowRight");
  await says(page, "This line calls dfs(1, 2)");
  await page.keyboard.press("l");
  await at(page, 2);
  await press(page, "To the end");
  await says(page, "The program's answer is 7.");
  await press(page, "To the start");
  await page.getByLabel("Speed").selectOption("16");
  await press(page, "Play");
  await page.waitForFunction(() => Number(location.hash.match(/step=(\d+)/)?.[1]) > 3);
  await field(page, "step").fill("9");
  await page.keyboard.press("Enter");
  await at(page, 9);
  await page.getByRole("button", { name: "Play" }).waitFor();
  await page.getByLabel("Position").click();
  await at(page, 32);

  await page.getByRole("switch", { name: "we forget to unmark" }).click();
  await press(page, "Go to where it shows");
  await says(page, "vis[3][3] is still true");
  assert.equal((await page.locator(".source del").innerText()).trim(), "vis[a][b] = false;");
  await hashIs(page, "#lesson=luogu-1605&input=3+3+1+1+1+3+3+3+1&mistake=never-unmarks&step=7");
  await page.reload();
  await says(page, "vis[3][3] is still true");
  await page.getByRole("switch", { checked: true }).click();
  await at(page, 0);
  await page.getByLabel("Size").press("End");
  await says(page, "green cell, (5,5)");
  await page.getByLabel("Input").fill("2 2 1 1 1 2 9 1 2");
  await page.keyboard.press("Enter");
  await page.getByRole("alert").getByText('fy, expected a whole number from 1 to 2, found "9"').waitFor();
  await page.getByLabel("Input").fill("2 2 1 1 1 2 2 1 2");
  await page.keyboard.press("Enter");
  await says(page, "green cell, (2,2)");

  await press(page, "Write it yourself");
  await page.locator('#problem [value="luogu-1605"]:checked').waitFor({ state: "attached" });
  await page.goBack();
  await says(page, "green cell, (2,2)");
  await press(page, "中文");
  await says(page, "绿色的终点 (2,2)");
  await page.getByRole("heading", { name: "为什么还要改回去" }).waitFor();
  await press(page, "黑白棋子");
  await page.locator("qipan-stones").waitFor();
});

test("at a projector a clicker steps, and all of the lesson fits", async () => {
  const page = await open("lesson=luogu-1219", { viewport: { width: 1024, height: 768 } });
  await press(page, "Present");
  await page.getByLabel("Size").click({ position: { x: 4, y: 20 } });
  for (const key of ["PageDown", "PageDown", "ArrowRight", "PageUp", "b"]) await page.keyboard.press(key);
  await says(page, "The queen of row 1 goes in column 1.");
  for (const part of ["canvas", ".source mark", ".switches", ".keys"]) {
    const { y, height } = await page.locator(part).first().boundingBox();
    assert.ok(y >= 0 && y + height <= 768, part);
  }
  await page.keyboard.press(" ");
  await page.getByRole("button", { name: "Pause" }).waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Present" }).waitFor();
});

test("a step is saved as a picture, and embedded by its iframe", async () => {
  const page = await open("lesson=luogu-1443&step=3");
  await press(page, "Share");
  assert.match(
    String((await downloadBy(page, () => press(page, "Save SVG"))).bytes),
    /it reaches \(2,3\) for the first time/,
  );
  assert.equal(String((await downloadBy(page, () => press(page, "Save PNG"))).bytes.subarray(1, 4)), "PNG");
  await page.getByText("HTML for a web page").click();
  const frame = (await article(await page.getByLabel("As an iframe").inputValue())).frameLocator("iframe");
  await at(frame, 3);
  assert.equal(await frame.locator("header, article").count(), 0);
  await press(frame, "Forward");
  await at(frame, 4);
});

test("on a phone the lessons are under the puzzle, and each fits", async () => {
  const page = await open("theme=dark", PHONE);
  await page.getByRole("link", { name: "Queens" }).tap();
  for (const name of ["Pawn", "Maze", "Tour", "Queens", "Fewest jumps"]) {
    await page.getByRole("button", { name, exact: true }).tap();
    await at(page, 0);
    await page.getByRole("button", { name: "Forward" }).tap();
    await at(page, 1);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth && scrollY === 0), name);
  }
  await assertAccessible(page);
});

test("a lesson needs no compiler; one that is unknown, or whose folder is missing, says so", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "qipan-lesson-"));
  t.after(() => rmSync(folder, { recursive: true }));
  copyFileSync(join(root, "dist/index.html"), join(folder, "index.html"));
  const page = await visit(`${pathToFileURL(join(folder, "index.html"))}#lesson=ybt-1314&step=last`);
  await page.getByRole("alert").getByText("with the folder lessons beside index.html").waitFor();
  cpSync(join(root, "dist/lessons"), join(folder, "lessons"), { recursive: true });
  await press(page, "Try again");
  await says(page, "The program's answer is 46.");
  await page.evaluate(() => location.assign("#lesson=<b>x"));
  await page.getByRole("alert").getByText('luogu-1443, found "<b>x"').waitFor();
});
