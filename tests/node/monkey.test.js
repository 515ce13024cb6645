// Seeded random use of the page. ACTIONS and SEED choose a longer or another run.

import assert from "node:assert/strict";
import { FIGURE, launch, watchWasm } from "../support/browser.js";
import { settled } from "../support/lab.js";
import { needing } from "../support/needs.js";
import { data, member, pagesOf, until } from "../support/pages.js";
import { seeded } from "../support/random.js";
import { runProgram, stepThrough } from "../support/stepping.js";

const ACTIONS = Number(process.env.ACTIONS ?? 600);
const random = seeded(Number(process.env.SEED ?? 1));
const pick = (choices) => choices[random(choices.length)];
const test = needing("chromium");
// Without these checks, any wasm access out of bounds kills a tab of Chromium's headless shell, though not of Chromium.
const V8_FLAGS = "--js-flags=--expose-gc --wasm-enforce-bounds-checks";
const { open } = pagesOf(() => launch([V8_FLAGS, "--enable-precise-memory-info"]));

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
  const roots = scope ? [scope] : [document, document.querySelector("qipan-stones, qipan-knight")?.shadowRoot];
  const controls = roots
    .flatMap((root) => [...(root?.querySelectorAll(selector) ?? [])])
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
/** Calls a function on the figure, in the page. The lab may have none. */
const onFigure = (page, use, argument) =>
  page.evaluate(
    `document.querySelectorAll("${FIGURE}").forEach((element) => (${use})(element, ${JSON.stringify(argument)}))`,
  );
const click = (page) => page.evaluate(operate, ["button, summary, [type=checkbox]", chance()]);
const mend = (page) => page.evaluate(operate, [".alert button", 0]);
const ACTS = [
  click,
  click,
  click,
  mend,
  mend,
  (page) => onFigure(page, (element, pair) => element.setAttribute(...pair), option()),
  (page) => onFigure(page, (element, [name]) => element.removeAttribute(name), option()),
  (page) => onFigure(page, (element, step) => Reflect.set(element, "step", step), pick([0, 2, -1, 1e300, "last", "x"])),
  (page) => page.evaluate(operate, ["input:not([type=file], [type=checkbox])", chance(), option()[1]]),
  (page) => page.evaluate(operate, ["#output", 0, damaged(pick(TEXTS))]),
  async (page) => {
    await onFigure(page, (element) => element.focus());
    await page.keyboard.press(pick(KEYS));
  },
  async (page) => {
    // Check has no board until there is a text.
    const [canvas] = await page.locator("canvas").all();
    const { x = 0, y = 0, width = 9, height = 9 } = (await canvas?.boundingBox()) ?? {};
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

async function openWatched(link) {
  const before = () => {
    // Leaving full screen takes a real window a moment, during which it cannot be resized.
    Element.prototype.requestFullscreen = () => Promise.reject(new Error("refused"));
  };
  const page = await open(link, { before: `(${before})(); (${watchWasm})();` });
  page.on("console", (message) => assert.notEqual(message.type(), "error", message.text()));
  return page;
}

test(`${ACTIONS} random actions cause no exception, freeze or steady growth of memory`, async (context) => {
  // With the lab, its compiler and the lessons loaded from the start, their code is not taken for growth.
  const page = await openWatched("lab=1");
  await runProgram(page, "int main() {}");
  for (const lesson of ["luogu-1002", "luogu-1605", "ybt-1219", "luogu-1219", "luogu-1443"]) {
    await page.evaluate((hash) => location.replace(hash), `#lesson=${lesson}`);
    await page.locator(`[data-lesson="${lesson}"]`).waitFor();
  }
  await page.evaluate(() => location.replace("#"));
  const heaps = [];
  for (let action = 1; action <= ACTIONS; action++) {
    await pick(ACTS)(page);
    if (action % (ACTIONS / 5) !== 0) continue;
    await page.evaluate(() => {
      document.querySelector("dialog[open]")?.close();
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

const PROGRAMS = ["any/queens.cpp", "any/fib.cpp", "stepping/pointers.cpp", "submissions/stones-small-array.cpp"].map(
  data,
);
const clickInLab = (page) =>
  page.evaluate(operate, [".lab :is(button:not(.forget), summary), dialog button", chance()]);
const pressIfThere = (selector) => (page) => page.evaluate(operate, [selector, 0]);

async function write(page, selector, text) {
  const [field] = await page.locator(`body:not(:has(dialog[open])) ${selector}:visible`).all();
  // A step that is on its way may take the field's place.
  await field?.fill(text, { timeout: 2000 }).catch((error) => assert.equal(error.name, "TimeoutError"));
}

const LAB_ACTS = [
  ...Array(5).fill(clickInLab),
  ...Array(4).fill((page) => page.keyboard.press(pick([...KEYS, "u", "t", "f", "Shift+O"]))),
  ...Array(3).fill(pressIfThere(".step-through")),
  ...Array(3).fill(settled),
  pressIfThere(".lab button.primary"),
  pressIfThere(".lab button.primary"),
  (page) => write(page, ".writing .cm-content", random(4) > 0 ? pick(PROGRAMS) : damaged(pick(PROGRAMS))),
  (page) => write(page, ".lab textarea", pick(["4", "5", "4 8", pick(BAD).toWellFormed()])),
  (page) => page.evaluate(operate, [".lab input:not([type=file])", chance(), pick(["3", "40", ...BAD])]),
  async (page) => {
    const [menu] = await page.locator("body:not(:has(dialog[open])) .lab select:visible").all();
    const choose = (select, share) => {
      select.selectedIndex = Math.floor(share * select.length);
      select.dispatchEvent(new Event("change"));
    };
    await menu?.evaluate(choose, chance() ** 3);
  },
  (page) =>
    page.evaluate((hash) => location.replace(hash), pick(["#lab=1", "#lab=1&stepping=1", "#lab=1&problem=ybt-1327"])),
];

test("random actions in the lab, while programs run, cause no exception and leave it working", async () => {
  const page = await openWatched("lab=1");
  const runAfresh = async (source, input) => {
    await page.evaluate(() => {
      document.querySelector("dialog[open]")?.close();
      location.replace("#lab=1&lang=en");
    });
    await page.locator("textarea[name=expected]").fill("");
    await runProgram(page, source, input);
  };
  for (const source of PROGRAMS) {
    await runAfresh(source, "5");
    await stepThrough(page);
    for (let action = 0; action < ACTIONS / 8; action++) await pick(LAB_ACTS)(page);
  }
  await runAfresh(PROGRAMS[0], "6");
  assert.match(await page.locator(".printed pre").innerText(), /\b4\s*$/);
});
