// The encoding that a file's text seems to be in, where reading it as UTF-8 has gone wrong.

export interface Encoding {
  name: string;
  label: string;
}

export function likelyEncoding(text: string): Encoding | undefined {
  if (text[1] === "\0") return { name: "UTF-16", label: "utf-16le" };
  if (text[0] === "\0") return { name: "UTF-16", label: "utf-16be" };
  return text.includes("\ufffd") ? { name: "GBK", label: "gbk" } : undefined;
}
