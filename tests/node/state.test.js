// A figure's state as a reader meets it: by real clicks, keys and touches.

import assert from "node:assert/strict";
import { FIGURE } from "../support/browser.js";
import { needing } from "../support/needs.js";
import {
  edit,
  field,
  frames,
  hashIs,
  member,
  openPanel,
  PHONE,
  pagesOf,
  pointOnCanvas,
  press,
  sentence,
  slider,
  stonesOnCanvas,
  until,
} from "../support/pages.js";

const test = needing("chromium");
const { open, article } = pagesOf();

const place = async (page) => `${await member(page, "step")}/${await member(page, "steps")}`;
const alerts = (page) => page.getByRole("alert").count();
const attribute = (page, name) => page.locator(FIGURE).getAttribute(name);

/** Types over a field, a key at a time. */
async function retype(page, name, text) {
  await field(page, name).selectText();
  await page.keyboard.press("Backspace");
  await page.keyboard.type(text);
}

/** Clicks cells of a row that is at its start. */
async function play(page, cells) {
  const [first, second] = await stonesOnCanvas(page);
  for (const cell of cells) {
    await page.locator("canvas").click({ position: { x: first.x + (cell - 1) * (second.x - first.x), y: first.y } });
  }
}

async function type(page, ...keys) {
  for (const key of keys) await page.locator("canvas").press(key);
}

test("the leg rule's box ticks by mouse, key and touch", async () => {
  const page = await open("puzzle=knight");
  await edit(page);
  await page.locator("canvas").click({ position: await pointOnCanvas(page, 2, 3) });
  const state = async (page) => [await page.getByRole("checkbox").isChecked(), await member(page, "steps")];
  await page.getByRole("checkbox").click();
  assert.deepEqual(await state(page), [true, "14"]);
  await page.keyboard.press(" ");
  assert.deepEqual(await state(page), [false, "21"]);

  const phone = await open("puzzle=knight", PHONE);
  for (const name of ["More", "Edit the board"]) await phone.getByRole("button", { name, exact: true }).tap();
  await phone.locator("canvas").tap({ position: await pointOnCanvas(phone, 2, 3) });
  await phone.getByText("Blocked points hobble the leg").tap();
  assert.deepEqual(await state(phone), [true, "14"]);
});

test("the panels match the board after a visit to the other puzzle", async () => {
  const page = await open("puzzle=knight");
  const [first, second] = [await pointOnCanvas(page, 2, 3), await pointOnCanvas(page, 3, 4)];
  await edit(page);
  await page.locator("canvas").click({ position: first });
  await press(page, "Search");
  await edit(page);
  await page.locator("canvas").click({ position: second });
  for (const name of ["Stones", "Knight", "Routes"]) await press(page, name);
  const expected = await page.evaluate(async () => (await qipan.load()).knight({ blocked: "2,3 3,4" }).text());
  const routes = expected.trim().split("\n");
  assert.deepEqual([await member(page, "steps"), routes.length], ["15", 15]);
  await openPanel(page, "All routes");
  assert.deepEqual(await page.locator(".list .route").allTextContents(), routes.slice(0, 14));
  await openPanel(page, "Program");
  assert.match(await page.locator(".program pre").textContent(), /\{\{2, 3\}, \{3, 4\}\}/);
});

test("each n keeps its game, through the slider, the box and the history", async () => {
  const page = await open("n=4");
  await press(page, "Try it");
  await play(page, [4, 8]);
  await slider(page, "n").press("ArrowRight");
  assert.deepEqual([await place(page), await member(page, "text")], ["0/0", "ooooo*****--"]);
  await slider(page, "n").press("ArrowLeft");
  assert.equal(await place(page), "2/2");
  await retype(page, "n", "12");
  await retype(page, "n", "4");
  assert.equal(await member(page, "text"), "ooo*o**--*");

  for (const comeBack of [() => page.goForward(), () => press(page, "Try it")]) {
    await page.goBack();
    await until(page, "steps", 5);
    await comeBack();
    await until(page, "text", "ooo*o**--*");
  }
  await hashIs(page, "#puzzle=stones&n=4&view=play&moves=4+8&step=2");
});

test("a change of address that is due just as Back is pressed goes to its own entry", async () => {
  // The browser makes the other entry current, and tells the page only in a later task. Here timers fire between.
  const before = () => {
    const [{ setTimeout, clearTimeout }, due] = [window, new Map()];
    window.setTimeout = (call, delay) =>
      delay === 400 ? due.set(-due.size - 1, call) && -due.size : setTimeout(call, delay);
    window.clearTimeout = (id) => (due.has(id) ? due.set(id, () => {}) : clearTimeout(id));
    addEventListener("popstate", () => [...due.values()].map((call) => call()));
  };
  const page = await open("n=4", { before });
  await press(page, "Try it");
  await retype(page, "n", "12");
  await retype(page, "n", "4");
  await play(page, [4, 8]);
  await page.goBack();
  await until(page, "steps", 5);
  await page.goForward();
  await until(page, "text", "ooo*o**--*");
});

