import { LevelError } from '../level/level-error.js';

export interface DroppedLevel {
  readonly level: File;
  /** By path from the level's folder. */
  readonly files: ReadonlyMap<string, File>;
}

/** Every dropped file by its path, those in dropped folders too. */
async function filesOf(drop: DataTransfer): Promise<Map<string, File>> {
  const files = new Map<string, File>();
  const collect = async (entry: FileSystemEntry): Promise<void> => {
    if (entry.isFile) {
      files.set(
        entry.fullPath.slice(1),
        await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
      );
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

export function levelAmong(files: ReadonlyMap<string, File>): DroppedLevel {
  const paths = [...files.keys()];
  const levels = paths.length === 1 ? paths : paths.filter((path) => /\.gl(?:b|tf)$/i.test(path));
  if (levels.length === 0)
    throw new LevelError('Dropped files', 'none is a .glb or a .gltf. Drop a level, with the files that it needs.');
  if (levels.length > 1)
    throw new LevelError('Dropped files', `there are ${levels.length} levels among them. Drop one at a time.`);
  const folder = levels[0].split('/').slice(0, -1);
  const fromLevel = (path: string): string => {
    const parts = path.split('/');
    let shared = 0;
    while (shared < folder.length && folder[shared] === parts[shared]) shared++;
    return '../'.repeat(folder.length - shared) + parts.slice(shared).join('/');
  };
  return {
    level: files.get(levels[0]) as File,
    files: new Map([...files].map(([path, file]) => [fromLevel(path), file])),
  };
}

export function byName(files: readonly File[]): Map<string, File> {
  return new Map(files.map((file) => [file.name, file]));
}

/** Tells of the files and folders that are dropped on an element. */
export function takeDrops(
  target: HTMLElement,
  onDrop: (files: Promise<Map<string, File>>) => void,
  signal?: AbortSignal,
): void {
  target.addEventListener('dragover', (event) => event.preventDefault(), { signal });
  target.addEventListener(
    'drop',
    (event) => {
      event.preventDefault();
      event.stopPropagation();
      if (event.dataTransfer) onDrop(filesOf(event.dataTransfer));
    },
    { signal },
  );
}
