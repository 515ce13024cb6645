// The whole site as a zip.

import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { serve } from "../../tools/serve.js";
import { assertAccessible } from "../support/accessibility.js";
import { folderWith } from "../support/author.js";
import { needing } from "../support/needs.js";
import { data, member, pagesOf, press } from "../support/pages.js";
import { downloadBy, servedDist } from "../support/share.js";

const test = needing("chromium");
const { open, visit } = pagesOf();
const site = servedDist();

const link = (page) => page.getByRole("link", { name: /offline/ });

test("the site's zip, unpacked and opened with no network, judges a program and has the tutorials", async (t) => {
  const home = await visit(site.url);
  await member(home, "step");
  await assertAccessible(home);
  const { bytes } = await downloadBy(home, () => link(home).click());
  assert.match(await link(home).innerText(), new RegExp(`${Math.round(bytes.length / 1e6)} MB`));
  const folder = join(folderWith(unzipSync(bytes)), "qipan");

  const page = await visit(`${pathToFileURL(join(folder, "index.html"))}#problem=ybt-5.5&check=1`, { offline: true });
  const buffer = Buffer.from(data("submissions/routes-right.cpp"));
  await page.locator("input[type=file]").setInputFiles({ name: "routes.cpp", mimeType: "text/plain", buffer });
  await page.locator(".verdict.accepted").waitFor({ timeout: 240_000 });
  await page.getByRole("link", { name: "Tutorial" }).click();
  await page.waitForURL(/tutorials/);
  assert.match(await member(page, "steps"), /^\d+$/);

  // A school may serve what it has unpacked, and that has no zip beside it.
  const { server, url } = await serve(folder, 0);
  t.after(() => server.close());
  const copy = await visit(url);
  await member(copy, "step");
  assert.equal(await link(copy).count(), 0);
});

test("it is not offered on disk, in a frame or at a projector", async () => {
  const [onDisk, bare, presented] = [await open(""), await visit(`${site.url}#bare=1`), await visit(site.url)];
  await member(bare, "step");
  await press(presented, "Present");
  for (const page of [onDisk, bare, presented]) assert.equal(await link(page).count(), 0);
});
