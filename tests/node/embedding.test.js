// Follows docs/embedding.md, snippet by snippet.

import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { marked } from "marked";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { root } from "../../tools/run.js";
import { serve } from "../../tools/serve.js";
import {
  answer,
  assertDrawn,
  codeBlocks,
  execute,
  folderWith,
  overhang,
  shell,
  snippets,
  visit,
} from "../support/author.js";
import { FIGURE, launch } from "../support/browser.js";
import { has, needing } from "../support/needs.js";
import { frames } from "../support/pages.js";
import { downloadBy } from "../support/share.js";

const read = (file) => readFileSync(join(root, file), "utf8");
const SCRIPT = read("dist/qipan.js");
const ROUTE_14 = answer("knight", { nth: 14 }).trim();

/** Everything is served from a sub-path of this folder; the app is at qipan/. */
const published = folderWith();
let browser;
let site;

before(async () => {
  cpSync(join(root, "dist"), join(published, "qipan"), { recursive: true });
  site = await serve(published, 0);
  if (has("chromium")) browser = await launch();
});

after(async () => {
  await browser?.close();
  site.server.close();
});

const localised = (snippet) => snippet.replaceAll("https://example.org/", site.url);

/** Serves a copy of a folder, and returns its address. */
function publish(folder, path) {
  cpSync(folder, join(published, path), { recursive: true });
  return `${site.url}${path}/`;
}

/** Opens some HTML from disk, with the script beside it. */
function openFromDisk(html, folder = folderWith(), options = {}) {
  writeFileSync(join(folder, "qipan.js"), SCRIPT);
  writeFileSync(join(folder, "index.html"), `<!doctype html>${html}`);
  return visit(browser, pathToFileURL(join(folder, "index.html")).href, options);
}

/** A picture from the app's Share dialog. */
async function download(link, subject, format) {
  const { page } = await visit(browser, `${site.url}qipan/#${link}`);
  await assertDrawn(page, 1);
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("button", { name: subject }).click();
  return downloadBy(page, () => page.getByRole("button", { name: `Save ${format}` }).click());
}

/** Presses the right arrow in the page's figure, which must step while the page stays where it is. */
async function assertSteps(page) {
  const url = page.url();
  await page.locator(FIGURE).locator("canvas").focus();
  await page.keyboard.press("ArrowRight");
  await page.waitForFunction((figures) => document.querySelector(figures).step === 1n, FIGURE);
  assert.equal(page.url(), url);
}

/** Run by package.test.js and install.test.js, which take them from the manual too. */
const followed = new Map([
  ["From a tarball", 1],
  ["From git", 1],
  ["The command", 2],
]);

/** A test of a section, which runs some `programs` and takes one parameter for each of its snippets. */
function section(heading, programs, follow) {
  followed.set(heading, follow.length);
  needing(...programs)(heading, async (t) => {
    t.after(() => Promise.all(browser?.contexts().map((context) => context.close()) ?? []));
    await follow(...snippets(heading));
  });
}

section("Embedding", ["chromium"], async (html) => {
  const { page, problems } = await openFromDisk(html);
  assert.deepEqual(await assertDrawn(page, 1), ["ooooooo*******--"]);
  await page.evaluate(() =>
    addEventListener("optionchange", ({ target }) => {
      document.title = target.getAttribute("n");
    }),
  );
  await page.locator('input[type="range"][name="n"]').fill("9");
  assert.equal(await page.title(), "9");
  assert.equal(await page.evaluate(async () => (await qipan.load()).knight().count), 37n);
  assert.deepEqual(problems, []);
});

section("Members and events", ["chromium"], async (html) => {
  const { page, problems } = await openFromDisk(html);
  await assertDrawn(page, 1);
  assert.equal(await page.locator("body > output").textContent(), ROUTE_14);
  assert.deepEqual(problems, []);
});

