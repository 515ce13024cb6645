// Hands a file to the reader.

import { strToU8, zipSync } from "fflate";

/** How long a download's address stays valid, in milliseconds. */
const DOWNLOAD_TIME = 10_000;

/** WeChat's browser downloads no blob. It saves an image on a long press, where the image is in its own address. */
export const IN_WECHAT = /MicroMessenger/i.test(navigator.userAgent);

/** Whether the page's address works only on this computer. */
export function isLocal(): boolean {
  return location.protocol === "file:" || /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/.test(location.hostname);
}

export function save(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}

export function saveSource(text: string, name: string): void {
  // Without a byte-order mark, a Chinese Windows would read the Chinese in it as GBK.
  save(new Blob([/[^\0-\x7f]/.test(text) ? "\ufeff" : "", text], { type: "text/plain" }), name);
}

export function saveZip(files: [name: string, text: string][], name: string): void {
  const zip = zipSync(Object.fromEntries(files.map(([file, text]) => [file, strToU8(text)])));
  save(new Blob([zip as Uint8Array<ArrayBuffer>], { type: "application/zip" }), name);
}

/** An address for an `<img>`, to be revoked after use. */
export async function addressOf(image: Blob): Promise<string> {
  if (!IN_WECHAT) return URL.createObjectURL(image);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(image);
  });
}
