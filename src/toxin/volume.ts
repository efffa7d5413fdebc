// A toxin as a node's tag declares it.
import { Box3, Color, type Object3D, Vector3 } from 'three';
import { tagsOf } from '../scene/tags.js';
import type { ToxinOptions } from './toxin.js';

/** A toxin volume as a level declares it. `Gloam` takes it up by itself. Without one, hand it to `new Toxin(meter, volume)`. */
export interface ToxinVolume extends ToxinOptions {
  /** The node that declares it. */
  readonly node: Object3D;
  /** The fog's colour. Undefined if the level sets none. */
  readonly color?: Color;
}

/** Blender's cube empty. */
export const USUAL_VOLUME_SIZE = [2, 2, 2];

export function boundsOfVolume(node: Object3D): Box3 {
  node.updateWorldMatrix(true, false);
  const size = new Vector3().fromArray(tagsOf(node).toxin?.size ?? USUAL_VOLUME_SIZE);
  return new Box3().setFromCenterAndSize(new Vector3(), size).applyMatrix4(node.matrixWorld);
}

/** @param levelSafeLux For a volume that sets none. */
export function volumeOf(node: Object3D, levelSafeLux: number): ToxinVolume {
  const { safeLux = levelSafeLux, height, cell, color } = tagsOf(node).toxin ?? {};
  return {
    node,
    bounds: boundsOfVolume(node),
    safeLux,
    heightMetres: height,
    cellMetres: cell,
    color: color && new Color().fromArray(color),
  };
}
