// The page of `gloam edit`. src/cli/edit-server.ts is the other end.
import { Editor } from './editor.js';
import type { LevelStore } from './level-store.js';

async function ask(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(path, init).catch((cause) => {
    throw new Error('"gloam edit" has stopped. Download a copy to keep your work.', { cause });
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

const store: LevelStore = {
  saveVerb: 'Save',
  async read() {
    const { name, paths, edits, revision } = await (await ask('about')).json();
    const bytesAt = async (path: string): Promise<ArrayBuffer> => (await ask(path)).arrayBuffer();
    const files = new Map<string, ArrayBuffer>();
    for (const path of paths) files.set(path, await bytesAt(`file?${new URLSearchParams({ path })}`));
    return { name, bytes: await bytesAt('level'), files, edits, revision };
  },
  async write({ level, edits, hasEdits }, revision) {
    const body = new FormData();
    body.set('level', new Blob([level as BlobPart]));
    body.set('edits', new Blob([edits]));
    body.set('hasEdits', String(hasEdits));
    body.set('revision', revision);
    return (await ask('level', { method: 'PUT', body })).text();
  },
  revision: async () => (await ask('revision')).text(),
};

new Editor(document.body).openStore(store);
