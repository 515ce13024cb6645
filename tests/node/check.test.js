// The Check tab: its problems, what it keeps, and what it shares.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { root } from "../../tools/run.js";
import { answer } from "../support/author.js";
import { PAGE } from "../support/browser.js";
import { needing } from "../support/needs.js";
import { data, field, hashIs, member, PHONE, pagesOf, press, until } from "../support/pages.js";
import { saved } from "../support/share.js";

const test = needing("chromium");
const { open } = pagesOf();

const choose = (page, problem) => page.getByLabel("Which problem are you solving?").selectOption(problem);
const paste = (page, text) => page.locator("#output").fill(text);
const pasted = (page) => page.locator("#output").inputValue();
const headed = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();
const upload = (page, buffer) =>
  page.locator("[type=file]").setInputFiles({ name: "out.txt", mimeType: "text/plain", buffer });

test("a problem makes the format count, and with none the page says that it was not checked", async () => {
  const page = await open("check=1", { ...PHONE, locale: "zh-CN" });
  await paste(page, data("mistakes/stones-step-not-padded.txt"));
  await page.getByText("走法正确，未检查格式").waitFor();
  assert.equal(await page.getByText("完全正确").count(), 0);
  await page.getByLabel("你做的是哪道题").selectOption("ybt-1327");
  await headed(page, "内容正确，格式不对：第 11 行");
  await page.getByText("步数占两格").waitFor();
  await hashIs(page, "#puzzle=stones&problem=ybt-1327&check=1");
});

test("the input comes from the text or from its field, and a right answer suggests others", async () => {
  const page = await open("problem=luogu-1644&check=1");
  await paste(page, data("mistakes/knight-typed-input.txt"));
  await headed(page, "Accepted");
  await page.getByText('"18 18" next').waitFor();
  await paste(page, "212");
  await page.getByRole("alert").getByText("What you typed: expected n m").waitFor();
  await page.getByLabel("What you typed").pressSequentially("6 10");
  await headed(page, "Accepted");
  await page.getByLabel("What you typed").fill("10 6");
  await page.getByText("the sides are swapped").waitFor();
  assert.deepEqual([await member(page, "steps"), await page.locator("canvas").isVisible()], ["7", true]);
  assert.equal(await member(page, "text"), answer("knight", { problem: "luogu-1644", input: "10 6" }).trim());
});

test("each puzzle's text and choices survive a reload and another page, and Clear can be undone", async () => {
  const page = await open("check=1");
  const rows = data("mistakes/stones-row-left-out.txt");
  await paste(page, rows);
  await page.getByLabel("The format that the judge wants").selectOption("step");
  await press(page, "Knight");
  assert.equal(await pasted(page), "");
  await choose(page, "luogu-1644");
  await page.getByLabel("What you typed").fill("4 8");
  await paste(page, "37");
  await page.goto("about:blank");
  await page.goto(`${PAGE}#puzzle=knight`);
  await press(page, "Check");
  await headed(page, "Accepted");
  await press(page, "Stones");
  await page.reload();
  await headed(page, "Wrong: line 2");
  assert.equal(await page.getByLabel("The format that the judge wants").inputValue(), "step");
  await press(page, "Clear");
  assert.equal(await pasted(page), "");
  await press(page, "Undo Clear");
  await headed(page, "Wrong: line 2");
  assert.equal(await pasted(page), rows);
});

test("a problem outranks another tab's board, which is named and can be reset where there is none", async () => {
  const page = await open("puzzle=knight");
  await field(page, "rows").fill("7");
  await press(page, "Check");
  await paste(page, data("expected/knight.arrows.txt"));
  await page.getByText("Checked with your own settings: 7 × 9, from (0,0) to (6,8).").waitFor();
  await page.getByText("This is the whole answer for a board of 5 × 9").waitFor();
  await choose(page, "ybt-5.5");
  await headed(page, "Accepted");
  await until(page, "steps", 37);
  await press(page, "Routes");
  await page.goBack();
  await headed(page, "Accepted");
  await choose(page, "none");
  await page.getByText("7 × 9, from (0,0) to (6,8)").first().waitFor();
  await press(page, "Reset");
  await headed(page, "Right content");
});

