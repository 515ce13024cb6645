// Takes files and codes out of the page.

import { readFileSync } from "node:fs";
import { after, before } from "node:test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { root } from "../../tools/run.js";
import { serve } from "../../tools/serve.js";
import { press } from "./pages.js";

/** Serves dist/ while a file's tests run. The result gets its `url` before the first of them. */
export function servedDist() {
  const site = {};
  before(async () => Object.assign(site, await serve(`${root}dist`, 0)));
  after(() => site.server.close());
  return site;
}

export const previewed = (page) => page.locator(".preview[aria-busy=false]").waitFor({ timeout: 240_000 });

export async function downloadBy(page, act) {
  const [file] = await Promise.all([page.waitForEvent("download", { timeout: 240_000 }), act()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** The bytes of one of Share's pictures. */
export async function saved(page, subject, format) {
  await press(page, subject);
  return (await downloadBy(page, () => press(page, `Save ${format}`))).bytes;
}

/** What a scanner reads in the QR code, as that is on the screen. */
export async function scanned(page) {
  const { data, width, height } = PNG.sync.read(await page.locator("dialog[open] .qr").screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height, { inversionAttempts: "dontInvert" })?.data;
}
