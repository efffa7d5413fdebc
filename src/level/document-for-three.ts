import type { Gltf } from './gltf-schema.js';

/** A copy for the loader to write on, with just the one scene, and with each image file as a buffer of its own. */
export function documentForThree(gltf: Gltf): Gltf {
  const [buffers, bufferViews] = [[...gltf.buffers], [...gltf.bufferViews]];
  const images = gltf.images.map((image) => {
    const { uri } = image;
    if (uri === undefined) return image;
    const buffer = buffers.push({ uri, byteLength: 0 }) - 1;
    return { ...image, bufferView: bufferViews.push({ buffer, byteOffset: 0, byteLength: Infinity }) - 1 };
  });
  const nodes = gltf.nodes.map((node) => {
    // A hand-typed rotation is seldom of unit length, and would scale the node as well as turn it.
    const length = node.rotation ? Math.hypot(...node.rotation) : 0;
    return { ...node, rotation: length > 0 ? node.rotation?.map((part) => part / length) : undefined };
  });
  const extensionsUsed = [...new Set([...gltf.extensionsUsed, ...gltf.extensionsRequired])];
  const meshes = gltf.meshes.map((mesh) => ({ ...mesh }));
  const scenes = [gltf.scenes[gltf.scene]];
  // Required extensions have been checked already, and three would warn of those that are read here instead.
  return {
    ...gltf,
    scene: 0,
    scenes,
    buffers,
    bufferViews,
    images,
    nodes,
    meshes,
    extensionsUsed,
    extensionsRequired: [],
  };
}
