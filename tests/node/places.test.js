// The paths that the set-up looks at on other systems. It has not been run on them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cacheFolder, condaFolders, installedPlaces } from "../../tools/places.js";

const MAC = { platform: "darwin", env: {}, home: "/Users/u" };
const WINDOWS = {
  platform: "win32",
  env: { LOCALAPPDATA: "C:\\Local", ProgramFiles: "C:\\Programs", "ProgramFiles(x86)": "C:\\Programs (x86)" },
  home: "C:\\Users\\u",
};

test("macOS keeps browsers in Applications, and caches in Library", () => {
  assert.ok(installedPlaces("chromium", MAC).includes("/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"));
  assert.ok(installedPlaces("firefox", MAC).includes("/Users/u/Applications/Firefox.app/Contents/MacOS/firefox"));
  assert.equal(cacheFolder(MAC), "/Users/u/Library/Caches/qipan");
});

test("Windows keeps browsers in its program folders, and conda's programs in several", () => {
  assert.ok(
    installedPlaces("chromium", WINDOWS).includes("C:\\Programs (x86)\\Microsoft\\Edge\\Application\\msedge.exe"),
  );
  assert.deepEqual(condaFolders(`${cacheFolder(WINDOWS)}\\e`, WINDOWS), {
    programs: ["", "\\Library\\bin", "\\Scripts", "\\bin"].map((folder) => `C:\\Local\\qipan\\e${folder}`),
    libraries: "C:\\Local\\qipan\\e\\Library\\lib",
  });
});
