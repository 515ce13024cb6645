import assert from "node:assert/strict";
import axe from "axe-core";
import { needing } from "../support/needs.js";
import { data, member, PHONE, pagesOf, picture, press, until } from "../support/pages.js";

const test = needing("chromium");
const { open } = pagesOf();

const VIEWS = [
  "method=pattern&step=10",
  "view=play&moves=2&step=1",
  "check=1",
  "n=3",
  "n=100000&step=99999&bare=1",
  "puzzle=knight&step=14",
  "puzzle=knight&view=search&step=130",
  "puzzle=knight&view=count&cols=60&step=9",
  "puzzle=knight&view=play",
  "puzzle=knight&check=1",
];

async function fill(page, view) {
  if (view.includes("check")) {
    await page
      .locator("#output")
      .fill(data(`mistakes/${view.includes("knight") ? "knight-bound-off-by-one" : "stones-row-repeated"}.txt`));
    await page.locator(".verdict").waitFor();
  }
}

/** Calls `look` with each panel open in turn, and with none if there are none. */
async function withEachPanel(page, look) {
  const tabs = await page.locator(".tabs button").all();
  if (tabs.length === 0) {
    for (const summary of await page.locator("details:not([open]) summary").all()) await summary.click();
    await look();
  }
  for (const tab of tabs) {
    if ((await tab.getAttribute("aria-expanded")) === "false") await tab.click();
    await look();
  }
}

/** Goes to another link in the same page, which is much quicker than a new one. */
async function goTo(page, link) {
  await page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        addEventListener("hashchange", resolve, { once: true });
        location.hash = hash;
      }),
    link,
  );
  await member(page, "step");
}

async function violations(page) {
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html.slice(0, 120)).join(" | ")}`);
}

const LOOKS = ["theme=light&lang=zh", "theme=dark&lang=en", "theme=light&lang=en", "theme=dark&lang=zh"];

for (const [index, look] of LOOKS.entries()) {
  test(`axe-core finds nothing with ${look}`, async () => {
    const page = await open(look, { before: axe.source });
    for (const view of VIEWS) {
      await goTo(page, `${view}&${look}`);
      await fill(page, view);
      // The first two looks cover both themes and both languages.
      const audit = async () => assert.deepEqual(await violations(page), [], view);
      await (index < 2 ? withEachPanel(page, audit) : audit());
    }
    await goTo(page, look);
    for (const tool of [".present", ".leave", ".share"]) {
      await page.locator(tool).click();
      assert.deepEqual(await violations(page), [], tool);
    }
  });
}

const CONTROLS = "button, select, summary, textarea, nav a, input:not([type=checkbox]), .check";

/** Runs in the page: the controls that are too small to touch, or whose text would make an iPhone zoom in. */
function smallControls(all) {
  const zooms = (control) =>
    innerWidth < 700 &&
    control.matches("input, select, textarea") &&
    Number.parseFloat(getComputedStyle(control).fontSize) < 16;
  const shown = all.filter((control) => control.offsetWidth > 0);
  return shown
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44 || zooms(control))
    .map((control) => control.outerHTML);
}

test("at 360 px and at 200% zoom nothing scrolls sideways, and every control is 44 px", async () => {
  const zoomed = { viewport: { width: 640, height: 400 }, deviceScaleFactor: 2, hasTouch: true };
  for (const [screen, lang] of [
    [PHONE, "zh"],
    [PHONE, "en"],
    [zoomed, "en"],
  ]) {
    const page = await open("", screen);
    for (const view of VIEWS) {
      await goTo(page, `${view}&lang=${lang}`);
      await fill(page, view);
      const measure = async () => {
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), view);
        const faulty = await page.locator(CONTROLS).evaluateAll(smallControls);
        assert.deepEqual(faulty, [], view);
      };
      await withEachPanel(page, measure);
      if (view !== VIEWS[0]) continue;
      await page.locator(".share").click();
      await measure();
      await page.keyboard.press("Escape");
    }
  }
});

test("each step is announced, but playback is silent until it stops", async () => {
  const page = await open("n=4&speed=8", { stillClock: true });
  await page.locator("#sentence").evaluate((region) => {
    globalThis.heard = [];
    const listen = () => region.getAttribute("aria-live") === "polite" && heard.push(region.textContent);
    new MutationObserver(listen).observe(region, { childList: true, characterData: true, subtree: true });
  });
  await page.locator("canvas").press("ArrowRight");
  await page.keyboard.press(" ");
  await page.clock.runFor(1000);
  assert.deepEqual(
    (await page.evaluate(() => heard)).map((text) => text.slice(0, 20)),
    ["Stones 4,5 go to 9,1", "Stones 1,2 go to 7,8"],
  );
});

test("Tab reaches every control with a visible focus, and leaves again", async () => {
  const page = await open("puzzle=knight&view=search&step=20");
  const reached = [];
  for (;;) {
    await page.keyboard.press("Tab");
    const focused = await page.evaluate(() => {
      const element = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
      return (
        element !== document.body && [
          element.getAttribute("aria-label") ?? element.textContent.trim(),
          getComputedStyle(element).outlineStyle,
        ]
      );
    });
    if (!focused) break;
    assert.equal(focused[1], "solid", focused[0]);
    assert.ok(reached.push(focused[0]) < 100);
  }
  for (const name of ["Play", "Position", "Next route", "Python", "Tree", "Tutorial"])
    assert.ok(reached.includes(name), name);
});

test("with reduced motion a step has no frames between", async () => {
  const page = await open("speed=0.25", { reducedMotion: "reduce", stillClock: true });
  await press(page, "Forward");
  await until(page, "step", 1);
  assert.equal(await picture(page), await picture(await open("step=1")));
});

test("with forced colours the board takes the system's", async () => {
  const page = await open("puzzle=knight", { forcedColors: "active", colorScheme: "dark" });
  await member(page, "step");
  assert.deepEqual(
    await page.locator("canvas").evaluate((canvas) => [...canvas.getContext("2d").getImageData(300, 0, 1, 1).data]),
    [0, 0, 0, 255],
  );
});
