// Files in and out of a page.
import { make } from './dom.js';

export function download(name: string, content: Uint8Array | string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: 'application/octet-stream' }));
  make('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Asks the user for files, and gives them by name, or none if they cancel. */
export function chooseFiles(accept: string, multiple = false): Promise<Map<string, File>> {
  return new Promise((resolve) => {
    // Safari may collect an input that is in no page before the user has chosen.
    const input = document.body.appendChild(make('input', { type: 'file', accept, multiple, hidden: true }));
    input.onchange = input.oncancel = () => {
      input.remove();
      resolve(new Map([...(input.files ?? [])].map((file) => [file.name, file])));
    };
    input.click();
  });
}

/** Every dropped file by its path, those in dropped folders too. */
async function filesOf(drop: DataTransfer): Promise<Map<string, File>> {
  const files = new Map<string, File>();
  const collect = async (entry: FileSystemEntry): Promise<void> => {
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
      files.set(entry.fullPath.slice(1), file);
      return;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
      if (batch.length === 0) return;
      await Promise.all(batch.map(collect));
    }
  };
  // The drop's items are gone once this function first waits, so all are taken hold of at once.
  await Promise.all(
    [...drop.items].map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry?.isDirectory ? collect(entry) : file && files.set(file.name, file);
    }),
  );
  return files;
}

/** Tells of the files and folders that are dropped on an element. */
export function takeDrops(
  target: HTMLElement,
  onDrop: (files: Promise<Map<string, File>>) => void,
  signal?: AbortSignal,
): void {
  const drop = (event: DragEvent): void => {
    event.preventDefault();
    event.stopPropagation();
    if (event.dataTransfer) onDrop(filesOf(event.dataTransfer));
  };
  target.addEventListener('dragover', (event) => event.preventDefault(), { signal });
  target.addEventListener('drop', drop, { signal });
}
