// What a node's object would be in glTF. It is taken at load and again at save, and only the difference is written.

import {
  type Camera,
  type Light,
  MathUtils,
  Matrix4,
  type Mesh,
  type Object3D,
  type OrthographicCamera,
  type PerspectiveCamera,
  Quaternion,
  type SpotLight,
  Vector3,
} from 'three';
import { isBounce } from '../../diffuse/bounce-field.js';
import { describeLight, kindOf } from '../../light/describe.js';
import { Emitter } from '../../light/emitter.js';
import { tagsOf } from '../../scene/tags.js';
import { bounceTagOfNode, bounceTagOfScene } from '../bounce.js';
import { describeExtras, type Json, type Named, unless } from '../json.js';
import { describeCookie, describeCookies } from '../light-files.js';
import { describeFills, type LightItems, withoutLightExtras, writeLight } from '../lights.js';

export interface NodeDescription extends LightItems {
  readonly place: Json;
  readonly node: Named;
  readonly camera?: Json;
}

export interface NodeContents {
  readonly light?: Light;
  readonly camera?: Camera;
  readonly firstMesh?: Mesh;
  readonly castShadow?: boolean;
  /** For a light that the file has as `EXT_lights_area`: its node's largest scale in the level. */
  readonly areaScale?: number;
  /** From the space of its parent's object to that of its parent's node, where they differ. */
  readonly toParent?: Matrix4;
}

export function describeNode(object: Object3D, contents: NodeContents): NodeDescription {
  const { light, camera, firstMesh, castShadow, areaScale, toParent } = contents;
  const { settings, ...lightItems } = light ? writeLight(light, areaScale) : { settings: {} };
  const gloam = {
    ...withoutLightExtras(tagsOf(object)),
    bounce: bounceTagOfNode(object),
    castShadow,
    ...settings,
    cookie: light && describeCookie(light),
  };
  return {
    place: describePlace(object, toParent),
    node: {
      name: object.name || undefined,
      weights: firstMesh?.morphTargetInfluences?.slice(),
      extras: describeExtras(object.userData, gloam),
      // A hidden node is a hidden marker, so a Bounce that is off says so in its tag.
      extensions:
        (object.visible || isBounce(object)) && hasShownMaterial(object)
          ? undefined
          : { KHR_node_visibility: { visible: false } },
    },
    camera: camera && describeCamera(camera),
    ...lightItems,
  };
}

export function describeScene(scene: Object3D): Named {
  return {
    name: scene.name || undefined,
    extras: describeExtras(scene.userData, {
      ...tagsOf(scene),
      ...describeFills(scene),
      bounce: bounceTagOfScene(scene),
      cookies: describeCookies(scene),
    }),
  };
}

/** glTF hides nodes only, so a mesh whose material is invisible is saved as hidden. */
export function hasShownMaterial(object: Object3D): boolean {
  const { material } = object as Partial<Mesh>;
  return material === undefined || [material].flat().some(({ visible }) => visible);
}

/** The turn that brings a light's own −Z onto its target, and its +Y to the top of its pattern, if they are not there. */
export function turnToTarget(object: Object3D): Quaternion | undefined {
  const { target, isLight } = object as Partial<SpotLight>;
  if (!isLight || !(target || 'isSunLight' in object)) return undefined;
  const way = object
    .worldToLocal(target?.getWorldPosition(new Vector3()) ?? new Vector3())
    .multiply(object.scale)
    .normalize();
  const axis = new Vector3(0, 0, -Math.sign(object.scale.z));
  const turn = new Quaternion().setFromUnitVectors(axis, way);
  const up = new Vector3(0, Math.sign(object.scale.y), 0).applyQuaternion(turn);
  const top = patternTopOf(object as Light)?.projectOnPlane(way) ?? up;
  const rollRadians = Math.atan2(up.clone().cross(top).dot(way), up.dot(top));
  if (way.distanceTo(axis) <= 1e-7 && Math.abs(rollRadians) <= 1e-7) return undefined;
  return turn.premultiply(new Quaternion().setFromAxisAngle(way, rollRadians));
}

/** Which way is up for a light's cookie or profile, along the light's own axes. */
function patternTopOf(light: Light): Vector3 | undefined {
  const [kind, emitter] = [kindOf(light), new Emitter()];
  if (!kind || describeLight(light, kind, emitter) || emitter.up.lengthSq() === 0) return undefined;
  return light.worldToLocal(emitter.up.add(emitter.position)).multiply(light.scale);
}

function describePlace(object: Object3D, toParent: Matrix4 | undefined): Json {
  const [position, rotation, scale] = [object.position.clone(), object.quaternion.clone(), object.scale.clone()];
  if (object.matrixAutoUpdate) object.updateMatrix();
  if (toParent || object.pivot || !object.matrixAutoUpdate)
    new Matrix4().multiplyMatrices(toParent ?? new Matrix4(), object.matrix).decompose(position, rotation, scale);
  const turn = turnToTarget(object);
  if (turn) rotation.multiply(turn);
  return {
    translation: unless([0, 0, 0], position.toArray()),
    rotation: unless([0, 0, 0, 1], rotation.normalize().toArray()),
    scale: unless([1, 1, 1], scale.toArray()),
  };
}

function describeCamera(camera: Camera): Json {
  const { fov, aspect, near: znear, far: zfar } = camera as PerspectiveCamera;
  const { left, right, top, bottom } = camera as OrthographicCamera;
  return fov === undefined
    ? { type: 'orthographic', orthographic: { xmag: (right - left) / 2, ymag: (top - bottom) / 2, znear, zfar } }
    : { type: 'perspective', perspective: { yfov: MathUtils.degToRad(fov), aspectRatio: aspect, znear, zfar } };
}
