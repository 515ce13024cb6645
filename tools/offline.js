// Writes the whole site as one zip, to be unpacked and double-clicked, and names it in the page that it stands beside.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { constants, deflateRawSync } from "node:zlib";
import { Zip, ZipPassThrough } from "fflate";
import { root } from "./run.js";

const NAME = "qipan-offline.zip";

/** With a byte-order mark and CRLF, for an old Notepad. */
const README = `\ufeff${[
  "棋盘 离线版",
  "",
  "先把整个压缩包解压，再双击 index.html。不用安装，也不用联网。",
  "compiler、lessons 和 tutorials 三个文件夹要和 index.html 放在一起。",
  "需要 Chrome 96、Edge 96、Firefox 113、Safari 16.4 或更新的浏览器。",
  "",
  "qipan, offline",
  "",
  "Unpack the whole zip, then double-click index.html. It needs no installing and no network.",
  "Keep the folders compiler, lessons and tutorials beside index.html.",
  "It needs Chrome 96, Edge 96, Firefox 113, Safari 16.4 or later.",
  "",
].join("\r\n")}`;

/**
 * The files under a folder of dist/.
 * @param {string} folder
 * @returns {string[]}
 */
function inside(folder) {
  return readdirSync(join(root, "dist", folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? inside(`${folder}/${entry.name}`) : [`${folder}/${entry.name}`],
  );
}

/** Each file's name in the zip, and its bytes. */
function contents() {
  const built = [
    "index.html",
    "NOTICE.txt",
    "qipan.js",
    "qipan-practice.js",
    ...["tutorials", "lessons", "compiler"].flatMap(inside),
  ];
  return [
    ["README.txt", Buffer.from(README)],
    ["LICENSE.txt", readFileSync(join(root, "LICENSE"))],
    ...built.map((name) => [name, readFileSync(join(root, "dist", name))]),
  ].map(([name, bytes]) => [`qipan/${name}`, bytes]);
}

/** Deflates with Node's zlib. The compiler is the base64 of what is gzipped already, so no repeats are sought in it. */
class Entry extends ZipPassThrough {
  compression = 8;

  /** @param {Uint8Array} bytes the whole file */
  process(bytes) {
    const strategy = this.filename.includes("/compiler/") ? constants.Z_HUFFMAN_ONLY : constants.Z_DEFAULT_STRATEGY;
    this.ondata(null, deflateRawSync(bytes, { strategy }), true);
  }
}

/** @param {[string, Uint8Array][]} files */
function archive(files) {
  const chunks = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [name, bytes] of files) {
    const entry = new Entry(name);
    zip.add(entry);
    entry.push(bytes, true);
  }
  zip.end();
  return Buffer.concat(chunks);
}

/** It must follow the rest of the build, whose index.html names no zip. */
export function buildOffline() {
  const [zip, record, page] = [`dist/${NAME}`, "build/offline.sha256", "dist/index.html"].map((file) =>
    join(root, file),
  );
  const files = contents();
  const hash = createHash("sha256").update(readFileSync(fileURLToPath(import.meta.url)));
  for (const [name, bytes] of files) hash.update(`${name} ${bytes.length}\n`).update(bytes);
  const digest = hash.digest("hex");
  if (!existsSync(zip) || !existsSync(record) || readFileSync(record, "utf8") !== digest) {
    writeFileSync(zip, archive(files));
    writeFileSync(record, digest);
  }
  const body = `<body data-zip="${NAME}" data-zip-megabytes="${Math.round(statSync(zip).size / 1e6)}">`;
  writeFileSync(page, readFileSync(page, "utf8").replace("<body>", body));
}
