// The files that the reader has chosen or dropped, each with its path.

export interface Handed {
  path: string;
  file: File;
}

/** No class or problem has nearly so many, and a whole disk is not walked. */
export const MAX_FILES = 20_000;

export function chosenFiles(files: Iterable<File>): Handed[] {
  return Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** What TypeScript's own types lack. */
type Item = DataTransferItem & { getAsFileSystemHandle?(): Promise<Handle | null> };
type Handle = FileSystemFileHandle | (FileSystemDirectoryHandle & { values(): AsyncIterable<Handle> });

async function walkHandle(handle: Handle, folder: string, found: Handed[]): Promise<void> {
  const path = folder + handle.name;
  if (handle.kind === "file") found.push({ path, file: await handle.getFile() });
  else
    for await (const inner of handle.values())
      if (found.length <= MAX_FILES) await walkHandle(inner, `${path}/`, found);
}

async function walkEntry(entry: FileSystemEntry, found: Handed[]): Promise<void> {
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
    found.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // Chrome gives a hundred at a time.
  while (found.length <= MAX_FILES) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (batch.length === 0) return;
    for (const inner of batch) await walkEntry(inner, found);
  }
}

export function hasFolder(transfer: DataTransfer): boolean {
  return Array.from(transfer.items).some((item) => item.webkitGetAsEntry()?.isDirectory);
}

/** It must be called during the drop's event. */
export async function droppedFiles(transfer: DataTransfer): Promise<Handed[]> {
  if (!hasFolder(transfer)) return chosenFiles(transfer.files);
  const found: Handed[] = [];
  const items: Item[] = Array.from(transfer.items);
  // Chrome cannot read entries from a page on disk. It has handles there, which other browsers and plain http lack.
  if (items[0]?.getAsFileSystemHandle) {
    for (const handle of await Promise.all(items.map((item) => item.getAsFileSystemHandle?.())))
      if (handle) await walkHandle(handle, "", found);
  } else {
    for (const entry of items.flatMap((item) => item.webkitGetAsEntry() ?? [])) await walkEntry(entry, found);
  }
  return found;
}
