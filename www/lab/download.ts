// Loads the files of compiler/. They are classic scripts, since a page on disk can load nothing else.

import { fromBase64 } from "../engine.ts";
import type { Kit } from "./protocol.ts";

const AT_ONCE = 3;

/** A script of compiler/ could not be loaded. */
export class Missing extends Error {}

/** Runs a script, which hands over what it holds by an event on its own element. */
function take<T>(name: string): Promise<T> {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = `${document.body.dataset.dist ?? ""}compiler/${name}`;
    script.addEventListener("deliver", (event) => resolve((event as CustomEvent<T>).detail));
    // `load` comes after `deliver`, unless the script was cut short.
    for (const type of ["load", "error"]) {
      script.addEventListener(type, () => {
        script.remove();
        reject(new Missing(name));
      });
    }
    document.head.append(script);
  });
}

export class Download {
  kit?: Kit;
  private loadingKit?: Promise<Kit>;
  /** Those that have come stay, so that trying again goes on from there. */
  private readonly parts = new Map<string, Blob>();

  loadKit(): Promise<Kit> {
    this.loadingKit ??= take<Kit>("index.js").then(
      (kit) => {
        this.kit = kit;
        return kit;
      },
      (missing) => {
        this.loadingKit = undefined;
        throw missing;
      },
    );
    return this.loadingKit;
  }

  private get names(): string[] {
    return Object.values(this.kit?.files ?? {}).flat();
  }

  /** From 0 to 1. */
  get share(): number {
    return this.parts.size / Math.max(1, this.names.length);
  }

  /** Each file, gzipped. */
  async files(advanced: () => void, signal: AbortSignal): Promise<Record<string, Blob>> {
    const { files } = await this.loadKit();
    const waiting = this.names.filter((name) => !this.parts.has(name));
    const work = async (): Promise<void> => {
      for (let name = waiting.shift(); name && !signal.aborted; name = waiting.shift()) {
        this.parts.set(name, new Blob([fromBase64(await take<string>(name))]));
        advanced();
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    const whole = (names: string[]) => new Blob(names.map((name) => this.parts.get(name) ?? ""));
    return Object.fromEntries(Object.entries(files).map(([file, names]) => [file, whole(names)]));
  }
}
