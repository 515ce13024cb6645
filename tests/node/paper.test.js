// Worksheets, and any view, on A4 with backgrounds off.

import assert from "node:assert/strict";
import { assertAccessible } from "../support/accessibility.js";
import { PAGE } from "../support/browser.js";
import { needing } from "../support/needs.js";
import { data, hashIs, openPanel, PHONE, pagesOf, press } from "../support/pages.js";
import { runProgram, stepThrough } from "../support/stepping.js";

const test = needing("chromium");
const { visit, open } = pagesOf();

async function sheetsOf(page) {
  const margin = { top: "10mm", right: "10mm", bottom: "10mm", left: "10mm" };
  return String(await page.pdf({ format: "A4", margin })).match(/\/Type \/Page\b/g).length;
}

const blanks = (page) => page.locator(".paper:not(.key) td:empty:not(.corner), .paper u").count();

test("a worksheet is two pages with no answer on them, and its key is a third", async () => {
  for (const link of [
    "puzzle=stones&sheet=1&lang=zh",
    "puzzle=stones&sheet=1&lang=en",
    "puzzle=knight&sheet=1&lang=zh",
    "puzzle=knight&sheet=1&lang=en",
  ]) {
    const page = await visit(`${PAGE}#${link}&seed=7`, { colorScheme: "dark" });
    assert.match(await page.locator(".heading").innerText(), link.includes("zh") ? /姓名\s+班级/ : /Name\s+Class/);
    assert.ok((await blanks(page)) > 40);
    assert.deepEqual([await sheetsOf(page), await page.locator(".blank").count()], [2, 0]);
    await page.locator("[name=key]").check();
    await hashIs(page, `#${link}&key=1&seed=7`.replace(/(&sheet=1)(&lang=..)/, "$2$1"));
    assert.equal(await page.locator(".key .blank, .key code").count(), await blanks(page));
    assert.equal(await sheetsOf(page), 3);
    await assertAccessible(page);
  }
});

test("on a phone a sheet fits, another seed gives another, and Print prints", async () => {
  const page = await visit(`${PAGE}#puzzle=knight&practice=1&seed=7`, {
    ...PHONE,
    before: "print = () => document.title = 'printed'",
  });
  await press(page, "Worksheet");
  const tasks = async () => (await page.locator(".paper section").allInnerTexts()).join();
  const seventh = await tasks();
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await press(page, "Another");
  assert.notEqual(await tasks(), seventh);
  await page.getByText("Version 8 · Edition 2").waitFor();
  await page.locator("[name=seed]").fill("7");
  await page.keyboard.press("Enter");
  await page.getByLabel("Edition").selectOption("1");
  await page.getByText("Version 7", { exact: true }).waitFor();
  assert.equal(await tasks(), seventh);
  await press(page, "Print");
  assert.equal(await page.title(), "printed");
});

test("any view prints on one page, in dark ink, with its program and its black stones", async () => {
  for (const link of [
    "view=play",
    "puzzle=knight",
    "puzzle=knight&view=search&step=130",
    "puzzle=knight&view=count",
    "practice=1",
  ]) {
    assert.equal(await sheetsOf(await open(link)), 1, link);
  }
  const page = await open("step=7&theme=dark");
  const printed = async (selector, property) => {
    await page.emulateMedia({ media: "print" });
    const value = await page
      .locator(selector)
      .first()
      .evaluate((part, name) => part.checkVisibility() && getComputedStyle(part)[name], property);
    await page.emulateMedia({ media: null });
    return value;
  };
  await openPanel(page, "Moves");
  assert.equal(await printed(".cells .black", "printColorAdjust"), "exact");
  await openPanel(page, "Program");
  for (const text of ["h1", ".source mark"]) assert.equal(await printed(text, "color"), "rgb(43, 38, 32)");
  assert.equal(await sheetsOf(page), 1);
});

test("so does a judged program, and a step of it", async () => {
  const page = await open("problem=luogu-1259&check=1");
  await runProgram(page, data("submissions/stones-small-array.cpp"));
  assert.equal(await sheetsOf(page), 1);
  await stepThrough(page);
  assert.equal(await sheetsOf(page), 1);
});
