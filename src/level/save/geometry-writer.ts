import { BufferAttribute, type BufferGeometry, type GeometryGroup, type Mesh } from 'three';
import { getOrInsert } from '../collections.js';
import { type Item, itemsOf } from '../gltf-references.js';
import { writeAccessor } from './accessors.js';
import type { Draft } from './draft.js';
import { type Attribute, type GeometryPrints, printsOf } from './fingerprints.js';
import type { Origins, PrimitiveOrigin } from './origins.js';

const SEMANTICS: Readonly<Record<string, string>> = {
  position: 'POSITION',
  normal: 'NORMAL',
  tangent: 'TANGENT',
  color: 'COLOR_0',
  uv: 'TEXCOORD_0',
  uv1: 'TEXCOORD_1',
  uv2: 'TEXCOORD_2',
  uv3: 'TEXCOORD_3',
  skinIndex: 'JOINTS_0',
  skinWeight: 'WEIGHTS_0',
};
const DRACO = 'KHR_draco_mesh_compression';

export type Primitive = Item<'meshes'>['primitives'][number];

/** Gives each geometry's primitive. Only the attributes that changed are written, so the others stay compressed. */
export class GeometryWriter {
  private readonly prints = new Map<BufferGeometry, GeometryPrints>();
  private readonly accessors = new Map<Attribute, number>();

  constructor(
    private readonly draft: Draft,
    private readonly origins: Origins,
  ) {}

  /** @param group The part of it that has one of several materials. */
  primitiveOf(part: Mesh, group?: GeometryGroup): Primitive {
    const { geometry } = part;
    const origin = this.origins.geometries.get(geometry);
    const own = this.origins.primitives.get(part);
    const isOwn = own !== undefined && this.origins.geometries.get(own.geometry) === origin;
    const source = isOwn ? own : origin?.primitives.values().next().value;
    const primitive = source ? this.copyOf(source) : this.emptied(own);
    const now = getOrInsert(this.prints, geometry, () => printsOf(geometry));
    const was = origin?.prints;
    const changed = Object.keys({ ...was?.attributes, ...now.attributes }).filter(
      (name) => was?.attributes[name] !== now.attributes[name],
    );
    const spansAll = !group && geometry.drawRange.start === 0 && geometry.drawRange.count === Infinity;
    const hasNewIndex = !was || was.index !== now.index || !spansAll;
    // three's loader takes all primitives with the same packed data for one geometry, so a fork's is unpacked.
    const unpacks =
      primitive.extensions?.[DRACO] &&
      (hasNewIndex ||
        (changed.length > 0 && (origin?.isForked || !this.fitsBesideDraco(primitive, geometry, changed))));
    if (unpacks) delete primitive.extensions?.[DRACO];
    const write = (attribute: Attribute, semantic: string | undefined, replaces?: number): number => {
      // Paint may stand under two names.
      const namesakes = changed.filter(
        (name) =>
          geometry.attributes[name] === attribute && primitive.attributes[semanticOf(name, primitive)] === replaces,
      );
      const users = origin && !origin.isForked ? origin.primitives.size * Math.max(1, namesakes.length) : 0;
      const use = { of: semantic ? 'vertices' : 'indices', semantic, replaces, users } as const;
      return getOrInsert(this.accessors, attribute, () => writeAccessor(this.draft, attribute, use));
    };

    for (const name of unpacks ? new Set([...changed, ...Object.keys(now.attributes)]) : changed) {
      const semantic = semanticOf(name, primitive);
      delete primitive.extensions?.[DRACO]?.attributes[semantic];
      if (!geometry.attributes[name]) delete primitive.attributes[semantic];
      else primitive.attributes[semantic] = write(geometry.attributes[name], semantic, primitive.attributes[semantic]);
    }
    if (hasNewIndex || unpacks) {
      const index = spansAll ? geometry.index : drawnIndexOf(geometry, group);
      primitive.indices = index ? write(index, undefined, spansAll ? primitive.indices : undefined) : undefined;
      primitive.mode = modeOf(part);
    }
    if (now.morphs !== (was?.morphs ?? '')) primitive.targets = targetsOf(geometry, write);
    if (primitive.extensions && Object.keys(primitive.extensions).length === 0) delete primitive.extensions;
    return primitive;
  }

  private copyOf({ mesh, primitive }: PrimitiveOrigin): Primitive {
    return structuredClone(itemsOf(this.draft.original, 'meshes')[mesh].primitives[primitive]);
  }

  /** For a part with a new geometry: what other programs wrote on its primitive. */
  private emptied(own: PrimitiveOrigin | undefined): Primitive {
    const { extras, extensions }: Partial<Primitive> = own ? this.copyOf(own) : {};
    delete extensions?.[DRACO];
    return { attributes: {}, extras, extensions };
  }

  /** Plain attributes may stand beside packed ones, if there is one for each vertex that the decoder gives. */
  private fitsBesideDraco(primitive: Primitive, { attributes }: BufferGeometry, changed: readonly string[]): boolean {
    const { count, bufferView } = itemsOf(this.draft.original, 'accessors')[primitive.attributes.POSITION];
    return !changed.includes('position') && bufferView === undefined && count === attributes.position.count;
  }
}

/** What glTF calls one of three's attributes, in a primitive that may have it already. */
export function semanticOf(name: string, { attributes }: Primitive): string {
  const written = Object.keys(attributes).find((each) => each.toLowerCase() === name);
  const prefix = /^(?:_|(?:color|texcoord|joints|weights)_\d+$)/.test(name) ? '' : '_';
  return SEMANTICS[name] ?? written ?? prefix + name.toUpperCase();
}

function modeOf(part: Mesh): number | undefined {
  const mode = ['isPoints', 'isLineSegments', 'isLineLoop', 'isLine'].findIndex((flag) => flag in part);
  return mode < 0 ? undefined : mode;
}

function drawnIndexOf(
  { index, attributes, drawRange }: BufferGeometry,
  group: { start: number; count: number } = drawRange,
): BufferAttribute {
  const start = Math.max(group.start, drawRange.start);
  const { count } = index ?? attributes.position;
  const end = Math.min(group.start + group.count, drawRange.start + drawRange.count, count);
  const vertices = Uint32Array.from({ length: end - start }, (_, i) => index?.getX(start + i) ?? start + i);
  return new BufferAttribute(vertices, 1);
}

function targetsOf(
  geometry: BufferGeometry,
  write: (attribute: Attribute, semantic: string) => number,
): Primitive['targets'] {
  const targets: Primitive['attributes'][] = [];
  for (const name of ['position', 'normal'] as const) {
    for (const [i, morph] of (geometry.morphAttributes[name] ?? []).entries()) {
      const shifts = Float32Array.from({ length: morph.count * 3 }, (_, at) => {
        const [vertex, k] = [Math.floor(at / 3), at % 3];
        const base = geometry.morphTargetsRelative ? 0 : geometry.attributes[name].getComponent(vertex, k);
        return morph.getComponent(vertex, k) - base;
      });
      targets[i] = { ...targets[i], [SEMANTICS[name]]: write(new BufferAttribute(shifts, 3), SEMANTICS[name]) };
    }
  }
  return targets.length > 0 ? targets : undefined;
}
