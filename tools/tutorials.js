// Turns www/tutorials/PUZZLE.LANG.md into pages of dist/tutorials/, with a still inside every figure.

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Marked } from "marked";
import { root } from "./run.js";
import { importTypeScript } from "./typescript.js";

const source = join(root, "www/tutorials");
const folder = join(root, "dist/tutorials");

const PUZZLES = ["stones", "knight"];
const LANGUAGES = {
  zh: {
    tag: "zh-Hans",
    name: "中文",
    other: "en",
    app: "打开棋盘",
    next: "另一篇教程：",
    stones: "黑白棋子的移动",
    knight: "马的遍历",
  },
  en: {
    tag: "en",
    name: "English",
    other: "zh",
    app: "Open the app",
    next: "The other tutorial: ",
    stones: "Black and white stones",
    knight: "The knight's routes",
  },
};

const { ATTRIBUTES } = await importTypeScript("build/attributes.ts");

/** The attributes of a figure that mean nothing to a still. */
const PLAYER = ATTRIBUTES.stones.filter(({ role }) => role === "playback" || role === "layout").map(({ name }) => name);

const markdown = new Marked({
  // A formula stays on one line.
  walkTokens(token) {
    if (token.type === "text") token.text = token.text.replace(/ ([=+−×≥]) /g, "\u00a0$1\u00a0");
  },
  hooks: {
    // A program may scroll sideways, so the keyboard must be able to reach it.
    postprocess: (html) =>
      html.replace(/<pre>(.*?)<\/pre>/gs, (_, code) => {
        const comment = code.includes("language-python") ? /(?<=\s)# .*/g : /\/\/ .*/g;
        return `<pre tabindex="0">${code.replace(comment, "<i>$&</i>")}</pre>`;
      }),
  },
});

/** Gives each empty element a picture of its step, and writes the pictures. */
function addStills(html, qipan, name, lang) {
  let count = 0;
  return html.replace(/<qipan-(\w+)([^>]*)>(?=<\/)/g, (tag, puzzle, attributes) => {
    const pairs = [...attributes.matchAll(/(\w+)(?:="([^"]*)")?/g)].map(([, key, value]) => [key, value ?? true]);
    const options = Object.fromEntries(pairs.filter(([key]) => !PLAYER.includes(key)));
    const svg = qipan[puzzle]({ ...options, lang }).svg();
    const file = `stills/${name}.${++count}.svg`;
    writeFileSync(join(folder, file), svg);
    const [, width, height, title] = svg.match(/width="(.*?)" height="(.*?)".*?<title>(.*?)<\/title>/s);
    return `${tag}<img src="${file}" width="${width}" height="${height}" alt="${title.replaceAll('"', "&quot;")}">`;
  });
}

function page(puzzle, lang, article) {
  const words = LANGUAGES[lang];
  const other = LANGUAGES[words.other];
  const next = PUZZLES.find((name) => name !== puzzle);
  const icon = readFileSync(join(root, "index.html"), "utf8").match(/<link rel="icon".*/)?.[0] ?? "";
  return `<!doctype html>
<html lang="${words.tag}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${words[puzzle]} · 棋盘 qipan</title>
${icon}
<link rel="stylesheet" href="tutorial.css">
<script src="../qipan.js"></script>
</head>
<body>
<header>
<span class="brand"><span lang="zh-Hans">棋盘</span> qipan</span>
<nav>
<a href="../index.html#puzzle=${puzzle}&amp;lang=${lang}">${words.app}</a>
<a href="${puzzle}.${words.other}.html" lang="${other.tag}" hreflang="${other.tag}">${other.name}</a>
</nav>
</header>
<main>
${article}</main>
<footer>${words.next}<a href="${next}.${lang}.html">${words[next]}</a></footer>
</body>
</html>
`;
}

/** Needs dist/qipan.mjs, which draws the stills. */
export async function buildTutorials() {
  const qipan = await (await import(pathToFileURL(join(root, "dist/qipan.mjs")).href)).load();
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, "stills"), { recursive: true });
  copyFileSync(join(source, "tutorial.css"), join(folder, "tutorial.css"));
  for (const puzzle of PUZZLES) {
    for (const lang of Object.keys(LANGUAGES)) {
      const name = `${puzzle}.${lang}`;
      const article = markdown.parse(readFileSync(join(source, `${name}.md`), "utf8"));
      writeFileSync(join(folder, `${name}.html`), page(puzzle, lang, addStills(article, qipan, name, lang)));
    }
  }
}
