// What a reader has done must outlast tabs, tutorials, Back and reloads. All of it is on a phone, by taps.

import assert from "node:assert/strict";
import { FIGURE, launchWithPageCache } from "../support/browser.js";
import { needing } from "../support/needs.js";
import { field, member, PHONE, pagesOf, pointOnCanvas, until } from "../support/pages.js";
import { servedDist } from "../support/share.js";

const test = needing("chromium");
const { visit } = pagesOf(launchWithPageCache);
const site = servedDist();

const open = (link) => visit(`${site.url}#${link}`, { ...PHONE, reducedMotion: "reduce" });
const control = (page, name) =>
  page
    .getByRole("button", { name, exact: true })
    .or(page.getByRole("link", { name, exact: true }))
    .first();
const attribute = (page, name) => page.locator(FIGURE).getAttribute(name);
const hashHas = (page, text) => page.waitForFunction((wanted) => location.hash.includes(wanted), text);
const asks = (page, number) => page.locator("#prompt", { hasText: `Question ${number}` }).waitFor();
const top = async (locator) => (await locator.boundingBox()).y;

async function tap(page, ...names) {
  for (const name of names) await control(page, name).tap();
}

async function toTutorial(page) {
  await tap(page, "Tutorial");
  await page.waitForURL(/tutorials/);
}

/** Playwright's own Back waits for a load, which a page from the cache never has. */
async function back(page, where) {
  await page.evaluate(() => history.back());
  await page.waitForURL(where, { waitUntil: "commit" });
}

/** Gives any answer, and goes on to the next question. */
async function skip(page) {
  await page.locator("qipan-practice input").first().tap();
  do {
    // The second tap of a double tap is ignored.
    await page.waitForTimeout(600);
    await page.locator("qipan-practice .primary").tap();
  } while ((await page.locator(".explanation").textContent()).trim() !== "");
}

test("Try it starts small, and Watch gets its n back", async () => {
  const page = await open("");
  await tap(page, "Try it");
  await hashHas(page, "n=4");
  await tap(page, "Watch");
  await until(page, "steps", 11);
});

test("a link that is pasted over a tutorial opens as it says", async () => {
  const page = await open("puzzle=knight&sheet=1&seed=9&edition=2");
  await toTutorial(page);
  await page.goto(`${site.url}#puzzle=knight&sheet=1`);
  await page.getByText("Version 1", { exact: true }).waitFor();
  await tap(page, "Stones", "Try it");
  await toTutorial(page);
  await tap(page, "Watch");
  await page.waitForURL((url) => url.pathname.endsWith("index.html") && !/n=4|returning/.test(url.hash));
  await tap(page, "Try it");
  await toTutorial(page);
  await page.goto(`${site.url}#n=4&step=3`);
  await until(page, "steps", 5);
});

test("Back to another view keeps the board", async () => {
  const page = await open("puzzle=knight");
  await tap(page, "Search", "More", "Edit the board");
  await page
    .locator("canvas")
    .first()
    .tap({ position: await pointOnCanvas(page, 2, 3) });
  await page.getByRole("button", { name: /^Direction 2 .*earlier/ }).tap();
  await hashHas(page, "order=2134");
  await back(page, (url) => !url.hash.includes("search"));
  await until(page, "steps", 21);
  assert.deepEqual([await attribute(page, "order"), await attribute(page, "blocked")], ["2134", "2,3"]);
});

test("every game outlasts a reload", async () => {
  const page = await open("puzzle=knight&view=play");
  await tap(page, "Direction 1", "Direction 2");
  const path = await member(page, "text");
  await tap(page, "Stones");
  await page.reload();
  await tap(page, "Knight", "Try it");
  await until(page, "text", path);
  assert.equal(path, "0,0->2,1->3,3");
});

test("a round outlasts the tutorial, Back, a reload, and another round's or sheet's version", async () => {
  const page = await open("puzzle=stones&practice=1&seed=7");
  await skip(page);
  await skip(page);
  const isKept = async () => {
    await asks(page, 3);
    assert.equal(await field(page, "seed").inputValue(), "7");
  };
  await toTutorial(page);
  await tap(page, "Practice");
  await isKept();
  await page.reload();
  await isKept();
  await tap(page, "Watch");
  await page.reload();
  await tap(page, "Practice");
  await isKept();
  await tap(page, "Worksheet", "Another", "On screen");
  await isKept();
  await tap(page, "Knight", "Practice");
  await field(page, "seed").fill("9");
  await page.keyboard.press("Enter");
  await hashHas(page, "seed=9");
  await tap(page, "Stones", "Practice");
  await isKept();
});

test("a tutorial that comes back from the cache has the latest theme, and so have its tabs", async () => {
  const page = await open("theme=light");
  await toTutorial(page);
  await page.evaluate(() => addEventListener("pageshow", ({ persisted }) => Object.assign(window, { persisted })));
  await tap(page, "Watch");
  await page.waitForURL(/index/);
  await tap(page, "Switch to dark");
  await hashHas(page, "theme=dark");
  await back(page, /tutorials/);
  await page.waitForFunction(() => window.persisted && location.hash.includes("theme=dark"));
  await tap(page, "Watch");
  await page.waitForURL(/index/);
  await control(page, "Switch to light").waitFor();
});

test("Check keeps its problem over a new board and the tutorial", async () => {
  const page = await open("puzzle=knight&check=1");
  await page.locator("#problem").selectOption("luogu-1644");
  await tap(page, "Routes", "Rows: one more");
  await hashHas(page, "rows=6");
  await toTutorial(page);
  await tap(page, "Check");
  await page.waitForURL(/index/);
  assert.equal(await page.locator("#problem").inputValue(), "luogu-1644");
});

test("Undo, Forward and Next question stay under the finger", async () => {
  for (const [link, name] of [
    ["n=4&view=play&moves=4,8,2,7,1&step=5", "Undo"],
    ["puzzle=knight&view=play&moves=2,1+4,2+3,4+4,6+2,7+4,8&step=6&lang=zh", "撤销"],
    ["puzzle=knight&view=play&moves=2,1+4,2+3,4+4,6+2,7+4,8&step=6", "Undo"],
    ["", "Forward"],
    ["puzzle=knight", "Forward"],
    ["puzzle=knight&view=search&lang=zh", "下一步"],
    ["puzzle=knight&view=count", "Forward"],
    ["lesson=luogu-1219", "Forward"],
  ]) {
    const page = await open(link);
    const [button, places] = [control(page, name), []];
    await button.tap({ trial: true });
    for (let taps = 0; taps < 4; taps++) {
      places.push(await top(button));
      await button.tap();
    }
    assert.equal(new Set(places).size, 1, `${link}: ${places}`);
  }
  const page = await open("puzzle=stones&practice=1&seed=7");
  const [button, places] = [page.locator("qipan-practice .primary"), new Set()];
  for (let question = 0; question < 4; question++) {
    places.add(await top(button));
    await skip(page);
  }
  assert.equal(places.size, 1);
});

test("a worksheet is shared without its key, and says so", async () => {
  const page = await open("puzzle=knight&sheet=1&seed=7&edition=2");
  await page.getByLabel("With the key").tap();
  await hashHas(page, "key=1");
  await tap(page, "Share");
  await page.getByText("it opens without the key").waitFor();
  const link = await page.locator("dialog").getByLabel("Link", { exact: true }).inputValue();
  assert.match(link, /#puzzle=knight&sheet=1&seed=7&edition=2$/);
});
