// The tutorials: their pages in a browser, their programs and their numbers.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import axe from "axe-core";
import { load } from "../../dist/qipan.mjs";
import { root } from "../../tools/run.js";
import { serve } from "../../tools/serve.js";
import { answer, assertDrawn, compile, overhang, visit } from "../support/author.js";
import { FIGURE, launch } from "../support/browser.js";
import { has, needing } from "../support/needs.js";

const inBrowser = needing("chromium");
const q = await load();
let browser;
let site;

before(async () => {
  if (has("chromium")) browser = await launch();
  site = await serve(root, 0);
});

after(async () => {
  await browser?.close();
  site.server.close();
});

async function violations(page) {
  await page.evaluate(axe.source);
  // Preloading would fetch the stylesheet, which a page on disk may not do.
  const { violations } = await page.evaluate(() => axe.run({ preload: false, resultTypes: ["violations"] }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

for (const name of ["stones.zh", "stones.en", "knight.zh", "knight.en"]) {
  describe(name, () => {
    const [puzzle, lang] = name.split(".");
    const [source, built] = [`www/tutorials/${name}.md`, `dist/tutorials/${name}.html`];
    const text = readFileSync(join(root, source), "utf8");
    const figures = text.match(/<qipan-(stones|knight)/g).length;
    const onDisk = pathToFileURL(join(root, built)).href;

    for (const [where, width, colorScheme] of [
      ["disk", 360, "light"],
      ["a sub-path", 1200, "dark"],
    ]) {
      inBrowser(`from ${where}, ${width} px wide and ${colorScheme}, it draws, fits and is accessible`, async () => {
        const url = where === "disk" ? onDisk : site.url + built;
        const { page, problems } = await visit(browser, url, { viewport: { width, height: 800 }, colorScheme });
        await assertDrawn(page, figures);
        for (const sentence of await page.locator(FIGURE).locator(".sentence").allTextContents())
          assert.equal(/\p{Script=Han}/u.test(sentence), lang === "zh", sentence);
        await page.locator("details").evaluateAll((all) => all.map((details) => details.toggleAttribute("open", true)));
        assert.equal(await overhang(page), 0);
        assert.deepEqual(await violations(page), []);
        // Markdown leaves emphasis unread between Chinese punctuation and a character.
        assert.doesNotMatch((await page.locator("main > p, main li").allTextContents()).join(), /\*\*\p{Script=Han}/u);
        assert.deepEqual(problems, []);
        await page.close();
      });
    }

    inBrowser("without scripts, every figure is a still that fits", async () => {
      const { page } = await visit(browser, onDisk, {
        javaScriptEnabled: false,
        viewport: { width: 360, height: 800 },
      });
      const stills = await page.locator("figure img").evaluateAll((all) => all.map((i) => i.naturalWidth && i.alt));
      assert.equal(stills.filter(Boolean).length, figures);
      assert.equal(await overhang(page), 0);
      await page.close();
    });

    inBrowser("every link leads to a file, and those to the app open without complaint", async () => {
      const { page } = await visit(browser, onDisk);
      const links = await page.locator("a").evaluateAll((all) => all.map((link) => link.href));
      assert.ok(links.some((link) => link.endsWith(`${puzzle}.${lang === "zh" ? "en" : "zh"}.html`)));
      for (const link of links) {
        assert.ok(existsSync(fileURLToPath(link)), link);
        if (!link.includes("#")) continue;
        await page.goto("about:blank");
        await page.goto(link);
        if (link.includes("check=1")) await page.locator("#output").waitFor();
        else if (/lab=1|luogu-1443/.test(link)) await page.locator(".cm-editor").waitFor();
        else if (/(practice|sheet)=1/.test(link)) await page.locator(".marks, .paper").waitFor();
        else await assertDrawn(page, 1);
        assert.deepEqual(await page.getByRole("alert").allTextContents(), [], link);
      }
      await page.close();
    });

    needing(
      "chromium",
      "g++",
      "python3",
    )("its programs are the panel's, and print what the command line does", async () => {
      const { page } = await visit(browser, onDisk);
      const programs = await page
        .locator("main > pre code[class]:not(.language-text), details code[class]")
        .evaluateAll((all) => all.map((code) => [code.className, code.textContent]));
      assert.equal(programs.length, puzzle === "stones" ? 2 : 4);
      for (const [kind, source] of programs) {
        const run = compile({ "language-cpp": "C++", "language-python": "Python" }[kind], source);
        if (puzzle === "stones") for (const n of [4, 7, 100]) assert.equal(run(`${n}\n`), answer(puzzle, { n }));
        else if (source.includes("dfs")) assert.equal(run(), answer(puzzle));
        else assert.equal(run("18 18\n"), answer(puzzle, { problem: "luogu-1644", input: "18 18" }));
      }
      await page.locator("figure.wide").scrollIntoViewIfNeeded();
      assert.equal(await page.locator(".source code").textContent(), programs[0][1]);
      await page.close();
    });

    test("its tables are the solver's", () => {
      if (puzzle === "stones") {
        const rows = [...text.matchAll(/`([o*-]+)` +\|$/gm)].map(([, row]) => row);
        const lines = (n) => answer(puzzle, { n }).trim().split("\n");
        assert.deepEqual(rows, [...lines(4), ...lines(5).slice(0, 3)]);
        return;
      }
      const boards = [...text.matchAll(/^\| (\d+) × (\d+) +\| +(\S+) \| +(\S+) \|$/gm)];
      assert.equal(boards.length, 3);
      for (const [, rows, cols, ...numbers] of boards) {
        const { count, steps } = q.knight({ rows, cols, view: "search" });
        assert.deepEqual(numbers, [count.toLocaleString("en"), (steps / 2n + 1n).toLocaleString("en")]);
      }
    });
  });
}
