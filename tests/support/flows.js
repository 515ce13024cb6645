// The main flows, which must pass in every browser that is tested.

import assert from "node:assert/strict";
import { root } from "../../tools/run.js";
import { serve } from "../../tools/serve.js";
import { PAGE } from "./browser.js";
import { LONG } from "./lab.js";
import {
  data,
  edit,
  member,
  openPanel,
  picture,
  pointOnCanvas,
  press,
  sentence,
  stonesOnCanvas,
  until,
} from "./pages.js";
import { after, readStep, runProgram, stepThrough } from "./stepping.js";

const colours = async (page) => (await stonesOnCanvas(page)).map((stone) => stone.colour).join("");

export function mainFlows(test, { open, visit, article }) {
  test("the slider for n redraws the stones", async () => {
    const page = await open("");
    assert.equal(await colours(page), "ooooooo*******");
    await page.locator("input[type=range][name=n]").fill("5");
    assert.equal(await member(page, "text"), "ooooo*****--");
    assert.equal(await colours(page), "ooooo*****");
  });

  test("Play animates the solution to its end", async () => {
    const page = await open("n=4", { stillClock: true });
    await press(page, "Play");
    const pictures = new Set();
    for (let tick = 0; tick < 15; tick++) {
      await page.clock.runFor(40);
      pictures.add(await picture(page));
    }
    assert.equal(await member(page, "step"), "1");
    assert.ok(pictures.size > 12, "there are frames between the steps");
    await page.clock.runFor(6000);
    assert.equal(await member(page, "step"), "5");
    await page.getByRole("button", { name: "Play", exact: true }).waitFor();
    assert.equal(await colours(page), "o*o*o*o*");
  });

  test("the arrow keys step through the 37 routes", async () => {
    const page = await open("puzzle=knight", { stillClock: true });
    assert.equal(await member(page, "text"), "37");
    await page.locator("canvas").focus();
    const routes = [];
    for (let route = 0; route < 37; route++) {
      await page.keyboard.press("ArrowRight");
      routes.push(await member(page, "text"));
    }
    assert.equal(`${routes.join("\n")}\n`, data("expected/knight.arrows.txt"));
  });

  test("a click changes the board only while it is being edited", async () => {
    const page = await open("puzzle=knight");
    const position = await pointOnCanvas(page, 2, 1);
    await page.locator("canvas").click({ position });
    assert.equal(await member(page, "steps"), "37");
    await edit(page);
    await page.locator("canvas").click({ position });
    assert.equal(await member(page, "steps"), "7");
    await press(page, "Start");
    await page.locator("canvas").click({ position });
    assert.equal(await member(page, "steps"), "30");
    await press(page, "Done");
    await page.locator("canvas").click({ position: { x: 2 * position.x, y: position.y } });
    assert.equal(await member(page, "steps"), "30");
    await page.waitForFunction(() => location.hash === "#puzzle=knight&from=2,1");
  });

  test("the search keeps its stack, line and tree in step", async () => {
    const page = await open("puzzle=knight&view=search");
    await press(page, "Next route");
    assert.equal(await member(page, "text"), "0,0->2,1->4,2->3,4->4,6->2,7->4,8");
    assert.deepEqual((await page.locator(".stack li").allInnerTexts()).slice(0, 2), ["dfs(4,8)", "dfs(2,7)"]);
    assert.match(await page.locator("mark").innerText(), /print\(k\)/);
    await openPanel(page, "Tree");
    assert.equal(await page.locator(".level .running").last().innerText(), "4,8");
    assert.equal(await page.locator(".levels .cut").innerText(), "⋮ 3 more above");
    await openPanel(page, "Found");
    assert.equal(await page.locator(".list button").count(), 1);
  });

  test("the largest board is counted, and any route reached", async () => {
    const page = await open("puzzle=knight&rows=1000&cols=1000");
    const count = await member(page, "steps");
    assert.equal(count.length, 346);
    const route = String(BigInt(count) / 3n);
    await page.getByLabel("Step number").selectText();
    await page.keyboard.type(route);
    await page.keyboard.press("Enter");
    await until(page, "step", route);
    assert.match(await member(page, "text"), /^0,0->.*->999,999$/);
    assert.equal(await page.locator(".list [aria-current=true] b").innerText(), `…${route.slice(-6)}`);
  });

  test("hints alone solve n = 4 in five moves", async () => {
    const page = await open("n=4&view=play");
    const [first, second] = await stonesOnCanvas(page);
    for (let left = 5; left > 0; left--) {
      await press(page, "Hint");
      const [, cell, remaining] = (await sentence(page)).match(/stones (\d+),.* is (\d+) move/);
      assert.equal(Number(remaining), left);
      await page.locator("canvas").click({ position: { x: first.x + (cell - 1) * (second.x - first.x), y: first.y } });
    }
    assert.match(await sentence(page), /Solved in 5 moves/);
  });

  test("a wrong output is marked at its line and replayed", async () => {
    const page = await open("check=1");
    await page.locator("#output").fill(data("mistakes/stones-row-repeated.txt"));
    await page.getByRole("heading", { name: "Wrong: line 5" }).waitFor();
    assert.equal(await page.locator(".faulty").getAttribute("data-line"), "✗5");
    assert.deepEqual([await member(page, "step"), await member(page, "text")], ["4", "oooo--****o*o*"]);
  });

  test("from disk, a pasted program is told the smallest input that breaks it, at its line", async () => {
    const page = await open("check=1&lang=zh");
    await page.locator("#problem").selectOption("luogu-1259");
    await page.locator("#output").fill(data("submissions/stones-small-array.cpp"));
    await press(page, "运行");
    await page.getByText(/到 n = 49 为止都正确。n = 50 时：数组 row 只有 101 个元素.*下标 102/).waitFor(LONG);
    assert.equal(
      await page.locator(".cm-line.faulty").innerText(),
      data("submissions/stones-small-array.cpp").split("\n")[36],
    );
    await page.getByText("这是初始状态；还没有输出任何一步。").waitFor();
    assert.equal(await member(page, "text"), `${"o".repeat(50)}${"*".repeat(50)}--`);

    await stepThrough(page);
    assert.deepEqual((await page.evaluate(readStep)).stack, [["main()", 37]]);
    assert.deepEqual((await after(page, () => page.keyboard.press("ArrowLeft"))).stack, [["main()", 36]]);
  });

  test("from disk, any program is run on a typed input, shows its overrun, and is stepped both ways", async () => {
    const page = await open("lang=zh");
    await press(page, "我的程序");
    await runProgram(page, data("any/spread.cpp"), "5 2\n..\n..\n..\n..\n..");
    await page.getByText(/数组 maze 只有 5 行.*下标 5/).waitFor();
    assert.equal(await page.locator(".printed pre").textContent(), "5\n");
    await stepThrough(page);
    const fault = await page.evaluate(readStep);
    assert.deepEqual([fault.stack, fault.locals.x], [[["main()", 21]], "5"]);
    assert.deepEqual((await after(page, () => press(page, "上一步"))).stack, [["main()", 20]]);
    assert.deepEqual(await after(page, () => press(page, "下一步")), fault);
  });

  test("from a sub-path, the compiler is found and a program is judged", async (t) => {
    const { server, url } = await serve(root, 0);
    t.after(() => server.close().closeAllConnections());
    const page = await visit(`${url}dist/#problem=ybt-5.5&check=1&lang=en`);
    await page.locator("#output").fill(data("submissions/routes-right.cpp"));
    await press(page, "Run");
    await page.locator(".verdict.accepted").waitFor(LONG);
  });

  test("a question is answered on the board", async () => {
    const page = await visit(`${PAGE}#puzzle=knight&practice=1&seed=7&lang=en`);
    await page.locator('[aria-label="(3,5)"]').click();
    await press(page, "Answer");
    await page.getByText("so the knight jumps to (3,5)").waitFor();
  });

  test("two lines of HTML give a live figure and the library", async () => {
    const page = await article('{script}<qipan-stones n="5" method="tait" step="last"></qipan-stones>');
    assert.equal(await member(page, "step"), "5");
    assert.equal(await colours(page), "*o*o*o*o*o");
    assert.equal(
      await page.evaluate(async () => String((await qipan.load()).knight({ cols: 60 }).count)),
      "369431160448368690",
    );
  });
}
