// A real Chromium, and what tests of the page share.

import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { root, which } from "../../tools/run.js";

export const PAGE = pathToFileURL(`${root}dist/index.html`).href;

export function launch(args = []) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? which("chromium"),
    chromiumSandbox: process.getuid?.() !== 0,
    args: ["--disable-background-networking", ...args],
  });
}
