// Several files, a folder or a zip, as one list whose files are read only when they are asked for.

import { type UnzipFileInfo, unzipSync } from "fflate";
import { type Handed, MAX_FILES } from "../dropped.ts";
import type { Words } from "./wording.ts";

/** A zip is read whole, before anything in it is unpacked. */
const MAX_ZIP_MEGABYTES = 500;

export interface Bundle {
  /** The name of the folder or the zip; none for loose files. */
  title?: string;
  /** Each file's path within that, and its bytes. */
  listing: [path: string, bytes: number][];
  read(wanted: boolean[]): Promise<Uint8Array[]>;
}

/** Its message is for the reader. */
export class Refusal extends Error {}

export async function bytesOf(file: File, words: Words, name = file.name): Promise<Uint8Array> {
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) throw new Refusal(words("unreadable", name));
  return new Uint8Array(buffer);
}

/**
 * A name that its zip does not mark as UTF-8 comes as one character for each byte. Those are UTF-8 all the same from a
 * Mac, and GBK from a Chinese Windows, whose PowerShell also writes backslashes.
 */
function pathOf(name: string): string {
  for (const encoding of /^[\0-\xff]*$/.test(name) ? ["utf-8", "gbk"] : []) {
    try {
      const bytes = Uint8Array.from(name, (character) => character.charCodeAt(0));
      return new TextDecoder(encoding, { fatal: true }).decode(bytes).replaceAll("\\", "/");
    } catch {}
  }
  return name.replaceAll("\\", "/");
}

async function ofZip(zip: File, words: Words): Promise<Bundle> {
  if (zip.size > MAX_ZIP_MEGABYTES << 20) throw new Refusal(words("tooLarge", zip.name, MAX_ZIP_MEGABYTES));
  const bytes = await bytesOf(zip, words);
  const unzip = (filter: (entry: UnzipFileInfo) => boolean) => {
    try {
      return unzipSync(bytes, { filter });
    } catch (thrown) {
      throw thrown instanceof Refusal ? thrown : new Refusal(words("badZip", zip.name));
    }
  };
  const entries = new Map<string, number>();
  unzip(({ name, originalSize }) => {
    if (entries.has(name)) throw new Refusal(words("twiceInZip", zip.name, pathOf(name)));
    if (entries.set(name, originalSize).size > MAX_FILES) throw new Refusal(words("tooMany", zip.name, MAX_FILES));
    return false;
  });
  const names = [...entries.keys()];
  const read = async (wanted: boolean[]): Promise<Uint8Array[]> => {
    const chosen = new Set(names.filter((_, index) => wanted[index]));
    const files = unzip(({ name }) => chosen.has(name));
    // A password leaves a file another length than its zip says.
    if ([...chosen].some((name) => files[name]?.length !== entries.get(name)))
      throw new Refusal(words("badZip", zip.name));
    return names.map((name) => (chosen.has(name) && files[name]) || new Uint8Array());
  };
  return { title: zip.name.slice(0, -4), listing: Array.from(entries, ([name, size]) => [pathOf(name), size]), read };
}

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

export async function bundleOf(all: Handed[], words: Words): Promise<Bundle> {
  const [first, second] = all;
  if (first && !second && isZip(first.path)) return ofZip(first.file, words);
  const [folder = ""] = first?.path.match(/^[^/]*\//) ?? [];
  const start = all.every(({ path }) => path.startsWith(folder)) ? folder.length : 0;
  if (all.length > MAX_FILES) throw new Refusal(words("tooMany", folder, MAX_FILES));
  return {
    title: all.some(({ path }) => path.includes("/")) ? folder.slice(0, Math.max(0, start - 1)) : undefined,
    listing: all.map(({ path, file }) => [path.slice(start), file.size]),
    read: (wanted) =>
      Promise.all(all.map(({ path, file }, index) => (wanted[index] ? bytesOf(file, words, path) : new Uint8Array()))),
  };
}
