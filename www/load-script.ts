// Loads a file of compiler/ or lessons/. They are classic scripts, since a page on disk can load nothing else.
// From a server each is fetched once, checked, and kept in the browser's database, whatever the server's headers say.

import { str as crc32 } from "crc-32";
import { delMany, get, keys, set } from "idb-keyval";
import { inDatabase } from "./database.ts";

/** A script could not be loaded. */
export class Missing extends Error {}

/** Its path within the site, and what tools/scripts.js has made its checksum. */
export type Script = [path: string, checksum: number];

const ATTEMPTS = 3;
/** A download that gives nothing for so many milliseconds is started again. */
const STALLED = 15_000;

const addressOf = (path: string): string => new URL(`${document.body.dataset.dist ?? ""}${path}`, location.href).href;

/** A frame in a sandbox has no origin, and can fetch no more than a page on disk. */
const canFetch = (): boolean => location.protocol.startsWith("http") && origin !== "null";

/** A copy to a server may have changed the ends of lines. */
const isWhole = (text: string, checksum: number): boolean => crc32(text.replaceAll("\r", "")) === checksum;

/** Runs a script, which hands over what it holds by an event on its own element. */
function run<T>(address: string): Promise<T> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: address });
    script.addEventListener("deliver", (event) => resolve((event as CustomEvent<T>).detail));
    // `load` comes after `deliver`, unless the script was cut short.
    for (const type of ["load", "error"]) {
      script.addEventListener(type, () => {
        script.remove();
        reject(new Missing(address));
      });
    }
    document.head.append(script);
  });
}

/** Empty where it fails or stalls. */
async function fetchText(address: string, cache: RequestCache): Promise<string> {
  const aborting = new AbortController();
  let timer = setTimeout(() => aborting.abort(), STALLED);
  const transform = (chunk: Uint8Array, onward: TransformStreamDefaultController): void => {
    clearTimeout(timer);
    timer = setTimeout(() => aborting.abort(), STALLED);
    onward.enqueue(chunk);
  };
  try {
    const { body } = await fetch(address, { cache, signal: aborting.signal });
    return await new Response(body?.pipeThrough(new TransformStream({ transform }))).text();
  } catch {
    return "";
  } finally {
    clearTimeout(timer);
  }
}

/** Reloads the page if the site has a newer one, whose files have taken the place of this one's. */
async function followSite(): Promise<void> {
  const versionOf = (page: Document) => page.querySelector<HTMLMetaElement>("meta[name=qipan-version]")?.content;
  // This also replaces the old page in the browser's own cache.
  const newest = versionOf(new DOMParser().parseFromString(await fetchText(location.href, "reload"), "text/html"));
  if (!newest || newest === versionOf(document)) return;
  history.replaceState({ ...history.state, isUpdated: true }, "");
  location.reload();
}

async function textOf([path, checksum]: Script): Promise<string> {
  const address = addressOf(path);
  const kept = await inDatabase("scripts", async (store) => (await get<Blob>(address, store))?.text());
  if (kept && isWhole(kept, checksum)) return kept;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const text = await fetchText(`${address}?${checksum >>> 0}`, attempt === 0 ? "default" : "reload");
    if (!isWhole(text, checksum)) continue;
    await inDatabase("scripts", (store) => set(address, new Blob([text]), store));
    return text;
  }
  await followSite();
  throw new Missing(path);
}

export async function loadScript<T>(script: Script): Promise<T> {
  if (!canFetch()) return run(addressOf(script[0]));
  const address = URL.createObjectURL(new Blob([await textOf(script)], { type: "text/javascript" }));
  return run<T>(address).finally(() => URL.revokeObjectURL(address));
}

/** Drops what is kept of a folder's earlier versions. */
export async function keepOnly(folder: string, paths: string[]): Promise<void> {
  const [start, wanted] = [addressOf(folder), paths.map(addressOf)];
  const isOld = (address: string): boolean => address.startsWith(start) && !wanted.includes(address);
  if (canFetch())
    await inDatabase("scripts", async (store) => delMany((await keys<string>(store)).filter(isOld), store));
}
