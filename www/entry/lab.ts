// compiler/lab.js: the lab, with its own wasm module and the list of the compiler's parts.

import init from "../../build/qipan_lab.js";
import type { CreateLab } from "../lab/api.ts";
import { Download, type Manifest } from "../lab/download.ts";
import { Laboratory } from "../lab/laboratory.ts";
import { Saving } from "../lab/saving.ts";
import labStyles from "../lab/views/lab.css";
import stepStyles from "../lab/views/steps.css";
import teacherStyles from "../lab/views/teacher.css";
import variableStyles from "../lab/views/variables.css";
import { fromBase64, unpack } from "../packed.ts";

/** The build defines these. The module is gzipped, in base64. */
declare const MANIFEST: Manifest;
declare const WASM: string;

const detail: CreateLab = async (host, look) => {
  const packed = WASM;
  await init({ module_or_path: await unpack(packed) });
  document.head.append(
    Object.assign(document.createElement("style"), {
      textContent: labStyles + teacherStyles + stepStyles + variableStyles,
    }),
  );
  return new Laboratory(host, look, new Download(MANIFEST), await Saving.restore(), new Blob([fromBase64(packed)]));
};
document.currentScript?.dispatchEvent(new CustomEvent("deliver", { detail }));
