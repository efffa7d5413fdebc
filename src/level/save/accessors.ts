import { Box3, BufferAttribute } from 'three';
import { type Item, itemsOf } from '../gltf-references.js';
import { COMPONENT_ARRAYS } from '../gltf-schema.js';
import type { Draft } from './draft.js';
import type { Attribute } from './fingerprints.js';

const TARGETS = { vertices: 34962, indices: 34963, instances: undefined };

interface AccessorUse {
  readonly of: keyof typeof TARGETS;
  /** The attribute's name in glTF, which says what types it may have. */
  readonly semantic?: string;
  /** The accessor that this one follows, and how many of its references move to this one. */
  readonly replaces?: number;
  readonly users?: number;
}

/** Copies an attribute into the file, and returns its accessor's index. */
export function writeAccessor(
  draft: Draft,
  attribute: Attribute,
  { of, semantic = '', replaces, users }: AccessorUse,
): number {
  const { count, itemSize } = attribute;
  const Values = arrayTypeFor(attribute, of, semantic);
  const normalized = attribute.normalized && Values !== Float32Array;
  // Each vertex starts on a multiple of four bytes.
  const paddedBytes = Math.ceil((itemSize * Values.BYTES_PER_ELEMENT) / 4) * 4;
  const stride = of === 'vertices' ? paddedBytes / Values.BYTES_PER_ELEMENT : itemSize;
  const copy = new BufferAttribute(new Values(count * stride), stride, normalized);
  const isColor = semantic.startsWith('COLOR');
  for (let i = 0; i < count; i++) {
    for (let k = 0; k < itemSize; k++) {
      const value = attribute.getComponent(i, k);
      if (!Number.isFinite(value))
        throw draft.cannotStore(`a ${semantic} that is ${value}, as vertex ${i} of a mesh has`, 'Mend the mesh.');
      copy.setComponent(i, k, isColor ? Math.min(Math.max(value, 0), 1) : value);
    }
  }
  const bounds = semantic === 'POSITION' ? new Box3().setFromBufferAttribute(copy) : undefined;
  const byteStride = stride === itemSize ? undefined : paddedBytes;
  const view = { ...draft.viewOf(new Uint8Array(copy.array.buffer)), byteStride, target: TARGETS[of] };
  const earlier = draft.original.accessors?.[replaces ?? -1];
  const accessor = {
    name: earlier?.name,
    componentType: Number(Object.entries(COMPONENT_ARRAYS).find(([, each]) => each === Values)?.[0]),
    normalized: normalized || undefined,
    type: (itemSize === 1 ? 'SCALAR' : `VEC${itemSize}`) as Item<'accessors'>['type'],
    count,
    min: bounds?.min.toArray(),
    max: bounds?.max.toArray(),
    extras: earlier?.extras,
  };
  const index = draft.replace('accessors', replaces, accessor, users);
  const earlierView = index === replaces ? earlier?.bufferView : undefined;
  itemsOf(draft.json, 'accessors')[index].bufferView = draft.replace('bufferViews', earlierView, view);
  return index;
}

type Values = Float32ArrayConstructor | Uint8ArrayConstructor | Uint16ArrayConstructor | Uint32ArrayConstructor;

/** Its own type where plain glTF allows that, and otherwise floats. */
function arrayTypeFor({ array, normalized }: Attribute, of: AccessorUse['of'], semantic: string): Values {
  // The largest number of each type means a restart.
  if (of === 'indices') return array.every((vertex) => vertex < 0xffff) ? Uint16Array : Uint32Array;
  if (semantic.startsWith('JOINTS')) return Uint16Array;
  const isSmall = array instanceof Uint8Array || array instanceof Uint16Array;
  return isSmall && normalized && /^(?:COLOR|TEXCOORD|WEIGHTS)/.test(semantic)
    ? (array.constructor as Values)
    : Float32Array;
}
