// Turns www/tutorials/PUZZLE.LANG.md into pages of dist/tutorials/, with its programs, and a still inside every figure.

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Marked } from "marked";
import { root } from "./run.js";
import { loadBuiltEngine } from "./types.js";
import { importTypeScript } from "./typescript.js";

const source = join(root, "www/tutorials");
const folder = join(root, "dist/tutorials");

const PUZZLES = ["stones", "knight"];
const LANGUAGES = { zh: { other: "en", next: "另一篇教程：" }, en: { other: "zh", next: "The other tutorial: " } };
const STYLES = ["element/styles/colours.css", "page/frame.css", "tutorials/tutorial.css"];

const { viewsOf } = await importTypeScript("www/attributes.ts");
const { WORDS } = await importTypeScript("www/element/wording.ts");
const { say, tagOf } = await importTypeScript("www/language.ts");
const { ICONS } = await importTypeScript("www/page/icons.ts");
const { PAGE_WORDS } = await importTypeScript("www/page/wording.ts");
const { tokens } = await importTypeScript("www/syntax.ts");
const { ATTRIBUTES } = await importTypeScript("build/attributes.ts");

/** The attributes of a figure that mean nothing to a still. */
const PLAYER = ATTRIBUTES.stones.filter(({ role }) => role === "playback" || role === "layout").map(({ name }) => name);

const escaped = (text) => text.replace(/[&<>]/g, (special) => `&#${special.charCodeAt(0)};`);

function coloured(code) {
  const piece = ({ text, kind }) => (kind ? `<b class="${kind}">${escaped(text)}</b>` : escaped(text));
  return tokens(code).map(piece).join("");
}

const markdown = new Marked({
  renderer: { code: ({ text, lang }) => lang === "cpp" && `<pre><code>${coloured(text)}\n</code></pre>` },
  // A formula stays on one line.
  walkTokens(token) {
    if (token.type === "text") token.text = token.text.replace(/ ([=+−×≥]) /g, "\u00a0$1\u00a0");
  },
});

/** The program that a figure of this view shows. */
function program(engine, [puzzle, view, language], lang) {
  const store = new engine.Store(puzzle);
  for (const command of [{ surroundings: { locale: lang, still: true } }, { attributes: [["view", view]] }, "start"]) {
    store.send(command);
  }
  while (store.work());
  const line = ({ code, comment }) => `${coloured(code)}${comment && `<i>${comment}</i>`}\n`;
  const code = store.program(language).lines.map(line).join("");
  // A program may scroll sideways, so the keyboard must be able to reach it.
  return `<pre tabindex="0"><code class="language-${language === "C++" ? "cpp" : "python"}">${code}</code></pre>`;
}

/** Puts a program in place of each `<!-- program PUZZLE VIEW LANGUAGE -->`. */
function addPrograms(html, engine, lang) {
  const focusable = html.replaceAll("<pre>", '<pre tabindex="0">');
  return focusable.replace(/<!-- program (.*?) -->/g, (_, which) => program(engine, which.split(" "), lang));
}

/** Puts a Copy button before each program. The script shows it. */
function addCopyButtons(html, lang) {
  const [copy, copied] = [WORDS.copy, WORDS.copied].map((phrase) => say(lang, phrase));
  const button = `<button data-copy="${copy}" data-copied="${copied}" aria-live="polite" hidden>${copy}</button>`;
  return html.replace(/<pre[^>]*><code(?! class="language-text")/g, (start) => button + start);
}

