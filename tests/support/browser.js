// Real browsers, and what tests and benchmarks of the page share.

import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";
import { find } from "../../tools/programs.js";
import { root, which } from "../../tools/run.js";

export const PAGE = pathToFileURL(`${root}dist/index.html`).href;

export const FIGURE = "qipan-stones, qipan-knight";

/** Chromium without its windows opens a page in half the time, so the tests take it where it is installed. */
const FOR_TESTS = process.env.CHROMIUM || which("chromium-headless-shell") || find("chromium");

export function launch(args = [], executablePath = FOR_TESTS, ignoreDefaultArgs = []) {
  return chromium.launch({
    executablePath,
    ignoreDefaultArgs,
    chromiumSandbox: process.getuid?.() !== 0,
    args: ["--disable-background-networking", ...args],
  });
}

/** With the back/forward cache, which Playwright turns off, and which only the whole browser has. */
export const launchWithPageCache = () => launch([], find("chromium"), ["--disable-back-forward-cache"]);

export function launchFirefox() {
  // This channel drives an unpatched Firefox, over WebDriver BiDi. Playwright 1.66 sends a command that
  // Firefox 153 ESR lacks, so package.json stays at an earlier one.
  return firefox.launch({ channel: "moz-firefox", executablePath: find("firefox") });
}

/** Runs in a page before its scripts, and keeps the memory of each wasm instance in the global `memories`. */
export function watchWasm() {
  const { instantiate } = WebAssembly;
  globalThis.memories = [];
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    globalThis.memories.push(instance.exports.memory);
    return instance;
  };
}

/** From now on, and in every document that it opens, a page's time moves only by `page.clock.runFor`. */
export async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}
