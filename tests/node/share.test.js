import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { root } from "../../tools/run.js";
import { needing } from "../support/needs.js";
import { member, pagesOf, press } from "../support/pages.js";

const test = needing("chromium");
const { open, visit, article } = pagesOf();
const results = `${root}test-results`;
mkdirSync(results, { recursive: true });

async function share(link) {
  const page = await open(link);
  await press(page, "Share");
  return page;
}

/** The file that a button downloads. A copy stays in test-results/, to be looked at. */
async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download", { timeout: 240_000 }), press(page, name)]);
  const bytes = readFileSync(await file.path());
  writeFileSync(`${results}/${file.suggestedFilename()}`, bytes);
  return bytes;
}

const rasterise = (svg, fitTo) => new Resvg(svg, { fitTo, font: { loadSystemFonts: false } }).render();

/** The share of bytes that differ visibly. */
function difference(one, other) {
  assert.equal(one.length, other.length);
  return one.reduce((count, byte, at) => count + (Math.abs(byte - other[at]) > 48), 0) / one.length;
}

test("the link, the snippet and the iframe each show this exact step", async () => {
  const page = await share(`puzzle=knight&blocked=1,2&line=${encodeURIComponent('"><b>&amp;{route}')}&step=9`);
  const [link, snippet, iframe] = await page
    .locator("dialog textarea")
    .evaluateAll((all) => all.map((field) => field.value));
  const route = await member(page, "text");
  assert.equal(await member(await visit(link), "text"), route);
  const embedded = await article(snippet.replace(/<script.*/, "{script}"));
  assert.equal(await member(embedded, "text"), route);
  assert.equal(await embedded.locator("qipan-knight").getAttribute("line"), '"><b>&amp;{route}');
  const framed = (await article(iframe)).frameLocator("iframe");
  assert.equal(await member(framed, "text"), route);
  assert.equal(await framed.locator("header").count(), 0);
});

test("SVG, with no font installed, and PNG are the same picture", async () => {
  for (const link of ["puzzle=knight&step=14", "step=3&theme=dark"]) {
    const page = await share(link);
    const svg = await download(page, "SVG: this step");
    assert.doesNotMatch(String(svg), /<text|<script|<image|font/);
    for (const scale of [1, 4]) {
      await page.getByLabel("PNG scale").selectOption(String(scale));
      const [png, drawn] = [PNG.sync.read(await download(page, "PNG")), rasterise(svg, { mode: "zoom", value: scale })];
      assert.ok(difference(png.data, drawn.pixels) < 0.002);
      assert.ok(difference(png.data, png.data.toReversed()) > 0.05, "the picture is not blank");
    }
  }
});

test("a sheet holds every row, or every route", async () => {
  for (const [link, balls] of [
    ["n=4", 6 * 8],
    ["puzzle=knight", 37],
  ]) {
    const svg = await download(await share(link), "SVG: all steps");
    assert.equal(String(svg).split('"#qipan-ball"').length - 1, balls);
    assert.ok(rasterise(svg).height > 200);
  }
});

test("each default puzzle makes a looping GIF within 300 frames and 2 MB, which ends on its last step", async () => {
  for (const [puzzle, steps] of [
    ["stones", 11],
    ["knight", 37],
  ]) {
    const page = await share(`puzzle=${puzzle}&step=last`);
    const bytes = await download(page, "Animated GIF");
    const gif = new GifReader(bytes);
    assert.ok(
      bytes.length <= 2_000_000 && gif.numFrames() <= 300 && gif.numFrames() > 5 * steps,
      `${bytes.length} bytes`,
    );
    assert.equal(gif.loopCount(), 0);
    const pixels = new Uint8Array(4 * gif.width * gif.height);
    gif.decodeAndBlitFrameRGBA(0, pixels);
    const first = pixels.slice();
    for (let frame = 1; frame < gif.numFrames(); frame++) gif.decodeAndBlitFrameRGBA(frame, pixels);
    await page.getByLabel("From step").fill(String(steps));
    const last = new Uint8Array(pixels.length);
    new GifReader(
      await download(page, "Animated GIF").finally(() => writeFileSync(`${results}/${puzzle}.gif`, bytes)),
    ).decodeAndBlitFrameRGBA(0, last);
    assert.ok(difference(pixels, last) < 0.001 && difference(pixels, first) > 0.01);
  }
});

test("a run too long for a GIF asks for a range, and a GIF can be cancelled", async () => {
  const page = await share("puzzle=knight&view=search");
  await press(page, "Animated GIF");
  assert.match(await page.getByRole("alert").innerText(), /Choose a range/);
  await page.getByLabel("To step").fill("200");
  await press(page, "Animated GIF");
  await page.getByRole("progressbar").waitFor();
  await press(page, "Cancel");
  await page.getByLabel("To step").fill("2");
  assert.equal(new GifReader(await download(page, "Animated GIF")).numFrames(), 17);
});
