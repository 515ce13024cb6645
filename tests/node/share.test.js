// Share's pictures.

import assert from "node:assert/strict";
import { Resvg } from "@resvg/resvg-js";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { assertAccessible } from "../support/accessibility.js";
import { answer } from "../support/author.js";
import { needing } from "../support/needs.js";
import { PHONE, pagesOf, press, sentence } from "../support/pages.js";
import { downloadBy, previewed, saved } from "../support/share.js";

const test = needing("chromium");
const { open } = pagesOf();

async function share(link, options) {
  const page = await open(link, options);
  await press(page, "Share");
  return page;
}

const rasterise = (svg, value) =>
  new Resvg(svg, { fitTo: { mode: "zoom", value }, font: { loadSystemFonts: false } }).render();
const count = (svg, pattern) => String(svg).split(pattern).length - 1;
const note = (page) => page.locator(".studio .note").innerText();

/** The share of bytes that differ visibly. */
function difference(one, other) {
  assert.equal(one.length, other.length);
  return one.reduce((sum, byte, at) => sum + (Math.abs(byte - other[at]) > 48), 0) / one.length;
}

/** The bytes behind the preview. */
async function preview(page) {
  await previewed(page);
  const read = async ({ src }) => [...new Uint8Array(await (await fetch(src)).arrayBuffer())];
  return Buffer.from(await page.locator(".preview img").evaluate(read));
}

/** A GIF's pixels after its first `frames` frames. */
function played(gif, frames = gif.numFrames()) {
  const pixels = new Uint8Array(4 * gif.width * gif.height);
  for (let frame = 0; frame < frames; frame++) gif.decodeAndBlitFrameRGBA(frame, pixels);
  return pixels;
}

test("the preview is the PNG that is saved, and the SVG, with no font installed, is the same picture", async () => {
  for (const [link, subject, scale] of [
    ["puzzle=knight&step=14", "This step", 1],
    ["step=3&theme=dark", "This step", 4],
    ["n=4", "All rows", 2],
    ["puzzle=knight&cols=5", "All routes", 1],
    ["puzzle=knight&view=search&cols=6", "Whole tree", 2],
  ]) {
    const page = await share(link);
    await page.getByLabel("PNG scale").selectOption(String(scale));
    const [svg, png] = [await saved(page, subject, "SVG"), await saved(page, subject, "PNG")];
    assert.ok(png.equals(await preview(page)), subject);
    assert.doesNotMatch(String(svg), /<text|<script|<image|font/);
    const { data } = PNG.sync.read(png);
    assert.ok(difference(data, rasterise(svg, scale).pixels) < 0.005, subject);
    assert.ok(difference(data, data.toReversed()) > 0.02, "the picture is not blank");
  }
});

test("a sheet holds every row or every route, and the tree every call", async () => {
  assert.equal(count(await saved(await share("n=4"), "All rows", "SVG"), '"#qipan-ball"'), 6 * 8);
  assert.equal(count(await saved(await share("puzzle=knight"), "All routes", "SVG"), '"#qipan-ball"'), 37);

  const board = { order: "3142", blocked: "2,3" };
  const page = await share(`puzzle=knight&view=search&${new URLSearchParams(board)}`);
  const tree = String(await saved(page, "Whole tree", "SVG"));
  const labels = tree.match(/<g stroke.*/g).map((label) => {
    const glyphs = [...label.matchAll(/#qipan-(\d+)/g)];
    return glyphs.map(([, index]) => "0123456789,"[index]).join("");
  });
  const calls = labels.filter((label) => label.includes(","));
  assert.equal(calls.length, Number(await page.locator("qipan-knight").evaluate(({ steps }) => String(steps))) / 2 + 1);
  const routes = answer("knight", board).trim().split("\n");
  assert.deepEqual(
    labels.filter((label) => !label.includes(",")).map(Number),
    routes.map((_, index) => index + 1),
  );
  const firstCalls = [1, 2, 3].map((step) =>
    answer("knight", { ...board, view: "search", step })
      .trim()
      .slice(-3),
  );
  assert.deepEqual(calls.slice(0, 4), ["0,0", ...firstCalls]);

  const large = await share("puzzle=knight&view=search&cols=20");
  await press(large, "Whole tree");
  assert.match(await large.getByRole("alert").innerText(), /up to 2000 calls, and there are/);
});

test("a hint is in the picture, and its sentence in the caption", async () => {
  for (const link of ["view=play&n=4", "puzzle=knight&view=play"]) {
    const page = await share(link);
    const plain = await preview(page);
    await press(page, "Close");
    await page.locator("canvas").press("h");
    await press(page, "Share");
    assert.ok(!plain.equals(await preview(page)), link);
    await page.getByLabel("Caption").check();
    const lines = [...String(await saved(page, "This step", "SVG")).matchAll(/<text.*?>(.*?)</g)];
    assert.equal(lines.map(([, line]) => line).join(" "), await sentence(page));
  }
});

test("on white and the caption apply to the PNG and to the GIF, whatever the theme", async () => {
  const page = await share("n=4&theme=dark&lang=en");
  const looks = async () => {
    const png = PNG.sync.read(await saved(page, "This step", "PNG"));
    await press(page, "Animated GIF");
    await page.getByLabel("To step").fill("0");
    const gif = new GifReader(await saved(page, "Animated GIF", "GIF"));
    return [png, { ...gif, data: played(gif) }].map(({ data, width, height }) => ({
      height,
      corner: Math.min(...data.subarray(0, 3)),
      inked: data.subarray(-4 * width * 30).filter((level) => level < 128).length,
    }));
  };
  const plain = await looks();
  await page.getByLabel("On white").check();
  await page.getByLabel("Caption").check();
  for (const [index, { height, corner, inked }] of (await looks()).entries()) {
    assert.ok(plain[index].corner < 100 && corner > 250);
    assert.ok(height > plain[index].height + 20 && inked > 100, "there is text under it");
  }
});

test("Copy image puts the PNG on the clipboard, or says what else to do", async () => {
  const page = await share("n=4", { permissions: ["clipboard-read", "clipboard-write"] });
  await press(page, "Copy image");
  await page.getByRole("button", { name: "Copied" }).waitFor();
  const pasted = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return [...new Uint8Array(await (await item.getType("image/png")).arrayBuffer())];
  });
  assert.equal(difference(PNG.sync.read(Buffer.from(pasted)).data, PNG.sync.read(await preview(page)).data), 0);

  const old = await share("n=4", { before: "delete window.ClipboardItem" });
  await press(old, "Copy image");
  assert.match(await old.getByRole("alert").innerText(), /long-press the picture/);
});

