// Writes dist/lessons/: the lessons' script, and one for each lesson, with its text and its compiled programs.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { marked } from "marked";
import initLessons, { catalogue } from "../build/lessons/qipan_lab.js";
import { LabWorker } from "../build/qipan_lab.js";
import { host } from "./node-host.js";
import { fail, root } from "./run.js";
import { bundle } from "./scripts.js";

const FOLDER = join(root, "dist/lessons");

/**
 * Builds a program as the lab does.
 * @param {string} name
 * @param {string} file its text. A mistake's starts with comments for the tests.
 */
async function compile(name, file) {
  const text = file.replace(/^(\/\/.*\r?\n)+/, "").replaceAll("\r\n", "\n");
  let built;
  const worker = new LabWorker({
    ...host,
    compile(compilation) {
      const output = host.compile(compilation);
      if (output.module?.length) built = { compiled: compilation.text, module: output.module };
      return output;
    },
  });
  await worker.serve(JSON.stringify({ source: { name: `${name}.cpp`, text }, work: { Build: { problem: null } } }));
  worker.free();
  if (!built) fail(`the lesson's program ${name} does not compile`);
  return { name, text, compiled: built.compiled, module: gzipSync(built.module, { level: 9 }).toString("base64") };
}

/** @param {{ folder: string, switches: { name: string }[] }} lesson */
async function scriptOf(lesson) {
  const read = (name) => readFileSync(join(root, "src/problems", lesson.folder, name), "utf8");
  const programs = [await compile("model", read("model.cpp"))];
  for (const { name } of lesson.switches) programs.push(await compile(name, read(`mistakes/${name}.cpp`)));
  const text = ["zh", "en"].map((lang) => marked.parse(read(`lesson.${lang}.md`)));
  // ASCII reads the same whatever encoding a server declares.
  const detail = JSON.stringify({ ...lesson, text, programs }).replace(
    /[^ -~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return `document.currentScript.dispatchEvent(new CustomEvent("deliver", { detail: ${detail} }));\n`;
}

/** Returns what the page is to know of them. */
export async function buildLessons() {
  await initLessons({ module_or_path: readFileSync(join(root, "build/lessons/qipan_lab_bg.wasm")) });
  const lessons = JSON.parse(catalogue());
  const worker = await bundle("lesson-worker", { define: { "import.meta.url": '"file:///"' } });
  const scripts = { index: (await bundle("lessons", { define: { WORKER: JSON.stringify(worker.text) } })).text };
  for (const lesson of lessons) scripts[lesson.problem] = await scriptOf(lesson);
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  for (const [name, script] of Object.entries(scripts)) writeFileSync(join(FOLDER, `${name}.js`), script);
  const entries = lessons.map(({ problem, also, title }) => ({ problem, also, title }));
  return { entries, scripts: Object.keys(scripts).map((name) => `lessons/${name}.js`) };
}
