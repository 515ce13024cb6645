import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { root } from "../../tools/run.js";

const FILE = process.platform === "win32" ? "qipan.exe" : "qipan";

export const QIPAN = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug", FILE);

export function cli(args, input = "") {
  return spawnSync(QIPAN, args, { input, encoding: "utf8", maxBuffer: 1 << 27 });
}
