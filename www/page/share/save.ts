// Hands a file to the reader.

/** How long a download's address stays valid, in milliseconds. */
const DOWNLOAD_TIME = 10_000;

/** WeChat's browser downloads no blob. It saves an image on a long press, where the image is in its own address. */
export const IN_WECHAT = /MicroMessenger/i.test(navigator.userAgent);

export function save(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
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
