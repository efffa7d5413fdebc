import {
  BufferAttribute,
  type BufferGeometry,
  type InstancedMesh,
  type Material,
  Matrix4,
  type Mesh,
  Quaternion,
  Vector3,
} from 'three';
import { isPainted } from '../../paint/description.js';
import { getOrInsert } from '../collections.js';
import { type Item, itemsOf } from '../gltf-references.js';
import { isSame, type Json, patch } from '../json.js';
import { writeAccessor } from './accessors.js';
import type { Draft } from './draft.js';
import { printOf } from './fingerprints.js';
import { GeometryWriter, type Primitive } from './geometry-writer.js';
import type { MaterialWriter } from './material-writer.js';
import type { Origins } from './origins.js';

/** Gives the mesh of each node. Nodes that draw the same share one. */
export class MeshWriter {
  private readonly geometries: GeometryWriter;
  private readonly indicesByJson = new Map<string, number>();

  constructor(
    private readonly draft: Draft,
    private readonly origins: Origins,
    private readonly materials: MaterialWriter,
  ) {
    this.geometries = new GeometryWriter(draft, origins);
  }

  /**
   * @param own The mesh that the node had in the file.
   * @param keepsSettings Whether Gloam's settings on that mesh still hold for the node.
   */
  indexOf(parts: readonly Mesh[], own: number | undefined, keepsSettings: boolean): number | undefined {
    const { draft } = this;
    const primitives = parts.flatMap((part) => this.primitivesOf(part));
    if (primitives.length === 0) return undefined;
    const source = own ?? this.origins.geometries.get(parts[0].geometry)?.primitives.values().next().value?.mesh;
    const was: Partial<Item<'meshes'>> = draft.original.meshes?.[source ?? -1] ?? { name: parts[0].name || undefined };
    const mesh = { ...structuredClone(was), primitives };
    if (mesh.weights?.length !== primitives[0].targets?.length) delete mesh.weights;
    if (!keepsSettings) dropSettings(mesh);
    if (source !== undefined && isSame(mesh, draft.json.meshes?.[source])) {
      draft.share('meshes', source);
      return source;
    }
    return getOrInsert(this.indicesByJson, JSON.stringify(mesh), () => draft.replace('meshes', own, mesh));
  }

  /** The attributes of `EXT_mesh_gpu_instancing`. */
  instancesOf(mesh: InstancedMesh, earlier: Primitive['attributes'] = {}): Primitive['attributes'] {
    const { count, instanceColor } = mesh;
    const floats = (size: number): BufferAttribute => new BufferAttribute(new Float32Array(count * size), size);
    const attributes: Record<string, BufferAttribute> = {
      TRANSLATION: floats(3),
      ROTATION: floats(4),
      SCALE: floats(3),
    };
    const [position, rotation, scale, matrix] = [new Vector3(), new Quaternion(), new Vector3(), new Matrix4()];
    for (let i = 0; i < count; i++) {
      mesh.getMatrixAt(i, matrix);
      matrix.decompose(position, rotation, scale);
      attributes.TRANSLATION.set(position.toArray(), i * 3);
      attributes.ROTATION.set(rotation.normalize().toArray(), i * 4);
      attributes.SCALE.set(scale.toArray(), i * 3);
    }
    if (instanceColor) {
      const { array, itemSize, normalized } = instanceColor;
      attributes._COLOR_0 = new BufferAttribute(array.slice(0, count * itemSize), itemSize, normalized);
    }
    const accessors = itemsOf(this.draft.original, 'accessors');
    const indices = Object.fromEntries(Object.entries(earlier).filter(([, index]) => accessors[index].count === count));
    for (const [semantic, values] of Object.entries(attributes))
      indices[semantic] = writeAccessor(this.draft, values, { of: 'instances', semantic, replaces: earlier[semantic] });
    return indices;
  }

  private primitivesOf(part: Mesh): Primitive[] {
    const { geometry, material } = part;
    if (!geometry.attributes.position?.count) return [];
    const groups = Array.isArray(material) ? geometry.groups : [undefined];
    return groups.map((group) => {
      const own = [material].flat()[group?.materialIndex ?? 0];
      const primitive = { ...this.geometries.primitiveOf(part, group), material: this.materials.indexOf(own) };
      this.fitAttributes(primitive, own, geometry);
      return primitive;
    });
  }

  /** glTF always tints by vertex colours, and wants every set of coordinates up to the last that a texture uses. */
  private fitAttributes(primitive: Primitive, material: Material, geometry: BufferGeometry): void {
    const { color, position } = geometry.attributes;
    const zeros = { componentType: 5126, type: 'VEC2', count: position.count } as const;
    // Colours that have just been made are taken for paint, and those from the file for a tint that was turned off.
    const isUnchanged = (): boolean =>
      this.origins.geometries.get(geometry)?.prints.attributes.color === printOf(color);
    const { attributes, extensions } = primitive;
    const semantics = Object.keys(attributes);
    if (!color || (!material.vertexColors && !isPainted(material) && isUnchanged())) {
      for (const holder of [attributes, extensions?.KHR_draco_mesh_compression?.attributes ?? {}]) {
        for (const semantic of Object.keys(holder).filter((each) => each.startsWith('COLOR_'))) {
          holder[`_${semantic}`] = holder[semantic];
          delete holder[semantic];
        }
      }
    }
    const used = Object.values(material).flatMap((value) => (value?.isTexture ? [value.channel] : []));
    const written = semantics.map((semantic) => Number(/^TEXCOORD_(\d+)$/.exec(semantic)?.[1] ?? -1));
    for (let set = Math.max(-1, ...used, ...written); set >= 0; set--) {
      // With no buffer view it is all zeros, which is what three draws.
      attributes[`TEXCOORD_${set}`] ??= this.draft.add('accessors', { ...zeros });
    }
  }
}

/** Takes Gloam's settings off a mesh or light, where Blender puts those that are made on an object's data. */
export function dropSettings(item: Json): void {
  if (typeof item.extras === 'object') patch(item, { extras: { gloam: {} } }, {});
}