/** Gives each empty element a picture of its step, and writes the pictures. */
function addStills(html, qipan, name, lang) {
  let count = 0;
  return html.replace(/<qipan-(stones|knight)([^>]*)>(?=<\/)/g, (tag, puzzle, attributes) => {
    const pairs = [...attributes.matchAll(/(\w+)(?:="([^"]*)")?/g)].map(([, key, value]) => [key, value ?? true]);
    const options = Object.fromEntries(pairs.filter(([key]) => !PLAYER.includes(key)));
    const svg = qipan[puzzle]({ ...options, lang }).svg();
    const file = `stills/${name}.${++count}.svg`;
    writeFileSync(join(folder, file), svg);
    const [, width, height, title] = svg.match(/width="(.*?)" height="(.*?)".*?<title>(.*?)<\/title>/s);
    return `${tag}<img src="${file}" width="${width}" height="${height}" alt="${title.replaceAll('"', "&quot;")}">`;
  });
}

/** The page's own header and tabs, as links. */
function header(engine, puzzle, lang) {
  const word = (name) => say(lang, PAGE_WORDS[name]);
  const { other } = LANGUAGES[lang];
  const current = (isCurrent) => (isCurrent ? ' aria-current="page"' : "");
  const puzzles = PUZZLES.map((name) => `<a href="${name}.${lang}.html"${current(name === puzzle)}>${word(name)}</a>`);
  const themes = ["dark", "light"].map(
    (theme) =>
      `<button class="round" data-theme="${theme}" aria-label="${word(theme)}" hidden>` +
      `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[theme]}"/></svg></button>`,
  );
  const tab = (name, ...keys) =>
    `<a href="../index.html#${[`puzzle=${puzzle}`, ...keys, `lang=${lang}`].join("&amp;")}">${word(name)}</a>`;
  const [, usual, ...later] = viewsOf(puzzle);
  const trying = tab("play", ...(puzzle === "stones" ? ["n=4"] : []), "view=play");
  return `<header>
<p class="brand"><i></i>${word("name")}</p>
<nav class="segments" aria-label="${word("puzzles")}">${puzzles.join("")}<a href="../index.html#lab=1&amp;lang=${lang}">${word("lab")}</a></nav>
<div class="tools">
<a href="${puzzle}.${other}.html" lang="${tagOf(other)}" hreflang="${tagOf(other)}" data-lang="${other}">${word("otherLanguage")}</a>
${themes.join("")}
</div>
</header>
<nav class="views" aria-label="${word("views")}">
${trying}${tab(usual)}${later.map((view) => tab(view, `view=${view}`)).join("")}
<a href="${puzzle}.${lang}.html"${current(true)}>${word("tutorial")}</a>
${tab("practice", "practice=1", `edition=${engine.newestEdition()}`)}${tab("check", "check=1")}
</nav>`;
}

function page(engine, puzzle, lang, article) {
  const next = PUZZLES.find((name) => name !== puzzle);
  const icon = readFileSync(join(root, "index.html"), "utf8").match(/<link rel="icon".*/)?.[0] ?? "";
  return `<!doctype html>
<html lang="${tagOf(lang)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="renderer" content="webkit">
<title>${say(lang, WORDS[puzzle])} · 棋盘 qipan</title>
${icon}
<link rel="stylesheet" href="tutorial.css">
<script src="../qipan-practice.js"></script>
</head>
<body class="page">
<script src="tutorial.js"></script>
${header(engine, puzzle, lang)}
<main>
${article}</main>
<footer>${LANGUAGES[lang].next}<a href="${next}.${lang}.html">${say(lang, WORDS[next])}</a></footer>
</body>
</html>
`;
}

/** Needs dist/qipan.mjs, which draws the stills. */
export async function buildTutorials() {
  const qipan = await (await import(pathToFileURL(join(root, "dist/qipan.mjs")).href)).load();
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, "stills"), { recursive: true });
  const styles = STYLES.map((file) => readFileSync(join(root, "www", file), "utf8"));
  writeFileSync(join(folder, "tutorial.css"), styles.join("\n"));
  copyFileSync(join(root, "build/tutorial.js"), join(folder, "tutorial.js"));
  const engine = await loadBuiltEngine();
  for (const puzzle of PUZZLES) {
    for (const lang of Object.keys(LANGUAGES)) {
      const name = `${puzzle}.${lang}`;
      const article = markdown.parse(readFileSync(join(source, `${name}.md`), "utf8"));
      writeFileSync(
        join(folder, `${name}.html`),
        page(
          engine,
          puzzle,
          lang,
          addStills(addCopyButtons(addPrograms(article, engine, lang), lang), qipan, name, lang),
        ),
      );
    }
  }
}
