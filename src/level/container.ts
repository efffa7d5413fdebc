import { EXPORT_AGAIN, LevelError, messageOf } from './level-error.js';
import { requireWithin } from './limits.js';

export const GLB_MAGIC = 0x46546c67;
export const JSON_CHUNK = 0x4e4f534a;
export const BINARY_CHUNK = 0x004e4942;

/** A .glb or .gltf taken apart. The JSON is not yet checked. */
export interface Container {
  readonly json: unknown;
  readonly binary?: Uint8Array;
  /** Other programs' chunks, each with its header. */
  readonly otherChunks?: readonly Uint8Array[];
}

export interface OpenOptions {
  /** Whole numbers too long for JavaScript, such as other programs' ids, become text that `jsonTextOf` turns back. */
  readonly keepsLongNumbers?: boolean;
}

const LONG_NUMBER_MARK = 'gloam-long-number:';

export function isGlb(bytes: Uint8Array): boolean {
  return bytes.length >= 4 && new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true) === GLB_MAGIC;
}

export function openContainer(file: string, bytes: Uint8Array, options: OpenOptions = {}): Container {
  if (bytes.length === 0) throw new LevelError(file, `the file is empty. ${EXPORT_AGAIN}`);
  if (isGlb(bytes)) return openGlb(file, bytes, options);
  const start = new TextDecoder().decode(bytes.subarray(0, 1024)).trimStart();
  if (start.startsWith('version https://git-lfs')) {
    throw new LevelError(file, 'this is a Git LFS pointer, not the level. Run "git lfs pull".');
  }
  if (!start.startsWith('{')) {
    throw new LevelError(file, 'this is not a glTF file. Export the level as glTF 2.0: a .glb, or a .gltf in UTF-8.');
  }
  return { json: parseJson(file, bytes, options) };
}

function openGlb(file: string, bytes: Uint8Array, options: OpenOptions): Container {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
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
  const otherChunks: Uint8Array[] = [];
  for (let at = 12; at + 8 <= length; ) {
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
  return { json: parseJson(file, json, options), binary: chunks.get(BINARY_CHUNK), otherChunks };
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
  const pieces = [
    ...chunk(JSON_CHUNK, new TextEncoder().encode(jsonText), 0x20),
    ...(binary ? chunk(BINARY_CHUNK, binary, 0) : []),
    ...otherChunks,
  ];
  const glb = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 12));
  let at = 0;
  for (const piece of [words(GLB_MAGIC, 2, glb.length), ...pieces]) {
    glb.set(piece, at);
    at += piece.length;
  }
  return glb;
}

export function jsonTextOf(json: unknown, indentSpaces: number): string {
  return JSON.stringify(json, null, indentSpaces).replace(new RegExp(`"${LONG_NUMBER_MARK}(-?\\d+)"`, 'g'), '$1');
}

function parseJson(file: string, bytes: Uint8Array, { keepsLongNumbers }: OpenOptions): unknown {
  requireWithin(file, 'jsonBytes', bytes.length);
  // Python exporters write bare NaN, which JSON forbids. As an overflow it parses, and the checks can name its node.
  let text = replaceOutsideStrings(new TextDecoder().decode(bytes), /NaN|Infinity/, () => '1e999');
  if (keepsLongNumbers)
    text = replaceOutsideStrings(text, /(?<![\d.-])-?\d{16,}(?![\d.eE])/, (digits) => `"${LONG_NUMBER_MARK}${digits}"`);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new LevelError(
      file,
      `its JSON is cut short or damaged (${messageOf(error).replace(/\s+/g, ' ')}). Copy or export it again.`,
    );
  }
}

function replaceOutsideStrings(text: string, pattern: RegExp, replace: (token: string) => string): string {
  if (!pattern.test(text)) return text;
  let inString = false;
  return text.replace(new RegExp(`\\\\.|"|${pattern.source}`, 'g'), (token) => {
    if (token === '"') inString = !inString;
    return inString || token === '"' ? token : replace(token);
  });
}
