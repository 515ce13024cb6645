// Runs the commands and snippets of the READMEs and the manual. embedding.test.js runs those of its own page.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { root } from "../../tools/run.js";
import { codeBlocks, execute, folderWith, shell } from "../support/author.js";
import { needing } from "../support/needs.js";
import { data, member, pagesOf } from "../support/pages.js";

const { article, visit } = pagesOf();
const manual = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
const PAGES = ["README.md", "README.zh.md", ...manual.map((name) => `docs/${name}`)];
const blocks = PAGES.filter((page) => page !== "docs/embedding.md").flatMap(codeBlocks);
const of = (lang) => blocks.filter((block) => block.lang === lang).map((block) => block.text);

needing("sh")("each terminal session prints what it shows", () => {
  const folder = folderWith({ "out.txt": data("mistakes/stones-row-repeated.txt") });
  assert.ok(of("console").length >= 5);
  for (const exchange of of("console").flatMap((session) => session.split(/^\$ /m).slice(1))) {
    const [command, ...shown] = exchange.trimEnd().split("\n");
    // A verdict of `wrong` exits 1.
    const printed = shell(`${command} || test $? = 1`, folder, { LANGUAGE: "en", LC_ALL: "C" });
    assert.equal(printed.trimEnd(), shown.join("\n"));
  }
  assert.ok(existsSync(join(folder, "routes.svg")));
});

needing("chromium")("each HTML snippet gives a live figure", async () => {
  for (const snippet of of("html")) {
    assert.equal(await member(await article(snippet.replace(/<script.*/, "{script}")), "steps"), "768");
  }
});

// Its process group is ended as a shell would end it.
needing("chromium", "sh")("npm run build and npm start end in a served page", async () => {
  execute("npm", ["run", "build"], { cwd: root });
  const server = spawn("npm", ["start"], {
    cwd: root,
    env: { ...process.env, PORT: "0" },
    detached: true,
    stdio: ["ignore", "pipe", "ignore"],
  });
  let url;
  for await (const line of createInterface(server.stdout)) {
    url = line.match(/http:\S+/)?.[0];
    if (url) break;
  }
  try {
    assert.equal(await member(await visit(url), "steps"), "11");
  } finally {
    process.kill(-server.pid);
    await once(server, "exit");
  }
});

test("no other block goes unrun, but for the benchmarks and the fuzzer", () => {
  assert.deepEqual(
    blocks.filter(({ lang }) => !["console", "html", "sh"].includes(lang)),
    [],
  );
  const commands = of("sh").flatMap((block) => block.split("\n"));
  assert.deepEqual(
    commands.filter((command) => !/^npm (start|test|run build|run bench)$|cargo fuzz run/.test(command)),
    [],
  );
});

test("every link leads to a file, and to a heading in it", () => {
  for (const page of PAGES) {
    const text = readFileSync(join(root, page), "utf8").replace(/```.*?```/gs, "");
    for (const [, file, anchor] of text.matchAll(/(?:\]\(|src=")([\w./-]+)(?:#([\w-]+))?[)"]/g)) {
      const target = readFileSync(join(root, dirname(page), file), "utf8").toLowerCase();
      assert.ok(!anchor || target.replaceAll(" ", "-").includes(`#-${anchor}\n`), `${page}: ${file}#${anchor}`);
    }
  }
});
