import { isLfsPointer } from '../options/git-lfs.js';
import { joinedLists } from './collections.js';
import { parseJson, withNaNAsOverflow } from './json-text.js';
import { EXPORT_AGAIN, LevelError, messageOf } from './level-error.js';
import { requireWithin } from './limits.js';

const GLB_MAGIC = 0x46546c67;
const JSON_CHUNK = 0x4e4f534a;
const BINARY_CHUNK = 0x004e4942;
const HEADER_BYTES = 12;

/** A .glb or .gltf taken apart. The JSON is not yet checked. */
interface Container {
  readonly json: unknown;
  readonly binary?: Uint8Array;
  /** Other programs' chunks, each with its header. */
  readonly otherChunks?: readonly Uint8Array[];
}

export function isGlb(bytes: Uint8Array): boolean {
  return bytes.length >= 4 && new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true) === GLB_MAGIC;
}

/** @param prepare Changes the JSON's text before it is parsed. */
export function openContainer(file: string, bytes: Uint8Array, prepare = (text: string) => text): Container {
  const { jsonBytes, ...chunks } = isGlb(bytes) ? splitGlb(file, bytes) : { jsonBytes: requireJson(file, bytes) };
  requireWithin(file, 'jsonBytes', jsonBytes.length);
  try {
    return { json: parseJson(prepare(withNaNAsOverflow(new TextDecoder().decode(jsonBytes)))), ...chunks };
  } catch (error) {
    throw new LevelError(file, `its JSON is cut short or damaged (${messageOf(error)}). Copy or export it again.`);
  }
}

function startOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes.subarray(0, 1024)).trimStart();
}

function requireJson(file: string, bytes: Uint8Array): Uint8Array {
  if (bytes.length === 0) throw new LevelError(file, `the file is empty. ${EXPORT_AGAIN}`);
  if (isLfsPointer(bytes)) throw new LevelError(file, 'this is a Git LFS pointer, not the level. Run "git lfs pull".');
  if (!startOf(bytes).startsWith('{')) {
    throw new LevelError(file, 'this is not a glTF file. Export the level as glTF 2.0: a .glb, or a .gltf in UTF-8.');
  }
  return bytes;
}

function splitGlb(file: string, bytes: Uint8Array): Omit<Container, 'json'> & { jsonBytes: Uint8Array } {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const cutShort = (needed: number): LevelError =>
    new LevelError(
      file,
      `the file is cut short: it has ${bytes.length} bytes and needs ${needed}. Copy or export it again.`,
    );
  if (bytes.length < HEADER_BYTES) throw cutShort(HEADER_BYTES);
  const [version, length] = [view.getUint32(4, true), view.getUint32(8, true)];
  if (version !== 2) throw new LevelError(file, `this is glTF ${version}. Export the level as glTF 2.0.`);
  if (length > bytes.length) throw cutShort(length);

  const chunks = new Map<number, Uint8Array>();
  const otherChunks: Uint8Array[] = [];
  for (let at = HEADER_BYTES; at + 8 <= length; ) {
    const end = at + 8 + view.getUint32(at, true);
    const type = view.getUint32(at + 4, true);
    // What follows the level itself may be mere padding.
    if (chunks.size === 2 && (end > bytes.length || type === 0)) break;
    if (end > bytes.length) throw cutShort(end);
    if (type !== JSON_CHUNK && type !== BINARY_CHUNK) otherChunks.push(bytes.subarray(at, end));
    else if (!chunks.has(type)) chunks.set(type, bytes.subarray(at + 8, end));
    at = end;
  }
  const json = chunks.get(JSON_CHUNK);
  if (!json) throw new LevelError(file, `the file is damaged: it has no JSON part. ${EXPORT_AGAIN}`);
  return { jsonBytes: json, binary: chunks.get(BINARY_CHUNK), otherChunks };
}

export function closeGlb(
  jsonText: string,
  binary: Uint8Array | undefined,
  otherChunks: readonly Uint8Array[] = [],
): Uint8Array<ArrayBuffer> {
  const words = (...values: number[]): Uint8Array => new Uint8Array(Uint32Array.from(values).buffer);
  const chunk = (type: number, data: Uint8Array, filler: number): Uint8Array[] => {
    const padding = new Uint8Array(-data.length & 3).fill(filler);
    return [words(data.length + padding.length, type), data, padding];
  };
  const chunks = [
    ...chunk(JSON_CHUNK, new TextEncoder().encode(jsonText), 0x20),
    ...(binary ? chunk(BINARY_CHUNK, binary, 0) : []),
    ...otherChunks,
  ];
  const length = chunks.reduce((sum, piece) => sum + piece.length, HEADER_BYTES);
  return joinedLists(Uint8Array, [words(GLB_MAGIC, 2, length), ...chunks]) as Uint8Array<ArrayBuffer>;
}
