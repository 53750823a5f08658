import { isHidden, type Picked } from "./opening.ts";

const MAX_ENTRIES = 2000;

async function* entriesOf(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  // Each call gives only some of them.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return;
    yield* batch;
  }
}

/** The files of a drop, with those inside its folders. Call it during the event, after which the drop is empty. */
export async function droppedFiles({ items }: DataTransfer): Promise<Picked[]> {
  const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  const picked: Picked[] = [];
  for (const entry of entries) {
    if (isHidden(entry.name)) continue;
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      );
      picked.push({ path: entry.fullPath.slice(1), file });
      continue;
    }
    for await (const inner of entriesOf(entry as FileSystemDirectoryEntry)) {
      if (entries.push(inner) > MAX_ENTRIES)
        throw new Error(
          `That folder holds more than ${MAX_ENTRIES.toLocaleString("en")} files. Open the design's own.`,
        );
    }
  }
  return picked;
}
