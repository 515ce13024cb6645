// Opens the built page, or an article with figures, and fails a test on any uncaught error in it.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../tools/run.js";
import { FIGURE, launch, PAGE, stopClock } from "./browser.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, deviceScaleFactor: 2 };

export const data = (name) => readFileSync(join(root, "tests/data", name), "utf8");

/** A member of the first figure, as text, once the figure is ready. */
export function member(page, name, selector = FIGURE) {
  return page
    .locator(selector)
    .first()
    .evaluate((figure, key) => figure.ready.then(() => String(figure[key])), name);
}

/** Waits until a member of the first figure has a value. */
export function until(page, name, value) {
  return page.waitForFunction(
    ([all, key, text]) => String(document.querySelector(all)?.[key]) === text,
    [FIGURE, name, String(value)],
  );
}

/** Lets the browser draw some real frames, whatever the page's clock says. */
export async function frames(page, count = 2) {
  for (let frame = 0; frame < count; frame++) {
    await page.evaluate(
      () =>
        new Promise((resolve) => {
          const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
          observer.observe(document.body);
        }),
    );
  }
}

export const hashIs = (page, hash) => page.waitForFunction((wanted) => location.hash === wanted, hash);
export const sentence = (page) => page.locator("#sentence").first().innerText();
export const picture = (page) =>
  page
    .locator("canvas")
    .first()
    .evaluate((canvas) => canvas.toDataURL());
export const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();

/** The field to type an option in. */
export const field = (page, name) => page.locator(`input:not([type=range])[name=${name}]`);
export const slider = (page, name) => page.locator(`input[type=range][name=${name}]`);

/** Opens a panel of the page, unless it is open. */
export async function openPanel(page, name) {
  const tab = page.locator(".tabs").getByRole("button", { name, exact: true });
  if ((await tab.getAttribute("aria-expanded")) === "false") await tab.click();
}

/** Starts to edit the knight's board. */
export async function edit(page) {
  await openPanel(page, "More");
  await press(page, "Edit the board");
}

/** The stones that the canvas shows along its row, as `o` and `*`, each with its place in CSS pixels. */
export function stonesOnCanvas(page) {
  return page
    .locator("canvas")
    .first()
    .evaluate((canvas) => {
      const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const kind = (at) => {
        const [red, , blue] = data.subarray(4 * at, 4 * at + 3);
        return Math.abs(red - blue) > 14 ? " " : red > 150 ? "o" : "*";
      };
      const lines = Array.from({ length: height }, (_, y) =>
        Array.from({ length: width }, (_, x) => kind(y * width + x)).join(""),
      );
      const covered = lines.map((line) => line.replaceAll(" ", "").length);
      const y = covered.indexOf(Math.max(...covered));
      const scale = canvas.clientWidth / width;
      return [...lines[y].matchAll(/\S{6,}/g)].map(({ 0: run, index }) => ({
        colour: run[Math.floor(run.length * 0.6)],
        x: (index + run.length / 2) * scale,
        y: y * scale,
      }));
    });
}

/** Where a point of the default board is on the canvas, from the start's knight and the target's ring. */
export function pointOnCanvas(page, row, col) {
  return page
    .locator("canvas")
    .first()
    .evaluate(
      (canvas, [row, col]) => {
        const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const middle = (wanted) => {
          const [xs, ys] = [[], []];
          for (let at = 0; at < data.length; at += 4) {
            if (wanted.some((level, channel) => Math.abs(data[at + channel] - level) > 12)) continue;
            xs.push((at / 4) % width);
            ys.push(Math.floor(at / 4 / width));
          }
          return [xs, ys].map((all) => ((Math.min(...all) + Math.max(...all)) / 2) * (canvas.clientWidth / width));
        };
        const [start, target] = [middle([0xb3, 0x26, 0x1e]), middle([0x11, 0x66, 0x3a])];
        return { x: start[0] + ((target[0] - start[0]) * col) / 8, y: start[1] + ((target[1] - start[1]) * row) / 4 };
      },
      [row, col],
    );
}

/** Gives `open` and `article` for the browser that `start` launches, and closes what they open after each test. */
export function pagesOf(start = launch) {
  let browser;
  const [opened, errors] = [[], []];
  const folder = mkdtempSync(join(tmpdir(), "qipan-article-"));
  afterEach(async () => {
    await Promise.all(opened.splice(0).map((context) => context.close()));
    assert.deepEqual(errors.splice(0), []);
  });
  after(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
  });

  async function visit(url, { before, stillClock, ...options } = {}) {
    browser ??= await start();
    const context = await browser.newContext({
      viewport: { width: 1280, height: 900 },
      locale: "en-US",
      ...options,
    });
    opened.push(context);
    const page = await context.newPage();
    page.setDefaultTimeout(30_000);
    page.on("pageerror", (error) => errors.push(error.stack));
    if (before) await page.addInitScript(before);
    if (stillClock) await stopClock(page);
    await page.goto(url);
    return page;
  }

  async function open(link, options) {
    const page = await visit(`${PAGE}#${link}`, options);
    if (link.includes("lab=1")) await page.locator(".cm-editor").waitFor();
    else if (link.includes("lesson=")) await page.locator("[data-lesson], [role=alert]").first().waitFor();
    else await member(page, "step");
    return page;
  }

  function article(body, { head = "", ...options } = {}) {
    const script = `<script src="${pathToFileURL(join(root, "dist/qipan.js"))}"></script>`;
    const file = join(folder, "article.html");
    writeFileSync(
      file,
      `<!doctype html><html lang="en"><meta charset="utf-8">${head}<body>${body.replaceAll("{script}", script)}`,
    );
    return visit(pathToFileURL(file).href, options);
  }

  return { visit, open, article };
}
