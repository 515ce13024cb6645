// What is in view: on a first visit, while stepping, and at a projector.

import assert from "node:assert/strict";
import { answer } from "../support/author.js";
import { FIGURE } from "../support/browser.js";
import { assertInView } from "../support/layout.js";
import { needing } from "../support/needs.js";
import { frames, hashIs, member, openPanel, PHONE, pagesOf, press, slider, until } from "../support/pages.js";

const test = needing("chromium");
const { open, article } = pagesOf();

test("the first screen has the puzzle, a large board, the player and n, and no open panel", async () => {
  for (const [screen, share] of [
    [{ viewport: { width: 1280, height: 720 } }, 0.35],
    [PHONE, 0.18],
  ]) {
    for (const locale of ["zh-CN", "en-US"]) {
      const page = await open("", { ...screen, locale });
      await assertInView(
        page,
        ..."h1 .goal .statement .views canvas #sentence .transport [type=range][name=n]".split(" "),
      );
      const [{ width, height }, window] = [await page.locator("canvas").boundingBox(), page.viewportSize()];
      assert.ok(width * height > share * window.width * window.height);
      assert.equal(await page.locator(".content").count(), 0);
      assert.ok((await page.locator("header").boundingBox()).height < 60, "the header is one line");
    }
  }
});

test("on a phone the board, the whole function and the stack share one screen", async () => {
  for (const link of ["step=8", "puzzle=knight&view=search&step=130", "puzzle=knight&view=search&rows=10&step=40"]) {
    const page = await open(link, { ...PHONE, viewport: { width: 390, height: 664 } });
    await openPanel(page, "Program");
    await press(page, "Forward");
    await assertInView(page, "canvas", ".round.forward", ".source", "mark", ".stack");
    assert.ok(
      await page
        .locator(".source")
        .evaluate((pre) => pre.scrollWidth <= pre.clientWidth && pre.scrollHeight <= pre.clientHeight),
    );
    assert.doesNotMatch(await page.locator(".source").innerText(), /main/);
    await press(page, "All");
    assert.match(await page.locator(".source").innerText(), /main/);
  }
});

test("a board has zoom buttons just while it does not fit, with no step taken", async () => {
  const page = await open("puzzle=knight&view=search&rows=10", { ...PHONE, viewport: { width: 390, height: 664 } });
  await page.locator(".zoom").waitFor();
  for (const [width, height, state] of [
    [800, 1200, "detached"],
    [360, 500, "visible"],
  ]) {
    await page.setViewportSize({ width, height });
    await page.locator(".zoom").waitFor({ state });
  }
});

test("the zoom buttons stay put when zooming out makes the board fit", async () => {
  const page = await open("puzzle=knight&view=search&rows=10&step=40", PHONE);
  await page.locator(".zoom").waitFor();
  await frames(page, 4);
  const place = await page.locator(".zoom").boundingBox();
  for (const name of ["Zoom out", "Zoom out", "Zoom out", "Reset zoom"]) {
    await press(page, name);
    await frames(page, 4);
    assert.deepEqual(await page.locator(".zoom").boundingBox(), place, name);
  }
});

test("steps and output each show their part of the routes' panel", async () => {
  const page = await article(
    `{script}${["steps", "output", "steps output"].map((panels) => `<qipan-knight panels="${panels}"></qipan-knight>`).join("")}`,
  );
  const parts = await page.locator(FIGURE).evaluateAll(async (all) => {
    await Promise.all(all.map((figure) => figure.ready));
    const count = (figure, selector) => figure.shadowRoot.querySelectorAll(selector).length;
    return all.map((figure) => [".content", ".list", ".printed", ".copy"].map((part) => count(figure, part)).join(""));
  });
  assert.deepEqual(parts, ["1100", "1011", "1101"]);
  assert.equal(await page.locator(".printed").textContent(), answer("knight"));
});

test("Try it and an empty Check have no player", async () => {
  for (const link of ["view=play", "puzzle=knight&view=play", "check=1", "puzzle=knight&check=1"]) {
    const page = await open(link);
    assert.equal(await page.locator(".transport:visible, .history").count(), 0, link);
  }
});

const IN_SOME_VIEWS = [".player", ".content", ".source", ".stack li", ".level", ".facts"];

