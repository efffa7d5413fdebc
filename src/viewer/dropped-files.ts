import { LevelError } from '../level/level-error.js';

/** The one level among some files, and all of them by their paths from its folder. */
export function levelAmong(files: ReadonlyMap<string, File>): { level: File; files: Map<string, File> } {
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