section("Colours and sizes", ["chromium"], async (html) => {
  const { page } = await openFromDisk(html);
  await assertDrawn(page, 1);
  const corner = await page.locator("canvas").evaluate((c) => [...c.getContext("2d").getImageData(3, 3, 1, 1).data]);
  assert.deepEqual(corner, [0xdd, 0xe8, 0xd5, 0xff]);
});

section("A still as the fallback", ["chromium", "sh"], async (command, html) => {
  const folder = folderWith();
  shell(command, folder);
  const still = (await openFromDisk(html, folder, { javaScriptEnabled: false })).page.locator("img");
  assert.ok((await still.isVisible()) && (await still.evaluate((image) => image.naturalWidth)) > 0);
  const { page } = await openFromDisk(html, folder);
  assert.deepEqual(await assertDrawn(page, 1), [ROUTE_14]);
  assert.equal(await page.locator("img").isVisible(), false);
});

section("A round of questions", ["chromium"], async (html) => {
  const { page, problems } = await openFromDisk(
    html,
    folderWith({ "qipan-practice.js": read("dist/qipan-practice.js") }),
  );
  await page.getByText("The knight has just jumped to (1,4)").waitFor();
  assert.deepEqual(problems, []);
});

section("Content security policy", ["chromium"], async (header) => {
  const [name, policy] = header.split(": ");
  const html = '<!doctype html><script src="qipan.js"></script><qipan-knight step="14" panels></qipan-knight>';
  const url = publish(folderWith({ "index.html": html, "qipan.js": SCRIPT }), "strict");
  const { page, problems } = await visit(browser, "about:blank");
  const open = async (value) => {
    await page.route(url, (route) =>
      route.fulfill({ body: html, contentType: "text/html", headers: { [name]: value } }),
    );
    await page.goto(url);
  };
  await open(policy);
  await page.locator(FIGURE).evaluate((figure) => figure.ready);
  assert.equal(await page.locator(FIGURE).evaluate((figure) => figure.text), ROUTE_14);
  assert.equal(await page.locator(FIGURE).evaluate((figure) => getComputedStyle(figure).display), "block");
  assert.deepEqual(problems, []);
  await open(policy.replace(" 'wasm-unsafe-eval'", ""));
  assert.match(await page.getByRole("alert").textContent(), /wasm-unsafe-eval/);
});

section("The library", [], (program) => {
  const cwd = folderWith({ "main.mjs": program, "node_modules/.keep": "" });
  symlinkSync(root, join(cwd, "node_modules/qipan"), "junction");
  const promised = [...program.matchAll(/\/\/ (.*)/g)].map(([, line]) => `${line}\n`).join("");
  assert.equal(execute(process.execPath, ["main.mjs"], { cwd, env: { FORCE_COLOR: "0" } }), promised);
});

section("Plain HTML", ["chromium"], async (html) => {
  const gif = await download("puzzle=stones&n=4", "Animated GIF", "GIF");
  const url = publish(folderWith({ "index.html": html, "qipan.js": SCRIPT, [gif.name]: gif.bytes }), "blog/recursion");
  const { page, problems } = await visit(browser, url, { viewport: { width: 360, height: 640 }, stillClock: true });
  assert.equal(await page.locator("img").evaluate((image) => image.naturalWidth), new GifReader(gif.bytes).width);
  const [game, , count] = await assertDrawn(page, 3);
  assert.deepEqual([game, count], ["oooo****--", "37"]);
  const search = page.locator("[autoplay]");
  await search.scrollIntoViewIfNeeded();
  await frames(page);
  await page.clock.runFor(1000);
  assert.ok(await search.evaluate((figure) => figure.step > 2n));
  assert.equal(await overhang(page), 0);
  assert.equal(page.url(), url);
  assert.deepEqual(problems, []);
});

