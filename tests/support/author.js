// What an author does with qipan: follows a manual, runs programs, and opens pages that hold figures.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { Marked } from "marked";
import { root } from "../../tools/run.js";
import { FIGURE, stopClock } from "./browser.js";
import { QIPAN } from "./cli.js";

/** A new folder that holds these files, and is removed when the tests end. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "qipan-"));
  process.setMaxListeners(0).on("exit", () => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** What a program prints. It must succeed. `qipan` is on its PATH, and the settings of `npm test` are not passed on. */
export function execute(program, args, { env, ...options } = {}) {
  const own = Object.entries(process.env).filter(
    ([name]) => !/^npm_(lifecycle|package|config_local_prefix)/.test(name),
  );
  const result = spawnSync(program, args, {
    encoding: "utf8",
    maxBuffer: 1 << 28,
    shell: process.platform === "win32" && program === "npm",
    env: { ...Object.fromEntries(own), PATH: dirname(QIPAN) + delimiter + process.env.PATH, ...env },
    ...options,
  });
  assert.equal(result.status, 0, `${program} ${args.join(" ")}: ${result.error ?? result.stderr + result.stdout}`);
  return result.stdout;
}

export function shell(commands, cwd, env) {
  return execute("sh", ["-ec", commands], { cwd, env });
}

/** What the command line prints for a puzzle's options. */
export function answer(puzzle, options = {}) {
  const flags = Object.entries(options).map(([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`));
  return execute(QIPAN, [puzzle, ...flags]);
}

/** Each language's file, and the program that it needs. */
export const LANGUAGES = {
  "C++": { file: "main.cpp", needs: "g++" },
  Java: { file: "Main.java", needs: "javac" },
  Python: { file: "main.py", needs: "python3" },
};

/** Compiles a program, and returns a function from its input to its output. */
export function compile(language, source) {
  const { file } = LANGUAGES[language];
  const cwd = folderWith({ [file]: source });
  if (language === "C++") execute("g++", ["-std=c++11", "-Wall", "-Werror", file, "-o", "main"], { cwd });
  const [runner, ...args] = {
    "C++": [join(cwd, "main")],
    // This compiles it too. The last two flags only make the start quicker.
    Java: ["java", "-Dfile.encoding=UTF-8", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", file],
    Python: ["python3", file],
  }[language];
  return (input = "") =>
    execute(runner, args, { cwd, input, stdio: [input ? "pipe" : "ignore"] }).replaceAll("\r\n", "\n");
}

/** The code blocks of a Markdown file, each with the heading that it stands under. */
export function codeBlocks(file) {
  const markdown = new Marked();
  const blocks = [];
  let heading;
  markdown.walkTokens(markdown.lexer(readFileSync(join(root, file), "utf8")), ({ type, text, lang }) => {
    if (type === "heading") heading = text;
    if (type === "code") blocks.push({ heading, lang, text });
  });
  return blocks;
}

/** The snippets under a heading of docs/embedding.md. */
export function snippets(heading) {
  const found = codeBlocks("docs/embedding.md").filter((block) => block.heading === heading);
  assert.ok(found.length > 0, `no snippet under "${heading}"`);
  return found.map(({ text }) => text);
}

/** Opens a page. `problems` collects its errors, and its requests that fail or leave this machine. */
export async function visit(browser, url, { stillClock, ...options } = {}) {
  const page = await browser.newPage({ locale: "en-US", ...options });
  const problems = [];
  await page.route(/^https?:\/\/(?!127\.0\.0\.1[:/])/, (route) => route.abort());
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => {
    if (message.type() === "error" && !message.location().url.endsWith("/favicon.ico"))
      problems.push(`${message.text()} ${message.location().url}`);
  });
  if (stillClock) await stopClock(page);
  await page.goto(url);
  return { page, problems };
}

/** Scrolls to each figure, and asserts that it starts by itself, paints and shows no error. Returns their texts. */
export async function assertDrawn(page, count) {
  await page.locator(FIGURE).first().waitFor();
  const figures = await page.locator(FIGURE).all();
  assert.equal(figures.length, count);
  const texts = [];
  for (const figure of figures) {
    await figure.scrollIntoViewIfNeeded();
    const canvas = await figure.locator("canvas").elementHandle();
    await page.waitForFunction((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size > 100;
    }, canvas);
    assert.deepEqual(await figure.getByRole("alert").allTextContents(), []);
    texts.push(await figure.evaluate((element) => element.text));
  }
  return texts;
}

/** How many pixels the document can scroll sideways. */
export function overhang(page) {
  return page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
}
