// What glTF has no way to say. A save refuses it by name, rather than write a level that is not the one on the screen.
import {
  BackSide,
  type Light,
  type Material,
  Matrix4,
  type Object3D,
  Quaternion,
  type SkinnedMesh,
  type SpotLight,
  type Texture,
  Vector3,
} from 'three';
import { kindOf } from '../../light/describe.js';
import { profileOf } from '../../light/light-profile.js';
import { isMeasured } from '../../light/measured.js';
import { objectsIn } from '../collections.js';
import { cookieOf } from '../cookies.js';
import { quoted } from '../level-error.js';
import { isFill } from '../lights.js';
import { uvTransformOf } from '../uv-transform.js';
import { hasShownMaterial } from './describe-node.js';
import type { Draft } from './draft.js';

const UNSTORED_MAPS = ['alphaMap', 'bumpMap', 'lightMap', 'displacementMap', 'matcap'];

export function requireStorableObject(draft: Draft, object: Object3D, isNew: boolean): void {
  const [problem, fix] = problemOf(object, isNew) ?? [];
  if (problem) throw draft.cannotStore(`${problem}, such as ${quoted(object.name)}`, fix as string);
}

function problemOf(object: Object3D, isNew: boolean): [problem: string, fix: string] | undefined {
  const { isLight, map } = object as SpotLight;
  const { isSkinnedMesh, geometry } = object as SkinnedMesh;
  const isOther =
    ['isSprite', 'isBatchedMesh', 'isLOD', 'isSkinnedMesh'].some((flag) => flag in object) ||
    (isLight && !kindOf(object as Light));
  if (isNew && isOther) return [`a new or separated ${object.type}`, 'Add it to your own scene, beside level.scene.'];
  if (isSkinnedMesh && !geometry.hasAttribute('skinIndex'))
    return ['a skinned mesh whose geometry has no skin', 'Put a plain mesh in its place.'];
  if (isLight && map && !cookieOf(object as SpotLight))
    return [
      'a cookie whose pixels cannot be stored',
      'Use a loaded image, a canvas or a DataTexture of bytes, up to 4096 a side and not premultiplied, or set it after loading.',
    ];
  if (isLight && typeof profileOf(object as Light) === 'string') return ['a damaged IES profile', 'Replace it.'];
  if (isFill(object) && !isMeasured(object) && hasMeasuredNamesake(object))
    return ['two ambient or two hemisphere lights, of which one is for looks only', 'Add it after loading.'];
  if ('isHemisphereLight' in object && Math.hypot(object.position.x, object.position.z) > 1e-6 * object.position.y)
    return ['a tilted hemisphere light', 'Put it above the origin.'];
  if (!hasShownMaterial(object) && object.children.length > 0)
    return ['a mesh with an invisible material and children', 'Give the children another parent.'];
  if (!object.matrixAutoUpdate && isSheared(object.matrix)) return ['a sheared matrix', 'Apply it to the geometry.'];
  return undefined;
}

/** Those of one kind are saved as their sum. */
function hasMeasuredNamesake(fill: Object3D): boolean {
  let root = fill;
  while (root.parent && !('isScene' in root.parent)) root = root.parent;
  return objectsIn(root).some((other) => other.visible && kindOf(other) === kindOf(fill) && isMeasured(other));
}

function isSheared(matrix: Matrix4): boolean {
  const parts = [new Vector3(), new Quaternion(), new Vector3()] as const;
  matrix.decompose(...parts);
  const tolerance = 1e-4 * Math.max(...parts[2].toArray().map(Math.abs));
  return new Matrix4().compose(...parts).elements.some((value, i) => Math.abs(value - matrix.elements[i]) > tolerance);
}

/** @param isFromFile Tells the file's own textures, as it may have a place for a bump map. */
export function requireStorableMaterial(
  draft: Draft,
  material: Material,
  isFromFile: (texture: Texture) => boolean,
): void {
  const name = quoted(material.name);
  if (!('color' in material)) throw draft.cannotStore(`the ${material.type} ${name}`, 'Use a MeshStandardMaterial.');
  if (material.side === BackSide)
    throw draft.cannotStore(`the back-sided material ${name}`, "Use DoubleSide, or turn the mesh's faces round.");
  const maps = material as unknown as Record<string, Texture | null>;
  const slot = UNSTORED_MAPS.find((key) => maps[key] && !(key === 'bumpMap' && isFromFile(maps[key])));
  const fix = slot === 'alphaMap' ? "Put it in the map's alpha, or set it after loading." : 'Set it after loading.';
  if (slot) throw draft.cannotStore(`the ${slot} of material ${name}`, fix);
  const sheared = Object.keys(maps).find((key) => maps[key]?.isTexture && !uvTransformOf(maps[key]));
  if (sheared)
    throw draft.cannotStore(
      `the sheared ${sheared} of material ${name}`,
      'Give a turned texture the same repeat both ways.',
    );
}
