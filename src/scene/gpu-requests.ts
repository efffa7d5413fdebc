// How readings and `Lighting` meet over textures that live only on the GPU, though neither knows of the other.
import type { Object3D, Texture } from 'three';

const requested = new WeakSet<object>();
const readers = new WeakMap<Object3D, object>();

export const gpuRequests = {
  /** How many images have ever been asked for. */
  count: 0,

  add({ source }: Texture): void {
    if (!requested.has(source)) gpuRequests.count++;
    requested.add(source);
  },

  has: ({ source }: Texture): boolean => requested.has(source),

  /** Promises to answer the requests of a scene. Returns the function that takes that back. */
  serve(scene: Object3D): () => void {
    const reader = {};
    readers.set(scene, reader);
    return () => readers.get(scene) === reader && readers.delete(scene);
  },

  areServedFor: (object: Object3D | null): boolean =>
    object !== null && (readers.has(object) || gpuRequests.areServedFor(object.parent)),
};