section("An iframe", ["chromium"], async (html) => {
  const url = publish(folderWith({ "index.html": `<!doctype html>${localised(html)}` }), "framed");
  for (const width of [360, 720]) {
    const { page, problems } = await visit(browser, url, { viewport: { width, height: 900 } });
    const frame = page.frames()[1];
    assert.deepEqual(await assertDrawn(frame, 1), [ROUTE_14]);
    assert.equal(await frame.getByRole("button", { name: "Share" }).count(), 0);
    assert.equal(await frame.evaluate(() => document.documentElement.scrollHeight - innerHeight), 0, `${width} px`);
    assert.deepEqual(problems, []);
  }
});

section("A GitHub README", ["chromium", "sh"], async (command, markdown) => {
  const folder = folderWith({ "index.html": marked.parse(localised(markdown)) });
  shell(command, folder);
  assert.doesNotMatch(readFileSync(join(folder, "ladder.svg"), "utf8"), /<script|<foreignObject|href="[^#]/);
  const { page } = await visit(browser, publish(folder, "readme"));
  assert.ok((await page.locator("img").evaluate((image) => image.naturalWidth)) > 0);
  await page.getByRole("link").click();
  assert.deepEqual(await assertDrawn(page, 1), ["oooo****--"]);
});

needing("chromium")("WeChat", async () => {
  for (const puzzle of ["stones", "knight"]) {
    const { bytes } = await download(`puzzle=${puzzle}`, "Animated GIF", "GIF");
    const frames = new GifReader(bytes).numFrames();
    assert.ok(frames > 10 && frames <= 300 && bytes.length <= 10_000_000, `${frames} frames, ${bytes.length} B`);
  }
  assert.ok(PNG.sync.read((await download("puzzle=knight&step=14", "This step", "PNG")).bytes).width > 600);
});

section("mdBook", ["chromium", "sh", "mdbook"], async (settings, chapter, command) => {
  const folder = folderWith({
    "book.toml": settings,
    "qipan.js": SCRIPT,
    "src/SUMMARY.md": "- [Stones](stones.md)\n- [Next](next.md)\n",
    "src/stones.md": chapter,
    "src/next.md": "# Next\n",
  });
  shell(command, folder);
  const { page, problems } = await visit(browser, `${publish(join(folder, "book"), "books/mdbook")}stones.html`);
  assert.deepEqual(await assertDrawn(page, 1), ["ooooo*****--"]);
  await assertSteps(page);
  assert.deepEqual(problems, []);
  await page.locator("canvas").blur();
  await page.keyboard.press("ArrowRight");
  await page.waitForURL(/next\.html$/);
});

section("MkDocs", ["chromium", "sh", "mkdocs"], async (settings, chapter, command) => {
  const folder = folderWith({
    "mkdocs.yml": settings,
    "docs/qipan.js": SCRIPT,
    "docs/index.md": "# Home\n",
    "docs/knight.md": chapter,
  });
  shell(command, folder);
  const { page, problems } = await visit(browser, `${publish(join(folder, "site"), "books/mkdocs")}knight/`);
  assert.deepEqual(await assertDrawn(page, 1), ["0,0"]);
  await assertSteps(page);
  // The theme asks another site for its syntax highlighter, which `visit` refuses.
  assert.deepEqual(
    problems.filter((problem) => !/highlight|hljs/.test(problem)),
    [],
  );
});

test("every snippet of the manual is followed", () => {
  const counts = new Map();
  for (const { heading } of codeBlocks("docs/embedding.md")) counts.set(heading, (counts.get(heading) ?? 0) + 1);
  assert.deepEqual(counts, followed);
});

test("the manual lists exactly the custom properties that the figure reads", () => {
  const properties = (text) => text.match(/--qipan-[a-z-]+/g) ?? [];
  const styles = readdirSync(join(root, "www/element/styles")).map((file) => read(`www/element/styles/${file}`));
  const inks = [...read("src/scene/palette.rs").matchAll(/\("(\w+)", "#/g)].map(([, name]) => `--qipan-${name}`);
  assert.deepEqual(new Set(properties(read("docs/embedding.md"))), new Set([...styles.flatMap(properties), ...inks]));
});
