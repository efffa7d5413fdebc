// Tells a character from a door or a roof, as only a character is kept out of its own shadow.
import { type Matrix4, type SkinnedMesh, Triangle, Vector3 } from 'three';
import type { PosedMesh } from '../scene/posed-mesh.js';
import type { MeshBvh } from './mesh-bvh.js';

/** A morphing mesh that is longer than this both ways is a roof or a tent. */
const MAX_BODY_METRES = 3;
/** One whose thickness is under this share of its width is a door, a shutter or a sail. */
const MIN_BODY_THICKNESS = 0.15;
/** So is one whose faces mostly look one way, whatever its handle. A door scores 0.8, a slim box of a body 0.46 and a ball a third. */
const MAX_BODY_FLATNESS = 0.6;

const [size, scale] = [new Vector3(), new Vector3()];

/** Every skinned mesh is a body. A mesh that only morphs may be part of the building, which light must not pass. */
export function buildOf({ mesh, rig, shift }: PosedMesh, rest: MeshBvh, toWorld: Matrix4): 'body' | 'sheet' | 'large' {
  if ((mesh as SkinnedMesh).isSkinnedMesh) return 'body';
  const { x, y, z } = rig.box.getSize(size).multiply(scale.setFromMatrixScale(toWorld));
  const isSheet =
    Math.min(x, y, z) < MIN_BODY_THICKNESS * middleOf(size) || flatnessOf(rest, scale) > MAX_BODY_FLATNESS;
  if (middleOf(size.addScaledVector(scale.multiply({ x: shift[3], y: shift[4], z: shift[5] }), 2)) > MAX_BODY_METRES)
    return 'large';
  return isSheet ? 'sheet' : 'body';
}

function middleOf({ x, y, z }: Vector3): number {
  return x + y + z - Math.min(x, y, z) - Math.max(x, y, z);
}

const orientations = new WeakMap<MeshBvh, Float64Array>();
const stretch = new Float64Array(3);

/** The sum of the squares of its orientation tensor, from a third to 1. Scale is exact for faces that lie along the axes. */
function flatnessOf(rest: MeshBvh, { x, y, z }: Vector3): number {
  const tensor = orientations.get(rest) ?? orientationOf(rest);
  stretch[0] = y * z;
  stretch[1] = x * z;
  stretch[2] = x * y;
  let squares = 0;
  for (let i = 0; i < 9; i++) squares += tensor[i] ** 2 * stretch[i % 3] * stretch[Math.floor(i / 3)];
  return squares / (tensor[0] * stretch[0] + tensor[4] * stretch[1] + tensor[8] * stretch[2]) ** 2;
}

/** Each face's normal times itself, summed by area. */
function orientationOf(rest: MeshBvh): Float64Array {
  const [tensor, triangle, normal] = [new Float64Array(9), new Triangle(), new Vector3()];
  for (let at = 0; at < rest.corners.length; at += 9) {
    for (const [i, corner] of [triangle.a, triangle.b, triangle.c].entries())
      corner.fromArray(rest.corners, at + 3 * i);
    const area = triangle.getArea();
    triangle.getNormal(normal);
    for (let i = 0; i < 9; i++) tensor[i] += area * normal.getComponent(i % 3) * normal.getComponent(Math.floor(i / 3));
  }
  orientations.set(rest, tensor);
  return tensor;
}
