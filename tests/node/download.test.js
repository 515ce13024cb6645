// Getting the compiler over a school's network, and the notices that go with the files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as plainTest } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../tools/run.js";
import { folderWith } from "../support/author.js";
import { launch } from "../support/browser.js";
import { edited, LONG } from "../support/lab.js";
import { untilSeen } from "../support/layout.js";
import { needing } from "../support/needs.js";
import { PHONE, pagesOf, press } from "../support/pages.js";
import { schoolServer } from "../support/school.js";
import { runProgram } from "../support/stepping.js";

const test = needing("chromium");
// A name other than localhost makes the page an insecure context, as on a school's plain http.
const { visit } = pagesOf(() => launch(["--host-resolver-rules=MAP school.test 127.0.0.1", "--no-proxy-server"]));

const built = (name) => readFileSync(join(root, "dist", name), "utf8");
const printing = (word) => `#include <cstdio>\nint main() { puts("${word}"); }`;
const isPart = (path) => path.startsWith("compiler/") && path !== "compiler/lab.js";

async function visitSchool(t, send, hash = "#lab=1") {
  const school = await schoolServer(send);
  t.after(school.close);
  return [await visit(`http://school.test:${school.port}/${hash}`), school.asked];
}

async function assertRuns(page, word) {
  await runProgram(page, printing(word));
  await page.locator(".side pre", { hasText: word }).waitFor();
}

test("it is fetched once with no cache headers, but for the parts that stall or are corrupt", async (t) => {
  const faults = [
    (response, bytes) => response.write(bytes.subarray(0, 1000)),
    (response, bytes) => response.end(Buffer.from(bytes).fill("A", 200, 300)),
    (response) => response.end("<html>Please log in</html>"),
  ];
  const [page, asked] = await visitSchool(t, (response, bytes, path) =>
    isPart(path) && faults.length > 0 ? faults.shift()(response, bytes) : response.end(bytes),
  );
  assert.equal(await page.evaluate(() => isSecureContext), false);
  await assertRuns(page, "first");
  const parts = asked.splice(0).filter(isPart);
  assert.equal(parts.length - new Set(parts).size, 3);

  await page.reload();
  await assertRuns(page, "second");
  assert.deepEqual(
    asked.filter((path) => path.startsWith("compiler/")),
    [],
  );
});

test("a page from before a redeploy loads the new one, and keeps the program", async (t) => {
  const old = built("index.html")
    .replace(/(qipan-version" content=")\w+/, "$1old")
    .replace(/("compiler\/lab\.js":)-?\d+/, "$10");
  const pages = [old];
  const [page, asked] = await visitSchool(
    t,
    (response, bytes, path) => response.end((path === "index.html" && pages.pop()) || bytes),
    "",
  );
  await page.evaluate(
    (text) => localStorage.setItem("qipan.lab.none", JSON.stringify({ source: { name: "", text } })),
    "int kept;",
  );
  await press(page, "My program");
  await page.locator(".cm-editor").waitFor();
  assert.equal(await edited(page), "int kept;");
  await page.getByRole("alert").getByText("The site has been updated").waitFor();
  assert.equal(asked.filter((path) => path === "index.html").length, 3);
});

test("a phone is shown that the download has failed, and can try again", async (t) => {
  let isDown = true;
  const send = (response, bytes, path) =>
    isDown && isPart(path) ? response.writeHead(503).end() : response.end(bytes);
  const [page] = await visitSchool(t, send);
  await page.setViewportSize(PHONE.viewport);
  await page.locator(".cm-content").fill(printing("again"));
  await press(page, "Run");
  await untilSeen(page, ".interrupted button");
  isDown = false;
  await press(page, "Try again");
  await page.locator(".side pre", { hasText: "again" }).waitFor(LONG);
});

test("opened inside its zip, it says to unpack that first", async () => {
  const inside = "Temp/Temp1_qipan-offline.zip/qipan/index.html";
  const folder = folderWith({ [inside]: built("index.html"), "elsewhere/index.html": built("index.html") });
  const page = await visit(pathToFileURL(join(folder, inside)).href);
  await page.getByRole("alert").getByText("Unpack the whole zip first").waitFor();
  const alone = await visit(`${pathToFileURL(join(folder, "elsewhere/index.html"))}#lab=1`);
  await alone.getByRole("alert").getByText("If you opened this inside the zip").waitFor();
});

plainTest("each script that travels alone has its notices, and NOTICE.txt has them all", () => {
  const everywhere = [/^lit-html: .*Google/m, /^num-bigint: /m, /^wasm-bindgen: /m, /Permission is hereby granted/];
  const inPage = [...everywhere, /^uqr: /m];
  for (const [name, notices] of Object.entries({
    "qipan.js": everywhere,
    "qipan.mjs": everywhere,
    "qipan-practice.js": everywhere,
    "index.html": inPage,
    "NOTICE.txt": [...inPage, /^fflate: /m, /^@codemirror\/view: /m, /^gimli: /m, /wasi-libc/, /Apache License/],
  }))
    for (const notice of notices) assert.ok(notice.test(built(name)), `${name} lacks ${notice}`);
});
