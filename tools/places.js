// Where each system keeps things.

import { homedir } from "node:os";
import { posix, win32 } from "node:path";

/** @typedef {{ platform: string, env: NodeJS.ProcessEnv, home: string }} Machine */

/** @type {Machine} */
const HERE = { platform: process.platform, env: process.env, home: homedir() };

/**
 * The folder for what qipan installs.
 * @param {Machine} [machine]
 */
export function cacheFolder({ platform, env, home } = HERE) {
  const { join } = platform === "win32" ? win32 : posix;
  if (env.XDG_CACHE_HOME) return join(env.XDG_CACHE_HOME, "qipan");
  if (platform === "win32") return join(env.LOCALAPPDATA ?? join(home, "AppData/Local"), "qipan");
  return join(home, platform === "darwin" ? "Library/Caches" : ".cache", "qipan");
}

/**
 * The folders of programs, and that of libraries, in a conda environment.
 * @param {string} prefix
 * @param {Machine} [machine]
 */
export function condaFolders(prefix, { platform } = HERE) {
  if (platform !== "win32") return { programs: [posix.join(prefix, "bin")], libraries: posix.join(prefix, "lib") };
  const programs = [".", "Library/bin", "Scripts", "bin"].map((folder) => win32.join(prefix, folder));
  return { programs, libraries: win32.join(prefix, "Library/lib") };
}

/** Each browser's names on PATH, its applications on macOS, and its files under Windows' program folders. */
export const BROWSERS = {
  chromium: {
    commands: ["chromium", "chromium-browser", "google-chrome", "microsoft-edge"],
    darwin: ["Chromium", "Google Chrome", "Microsoft Edge"].map((name) => `${name}.app/Contents/MacOS/${name}`),
    win32: ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"],
  },
  firefox: {
    commands: ["firefox-esr", "firefox"],
    darwin: ["Firefox.app/Contents/MacOS/firefox"],
    win32: ["Mozilla Firefox/firefox.exe"],
  },
};

/**
 * Where a browser's installer puts it, on a system that keeps it off PATH.
 * @param {keyof typeof BROWSERS} browser
 * @param {Machine} [machine]
 */
export function installedPlaces(browser, { platform, env, home } = HERE) {
  if (platform === "darwin") {
    const folders = ["/Applications", posix.join(home, "Applications")];
    return BROWSERS[browser].darwin.flatMap((file) => folders.map((folder) => posix.join(folder, file)));
  }
  if (platform === "win32") {
    const folders = [env.ProgramFiles, env["ProgramFiles(x86)"], env.LOCALAPPDATA].filter(Boolean);
    return BROWSERS[browser].win32.flatMap((file) => folders.map((folder) => win32.join(folder, file)));
  }
  return [];
}
