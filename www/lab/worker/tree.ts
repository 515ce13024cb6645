import type { Tree } from "@yowasp/clang";

/** Files by their paths, as the folders that clang takes. */
export function treeOf(files: { name: string; data?: Uint8Array }[]): Tree {
  const root: Tree = {};
  for (const { name, data = new Uint8Array() } of files) {
    const folders = name.split("/");
    const file = folders.pop() ?? "";
    let folder = root;
    for (const inner of folders) {
      folder[inner] ??= {};
      folder = folder[inner] as Tree;
    }
    folder[file] = data;
  }
  return root;
}
