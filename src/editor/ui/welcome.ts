import { EDITS_SUFFIX } from '../../level/edits/edits-file.js';
import { make } from '../../page/dom.js';
import { chooseFiles } from '../../page/files.js';

/** What an editor with no level shows. */
export function welcomeOf(open: (files: Promise<Map<string, File>>) => void, sample?: URL): HTMLElement[] {
  const advice = `Drop a .glb here, or a .gltf with its files, and its ${EDITS_SUFFIX} if it has one. Nothing is uploaded.`;
  const opener = make('button', { className: 'urgent', onclick: () => open(chooseFiles('', true)) }, 'Open a level');
  const sampler = sample ? make('button', { onclick: () => open(fetchFile(sample)) }, 'Try the sample') : '';
  return [make('h1', {}, 'Gloam editor'), make('p', {}, advice), make('p', {}, opener, ' ', sampler)];
}

async function fetchFile(url: URL): Promise<Map<string, File>> {
  const name = url.pathname.split('/').pop() as string;
  return new Map([[name, new File([await (await fetch(url)).blob()], name)]]);
}
