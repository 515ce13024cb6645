// What happens when the engine traps, cannot start, or is asked for too much.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { initSync, methodMoves } from "../../build/qipan.js";
import { root } from "../../tools/run.js";
import { FIGURE, PAGE } from "../support/browser.js";
import { needing } from "../support/needs.js";
import { data, member, pagesOf, press, stonesOnCanvas, until } from "../support/pages.js";
import { previewed, saved } from "../support/share.js";

const inBrowser = needing("chromium");
const { open, visit, article } = pagesOf();

test("a panic logs its message and its place", (t) => {
  const error = t.mock.method(console, "error", () => {});
  initSync({ module: readFileSync(`${root}build/qipan_bg.wasm`) });
  assert.throws(() => methodMoves(0, "en"), WebAssembly.RuntimeError);
  assert.match(error.mock.calls[0].arguments[0], /panicked at src.stones.method\.rs:\d+.*\nassertion failed: n >= /);
});

test("the library goes on after it has run out of memory", () => {
  const program = `
    import { load } from "${pathToFileURL(`${root}dist/qipan.mjs`)}";
    const q = await load();
    const small = q.stones({ n: 4 });
    for (const tooMuch of [() => q.stones({ n: 3000, lang: "en" }).text(), () => q.knight({ rows: 1000, cols: 1000, lang: "zh" }).svg()]) {
      try { tooMuch(); } catch (error) { console.log(error.message.slice(0, 8)); }
      console.log(small.row(1), q.knight().count, small.check(small.text()).verdict, small.svg().slice(0, 4));
    }`;
  const EIGHT_MEGABYTES = "--wasm-max-mem-pages=128";
  const { stdout, stderr } = spawnSync(process.execPath, [EIGHT_MEGABYTES, "--input-type=module", "-e", program], {
    encoding: "utf8",
    env: { ...process.env, FORCE_COLOR: "0" },
  });
  const goingOn = "ooo--***o* 37n accepted <svg";
  assert.deepEqual(stdout.trim().split("\n"), ["qipan fa", goingOn, "本站内部出了错，", goingOn], stderr.slice(-500));
});

/** Makes the next painting throw from inside the engine, which leaves it as a trap does. */
function breakNextPaint(page) {
  return page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { stroke } = prototype;
    prototype.stroke = () => {
      prototype.stroke = stroke;
      throw new Error("a trap");
    };
  });
}

inBrowser("one figure's trap leaves the others going, and it can try again where it was", async () => {
  const page = await article(
    '{script}<qipan-stones n="4" step="2" controls="player"></qipan-stones><qipan-knight step="14"></qipan-knight>',
  );
  await page.locator(FIGURE).evaluateAll((all) => Promise.all(all.map((figure) => figure.ready)));
  const [stones, knight] = [page.locator("qipan-stones"), page.locator("qipan-knight")];
  await stones.getByRole("button", { name: "Forward" }).focus();
  await breakNextPaint(page);
  await page.keyboard.press("Enter");
  assert.match(await stones.getByRole("alert").innerText(), /failed inside/);
  assert.deepEqual(await stones.getByRole("button").allInnerTexts(), ["Try again"]);

  await press(knight, "Forward");
  assert.equal(await member(page, "step", "qipan-knight"), "15");
  await press(stones, "Try again");
  assert.deepEqual([await member(page, "step"), await page.getByRole("alert").count()], ["3", 0]);
  assert.equal((await stonesOnCanvas(stones)).length, 8);
});

inBrowser("the page goes on after a trap in Share, with its replay", async () => {
  const page = await open("check=1");
  await page.locator("#output").fill(data("mistakes/stones-row-repeated.txt"));
  await until(page, "step", 4);
  await press(page, "Share");
  await previewed(page);
  await breakNextPaint(page);
  await press(page, "Animated GIF");
  assert.match(await page.locator("dialog [role=alert]").innerText(), /failed inside/);
  await press(page, "Try again");
  assert.match(String(await saved(page, "Animated GIF", "GIF")), /^GIF89a/);
  assert.match(String(await saved(page, "This step", "SVG")), /Above is the row before the fault/);
  await press(page, "Close");
  await page.getByText("Above is the row before the fault").waitFor();
});

inBrowser("where the engine cannot start again, it says so", async () => {
  const page = await open("");
  await page.evaluate(() => Object.assign(WebAssembly, { Instance: undefined }));
  await breakNextPaint(page);
  await press(page, "Forward");
  assert.match(await page.getByRole("alert").innerText(), /cannot go on/);
  await assert.rejects(
    page.evaluate(async () => (await qipan.load()).knight()),
    /cannot go on/,
  );
});

inBrowser("Share saves a sheet of 500 steps, and refuses one step more", async () => {
  const share = async (cols) => {
    const page = await open(`puzzle=knight&view=count&rows=500&cols=${cols}`);
    await press(page, "Share");
    return page;
  };
  const [longest, longer] = [await share(500), await share(501)];
  assert.match(String(await saved(longest, "All steps", "SVG")).slice(-10), /<\/svg>/);
  assert.match(await longest.locator(".preview").innerText(), /too large for a preview or a PNG/);
  assert.equal(await longest.getByRole("button", { name: "Save PNG" }).getAttribute("aria-disabled"), "true");
  await press(longer, "All steps");
  assert.match(await longer.getByRole("alert").innerText(), /500/);
});

inBrowser("a browser that cannot run it gets the reason, the author's still and no control", async () => {
  for (const [missing, reason] of [
    ["WebAssembly", /switched off/],
    ["DecompressionStream", /too old/],
  ]) {
    const before = `delete globalThis.${missing}`;
    const figure = await article("{script}<qipan-knight panels><p>still</p></qipan-knight>", { before });
    for (const page of [figure, await visit(PAGE, { before })]) {
      assert.match(await page.getByRole("alert").innerText(), reason);
      assert.equal(await page.locator("button, input, select, summary, canvas").count(), 0);
    }
    assert.deepEqual([await member(figure, "steps"), await figure.getByText("still").isVisible()], ["0", true]);
  }
});
