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

async function unfold(page, view) {
  if (view.includes("check")) {
    await page
      .locator("#output")
      .fill(data(`mistakes/${view.includes("knight") ? "knight-bound-off-by-one" : "stones-row-repeated"}.txt`));
    await page.locator(".verdict").waitFor();
  }
  await page
    .locator("details")
    .evaluateAll((all) =>
      Promise.all(
        all.map(
          (panel) => panel.open || new Promise((resolve) => Object.assign(panel, { open: true, ontoggle: resolve })),
        ),
      ),
    );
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

for (const look of ["theme=light&lang=zh", "theme=dark&lang=en", "theme=light&lang=en", "theme=dark&lang=zh"]) {
  test(`axe-core finds nothing with ${look}`, async () => {
    const page = await open(look, { before: axe.source });
    for (const view of VIEWS) {
      await goTo(page, `${view}&${look}`);
      await unfold(page, view);
      assert.deepEqual(await violations(page), [], view);
    }
    await goTo(page, look);
    for (const tool of [".present", ".leave", ".share"]) {
      await page.locator(tool).click();
      assert.deepEqual(await violations(page), [], tool);
    }
  });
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
      await unfold(page, view);
      if (view === VIEWS[0]) await page.locator(".share").click();
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), view);
      const small = await page
        .locator("button, select, summary, input:not([type=checkbox]), .check")
        .evaluateAll((all) =>
          all
            .filter((control) => control.offsetWidth > 0 && Math.min(control.offsetWidth, control.offsetHeight) < 44)
            .map((control) => control.outerHTML),
        );
      assert.deepEqual(small, [], view);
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
  for (const name of ["Play", "Position", "Next route", "Python", "4,2 on the stack"])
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
