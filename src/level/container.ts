import { EXPORT_AGAIN, LevelError, messageOf } from './level-error.js';
import { requireWithin } from './limits.js';

export const GLB_MAGIC = 0x46546c67;
export const JSON_CHUNK = 0x4e4f534a;
export const BINARY_CHUNK = 0x004e4942;

/** A .glb or .gltf taken apart. The JSON is not yet checked. */
export interface Container {
  readonly json: unknown;
  readonly binary?: Uint8Array;
}

export function openContainer(file: string, bytes: Uint8Array): Container {
  if (bytes.length === 0) throw new LevelError(file, `the file is empty. ${EXPORT_AGAIN}`);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (bytes.length >= 4 && view.getUint32(0, true) === GLB_MAGIC) return openGlb(file, bytes, view);
  const start = new TextDecoder().decode(bytes.subarray(0, 1024)).trimStart();
  if (start.startsWith('version https://git-lfs')) {
    throw new LevelError(file, 'this is a Git LFS pointer, not the level. Run "git lfs pull".');
  }
  if (!start.startsWith('{')) {
    throw new LevelError(file, 'this is not a glTF file. Export the level as glTF 2.0: a .glb, or a .gltf in UTF-8.');
  }
  return { json: parseJson(file, bytes) };
}

function openGlb(file: string, bytes: Uint8Array, view: DataView): Container {
  const cutShort = (needed: number): LevelError =>
    new LevelError(
      file,
      `the file is cut short: it has ${bytes.length} bytes and needs ${needed}. Copy or export it again.`,
    );
  if (bytes.length < 12) throw cutShort(12);
  const [version, length] = [view.getUint32(4, true), view.getUint32(8, true)];
  if (version !== 2) throw new LevelError(file, `this is glTF ${version}. Export the level as glTF 2.0.`);
  if (length > bytes.length) throw cutShort(length);

  const chunks = new Map<number, Uint8Array>();
  for (let at = 12; at + 8 <= length && chunks.size < 2; ) {
    const end = at + 8 + view.getUint32(at, true);
    if (end > bytes.length) throw cutShort(end);
    const type = view.getUint32(at + 4, true);
    if (type === JSON_CHUNK || type === BINARY_CHUNK) chunks.set(type, bytes.subarray(at + 8, end));
    at = end;
  }
  const json = chunks.get(JSON_CHUNK);
  if (!json) throw new LevelError(file, `the file is damaged: it has no JSON part. ${EXPORT_AGAIN}`);
  return { json: parseJson(file, json), binary: chunks.get(BINARY_CHUNK) };
}

function parseJson(file: string, bytes: Uint8Array): unknown {
  requireWithin(file, 'jsonBytes', bytes.length);
  const text = new TextDecoder().decode(bytes);
  try {
    return JSON.parse(/NaN|Infinity/.test(text) ? withOverflowsForNaN(text) : text);
  } catch (error) {
    throw new LevelError(
      file,
      `its JSON is cut short or damaged (${messageOf(error).replace(/\s+/g, ' ')}). Copy or export it again.`,
    );
  }
}

/** Python exporters write bare NaN, which JSON forbids. As an overflow it parses, and the checks can name its node. */
function withOverflowsForNaN(text: string): string {
  let inString = false;
  return text.replace(/\\.|"|NaN|Infinity/g, (token) => {
    if (token === '"') inString = !inString;
    return inString || token === '"' ? token : '1e999';
  });
}
