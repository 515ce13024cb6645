// Makes the files that clang needs in the page, in build/toolchain/. That takes a minute, so it is done only when
// one of its inputs has changed.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runClang, version } from "@yowasp/clang";
import { createTar, parseTar } from "nanotar";
import { root } from "./run.js";
import { importTypeScript } from "./typescript.js";

const PACKAGE = join(root, "node_modules/@yowasp/clang/gen");
const KIT = join(root, "lab/kit");
const FOLDER = join(root, "build/toolchain");

/** Headers for other processors and languages, and libraries that are never linked. */
const UNUSED =
  /^share|__cxx03|\.so$|profile|^include\/(?!c\+\+|wasm32-wasip1|(__)?(std|float)|(inttypes|iso646|limits|tgmath|unwind)\.h|$)./;

const INDEX_CHECK = /_LIBCPP_ASSERT_VALID_ELEMENT_ACCESS\((__\w+) (<=?) size\(\), "[^"]* index out of bounds"\);/g;

/** In libc++'s headers: a bad index is told with the size, and `sort` takes an `operator<` with no `const`, as g++'s. */
const CHANGES = {
  string: [INDEX_CHECK, 'if (!($1 $2 size())) __qipan_bad_index("string", $1, size());'],
  "__vector/vector.h": [INDEX_CHECK, "if (!($1 $2 size())) __qipan_past_end($1, size(), capacity());"],
  "__algorithm/comp.h": ["const _Tp& __lhs, const _Up& __rhs", "_Tp&& __lhs, _Up&& __rhs"],
};

/** The section that declares clang's memory, which ends in its most pages: 4 GB, where 1 GB is wanted. */
const MEMORY_SECTION = {
  found: Buffer.from("050701019602808004", "hex"),
  wanted: Buffer.from("050701019602808001", "hex"),
};

function kitFiles() {
  const isPart = (name) => statSync(join(KIT, name)).isFile() && !name.endsWith(".txt");
  const names = readdirSync(KIT, { recursive: true }).filter(isPart);
  return names.sort().map((name) => ({ name: name.replaceAll("\\", "/"), data: readFileSync(join(KIT, name)) }));
}

function changedHeaders(resources) {
  return Object.entries(CHANGES).map(([name, [old, replacement]]) => {
    const { text } = resources.find((file) => file.name === `include/c++/v1/${name}`);
    const changed = text.replace(old, replacement);
    if (changed === text) throw new Error(`libc++'s ${name} is no longer as expected`);
    return { name, data: Buffer.from(changed) };
  });
}

/** Clang's own module, with a limit on its memory, so that a program cannot make it take all of the machine's. */
function withMemoryLimit(module) {
  const at = module.indexOf(MEMORY_SECTION.found);
  if (at < 0) throw new Error("clang's module no longer has the memory section that is expected");
  MEMORY_SECTION.wanted.copy(module, at);
  return module;
}

async function make() {
  const { treeOf } = await importTypeScript("www/lab/worker/tree.ts");
  const resources = parseTar(readFileSync(join(PACKAGE, "llvm-resources.tar")));
  const kit = [...kitFiles().filter(({ name }) => !name.endsWith(".json")), ...changedHeaders(resources)];
  const { shared, cpp } = JSON.parse(readFileSync(join(KIT, "flags.json"), "utf8"));
  const header = [
    "-fno-exceptions",
    "-Xclang",
    "-fno-pch-timestamp",
    "-fpch-instantiate-templates",
    "-x",
    "c++-header",
  ];
  const products = {
    "support.o": ["clang", "-O2", "-w", "-c", "kit/support.c"],
    "frames.o": ["clang", "-O2", "-c", "kit/frames.c"],
    "margin.o": ["clang", "-c", "kit/margin.c"],
    "library.o": ["clang++", "-O2", "-w", "-fno-exceptions", "-std=c++20", "-c", "kit/library.cpp"],
    "all.pch": ["clang++", ...shared, ...cpp, ...header, "kit/bits/stdc++.h"],
  };
  await runClang(undefined, {}, { fetchProgress() {} });
  const made = [];
  for (const [name, command] of Object.entries(products)) {
    const files = await runClang([...command, "-o", name], { kit: treeOf(kit) }, { decodeASCII: false });
    made.push({ name, data: files[name] });
  }
  // With a fixed time, the same inputs give the same bytes.
  const tar = (files) =>
    createTar(
      files.map(({ name, data }) => ({ name, data })),
      { attrs: { mtime: 0 } },
    );
  writeFileSync(join(FOLDER, "kit.tar"), tar([...kit, ...made]));
  writeFileSync(join(FOLDER, "llvm-resources.tar"), tar(resources.filter(({ name }) => !UNUSED.test(name))));
  for (const name of readdirSync(PACKAGE).filter((name) => name.endsWith(".wasm"))) {
    const module = readFileSync(join(PACKAGE, name));
    writeFileSync(join(FOLDER, name), name === "llvm.core.wasm" ? withMemoryLimit(module) : module);
  }
}

const inputs = [version, readFileSync(new URL(import.meta.url)), ...kitFiles().map(({ data }) => data)];
const hash = inputs.reduce((sum, input) => sum.update(input), createHash("sha256")).digest("hex");
const stamp = `${FOLDER}.sha256`;
if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== hash) {
  console.error("qipan: precompiling the headers for the page's compiler");
  mkdirSync(FOLDER, { recursive: true });
  await make();
  writeFileSync(stamp, hash);
}
