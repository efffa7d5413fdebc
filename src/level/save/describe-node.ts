// What a node's object would be in glTF. It is taken at load and again at save, and only the difference is written.
import {
  type Camera,
  Color,
  type HemisphereLight,
  type Light,
  MathUtils,
  Matrix4,
  type Mesh,
  type Object3D,
  type OrthographicCamera,
  type PerspectiveCamera,
  Quaternion,
  type RectAreaLight,
  type SpotLight,
  Vector3,
} from 'three';
import { kindOf } from '../../light/describe.js';
import { EXTRAS_PROPERTIES, propertiesOf } from '../../light/properties.js';
import type { NodeExtras } from '../extras.js';
import { type Json, unless } from '../json.js';
import { withoutLightExtras } from '../lights.js';

/** What any part of a document may have. */
export type Named = Json & { name?: string; extras?: Json & { gloam?: Json } };

export interface NodeDescription {
  readonly place: Json;
  readonly node: Named;
  readonly camera?: Json;
  readonly KHR_lights_punctual?: Json;
  readonly EXT_lights_area?: Json;
}

interface NodeContents {
  readonly light?: Light;
  readonly camera?: Camera;
  readonly firstMesh?: Mesh;
  readonly castShadow?: boolean;
  /** For a light that the file has as `EXT_lights_area`: its node's largest scale in the level. */
  readonly areaScale?: number;
  /** From the space of its parent's object to that of its parent's node, where they differ. */
  readonly toParent?: Matrix4;
}

const WHITE = [1, 1, 1];
/** glTF wants a cone's inner angle under its outer. */
export const LEAST_PENUMBRA = 1e-6;

export function describeNode(object: Object3D, contents: NodeContents): NodeDescription {
  const { light, camera, firstMesh, castShadow, areaScale, toParent } = contents;
  const rectLight = light && kindOf(light)?.source === 'area' ? describeRect(light as RectAreaLight) : undefined;
  const needsRectLight = !areaScale || rectLight?.range || rectLight?.barnDoors;
  const gloam = {
    ...withoutLightExtras(object.userData.gloam ?? {}),
    castShadow,
    rectLight: needsRectLight ? rectLight : undefined,
    ...(light && describeLightExtras(light)),
  };
  return {
    place: describePlace(object, toParent),
    node: {
      name: object.name || undefined,
      weights: firstMesh?.morphTargetInfluences?.slice(),
      extras: describeExtras(object.userData, gloam),
      extensions: object.visible && hasShownMaterial(object) ? undefined : { KHR_node_visibility: { visible: false } },
    },
    camera: camera && describeCamera(camera),
    KHR_lights_punctual: light && !rectLight ? describePunctual(light as SpotLight) : undefined,
    EXT_lights_area:
      rectLight && areaScale
        ? {
            type: 'rect',
            color: rectLight.color,
            intensity: rectLight.nits,
            size: rectLight.height / areaScale,
            rect: { aspect: rectLight.width / rectLight.height },
          }
        : undefined,
  };
}

export function describeScene(scene: Object3D): Named {
  const fills: Light[] = [];
  scene.traverse((object) => isFill(object) && fills.push(object as Light));
  const [ambient, sky] = ['ambient', 'hemisphere'].map((kind) =>
    sumOf(fills.filter((light) => kindOf(light)?.name === kind)),
  );
  return {
    name: scene.name || undefined,
    extras: describeExtras(scene.userData, { ...scene.userData.gloam, ambient, sky }),
  };
}

/** glTF hides nodes only, so a mesh whose material is invisible is saved as hidden. */
export function hasShownMaterial(object: Object3D): boolean {
  const { material } = object as Partial<Mesh>;
  return material === undefined || [material].flat().some(({ visible }) => visible);
}

/** Ambient and hemisphere lights are settings of the scene, and no nodes. */
export function isFill(object: Object3D): boolean {
  return kindOf(object)?.source === 'fill';
}

