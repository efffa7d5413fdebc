// Gives the meshes whose material names four others a PaintedMaterial.

import { type BufferGeometry, type Material, type Mesh, MeshStandardMaterial, type Object3D } from 'three';
import type { GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { usePaintedSet } from '../paint/colors.js';
import type { PaintDescription } from '../paint/description.js';
import { PaintedMaterial } from '../paint/painted-material.js';
import { type Tags, tagsOf } from '../scene/tags.js';
import type { Gltf } from './gltf-schema.js';
import { unless } from './json.js';
import { quoted, type Warn } from './level-error.js';

type Paint = NonNullable<Tags['paint']>;

/** From its extras or, for exporters that cannot write those, from a name such as `Paint__Dirt__Grass`. */
export function paintOf({ name, userData }: Pick<Material, 'name' | 'userData'>): Paint | undefined {
  const [prefix, ...layers] = name.split('__');
  const isNamed = layers.length > 0 && (prefix === 'Paint' || prefix === 'PaintInverted');
  return tagsOf({ userData }).paint ?? (isNamed ? { layers, invert: prefix === 'PaintInverted' } : undefined);
}

/** The way back from `paintOf`. */
export function describePaint(material: PaintDescription, nameOf: (layer: Material) => string): Paint {
  const { layers, invert, heightBlend, tiling } = material;
  return {
    layers: layers.map(nameOf),
    invert: unless(false, invert),
    heightBlend: unless(0, heightBlend),
    tiling: tiling.some((repeats) => repeats !== 1) ? [...tiling] : undefined,
  };
}

/** A copy of a file's material to paint with. glTF's v runs downward, and a painted surface works its tangents out from it. */
export function asLayer(material: MeshStandardMaterial): MeshStandardMaterial {
  const layer = material.clone();
  layer.normalScale.y = -layer.normalScale.x;
  return layer;
}

const missingLayers = new WeakSet<Material>();

export function missingLayer(name: string): MeshStandardMaterial {
  const layer = new MeshStandardMaterial({ name, color: 0xff00ff });
  missingLayers.add(layer);
  return layer;
}

/** The name of a layer that has no material. */
export const EMPTY_LAYER = '';

/** It is drawn as the base, as are the layers after the last that a ground names. */
export function emptyLayer(base: MeshStandardMaterial): MeshStandardMaterial {
  const layer = Object.assign(base.clone(), { name: EMPTY_LAYER });
  missingLayers.add(layer);
  return layer;
}

/** Whether it stands in for a material that the file lacks, or for none. */
export function isMissingLayer(layer: Material): boolean {
  return missingLayers.has(layer);
}

export async function applyPaint(
  scene: Object3D,
  gltf: Gltf,
  parser: GLTFParser,
  materialIndices: Map<Material, number | undefined>,
  warn: Warn,
): Promise<void> {
  const layerNamed = async (name: string, user: Material): Promise<MeshStandardMaterial> => {
    // Blender numbers a copy of a material, and the number then seems to belong to its last layer.
    const index = [name, name.replace(/\.\d{3}$/, '')]
      .map((each) => gltf.materials.findIndex((material) => material.name === each))
      .find((at) => at >= 0);
    const layer = index === undefined ? undefined : await parser.getDependency('material', index);
    if (layer?.isMeshStandardMaterial) {
      const copy = asLayer(layer);
      materialIndices.set(copy, index);
      return copy;
    }
    const why = layer
      ? 'is unlit. Make it a lit material'
      : `is not in the file. Exporters leave out unused materials: put it on a mesh named ${quoted(`Swatch__${name}`)}`;
    const problem = `material ${quoted(user.name)}: its paint layer ${quoted(name)} ${why}.`;
    warn(problem, { kind: 'missing-layer', layer: name });
    return missingLayer(name);
  };

  const painted = new Map<string, PaintedMaterial>();
  for (const mesh of scene.getObjectsByProperty('isMesh', true) as Mesh<BufferGeometry, Material>[]) {
    const { material: source, geometry } = mesh;
    const paint = paintOf(source);
    if (!paint) continue;
    // The loader makes a copy of a material for each kind of mesh. Of their differences, only flat shading matters here.
    const { name, side, userData, flatShading } = source as MeshStandardMaterial;
    const key = `${materialIndices.get(source)} ${flatShading}`;
    if (!painted.has(key)) {
      if (paint.layers.length > 4)
        warn(`material ${quoted(name)} names ${paint.layers.length} paint layers, and only the first four are used.`);
      const base = await layerNamed(paint.layers[0], source);
      const others = paint.layers
        .slice(1, 4)
        .map((layer) => (layer === EMPTY_LAYER ? emptyLayer(base) : layerNamed(layer, source)));
      const layers = [base, ...(await Promise.all(others))];
      const parameters = { ...paint, layers, name, side, userData, flatShading: Boolean(flatShading) };
      painted.set(key, new PaintedMaterial(parameters));
    }
    mesh.material = painted.get(key) as PaintedMaterial;
    materialIndices.set(mesh.material, materialIndices.get(source));
    usePaintedSet(geometry);
  }
}