for (const [width, height] of [
  [1024, 768],
  [1280, 720],
  [1920, 1080],
]) {
  test(`Present fits ${width} × ${height} in every view, with the program or the tree`, async () => {
    const page = await open("n=20&step=6", { viewport: { width, height } });
    await press(page, "Present");
    const met = new Set();
    const fits = async () => {
      await member(page, "step");
      const present = [];
      for (const part of IN_SOME_VIEWS) if ((await page.locator(part).count()) > 0) present.push(part);
      await assertInView(page, "header", "canvas", "#sentence", ".keys", ...present);
      for (const part of present) met.add(part);
      assert.ok((await page.locator("canvas").boundingBox()).height > height / 4);
      assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
    };
    // Each of the stones' methods and views, then the knight's.
    for (const key of [..."cmmmmvvp", "End", ..."v", ..."nnt", ..."cv", "End", ..."v", ..."2222"]) {
      await fits();
      await page.keyboard.press(key);
    }
    await fits();
    assert.deepEqual(met, new Set(IN_SOME_VIEWS));
    await hashIs(page, "#puzzle=knight&view=play&moves=1,2+2,4+3,6+4,8&found=35&step=4");
  });
}

test("at a projector the keys work with Caps Lock, wherever the focus was, and the legend is the view's", async () => {
  const page = await open("n=4", { stillClock: true });
  await page.getByRole("button", { name: "Present" }).press("Enter");
  const legend = () => page.locator(".keys").innerText();
  await page.keyboard.press("M");
  assert.match(await legend(), /Space plays · M method \(Shortest\) · C program · V/);
  for (const control of [".round.forward", "[name=speed]", "input.number[name=n]", ".views button"]) {
    await page.locator(control).first().focus();
    await page.keyboard.press(" ");
    await page.getByRole("button", { name: "Pause" }).waitFor();
    await page.keyboard.press(" ");
    await page.keyboard.press("Home");
  }
  await slider(page, "n").press("ArrowRight");
  assert.deepEqual([await member(page, "step"), await slider(page, "n").inputValue()], ["1", "4"]);
  await page.keyboard.press("Home");
  // A clicker goes on from the last step to the next view.
  for (let click = 0; click < 6; click++) await page.keyboard.press("PageDown");
  assert.match(await legend(), /^← → choose · Enter moves · H hint · Backspace undoes · V/);
  await page.keyboard.press("H");
  await page.getByText("Hint: move stones").waitFor();
  await page.keyboard.press("P");
  await until(page, "steps", 37);
  await press(page, "Search");
  assert.match(await legend(), /N next route .* T tree/);
  assert.equal(await page.evaluate(() => document.activeElement.shadowRoot?.activeElement.localName), "canvas");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Present" }).waitFor();
});

test("the tutorial is a tab, on disk too, and shares the language and the theme both ways", async () => {
  const page = await open("lang=en&theme=dark");
  await page.getByRole("link", { name: "Tutorial" }).click();
  await page.locator("body.dark h2", { hasText: "The puzzle" }).waitFor();
  await page.locator("qipan-stones[theme=dark]").first().waitFor();
  await press(page, "Switch to light");
  await page.getByRole("link", { name: "中文" }).click();
  await page.getByRole("link", { name: "试一试" }).click();
  await until(page, "text", "oooo****--");
  await page.locator("body:not(.dark) h1", { hasText: "黑白棋子的移动" }).waitFor();
  for (let visit = 0; visit < 2; visit++) await page.goBack();
  await until(page, "steps", 11);
  await page.locator("body:not(.dark) h1", { hasText: "黑白棋子的移动" }).waitFor();
});

test("the tutorial's tabs lead back to the reader's board, step and game", async () => {
  const page = await open("puzzle=knight&blocked=2,3&view=play");
  for (let jump = 0; jump < 4; jump++) await press(page, "Direction 2");
  for (const [name, hash] of [
    ["Try it", "#puzzle=knight&blocked=2,3&view=play&moves=1,2+2,4+3,6+4,8&found=19&step=4&lang=en"],
    ["Count", "#puzzle=knight&blocked=2,3&view=count&moves=1,2+2,4+3,6+4,8&found=19&lang=en"],
  ]) {
    await page.getByRole("link", { name: "Tutorial" }).click();
    await page.getByRole("link", { name, exact: true }).click();
    await page.locator(".goal").waitFor();
    const keys = (link) => Object.fromEntries(new URLSearchParams(link.slice(1)));
    assert.deepEqual(keys(await page.evaluate(() => location.hash)), keys(hash));
  }
});

test("the page goes on where the browser refuses to write its history, and catches up", async () => {
  const before = () => {
    for (const how of ["pushState", "replaceState"]) {
      const write = history[how].bind(history);
      history[how] = (...entry) => {
        if (globalThis.refusing) throw new DOMException("more than 100 times per 30 seconds", "SecurityError");
        write(...entry);
      };
    }
  };
  const page = await open("", { before });
  await page.evaluate(() => Object.assign(globalThis, { refusing: true }) && 0);
  for (const name of ["Knight", "Search", "Forward"]) await press(page, name);
  await page.evaluate(() => Object.assign(globalThis, { refusing: false }) && 0);
  await hashIs(page, "#puzzle=knight&view=search&step=1");
});
