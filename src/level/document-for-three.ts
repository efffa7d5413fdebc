// The document as three's loader must see it, to read it as glTF means it.
import type { Object3D } from 'three';
import { withPlainChannels } from './animation-pointers.js';
import type { Gltf, GltfJson, GltfNode } from './gltf-schema.js';
import { asMetallicRoughness } from './specular-glossiness.js';

/** three takes `extras.pivot` for its own exporter's, whoever wrote it, and moves the node and its first child. */
const HIDDEN_PIVOT = 'gloam-hidden-pivot';
const [UNSIGNED_BYTE, UNSIGNED_SHORT] = [5121, 5123];

/** A copy for the loader to write on, with just the one scene, and with each image file as a buffer of its own. */
export function documentForThree(gltf: Gltf): Gltf {
  const [buffers, bufferViews] = [[...gltf.buffers], [...gltf.bufferViews]];
  const images = gltf.images.map((image) => {
    const { uri } = image;
    if (uri === undefined) return image;
    const buffer = buffers.push({ uri, byteLength: 0 }) - 1;
    return { ...image, bufferView: bufferViews.push({ buffer, byteOffset: 0, byteLength: Infinity }) - 1 };
  });
  return {
    ...gltf,
    scene: 0,
    scenes: [gltf.scenes[gltf.scene]],
    accessors: withColorsNormalized(gltf),
    animations: gltf.animations.map((animation) => withPlainChannels(gltf, animation)),
    materials: gltf.materials.map(asMetallicRoughness),
    buffers,
    bufferViews,
    images,
    nodes: gltf.nodes.map((node) => nodeForThree(gltf, node)),
    meshes: gltf.meshes.map(withPivotHidden),
    // three fails on a camera that has a type and no more.
    cameras: gltf.cameras.map((camera) => ({ ...withPivotHidden(camera), [camera.type]: camera[camera.type] || {} })),
    extensionsUsed: [...new Set([...gltf.extensionsUsed, ...gltf.extensionsRequired])],
    // They have been checked already, and three would warn of those that are read here instead.
    extensionsRequired: [],
  };
}

/** A copy of the accessors. Colours in bytes or shorts are shares of the largest, though some exporters do not say so. */
export function withColorsNormalized<Document extends Gltf | GltfJson>(
  document: Document,
): NonNullable<Document['accessors']> {
  const { meshes = [], accessors = [] } = document as GltfJson;
  const attributes = meshes.flatMap(({ primitives }) => primitives.flatMap((each) => Object.entries(each.attributes)));
  const colors = new Set(attributes.filter(([semantic]) => semantic.startsWith('COLOR_')).map(([, index]) => index));
  return accessors.map((accessor, index) =>
    colors.has(index) && [UNSIGNED_BYTE, UNSIGNED_SHORT].includes(accessor.componentType)
      ? { ...accessor, normalized: true }
      : accessor,
  ) as NonNullable<Document['accessors']>;
}

function nodeForThree(gltf: Gltf, node: GltfNode): GltfNode {
  // A hand-typed rotation is seldom of unit length, and would scale the node as well as turn it.
  const length = Math.hypot(...(node.rotation ?? []));
  const rotation = length > 0 ? node.rotation?.map((part) => part / length) : undefined;
  // three fails on weights for targets that it does not read, such as those of texture coordinates.
  const takesWeights = gltf.meshes[node.mesh ?? -1]?.primitives.every(({ targets }) =>
    targets?.some((target) => (target.POSITION ?? target.NORMAL ?? target.COLOR_0) !== undefined),
  );
  return { ...withPivotHidden(node), rotation, weights: takesWeights ? node.weights : undefined };
}

function withPivotHidden<Item extends Record<string, unknown>>(item: Item): Item {
  const { pivot, ...others } = (item.extras ?? {}) as Record<string, unknown>;
  return pivot === undefined ? { ...item } : { ...item, extras: { ...others, [HIDDEN_PIVOT]: pivot } };
}

/** Gives a loaded object back what `documentForThree` hid of its extras. */
export function restoreExtras(object: Object3D): void {
  const { [HIDDEN_PIVOT]: pivot, ...others } = object.userData;
  if (pivot !== undefined) object.userData = { ...others, pivot };
}
