import { editsFromText } from '../level/edits/edits-file.js';
import { loadLevel } from '../level/node.js';
import { serveEditor } from './edit-server.js';
import { LevelOnDisk } from './level-on-disk.js';

export interface EditOptions {
  readonly port?: number;
  readonly open: boolean;
}

export async function edit(path: string, { port, open }: EditOptions): Promise<void> {
  const level = new LevelOnDisk(path);
  await level.settle();
  // A level that cannot be opened is refused here, and not in a browser. Its warnings show there.
  (await loadLevel(await level.pathToLoad(), { onWarning: () => undefined })).dispose();
  const edits = await level.readEdits();
  if (edits !== undefined) await editsFromText(level.editsPath, edits);
  const { url } = await serveEditor(level, port);
  console.log(url);
  console.error('The editor is at that address. Ctrl+C stops it.');
  if (open && process.stdout.isTTY) await (await import('open')).default(url).catch(() => undefined);
}
