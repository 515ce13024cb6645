// Seeded random use of the page. ACTIONS and SEED choose a longer or another run.

import assert from "node:assert/strict";
import { launch, watchWasm } from "../support/browser.js";
import { needing } from "../support/needs.js";
import { data, member, pagesOf, until } from "../support/pages.js";
import { seeded } from "../support/random.js";

const ACTIONS = Number(process.env.ACTIONS ?? 600);
const random = seeded(Number(process.env.SEED ?? 1));
const pick = (choices) => choices[random(choices.length)];
const test = needing("chromium");
const { open } = pagesOf(() => launch(["--js-flags=--expose-gc", "--enable-precise-memory-info"]));

const BAD = ["", "-1", "0", "abc", "1e9", "9".repeat(400), "<b>", "\ud800", "１２", "2147483647,2147483647"];
const SIDES = ["1", "2", "5", "9", "19", "60", "1000"];
const POINTS = ["0,0", "1,0", "2,1", "4,8", "0,1"];
const VALUES = {
  n: ["4", "7", "9", "10", "100", "100000"],
  method: ["textbook", "pattern", "shortest", "tait"],
  rows: SIDES,
  cols: SIDES,
  from: POINTS,
  to: POINTS,
  at: POINTS,
  blocked: ["1,2", "2,3 1,4 1,1"],
  order: ["4321", "2143"],
  hobble: ["", "0"],
  view: ["watch", "play", "routes", "search", "count"],
  step: ["1", "3", "last", "1".repeat(30), "1".repeat(340)],
  moves: ["4 1", "2,1"],
  found: ["1 2", "9".repeat(50)],
  format: ["moves", "array", "xy", "numbered"],
  limit: ["0", "3"],
  speed: ["16", "0.25"],
  autoplay: [""],
  loop: [""],
};
const TEXTS = [
  "mistakes/stones-recurses-by-two",
  "mistakes/knight-bound-off-by-one",
  "expected/stones-7.step",
  "expected/knight.xy",
].map((name) => data(`${name}.txt`));
const KEYS = [
  "ArrowLeft",
  "ArrowRight",
  "Shift+ArrowUp",
  "Home",
  "End",
  " ",
  "Enter",
  "Backspace",
  "1",
  "2",
  "3",
  "h",
  "n",
  "o",
  "PageDown",
  "Escape",
  "Control+z",
];

function option() {
  const name = pick(Object.keys(VALUES));
  return [name, random(12) === 0 ? pick(BAD) : pick(VALUES[name])];
}

/** Runs in the page: the `chance`th of the controls that match, in it or in its figure. */
function operate([selector, chance, value]) {
  const scope = document.querySelector("dialog[open]");
  const roots = scope ? [scope] : [document, document.querySelector("qipan-stones, qipan-knight").shadowRoot];
  const controls = roots
    .flatMap((root) => [...root.querySelectorAll(selector)])
    .filter((control) => !/GIF|PNG|SVG/.test(control.textContent));
  const control = controls[Math.floor(chance * controls.length)];
  if (value === undefined) return control?.click();
  if (!control) return undefined;
  control.value = control.type === "range" ? control.max * ((chance * 997) % 1) : value;
  return ["input", "change"].map((type) => control.dispatchEvent(new InputEvent(type, { bubbles: true }))).length;
}

function damaged(text) {
  const at = random(text.length);
  return text.slice(0, at) + pick(["", "9", "-", "\n", "o", "99999999999", ...BAD]) + text.slice(at + random(3));
}

const chance = () => random(1e6) / 1e6;
const figure = (page) => page.locator("qipan-stones, qipan-knight");
const click = (page) => page.evaluate(operate, ["button, summary, [type=checkbox]", chance()]);
const mend = (page) => page.evaluate(operate, [".alert button", 0]);
const ACTS = [
  click,
  click,
  click,
  mend,
  mend,
  (page) => figure(page).evaluate((element, pair) => element.setAttribute(...pair), option()),
  (page) => figure(page).evaluate((element, [name]) => element.removeAttribute(name), option()),
  (page) =>
    figure(page).evaluate((element, step) => Reflect.set(element, "step", step), pick([0, 2, -1, 1e300, "last", "x"])),
  (page) => page.evaluate(operate, ["input:not([type=file], [type=checkbox])", chance(), option()[1]]),
  (page) => page.evaluate(operate, ["#output", 0, damaged(pick(TEXTS))]),
  async (page) => {
    await figure(page).evaluate((element) => element.focus());
    await page.keyboard.press(pick(KEYS));
  },
  async (page) => {
    // Check has no board until there is a text.
    const { x = 0, y = 0, width = 9, height = 9 } = (await page.locator("canvas").first().boundingBox()) ?? {};
    await page.mouse.move(x + chance() * width, y + chance() * height);
    await page.mouse.down();
    if (random(3) === 0) await page.mouse.move(x + chance() * width, y + chance() * height);
    await page.mouse.up();
  },
  async (page) => {
    if (await page.evaluate(() => document.fullscreenElement !== null)) return;
    if (random(3) === 0) await page.setViewportSize({ width: 200 + random(1400), height: 200 + random(900) });
  },
  (page) => {
    const link = [
      ["puzzle", pick(["stones", "knight"])],
      ["check", pick(["0", "0", "0", "1"])],
      ...Array.from({ length: random(4) }, option),
    ];
    return page.evaluate((hash) => location.replace(`#${hash}`), String(new URLSearchParams(link)));
  },
];

test(`${ACTIONS} random actions cause no exception, freeze or steady growth of memory`, async (context) => {
  const before = () => {
    // Leaving full screen takes a real window a moment, during which it cannot be resized.
    Element.prototype.requestFullscreen = () => Promise.reject(new Error("refused"));
  };
  const page = await open("", { before: `(${before})(); (${watchWasm})();` });
  page.on("console", (message) => assert.notEqual(message.type(), "error", message.text()));
  const heaps = [];
  for (let action = 1; action <= ACTIONS; action++) {
    await pick(ACTS)(page);
    if (action % (ACTIONS / 5) !== 0) continue;
    await page.evaluate(() => {
      document.querySelector("dialog").close();
      location.replace(`#n=5&step=2&theme=${location.hash.includes("dark") ? "light" : "dark"}`);
    });
    await until(page, "text", "oooo****--o*");
    heaps.push(
      await page.evaluate(() => [gc(), performance.memory.usedJSHeapSize, memories[0].buffer.byteLength].slice(1)),
    );
  }
  context.diagnostic(
    `MB of JavaScript heap/wasm memory at each fifth: ${heaps.map((pair) => pair.map((bytes) => (bytes / 2 ** 20).toFixed(1)).join("/")).join(", ")}`,
  );
  assert.equal(await member(page, "steps"), "7");
  assert.ok(heaps[4][0] - heaps[2][0] < 2 * 2 ** 20 && heaps[4][1] < 128 * 2 ** 20);
});
