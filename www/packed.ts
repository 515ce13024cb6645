// Binary files that the build has written into scripts, since a page on disk can fetch nothing.

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** A file that the build has gzipped and written in base64. */
export function inflate(base64: string): Promise<ArrayBuffer> {
  const inflater = new DecompressionStream("gzip");
  const writer = inflater.writable.getWriter();
  void writer.write(fromBase64(base64)).then(() => writer.close());
  return new Response(inflater.readable).arrayBuffer();
}

/** Compiles such a module. */
export async function unpack(base64: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await inflate(base64));
}