/** three's loader keeps notes of its own among the extras. */
export function describeExtras({ name: _, gltfExtensions: __, ...others }: Json, gloam: Json): Named['extras'] {
  return unless({}, JSON.parse(JSON.stringify({ ...others, gloam: unless({}, gloam) })));
}

/** The turn that brings a light's own −Z onto its target, if it is not there. */
export function turnToTarget(object: Object3D): Quaternion | undefined {
  const { target, isLight } = object as Partial<SpotLight>;
  if (!isLight || !(target || 'isSunLight' in object)) return undefined;
  const way = object
    .worldToLocal(target?.getWorldPosition(new Vector3()) ?? new Vector3())
    .multiply(object.scale)
    .normalize();
  const axis = new Vector3(0, 0, -Math.sign(object.scale.z));
  return way.distanceTo(axis) > 1e-7 ? new Quaternion().setFromUnitVectors(axis, way) : undefined;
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

/** A file's colours go up to 1, so any more goes into the intensity. */
function tintOf({ color, intensity }: Light): { color?: number[]; intensity: number } {
  const excess = Math.max(1, ...color);
  return { color: unless(WHITE, dividedBy(color, excess)), intensity: intensity * excess };
}

function dividedBy(color: Color, divisor: number): number[] {
  return [...color].map((part) => part / divisor);
}

function describePunctual(light: SpotLight): Json {
  const outerConeAngle = Math.min(light.angle, Math.PI / 2);
  const innerConeAngle = Math.min(light.angle * (1 - light.penumbra), outerConeAngle * (1 - LEAST_PENUMBRA));
  return {
    type: kindOf(light)?.name,
    ...tintOf(light),
    range: light.distance > 0 && light.distance < Infinity ? light.distance : undefined,
    spot: light.isSpotLight ? { innerConeAngle, outerConeAngle } : undefined,
  };
}

function describeLightExtras(light: Light): Json {
  const properties = propertiesOf(light, EXTRAS_PROPERTIES);
  return Object.fromEntries(
    properties.map(([key, { read, extrasDefault }]) => [key, unless(extrasDefault, read(light))]),
  );
}

function describeCamera(camera: Camera): Json {
  const { fov, aspect, near: znear, far: zfar } = camera as PerspectiveCamera;
  const { left, right, top, bottom } = camera as OrthographicCamera;
  return fov === undefined
    ? { type: 'orthographic', orthographic: { xmag: (right - left) / 2, ymag: (top - bottom) / 2, znear, zfar } }
    : { type: 'perspective', perspective: { yfov: MathUtils.degToRad(fov), aspectRatio: aspect, znear, zfar } };
}

function describeRect(light: RectAreaLight): NonNullable<NodeExtras['rectLight']> {
  const { color, intensity } = tintOf(light);
  return { width: light.width, height: light.height, nits: intensity, color, ...light.userData.gloam?.rectLight };
}

/** Those that are hidden count only if all are. */
function sumOf(all: readonly Light[]): Json | undefined {
  if (all.length === 0) return undefined;
  const shown = all.filter(({ visible }) => visible);
  const lights = shown.length > 0 ? shown : all;
  const intensity = lights.reduce((sum, light) => sum + light.intensity, 0);
  const [color, groundColor] = (['color', 'groundColor'] as const).map((key) =>
    lights.reduce(
      (sum, light) => {
        const share = intensity > 0 ? light.intensity / intensity : 1 / lights.length;
        return sum.add((light as HemisphereLight)[key]?.clone().multiplyScalar(share) ?? new Color(0, 0, 0));
      },
      new Color(0, 0, 0),
    ),
  );
  const excess = Math.max(1, ...color, ...groundColor);
  return {
    lux: intensity * excess,
    visible: unless(true, shown.length > 0),
    color: unless(WHITE, dividedBy(color, excess)),
    groundColor: unless([0, 0, 0], dividedBy(groundColor, excess)),
  };
}