test("each board keeps its found routes, through a point, a size and the other puzzle", async () => {
  const page = await open("puzzle=knight");
  const position = await pointOnCanvas(page, 2, 3);
  await press(page, "Try it");
  await type(page, "2", "2", "2", "2");
  const found = () => page.locator(".facts dd").first().innerText();
  for (const routes of ["0", "1"]) {
    await press(page, "Routes");
    await edit(page);
    await page.locator("canvas").click({ position });
    await press(page, "Try it");
    assert.equal(await found(), routes);
  }
  await retype(page, "cols", "12");
  assert.equal(await found(), "0");
  await retype(page, "cols", "9");
  for (const name of ["Stones", "Knight"]) await press(page, name);
  assert.deepEqual([await found(), await place(page)], ["1", "4/4"]);
});

test("Restart is undone by the button and by the keys", async () => {
  const page = await open("n=4&view=play");
  await play(page, [4, 8, 2]);
  await press(page, "Undo");
  for (const undo of [() => press(page, "Undo"), () => type(page, "Control+z"), () => type(page, "Backspace")]) {
    await press(page, "Restart");
    assert.equal(await place(page), "0/0");
    await undo();
    assert.equal(await place(page), "2/3");
  }
});

test("a game goes on at the step where it was left", async () => {
  const page = await open("n=4&view=play");
  await play(page, [4, 8, 2]);
  for (const name of ["Undo", "Undo", "Watch", "Try it"]) await press(page, name);
  assert.equal(await place(page), "1/3");
});

test("another method or n starts at its start, unless a script sets it", async () => {
  const page = await open("");
  await press(page, "Last step");
  await openPanel(page, "More");
  await page.getByRole("button", { name: "Shortest" }).click();
  assert.equal(await place(page), "0/8");
  await press(page, "Last step");
  await slider(page, "n").press("ArrowRight");
  assert.equal(await place(page), "0/9");
  await press(page, "Last step");
  await page.locator(FIGURE).evaluate((figure) => figure.setAttribute("n", "20"));
  assert.equal(await place(page), "9/21");
});

test("a typed size moves the points as the slider does", async () => {
  const page = await open("puzzle=knight");
  const [near, far, corner] = await Promise.all(
    [
      [2, 3],
      [2, 7],
      [4, 8],
    ].map((point) => pointOnCanvas(page, ...point)),
  );
  await edit(page);
  for (const position of [near, far]) await page.locator("canvas").click({ position });
  await press(page, "Target");
  await page.locator("canvas").click({ position: corner });
  assert.equal(await attribute(page, "to"), "4,8");
  await retype(page, "cols", "7");
  assert.deepEqual([await alerts(page), await attribute(page, "blocked")], [0, "2,3"]);
  // On the way to 19, the board is one point wide.
  await retype(page, "cols", "19");
  await retype(page, "rows", "19");
  await page.getByText("from (0,0) to (18,18)").waitFor();
  assert.equal(await attribute(page, "blocked"), "2,3 2,7");
});

test("controls show an option as Rust reads it", async () => {
  const figure = await article('{script}<qipan-knight view="play" found="0 5 5 5 999" rows="１００"></qipan-knight>');
  await member(figure, "step");
  assert.equal(await field(figure, "rows").inputValue(), "100");
  await figure.locator(FIGURE).evaluate((knight) => knight.removeAttribute("rows"));
  assert.equal(await figure.locator(".facts dd").first().innerText(), "1");
  await type(figure, "2", "2", "2", "2");
  assert.match(await sentence(figure), /found 2 of 37/);

  const page = await open("puzzle=knight&view=Search");
  assert.deepEqual(await page.locator(".views [aria-pressed=true]").allInnerTexts(), ["Search"]);
});

test("pause() and keys return while 1,000 × 1,000 builds, and the keys then count", async () => {
  // Work goes on by messages, so holding those back keeps the figure half built for as long as the test needs.
  const before = () => {
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message) {
      if (globalThis.held) held.push(() => postMessage.call(this, message));
      else postMessage.call(this, message);
    };
  };
  const page = await open("puzzle=knight&view=search&rows=1000", { before });
  await page.locator(FIGURE).evaluate((figure) => {
    globalThis.held = [];
    figure.setAttribute("cols", "1000");
    figure.play();
    figure.pause();
  });
  await type(page, "ArrowRight", "ArrowRight");
  assert.ok((await page.getByRole("progressbar").evaluate((bar) => bar.value)) < 1);
  await page.evaluate(() => {
    const waiting = held;
    globalThis.held = undefined;
    for (const post of waiting) post();
  });
  await page.getByText("from (2,1) to (4,2)").waitFor();
  assert.equal(await member(page, "step"), "2");
});

