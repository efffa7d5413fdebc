// Where three's parser gets its buffers.
import { BufferAttribute, type TypedArray } from 'three';
import type { GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import type { Gltf } from './gltf-schema.js';
import { EXPORT_AGAIN, LevelError, quoted, type Warn } from './level-error.js';
import type { LevelFiles } from './level-files.js';

export interface Source {
  readonly file: string;
  readonly gltf: Gltf;
  readonly binary: Uint8Array | undefined;
  readonly files: LevelFiles;
  readonly loadsUnusedMaterials: boolean;
  readonly warn: Warn;
}

export function readBuffersFrom({ file, gltf, binary, files }: Source, parser: GLTFParser): void {
  parser.loadBuffer = async (index) => {
    const { uri, byteLength } = (parser.json as Gltf).buffers[index];
    const what = index < gltf.buffers.length ? 'buffer' : 'image';
    const bytes = uri !== undefined ? await files.readBeside(uri, what) : index === 0 ? binary : undefined;
    const label = uri === undefined || uri.startsWith('data:') ? `buffer ${index}` : `its buffer ${quoted(uri)}`;
    if (bytes === undefined)
      throw new LevelError(file, `${label} is missing: it has no data and names no file. ${EXPORT_AGAIN}`);
    if (bytes.length < byteLength) {
      throw new LevelError(
        file,
        `${label} is cut short: it has ${bytes.length} bytes and needs ${byteLength}. Copy or export it again.`,
      );
    }
    const isWhole = bytes.byteLength === bytes.buffer.byteLength && bytes.buffer instanceof ArrayBuffer;
    return isWhole ? (bytes.buffer as ArrayBuffer) : new Uint8Array(bytes).buffer;
  };
  // glTF lets an interleaved view end without the padding of its last vertex, and three reads that padding.
  parser.loadBufferView = async (index) => {
    const { buffer, byteOffset, byteLength, byteStride = 0 } = (parser.json as Gltf).bufferViews[index];
    const bytes = new Uint8Array(await parser.getDependency('buffer', buffer)).subarray(
      byteOffset,
      byteOffset + byteLength,
    );
    const padded = new Uint8Array(bytes.length + byteStride);
    padded.set(bytes);
    return padded.buffer;
  };
}

/** three lays sparse values over interleaved data as though it were tightly packed. So it gets the two apart. */
export function mendSparseAccessors(parser: GLTFParser): void {
  const loadAccessor = parser.loadAccessor.bind(parser);
  const { accessors, bufferViews } = parser.json as Gltf;
  parser.loadAccessor = async (index) => {
    const { sparse, ...dense } = accessors[index];
    if (!sparse || !bufferViews[dense.bufferView ?? -1]?.byteStride) return loadAccessor(index);
    const load = (accessor: object) => loadAccessor(accessors.push(accessor as Gltf['accessors'][0]) - 1);
    const [base, indices, values] = await Promise.all([
      load(dense),
      load({ ...sparse.indices, count: sparse.count, type: 'SCALAR' }),
      load({ ...dense, byteOffset: 0, ...sparse.values, count: sparse.count }),
    ]);
    const Values = base.array.constructor as new (length: number) => TypedArray;
    const whole = new BufferAttribute(new Values(base.count * base.itemSize), base.itemSize, base.normalized);
    for (let k = 0; k < base.itemSize; k++) {
      for (let i = 0; i < base.count; i++) whole.setComponent(i, k, base.getComponent(i, k));
      for (let i = 0; i < sparse.count; i++) whole.setComponent(indices.getX(i), k, values.getComponent(i, k));
    }
    return whole;
  };
}
