// What a class is shown must be in view, and must not mislead.

import assert from "node:assert/strict";
import { PAGE } from "../support/browser.js";
import { assertInView } from "../support/layout.js";
import { needing } from "../support/needs.js";
import { hashIs, openPanel, PHONE, pagesOf, press, sentence, until } from "../support/pages.js";

const test = needing("chromium");
const { open, visit } = pagesOf();

const LAPTOP = { viewport: { width: 1366, height: 640 } };
const LIT = ".program mark";

test("Count starts at the base case, and a chosen point is told of only until the next step", async () => {
  const page = await open("puzzle=knight&view=count");
  await press(page, "Forward");
  await page.locator(LIT, { hasText: "f[0][0] = 1" }).waitFor();
  await press(page, "Forward");
  await page.locator(LIT, { hasText: "+=" }).waitFor();

  const [chosen, plain] = [
    await open("puzzle=knight&view=count&step=4&at=2,1"),
    await open("puzzle=knight&view=count&step=5"),
  ];
  assert.match(await sentence(chosen), /\(2,1\)/);
  await press(chosen, "Forward");
  await hashIs(chosen, "#puzzle=knight&view=count&step=5");
  assert.equal(await sentence(chosen), await sentence(plain));
});

test("Present has program and tree together, the methods' totals, and the board's size", async () => {
  const page = await open("puzzle=knight&view=search&step=30", LAPTOP);
  for (const name of ["Present", "Program", "Tree"]) await press(page, name);
  await page.locator(".levels").waitFor();
  await assertInView(page, LIT, ".levels", "canvas");
  await press(page, "Rows: one more");
  await page.waitForFunction(() => location.hash.includes("rows=6"));
  await press(page, "Stones");
  assert.deepEqual((await page.locator(".methods").innerText()).match(/\d+/g), ["11", "8", "7", "12"]);
  await page.getByRole("button", { name: /^Shortest/ }).click();
  await until(page, "steps", 8);
});

test("on a short screen the lit line is in view", async () => {
  for (const link of ["", "puzzle=knight&view=search", "puzzle=knight&view=count"]) {
    const page = await open(link, LAPTOP);
    await openPanel(page, "Program");
    for (let step = 1; step < 8; step++) {
      await press(page, "Forward");
      await until(page, "step", step);
      await assertInView(page, LIT);
    }
  }
});

test("a phone shows the routes whole", async () => {
  const page = await open("puzzle=knight&step=1", PHONE);
  await openPanel(page, "All routes");
  await page.locator(".route").first().waitFor();
  const overflows = await page
    .locator(".route")
    .evaluateAll((all) => all.map((route) => route.scrollWidth - route.clientWidth));
  assert.deepEqual(new Set(overflows), new Set([0]));
});

test("a tutorial's programs are copied whole", async () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await visit(PAGE.replace("index.html", "tutorials/knight.en.html"), { permissions });
  const copy = page.locator("[data-copy]").first();
  await copy.click();
  await copy.getByText("Copied").waitFor();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^#include.*int main.*\}\s*$/s);
});
