// Fetches the compiler, part by part.

import { keepOnly, loadScript, type Script } from "../load-script.ts";
import { fromBase64 } from "../packed.ts";

const AT_ONCE = 3;

/** The scripts that hold each of the compiler's files, and the size of them all as they are sent. */
export interface Manifest {
  files: Record<string, Script[]>;
  bytes: number;
}

export class Download {
  /** Those that have come stay, so that trying again goes on from there. */
  private readonly parts = new Map<string, Blob>();
  private readonly scripts: Script[];

  constructor(private readonly manifest: Manifest) {
    this.scripts = Object.values(manifest.files).flat();
  }

  get megabytes(): number {
    return Math.ceil(this.manifest.bytes / 1e6);
  }

  /** From 0 to 1. */
  get share(): number {
    return this.parts.size / this.scripts.length;
  }

  /** Each file, gzipped; or none, where it was given up because `goesOn` said so after a part. */
  async files(goesOn: () => boolean): Promise<Record<string, Blob> | undefined> {
    const waiting = this.scripts.filter(([path]) => !this.parts.has(path));
    const work = async (): Promise<void> => {
      for (let script = waiting.shift(); script && goesOn(); script = waiting.shift())
        this.parts.set(script[0], new Blob([fromBase64(await loadScript<string>(script))]));
    };
    // No part is still on its way when a failure is told.
    for (const lane of await Promise.allSettled(Array.from({ length: AT_ONCE }, work)))
      if (lane.status === "rejected") throw lane.reason;
    if (this.share < 1) return undefined;
    void keepOnly("compiler/", ["compiler/lab.js", ...this.parts.keys()]);
    const whole = (scripts: Script[]) => new Blob(scripts.map(([path]) => this.parts.get(path) ?? ""));
    return Object.fromEntries(Object.entries(this.manifest.files).map(([file, scripts]) => [file, whole(scripts)]));
  }
}
