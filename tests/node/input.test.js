// Fingers and mice: what they mean is done, and nothing else.

import assert from "node:assert/strict";
import { needing } from "../support/needs.js";
import {
  data,
  edit,
  field,
  member,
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
const { open } = pagesOf();

/** Moves a real finger from one place of the window to another. */
async function swipe(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  for (let tenth = 1; tenth <= 10; tenth++) {
    await touch("touchMove", {
      x: from.x + ((to.x - from.x) * tenth) / 10,
      y: from.y + ((to.y - from.y) * tenth) / 10,
    });
  }
  await touch("touchEnd");
}

/** Gives the place in the window of each cell of a row that is at its start. */
async function cells(page) {
  const [[first, second], canvas] = [await stonesOnCanvas(page), await page.locator("canvas").boundingBox()];
  return (cell) => ({ x: canvas.x + first.x + (cell - 1) * (second.x - first.x), y: canvas.y + first.y });
}

test("a finger on a slider sets it by a tap or a drag, but not by a scroll", async () => {
  const page = await open("step=3", { ...PHONE, viewport: { width: 360, height: 680 } });
  await press(page, "Output");
  const at = async (share) => {
    await slider(page, "n").evaluate((slider) => slider.scrollIntoView({ block: "end" }));
    const { x, y, width, height } = await slider(page, "n").boundingBox();
    return { x: x + 10 + share * (width - 20), y: y + height / 2 };
  };
  const state = async () => [
    await field(page, "n").inputValue(),
    await slider(page, "n").inputValue(),
    await member(page, "step"),
  ];
  const start = await at(0.75);
  const scrolled = await page.evaluate(() => scrollY);
  await swipe(page, start, { x: start.x + 4, y: start.y - 120 });
  assert.notEqual(await page.evaluate(() => scrollY), scrolled);
  assert.deepEqual(await state(), ["7", "7", "3"]);
  await page.reload();
  const tapped = await at(0.5);
  await page.touchscreen.tap(tapped.x, tapped.y);
  assert.deepEqual(await state(), ["12", "12", "0"]);
  await swipe(page, await at(0.5), await at(0.125));
  assert.deepEqual(await state(), ["6", "6", "0"]);
});

test("n goes by − and +, its slider ends at 20 until more is typed, and fields read and show long numbers", async () => {
  const page = await open("n=4", PHONE);
  await page.getByRole("button", { name: "Size n: one less" }).tap({ force: true });
  await page.getByRole("button", { name: "Size n: one more" }).tap();
  const range = () => slider(page, "n").evaluate(({ min, value, max }) => `${min} ${value} ${max}`);
  assert.equal(await range(), "4 5 20");
  await field(page, "n").selectText();
  await page.keyboard.type("100,000");
  assert.equal(await range(), "4 100000 100000");
  await field(page, "step").fill("150,000");
  await page.keyboard.press("Enter");
  await until(page, "step", 150_000);
  assert.ok(await page.locator(".number").evaluateAll((all) => all.every((box) => box.scrollWidth <= box.clientWidth)));
  await field(page, "n").fill("9");
  assert.equal(await range(), "4 9 20");
});

test("a pair is dragged to the gap by mouse or finger, and goes back from anywhere else", async () => {
  const page = await open("n=4&view=play");
  const cell = await cells(page);
  const drag = async (from, to) => {
    await page.mouse.move(cell(from).x, cell(from).y);
    await page.mouse.down();
    await page.mouse.move(cell(to).x, cell(to).y - 20, { steps: 4 });
    await page.mouse.up();
    return member(page, "text");
  };
  assert.equal(await drag(4, 6), "oooo****--");
  assert.match(await sentence(page), /onto the gap/);
  assert.equal(await drag(4, 9), "ooo--***o*");

  const phone = await open("n=4&view=play", PHONE);
  const touched = await cells(phone);
  await swipe(phone, touched(4), touched(9));
  assert.equal(await member(phone, "text"), "ooo--***o*");
});

test("a double tap is one move, either stone of a hint plays it, and a win offers the next n", async () => {
  const page = await open("", PHONE);
  await press(page, "Try it");
  await until(page, "text", "oooo****--");
  await page.evaluate(() => addEventListener("win", () => document.body.toggleAttribute("data-won")));
  const cell = await cells(page);
  const tap = (number) => page.touchscreen.tap(cell(number).x, cell(number).y);
  await tap(4);
  await tap(4);
  assert.match(await sentence(page), /^Move 1\./);
  for (let left = 4; left > 0; left--) {
    await press(page, "Hint");
    await tap(Number((await sentence(page)).match(/stones \d+,(\d+)/)[1]));
  }
  await page.locator("[data-won] .seal").waitFor();
  await press(page, "Now try n = 5");
  assert.equal(await member(page, "text"), "ooooo*****--");
});

test("Try it keeps an n that was chosen", async () => {
  const page = await open("n=7");
  await press(page, "Try it");
  assert.equal(await member(page, "text"), "ooooooo*******--");
});

test("found routes are listed, and a repeat is called one", async () => {
  const page = await open("puzzle=knight&view=play");
  for (const words of [/This is route 35/, /route 35 again/]) {
    for (let jump = 0; jump < 4; jump++) await press(page, "Direction 2");
    assert.match(await sentence(page), words);
    await press(page, "Play again");
  }
  assert.deepEqual(await page.locator(".list .route").allInnerTexts(), ["0,0->1,2->2,4->3,6->4,8"]);
  assert.equal(await page.evaluate(() => document.activeElement.localName), "qipan-knight", "the focus is kept");
});

test("a click that can do nothing gets the reason", async () => {
  const page = await open("puzzle=knight&rows=1000&cols=1000");
  await edit(page);
  await page.locator("canvas").click();
  assert.match(await sentence(page), /Zoom in, then click/);
  await page.keyboard.press("Escape");
  assert.equal(await page.getByRole("button", { name: "Done" }).count(), 0);

  const table = await open("puzzle=knight");
  const position = await pointOnCanvas(table, 2, 7);
  await table.evaluate(() => location.assign("#puzzle=knight&view=count&to=2,5&step=last"));
  await until(table, "step", 9);
  await table.locator("canvas").click({ position });
  assert.match(await sentence(table), /^\(2,7\) is past the target/);
  assert.match(await sentence(await open("puzzle=knight&view=play&rows=2&cols=2")), /^No route: /);
});

test("advice on the Check tab names a control, which does as it says", async () => {
  const page = await open("puzzle=knight&check=1");
  await page.locator("#output").fill(data("mistakes/knight-one-route-left.txt"));
  await page.getByText('Then tick "One route is enough"').waitFor();
  await page.getByRole("checkbox", { name: "One route is enough" }).click();
  await page.locator(".verdict:is(.accepted, .valid)").waitFor();
});