test("a picture that is given up after the clipboard has refused it causes no exception", async () => {
  const refusing = `navigator.clipboard.write = () => Promise.reject(new Error("refused"));
    window.ClipboardItem = class {};`;
  const page = await share("n=4", { before: refusing });
  await page.evaluate(() => {
    HTMLImageElement.prototype.decode = () => new Promise((resolve) => (window.goOn = resolve));
  });
  await page.getByLabel("On white").check();
  await page.waitForFunction(() => window.goOn);
  await press(page, "Copy image");
  await press(page, "Close");
  await page.evaluate(() => window.goOn());
  await press(page, "Share");
  await page.locator("dialog[open] .preview").waitFor();
  // Each test ends by checking that its pages have had no exception.
});

test("a GIF loops over the whole of a short run, ends on its last step, and survives double clicks", async () => {
  const page = await share("n=5&step=2");
  const names = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  await page.getByRole("button", { name: "Animated GIF" }).dblclick();
  const { bytes } = await downloadBy(page, () => page.getByRole("button", { name: "Save GIF" }).dblclick());
  assert.ok(bytes.equals(await preview(page)));
  await assertAccessible(page);
  assert.deepEqual(names, ["qipan-stones.gif"]);
  const gif = new GifReader(bytes);
  assert.ok(gif.loopCount() === 0 && gif.numFrames() > 5 * 7);
  await page.getByLabel("From step").fill("7");
  const last = played(new GifReader(await saved(page, "Animated GIF", "GIF")));
  assert.ok(difference(played(gif), last) < 0.001 && difference(played(gif), played(gif, 1)) > 0.01);
});

test("of a long run, the default GIF is the part from this step, within 300 frames and 10 MB", async () => {
  for (const [link, first, last] of [
    ["puzzle=knight&view=search&step=130", 130, 160],
    ["n=500&step=last", 967, 997],
  ]) {
    const page = await share(link);
    const bytes = await saved(page, "Animated GIF", "GIF");
    const frames = new GifReader(bytes).numFrames();
    assert.ok(bytes.length <= 10_000_000 && frames <= 300 && frames > 60, `${frames} frames, ${bytes.length} B`);
    assert.equal(await page.locator(".preview img").getAttribute("alt"), `Steps ${first} to ${last}, animated`);
    assert.match(await note(page), /part of a run/);
  }
});

test("a range that would pass 10 MB ends early and says so; a bad one says what is wrong", async () => {
  const page = await share("n=500");
  await press(page, "Animated GIF");
  for (const [from, to, reason] of [
    ["0", "300", /at most 300 frames, and this range has 301 steps/],
    ["5", "4", /must not come after/],
    ["0", "x", /^To step: expected a whole number from 0 to 997, found "x"/],
    ["998", "5", /^From step: .* found "998"/],
  ]) {
    await page.getByLabel("From step").fill(from);
    await page.getByLabel("To step").fill(to);
    await previewed(page);
    assert.match(await page.getByRole("alert").innerText(), reason);
  }
  await page.getByLabel("From step").fill("0");
  await page.getByLabel("To step").fill("299");
  const bytes = await saved(page, "Animated GIF", "GIF");
  assert.ok(bytes.length <= 10_000_000 && bytes.length > 8_000_000, `${bytes.length} B`);
  assert.match(await note(page), new RegExp(`ends at step ${new GifReader(bytes).numFrames() - 1}\\.`));
});

test("in WeChat the picture is in its own address, to be long-pressed, and nothing offers a download", async () => {
  const page = await share("n=4", { ...PHONE, userAgent: "Mozilla/5.0 (Linux; Android 14) MicroMessenger/8.0.50" });
  for (const [subject, type] of [
    ["All rows", "png"],
    ["Animated GIF", "gif"],
  ]) {
    await page.getByRole("button", { name: subject }).tap();
    await previewed(page);
    assert.ok((await page.locator(".preview img").getAttribute("src")).startsWith(`data:image/${type};base64,`));
    assert.ok(await page.getByText("Long-press the picture").isVisible());
    assert.equal(await page.getByRole("button", { name: /^Save/ }).count(), 0);
  }
});

test("a bad option is named in the preview's place, and Back closes the dialog", async () => {
  const page = await share("n=3");
  assert.match(await page.locator("dialog").getByRole("alert").innerText(), /^n: expected/);
  await press(page, "Close");
  await press(page, "Knight");
  await press(page, "Share");
  await page.goBack();
  await page.locator("dialog[open]").waitFor({ state: "detached" });
});
