import { spawnSync } from "node:child_process";
import { root } from "../../tools/run.js";

export const QIPAN = process.env.QIPAN ?? `${root}target/debug/qipan`;

export function cli(args, input = "") {
  return spawnSync(QIPAN, args, { input, encoding: "utf8", maxBuffer: 1 << 27 });
}
