// Gathers a document's data into one buffer, with nothing in it that no view uses.

import { type Item, itemsOf, referencesTo } from '../gltf-references.js';
import { imageTypeOf } from '../images.js';
import { LevelError } from '../level-error.js';
import type { LevelFiles } from '../level-files.js';
import type { Draft } from './draft.js';
import { IES_MIME_TYPE } from './profile-writer.js';

/** A buffer view, or its packed bytes. One that a save has added is the whole of its buffer. */
type Slice = { buffer: number; byteOffset?: number; byteLength?: number };

interface LoadedData {
  /** A .glb's own. */
  readonly binary: Uint8Array | undefined;
  readonly files: LevelFiles;
}

/** Takes in images and profiles. One that is missing, or an image that is none, stays a reference. */
export async function embedFiles(draft: Draft, files: LevelFiles): Promise<void> {
  for (const list of ['images', 'EXT_lights_ies'] as const) {
    for (const item of itemsOf(draft.json, list)) {
      if (item.uri === undefined) continue;
      const bytes = await files.readBeside(item.uri, 'file').catch(() => undefined);
      const mimeType = bytes && (list === 'images' ? imageTypeOf(bytes) : IES_MIME_TYPE);
      if (mimeType)
        Object.assign(item, { uri: undefined, mimeType, bufferView: draft.add('bufferViews', draft.viewOf(bytes)) });
    }
  }
}

/** Returns the bytes of the first buffer, if any data was gathered. Unless it `embeds`, files beside the level stay there. */
export async function packBuffers(
  draft: Draft,
  { binary, files }: LoadedData,
  embeds: boolean,
): Promise<Uint8Array | undefined> {
  const { json, newBuffers, file } = draft;
  const buffers = itemsOf(json, 'buffers');
  const slices = buffers.map((): Slice[] => []);
  for (const [slice] of referencesTo(json, 'buffers')) slices[slice.buffer].push(slice as Slice);
  const isGathered = buffers.map(({ uri }, index) =>
    uri === undefined ? newBuffers.has(index) || (index === 0 && Boolean(binary)) : embeds || uri.startsWith('data:'),
  );

  const pieces: [bytes: Uint8Array, at: number][] = [];
  let length = 0;
  for (const [index, { uri }] of buffers.entries()) {
    if (!isGathered[index] || slices[index].length === 0) continue;
    const bytes =
      (await newBuffers.get(index)) ??
      (uri === undefined ? (binary as Uint8Array) : await files.readBeside(uri, 'buffer'));
    let [runEnd, shift] = [-Infinity, 0];
    for (const slice of slices[index].sort((a, b) => (a.byteOffset ?? 0) - (b.byteOffset ?? 0))) {
      slice.byteLength ??= bytes.length;
      const start = slice.byteOffset ?? 0;
      const end = start + slice.byteLength;
      if (end > bytes.length)
        throw new LevelError(file, `it was not saved, as buffer ${index} is cut short. Export it again.`);
      // Views that overlap stay so, and each keeps its place between multiples of four.
      if (start >= runEnd) shift = Math.ceil((length - start) / 4) * 4;
      if (end > runEnd) pieces.push([bytes.subarray(Math.max(start, runEnd), end), Math.max(start, runEnd) + shift]);
      runEnd = Math.max(runEnd, end);
      length = runEnd + shift;
      slice.byteOffset = start + shift || undefined;
    }
  }

  const first = { ...buffers[isGathered.indexOf(true)], uri: undefined, extensions: undefined, byteLength: length };
  const kept: Item<'buffers'>[] = length > 0 ? [first] : [];
  for (const [index, buffer] of buffers.entries()) {
    if (buffer.uri === undefined && slices[index].length === 0) continue;
    const newIndex = isGathered[index] ? 0 : kept.push(buffer) - 1;
    for (const slice of slices[index]) slice.buffer = newIndex;
  }
  json.buffers = kept.length > 0 ? kept : undefined;
  const packed = new Uint8Array(length);
  for (const [bytes, at] of pieces) packed.set(bytes, at);
  return length > 0 ? packed : undefined;
}
