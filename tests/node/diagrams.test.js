// The problems that only the lab has, in the page: the ways to them, their boards, and pasted outputs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { find } from "../../tools/programs.js";
import { root } from "../../tools/run.js";
import { assertAccessible } from "../support/accessibility.js";
import { launch, PAGE } from "../support/browser.js";
import { chooseFiles, draftOf, edited, fileOf, headed, LONG, settled } from "../support/lab.js";
import { needing } from "../support/needs.js";
import { frames, hashIs, PHONE, pagesOf, picture, press, sentence } from "../support/pages.js";
import { downloadBy } from "../support/share.js";

const test = needing("chromium");
const { open, visit } = pagesOf(() => launch([], find("chromium")));

const program = (path) => readFileSync(join(root, "src/problems", path), "utf8");
const menu = (page) => page.getByLabel("Which problem are you solving?");
const fill = (page, label, text) => page.getByLabel(label, { exact: true }).fill(text);

/** How many pixels of the board have the light theme's colour of a fault. */
async function redPixels(page) {
  await frames(page);
  return page.locator("canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((red, at) => at % 4 === 0 && red === 0xb7 && data[at + 1] === 0x1c).length;
  });
}

test("a link to P1443, or the knight's Check tab, opens the lab, whose menu is grouped by topic", async () => {
  const page = await visit(`${PAGE}#puzzle=knight&problem=luogu-1443`);
  await page.locator(".cm-editor").waitFor();
  assert.deepEqual([await menu(page).inputValue(), await page.getByRole("alert").count()], ["luogu-1443", 0]);
  const groups = await page
    .locator("#problem optgroup")
    .evaluateAll((all) => all.map((group) => [group.label, group.children.length]));
  assert.deepEqual(Object.fromEntries(groups), {
    Recursion: 3,
    "Search and backtracking": 5,
    Recurrences: 3,
    "Breadth-first search": 1,
  });

  await page.evaluate(() => location.assign("#puzzle=knight&check=1"));
  await page.locator("#output").fill("0 3 2\n3 -1 1\n2 1 4\n");
  await menu(page).selectOption("luogu-1443");
  await page.getByRole("alert").getByText("Give the input of that run").waitFor();
  await fill(page, "Input", "3 3 1 1");
  await headed(page, "Accepted");
  await page.goBack();
  await hashIs(page, "#puzzle=knight&check=1");

  await page.locator("#output").fill(program("maze/model.cpp"));
  await page.locator(".cm-editor").waitFor();
  await menu(page).selectOption("luogu-1605");
  await hashIs(page, "#lab=1&problem=luogu-1605");
  assert.equal((await draftOf(page, "luogu-1605")).source.text, program("maze/model.cpp"));
  await page.locator(".cm-editor").waitFor();
  await page.goBack();
  await hashIs(page, "#puzzle=knight&check=1");
});

test("a pasted output is judged and drawn with no compiler, and outlasts a reload", async () => {
  const page = await open("lab=1&problem=luogu-1219", PHONE);
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  await page.locator(".cm-content").fill("int main() {}");
  await page.getByRole("button", { name: "Check an output" }).tap();
  await fill(page, "Input", "60");
  await fill(page, "Your output", "6\n2 4 6 1 3 5\n3 6 2 5 4 1\n");
  await page.getByRole("alert").getByText('from 6 to 13, found "60"').waitFor();
  await fill(page, "Input", "6");
  await page.getByText("the queens at (3,2) and (5,4) share a diagonal").waitFor();
  await page.getByText("Your line 3").waitFor();
  assert.ok((await redPixels(page)) > 100);
  assert.deepEqual(requested, []);
  await assertAccessible(page);

  await page.reload();
  await headed(page, "Wrong");
  await press(page, "Share");
  const { bytes } = await downloadBy(page, () => press(page, "Save SVG"));
  assert.match(String(bytes), /The ringed queen is under attack/);
  await page.keyboard.press("Escape");

  const right = "2 4 6 1 3 5\r\n3 6 2 5 1 4\r\n4 1 5 2 6 3\r\n4\r\n";
  await page
    .getByLabel("Your output from a file")
    .setInputFiles(fileOf("a.out", Buffer.from(`\ufeff${right}`, "utf16le")));
  await headed(page, "Accepted");
  assert.equal(await redPixels(page), 0);
  await page.getByRole("button", { name: "Judge a program" }).tap();
  assert.equal(await edited(page), "int main() {}");
});

test("400 × 400 is judged, drawn round its wrong point, and stepped through", async () => {
  const page = await open("lab=1&problem=luogu-1443");
  await chooseFiles(page, fileOf("a.cpp", program("jumps/mistakes/ring-too-small.cpp")));
  await page.getByText('With the input "400 400 200 201": In all, 136,801 points are wrong').waitFor(LONG);
  await settled(page);
  assert.match(await sentence(page), /the small picture is the whole board/);
  assert.ok((await redPixels(page)) > 100);
  const before = await picture(page);
  await press(page, "Zoom out");
  await frames(page);
  assert.notEqual(await picture(page), before);
  await page.reload();
  await page.getByText("136,801 points are wrong").waitFor();

  await press(page, "Step through it");
  const step = Number(await page.locator(".listing").getAttribute("data-step", LONG));
  await press(page, "Back");
  await page.locator(`.listing[data-step="${step - 1}"]`).waitFor();
  assert.ok(step > 1_000_000);
});
