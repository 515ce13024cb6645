// The first and the second visit to the lab, from a server with no cache headers at 10 Mbit/s.

import { setTimeout as wait } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { launch } from "../tests/support/browser.js";
import { schoolServer } from "../tests/support/school.js";
import { runProgram } from "../tests/support/stepping.js";
import { find } from "../tools/programs.js";
import { figure, table } from "./report.js";

const BYTES_PER_MS = 1250;

let [sent, freeAt] = [0, 0];

/** The answers share one line, and each takes its turn on it. */
async function send(response, bytes) {
  const packed = gzipSync(bytes);
  sent += packed.length;
  freeAt = Math.max(freeAt, performance.now()) + packed.length / BYTES_PER_MS;
  await wait(freeAt - performance.now());
  response.setHeader("content-encoding", "gzip").end(packed);
}

const school = await schoolServer(send);
const browser = await launch([], find("chromium"));
const context = await browser.newContext({ locale: "en-US" });
const rows = [];
for (const visit of ["first", "second"]) {
  const [page, start, before] = [await context.newPage(), performance.now(), sent];
  await page.goto(`http://127.0.0.1:${school.port}/#lab=1`);
  await runProgram(page, `#include <iostream>\nint main() { std::cout << "${visit}"; }`);
  const [time, bytes] = [performance.now() - start, sent - before];
  rows.push([
    visit,
    `${figure(bytes / 1e6)} MB`,
    ...[time, bytes / BYTES_PER_MS].map((ms) => `${figure(ms / 1000)} s`),
  ]);
  await page.close();
}
table(["visit", "downloaded", "until the output", "the download alone"], rows);
await browser.close();
school.close();
