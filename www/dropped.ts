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

async function walk(entry: FileSystemEntry, found: Handed[]): Promise<void> {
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
    for (const inner of batch) await walk(inner, found);
  }
}

export function hasFolder(transfer: DataTransfer): boolean {
  return Array.from(transfer.items).some((item) => item.webkitGetAsEntry()?.isDirectory);
}

/** It must be called during the drop's event. */
export async function droppedFiles(transfer: DataTransfer): Promise<Handed[]> {
  if (!hasFolder(transfer)) return chosenFiles(transfer.files);
  const found: Handed[] = [];
  for (const entry of Array.from(transfer.items).flatMap((item) => item.webkitGetAsEntry() ?? []))
    await walk(entry, found);
  return found;
}
