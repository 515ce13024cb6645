// The link, its QR code, and the snippets.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { root } from "../../tools/run.js";
import { assertAccessible } from "../support/accessibility.js";
import { FIGURE } from "../support/browser.js";
import { needing } from "../support/needs.js";
import { member, openPanel, PHONE, pagesOf, press, until } from "../support/pages.js";
import { previewed, scanned, servedDist } from "../support/share.js";

const test = needing("chromium");
const { open, visit, article } = pagesOf();
const site = servedDist();

async function served(link, options) {
  const page = await visit(`${site.url}#${link}`, options);
  await member(page, "step");
  return page;
}

const text = (page, label) => page.getByLabel(label, { exact: true }).inputValue();

async function snippets(page) {
  await press(page, "Share");
  assert.equal(await page.locator("dialog textarea").count(), 1, "the HTML is folded away");
  await page.getByText("HTML for a web page").click();
  return [await text(page, "With the script"), await text(page, "As an iframe")];
}

test("the link, the snippet and the iframe each show this exact step", async () => {
  const page = await open(`puzzle=knight&blocked=1,2&line=${encodeURIComponent('"><b>&amp;{route}')}&step=9`);
  const [snippet, iframe] = await snippets(page);
  const route = await member(page, "text");
  assert.equal(await member(await visit(await text(page, "Link")), "text"), route);
  const embedded = await article(snippet.replace(/<script.*/, "{script}"));
  assert.equal(await member(embedded, "text"), route);
  assert.equal(await embedded.locator("qipan-knight").getAttribute("line"), '"><b>&amp;{route}');
  const framed = (await article(iframe)).frameLocator("iframe");
  assert.equal(await member(framed, "text"), route);
  assert.equal(await framed.locator("header").count(), 0);
});

test("snippets keep the theme and the panel on the screen, and the iframe fits its figure", async () => {
  for (const [link, panel, shown] of [
    ["theme=dark", undefined, ".figure.dark"],
    ["step=3", "Program", ".figure:not(.dark) .program"],
    ["n=30", "More", ".plot"],
    ["puzzle=knight&step=14", undefined, ".list"],
    ["puzzle=knight&view=search&step=130", "Tree", ".levels"],
    ["puzzle=knight&view=search&step=130&panels=0&controls=player", undefined, ".player"],
    ["puzzle=knight&view=count&step=5&panels=0&controls=none", undefined, ".figure:not(:has(.player))"],
  ]) {
    const page = await open(link);
    if (panel) await openPanel(page, panel);
    const [snippet, iframe] = await snippets(page);
    const host = await article(`${snippet.replace(/<script.*/, "{script}")}${iframe}`, { colorScheme: "dark" });
    const frame = await (await host.locator("iframe").elementHandle()).contentFrame();
    await host.locator("iframe").scrollIntoViewIfNeeded();
    for (const place of [host, frame]) await member(place, "step").then(() => place.locator(shown).waitFor());
    const spare = [];
    for (const width of [360, 720, 1000]) {
      await host.setViewportSize({ width, height: 1400 });
      await frame.waitForFunction(
        ([all, wide]) => wide === Boolean(document.querySelector(all).shadowRoot.querySelector(".wide")),
        [FIGURE, width > 900],
      );
      spare.push(await frame.locator(FIGURE).evaluate((figure) => innerHeight - figure.offsetHeight));
    }
    assert.ok(Math.min(...spare) >= 0 && Math.min(...spare) < 130, `${link}: ${spare} px to spare`);
  }
});

test("Copy works inside the iframe, on another site", async () => {
  const page = await served("panels=output&n=4");
  const [, iframe] = await snippets(page);
  const host = await article(iframe, { permissions: ["clipboard-read", "clipboard-write"] });
  const frame = host.frameLocator("iframe");
  await frame.getByRole("button", { name: "Copy", exact: true }).click();
  await frame.getByRole("button", { name: "Copied" }).waitFor();
  assert.match(await host.evaluate(() => navigator.clipboard.readText()), /^oooo\*{4}--\n/);
});

test("Share's QR code holds the link, in the dark and on a phone too, up to 800 characters", async () => {
  const longest = `line=${"x".repeat(800 - `${site.url}#puzzle=stones&line=`.length)}`;
  for (const [link, options] of [
    ["puzzle=knight&view=search&step=130&theme=dark", {}],
    ["problem=luogu-1259&check=1", PHONE],
    [longest, PHONE],
  ]) {
    const page = await served(link, options);
    await press(page, "Share");
    assert.equal(await scanned(page), await text(page, "Link"));
  }
  const page = await served(`${longest}x`);
  await press(page, "Share");
  assert.match(await page.locator("dialog[open]").innerText(), /has 801 characters/);
  assert.equal(await page.locator(".qr").count(), 0);
});

test("Present shows the code at a click or at Q, and goes on afterwards", async () => {
  const page = await served("puzzle=knight&step=3");
  await press(page, "Present");
  await press(page, "QR code");
  assert.equal(await scanned(page), `${site.url}#puzzle=knight&step=3`);
  await assertAccessible(page);
  await press(page, "Close");
  await page.keyboard.press("ArrowRight");
  await until(page, "step", 4);
  await page.keyboard.press("q");
  assert.equal(await scanned(page), `${site.url}#puzzle=knight&step=4`);
  await page.keyboard.press("q");
  await page.keyboard.press("PageDown");
  await until(page, "step", 5);
  await press(page, "Practice");
  await page.keyboard.press("q");
  assert.equal(await scanned(page), `${site.url}#puzzle=knight&practice=1&seed=1&edition=2`);
  assert.equal(await page.locator(".presenting").count(), 1);
});

test("a link that nobody else can open says so, and no other does", async () => {
  const onDisk = await open("");
  await press(onDisk, "Share");
  assert.match(await onDisk.locator(".warning").innerText(), /file on your computer, so nobody else/);
  assert.equal(await onDisk.locator(".qr").count(), 0);

  const page = await served("theme=dark");
  await snippets(page);
  await previewed(page);
  assert.match(await page.locator(".warning").innerText(), /only on your computer/);
  await assertAccessible(page);

  await page.route("**", (route) =>
    route.fulfill({ body: readFileSync(`${root}dist/index.html`), contentType: "text/html" }),
  );
  await page.goto("https://school.test/qipan/#n=5");
  await press(page, "Share");
  assert.equal(await scanned(page), "https://school.test/qipan/#puzzle=stones&n=5");
  assert.equal(await page.locator(".warning").count(), 0);
});