test("a copy's error and a bad typed step go when n or the step changes", async () => {
  const page = await open("n=100000");
  await openPanel(page, "Output");
  for (const change of [() => press(page, "Forward"), () => retype(page, "n", "99999")]) {
    await page.locator(".output .copy").click();
    assert.match(await page.getByRole("alert").innerText(), /64 MB/);
    await change();
    assert.equal(await alerts(page), 0);
  }
  const box = page.getByLabel("Step number");
  for (const [change, step] of [
    [() => slider(page, "n").press("Home"), "0"],
    [() => press(page, "Forward"), "1"],
  ]) {
    await retype(page, "step", "abc");
    await page.keyboard.press("Enter");
    assert.deepEqual([await alerts(page), await box.inputValue()], [1, "abc"]);
    await change();
    assert.deepEqual([await alerts(page), await box.inputValue()], [0, step]);
  }
});

test("Back keeps the latest language and theme", async () => {
  const page = await open("");
  for (const name of ["Switch to dark", "中文", "试一试", "English", "Switch to light"]) await press(page, name);
  await page.goBack();
  await until(page, "steps", 11);
  assert.equal(await page.locator("body:not(.dark) h1").innerText(), "Black and white stones");
  await hashIs(page, "#puzzle=stones&lang=en&theme=light");
  await page.evaluate(() => location.assign("#lang=zh&theme=dark"));
  await page.locator("body.dark h1", { hasText: "黑白棋子的移动" }).waitFor();
});

test("a figure goes on when it is moved, even into a frame", async () => {
  const page = await article(
    '{script}<qipan-stones n="4" view="play"></qipan-stones><div></div><iframe width="700" height="700"></iframe>',
  );
  await member(page, "step");
  await play(page, [4, 8]);
  const moved = await page.locator(FIGURE).evaluate((figure) => {
    document.querySelector("div").append(figure);
    return `${figure.step}/${figure.steps}`;
  });
  assert.equal(moved, "2/2");

  await page.locator(FIGURE).evaluate((figure) => frames[0].document.body.append(figure));
  const frame = page.frames()[1];
  await frames(frame);
  assert.equal(await frame.locator(".stage").evaluate((stage) => getComputedStyle(stage).position), "relative");
  await type(frame, "Home");
  assert.deepEqual([await place(frame), (await stonesOnCanvas(frame)).length], ["0/2", 8]);
  await frame.locator(FIGURE).evaluate((figure) => figure.play());
  await until(frame, "step", 2);
});

test("ready resolves for a figure that is removed while it builds", async () => {
  const page = await article("{script}");
  const outcome = await page.evaluate(async () => {
    await qipan.load();
    document.body.innerHTML = '<qipan-knight rows="1000" cols="1000" view="search"></qipan-knight>';
    const figure = document.body.firstChild;
    const { ready } = figure;
    while (!figure.shadowRoot.querySelector("progress")) await figure.updateComplete;
    figure.remove();
    return Promise.race([ready.then(() => "ready"), new Promise((resolve) => setTimeout(resolve, 20_000, "never"))]);
  });
  assert.equal(outcome, "ready");
});

test("a figure follows the lang of a shadow host, and a later one on the root", async () => {
  const page = await article(`{script}<p id="host" lang="zh"></p><qipan-knight></qipan-knight>
    <script>host.attachShadow({ mode: "open" }).innerHTML = "<qipan-stones></qipan-stones>"</script>`);
  const says = (tag, words) => page.locator(`qipan-${tag} #sentence`, { hasText: words }).waitFor();
  await says("stones", "开始");
  await says("knight", "37 routes");
  await page.evaluate(() => {
    document.documentElement.lang = "zh-CN";
    host.lang = "en";
  });
  await says("stones", "The start");
  await says("knight", "37 条路线");
  await page.getByRole("button", { name: "随机一条" }).click();
});

test("Back from a field that is being typed in goes back, and takes nothing from the field", async () => {
  const page = await open("n=5");
  await press(page, "Practice");
  await page.locator("input[name=seed]").pressSequentially("7");
  await page.goBack();
  await until(page, "steps", 7);
  assert.doesNotMatch(page.url(), /seed|practice/);
});
