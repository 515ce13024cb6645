// The scripts that stand beside the page.

import { loadScript } from "../load-script.ts";

/** The build defines the checksum of each by its path, so that a page never takes one that is another page's. */
declare const SCRIPTS: Record<string, number>;

export function loadFromSite<T>(path: string): Promise<T> {
  return loadScript([path, SCRIPTS[path] ?? 0]);
}

/** Whether the page has just reloaded itself, because the site has a newer one. */
export const WAS_UPDATED: boolean = history.state?.isUpdated ?? false;

export const IS_ON_DISK = location.protocol === "file:";

/** Explorer, WinRAR, 7-Zip and 360压缩 unpack only the file that is opened, into a temporary folder named like these. */
export const IS_IN_ZIP =
  IS_ON_DISK && /\/temp\/.*(\.zip|rar\$|7zo)|360zip\$temp/i.test(location.pathname.replaceAll("%24", "$"));