test("a link outranks the remembered problem, and one that contradicts itself says so", async () => {
  const page = await open("problem=luogu-1644&input=6+10");
  assert.equal(await member(page, "steps"), "212");
  await page.evaluate(() => location.assign("#puzzle=knight&rows=4&cols=4&check=1"));
  await page.getByText("4 × 4, from (0,0) to (3,3)").waitFor();
  await paste(page, data("mistakes/knight-other-board.txt"));
  await page.locator(".verdict:is(.accepted, .valid)").waitFor();
  await page.evaluate(() => location.assign("#problem=ybt-5.5&rows=6&check=1"));
  await page.getByRole("alert").getByText("rows: expected 5").waitFor();
});

test("a link's format outranks the remembered problem", async () => {
  const page = await open("check=1");
  await choose(page, "luogu-1259");
  await page.evaluate(() => location.assign("#puzzle=stones&format=step&check=1"));
  await paste(page, answer("stones", { n: 7, format: "step" }));
  await headed(page, "Accepted");
});

test("a link's n is the input of the remembered problem", async () => {
  const page = await open("problem=luogu-1259&input=7&check=1");
  await page.evaluate(() => location.assign("#puzzle=stones&n=5&check=1"));
  await paste(page, answer("stones", { n: 5 }));
  await headed(page, "Accepted");
  assert.equal(await page.getByLabel("What you typed").inputValue(), "5");
});

test("the method chosen is the reference", async () => {
  const page = await open("method=shortest&check=1");
  await paste(page, answer("stones", { n: 7, method: "shortest" }));
  await headed(page, "Right content");
  await page.getByText('your own settings: the method "Shortest".').waitFor();
  await press(page, "Reset");
  await headed(page, "Valid, but not the reference answer");
});

test("one button reads a file as GBK, or as UTF-16", async () => {
  const page = await open("puzzle=knight&check=1");
  await upload(page, readFileSync(`${root}tests/data/mistakes/knight-wrong-total-gbk.txt`));
  await press(page, "Read as GBK");
  await page.getByText('expected 37, found "共36种"').waitFor();
  const wide = Buffer.from(data("expected/knight.arrows.txt"), "utf16le");
  for (const bytes of [wide, Buffer.from(wide).swap16()]) {
    await upload(page, bytes);
    await press(page, "Read as UTF-16");
    await headed(page, "Right content");
  }
});

test("the empty tab offers a faulty example for every problem", async () => {
  const choices = {
    stones: ["luogu-1259", "ybt-1327", "stones-moves"],
    knight: ["ybt-5.5", "luogu-1644", "codevs-1219"],
  };
  for (const [puzzle, problems] of Object.entries(choices)) {
    const page = await open(`puzzle=${puzzle}&check=1`);
    for (const problem of [...problems, "none"]) {
      await choose(page, problem);
      await page.getByText("In Dev-C++").waitFor();
      assert.equal(await page.locator(".guide li").count(), 3);
      await press(page, "Try a faulty example");
      await page.locator(".verdict.wrong").waitFor();
      await press(page, "Clear");
    }
  }
});

test("Share saves the fault on the screen", async () => {
  const page = await open("check=1");
  await paste(page, data("mistakes/stones-row-left-out.txt"));
  await headed(page, "Wrong: line 2");
  await press(page, "Share");
  assert.match(String(await saved(page, "This step", "SVG")), /below is what your program printed/);
  assert.match(String(await saved(page, "All steps", "SVG")), /^<svg/);
  assert.match(String(await saved(page, "Animated GIF", "GIF")), /^GIF89a/);
  assert.equal(await page.locator("dialog textarea").count(), 1, "no snippet of another figure");
});
