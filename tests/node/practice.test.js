// Rounds of questions, as a pupil answers them. src/lesson/tests.rs checks the answers of many seeds.

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { root } from "../../tools/run.js";
import { assertAccessible } from "../support/accessibility.js";
import { PAGE } from "../support/browser.js";
import { needing } from "../support/needs.js";
import { field, hashIs, PHONE, pagesOf, press, stonesOnCanvas } from "../support/pages.js";

const test = needing("chromium");
const { visit, article } = pagesOf();

const STILL = { reducedMotion: "reduce" };
const SCRIPT = `<script src="${pathToFileURL(`${root}dist/qipan-practice.js`)}"></script>`;

/** The right answers of seed 7. */
const STONES = [
  ["Cells 5,6"],
  ["Cells 9,10"],
  ["solve(7)", "solve(6)", "solve(5)"],
  [3],
  ["Cells 6,7"],
  ["Cells 13,14"],
  ["solve(5)", "solve(4)"],
  [6],
];

const prompt = (page) => page.locator("#prompt").innerText();
const explanation = (page) => page.locator(".explanation").innerText();
const board = (page) => page.locator("qipan-practice canvas").evaluate((canvas) => canvas.toDataURL());

/** A choice by its name, or a line of output by its number. */
const choice = (page, name) =>
  Number.isInteger(name)
    ? page.locator("label.line").nth(name - 1)
    : page.locator("qipan-practice").getByLabel(name, { exact: true });

async function answer(page, names) {
  for (const name of names) await choice(page, name).click();
  await press(page, "Answer");
}

test("a round ends with a score, and a retry of the misses", async () => {
  const page = await visit(`${PAGE}#puzzle=stones&practice=1&seed=7`, STILL);
  assert.match(await prompt(page), /^Question 1 This is n = 6 after 2 moves/);
  await page.getByRole("button", { name: "Answer", exact: true }).click({ force: true });
  assert.equal(await explanation(page), "");

  // A click on the picture's own stone, and then on one beside the gap.
  const stones = await stonesOnCanvas(page);
  const box = await page.locator("qipan-practice canvas").boundingBox();
  await page.mouse.click(box.x + stones[8].x, box.y + stones[8].y);
  const asked = await board(page);
  await page.getByRole("button", { name: "Answer", exact: true }).dblclick();
  assert.match(await explanation(page), /^Not quite. .*may not slide/);
  const mistaken = await board(page);
  await assertAccessible(page);
  await press(page, "Show the answer");
  assert.match(await explanation(page), /^The answer: .*cells 5,6/);
  assert.equal(new Set([asked, mistaken, await board(page)]).size, 3);

  for (const names of STONES.slice(1)) {
    await press(page, "Next question");
    await answer(page, names);
    assert.match(await explanation(page), /^Right!/, await prompt(page));
    await assertAccessible(page);
  }
  await press(page, "Watch");
  await page.goBack();
  await press(page, "See the score");
  assert.match(await prompt(page), /^7 \/ 8\s+Missed: 1/);
  await assertAccessible(page);
  await press(page, "Retry the misses");
  assert.match(await prompt(page), /^Question 1, again/);
  await answer(page, STONES[0]);
  await press(page, "See the score");
  assert.match(await prompt(page), /^1 \/ 1\s+Every miss is put right! The first time, it was 7 \/ 8/);
  await press(page, "Another round");
  await hashIs(page, "#puzzle=stones&practice=1&seed=8&edition=2");
  assert.match(await prompt(page), /^Question 1 /);
});

test("on a phone: taps on points, a typed number, and an answer that is played out again", async () => {
  const page = await visit(`${PAGE}#puzzle=knight&practice=1&seed=7&theme=dark`, PHONE);
  for (const names of [["(3,5)"], ["(2,5)"], [5]]) {
    for (const name of names) await choice(page, name).tap();
    await press(page, "Answer");
    assert.match(await explanation(page), /^Right!/);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await assertAccessible(page);
    await press(page, "Next question");
  }
  await page.getByLabel("Your answer").fill("-4");
  await page.keyboard.press("Enter");
  assert.equal(await explanation(page), "");
  await page.getByLabel("Your answer").fill("4");
  await page.keyboard.press("Enter");
  assert.match(await explanation(page), /^Right! .* 1 \+ 2 \+ 1 = 4/);
  await page.emulateMedia(STILL);
  await press(page, "Replay");
  const ended = await board(page);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const replayed = page
    .locator("qipan-practice")
    .evaluate(
      ({ shadowRoot }) =>
        new Promise((resolve) =>
          shadowRoot.addEventListener("click", () => resolve(shadowRoot.querySelector("canvas").toDataURL())),
        ),
    );
  await press(page, "Replay");
  assert.notEqual(await replayed, ended);
});

test("at a projector, by keyboard alone", async () => {
  const page = await visit(`${PAGE}#puzzle=stones&practice=1&seed=7`, {
    ...STILL,
    viewport: { width: 1024, height: 768 },
  });
  await press(page, "Present");
  await page.locator("#prompt").focus();
  for (const key of ["Tab", "Space", ...Array(4).fill("ArrowRight"), "Enter"]) await page.keyboard.press(key);
  assert.match(await explanation(page), /^Right!/);
  assert.ok(await page.locator(".work").evaluate((work) => work.scrollHeight <= work.clientHeight));
  await page.keyboard.press("Enter");
  assert.match(await page.locator("#prompt:focus").innerText(), /^Question 2/);
  await page.keyboard.press("p");
  await page.getByText("The knight has just jumped").waitFor();
});

test("the tab leaves the figure's game alone, and a seed is typed or refused", async () => {
  const page = await visit(`${PAGE}#n=5&view=play&moves=5&step=1`);
  await press(page, "Practice");
  await hashIs(page, "#puzzle=stones&practice=1&seed=1&edition=2");
  for (const seed of ["７", "x"]) {
    await field(page, "seed").fill(seed);
    await page.keyboard.press("Enter");
  }
  assert.match(
    await page.getByRole("alert").innerText(),
    /^Version: expected a whole number from 0 to 999,999,999, found "x"/,
  );
  await hashIs(page, "#puzzle=stones&practice=1&seed=7&edition=2");
  await press(page, "Try it");
  await hashIs(page, "#puzzle=stones&n=5&view=play&moves=5&step=1");
});

test("an author embeds a round, beside qipan.js or not, and is told of a bad attribute", async () => {
  for (const scripts of [SCRIPT, `{script}${SCRIPT}`]) {
    const page = await article(`${scripts}<qipan-practice seed="7"></qipan-practice><qipan-knight></qipan-knight>`);
    await answer(page, STONES[0]);
    assert.match(await explanation(page), /^Right!/);
    await page.locator("qipan-knight #sentence").getByText("37").waitFor();
    const set = (name, value) =>
      page.locator("qipan-practice").evaluate((round, pair) => round.setAttribute(...pair), [name, value]);
    await set("lang", "zh");
    await page.getByText("答对了！").waitFor();
    await set("puzzle", "<b>");
    assert.match(await page.getByRole("alert").innerText(), /^puzzle：.*stones、knight.*<b>/);
    await set("puzzle", "knight");
    assert.match(await prompt(page), /马刚跳到 \(1,4\)/);
  }
});
