// Lights between glTF and three.js. Each form that a file has for a light is read and then written, side by side.

import {
  AmbientLight,
  Color,
  HemisphereLight,
  type Light,
  MathUtils,
  type Object3D,
  PointLight,
  RectAreaLight,
  type SpotLight,
} from 'three';
import { kindOf } from '../light/describe.js';
import { profileOf } from '../light/light-profile.js';
import { isMeasured, setMeasured } from '../light/measured.js';
import { NodeDirectionalLight, NodeSpotLight } from '../light/node-lights.js';
import type { Profile } from '../light/profile.js';
import { EXTRAS_PROPERTIES, propertiesOf } from '../light/properties.js';
import { type RectLightSettings, tagsOf } from '../scene/tags.js';
import { objectsIn } from './collections.js';
import type { NodeExtras, SceneExtras } from './extras.js';
import type { Item } from './gltf-references.js';
import type { Gltf, GltfNode } from './gltf-schema.js';
import { type Json, unless } from './json.js';
import { quoted, type Warn } from './level-error.js';

/** The lists whose items are whole lights. Those of `EXT_lights_ies` are files. */
export const ITEM_LISTS = ['KHR_lights_punctual', 'EXT_lights_area'] as const;
type ItemList = (typeof ITEM_LISTS)[number];
type Checked<List extends ItemList> = NonNullable<NonNullable<Gltf['extensions']>[List]>['lights'][number];
type RectLight = NonNullable<NodeExtras['rectLight']>;
/** A light as an item of one of a file's lists. */
export type LightItems = { readonly [List in ItemList]?: Item<List> } & { readonly profile?: ProfileDescription };

const WHITE = [1, 1, 1];
const BLACK = [0, 0, 0];
/** glTF wants a cone's inner angle under its outer. */
export const MIN_PENUMBRA = 1e-6;

/** A node's settings. Blender puts those made on an object's data on the mesh or the light instead. */
export function extrasOf(gltf: Gltf, node: GltfNode): NodeExtras {
  const light = gltf.extensions?.KHR_lights_punctual?.lights[node.extensions?.KHR_lights_punctual?.light ?? -1];
  return { ...gltf.meshes[node.mesh ?? -1]?.extras?.gloam, ...light?.extras?.gloam, ...node.extras?.gloam };
}

/** Without what is read into a light's own properties, and written again from them. */
export function withoutLightExtras<Extras extends object>(extras: Extras): Partial<Extras> {
  const isLights = (key: string): boolean =>
    ['rectLight', 'cookie', 'ies'].includes(key) || EXTRAS_PROPERTIES.some(([own]) => own === key);
  return Object.fromEntries(Object.entries(extras).filter(([key]) => !isLights(key))) as Partial<Extras>;
}

export function hasLight(gltf: Gltf, node: GltfNode): boolean {
  return Boolean(
    node.extensions?.KHR_lights_punctual ??
      node.extensions?.EXT_lights_area ??
      node.extensions?.EXT_lights_ies ??
      extrasOf(gltf, node).rectLight,
  );
}

export interface NodeLight {
  readonly light: Light;
  /** The light's own name in the file, for a node that has none. */
  readonly name?: string;
  readonly rectSettings?: RectLightSettings;
  /** Whether its width and height are yet to be multiplied by the node's world scale. */
  readonly growsWithNode?: boolean;
  /** In `EXT_lights_ies`. Until that is loaded, the light's intensity is the node's multiplier. */
  readonly profileIndex?: number;
  profile?: Profile;
}

/** A node's `EXT_lights_ies`, with the file itself in place of its index. */
export interface ProfileDescription {
  readonly text: string;
  readonly multiplier?: number;
  readonly color?: number[];
}

/**
 * The light on a node. A node has one: where several are written, the others are stand-ins for viewers that cannot
 * read the first.
 */
export function lightOf(gltf: Gltf, node: GltfNode, warn: Warn): NodeLight | undefined {
  const { rectLight } = extrasOf(gltf, node);
  const area = gltf.extensions?.EXT_lights_area?.lights[node.extensions?.EXT_lights_area?.light ?? -1];
  const punctual = gltf.extensions?.KHR_lights_punctual?.lights[node.extensions?.KHR_lights_punctual?.light ?? -1];
  if (punctual && (rectLight || area?.type === 'rect'))
    warn(`it has both a rect and a ${punctual.type} light, and only the rect is used.`);
  if (rectLight) return readRect(rectLight);
  if (area?.type === 'rect') return { ...readRect(rectOfArea(area)), name: area.name, growsWithNode: true };
  if (area)
    warn(`its area light is of type ${quoted(area.type)}, which Gloam cannot model, and is left out. Make it a rect.`);
  const ies = node.extensions?.EXT_lights_ies;
  if (ies) {
    // A stand-in gives what the extension lacks: a range, and a spot's frame for a cookie.
    const light = (punctual?.type === 'spot' && readPunctual(punctual)) || new PointLight(0xffffff, 1, punctual?.range);
    const color = ies.color?.map((part) => MathUtils.clamp(part, 0, 1));
    const name = punctual?.name ?? gltf.extensions?.EXT_lights_ies?.lights[ies.light].name;
    return { light: tinted(Object.assign(light, { intensity: ies.multiplier }), color), name, profileIndex: ies.light };
  }
  if (!punctual) return undefined;
  const light = readPunctual(punctual);
  if (light) return { light: tinted(light, punctual.color), name: punctual.name };
  warn(
    `its light is of type ${quoted(punctual.type)}, which Gloam cannot model, and is left out. Make it a point, spot or directional light.`,
  );
  return undefined;
}

/**
 * The way back from `lightOf`. `settings` go in the node's `extras.gloam`.
 * @param areaScale For a light that the file has as `EXT_lights_area`: its node's largest scale in the level.
 */
export function writeLight(light: Light, areaScale?: number): LightItems & { settings: Json } {
  const settings: Json = {};
  for (const [key, { read, extrasDefault }] of propertiesOf(light, EXTRAS_PROPERTIES))
    settings[key] = unless(extrasDefault, read(light));
  if (kindOf(light)?.source !== 'area')
    return { settings, KHR_lights_punctual: writePunctual(light as SpotLight), profile: writeProfile(light) };
  const rect = writeRect(light as RectAreaLight);
  return {
    settings: { rectLight: !areaScale || rect.range || rect.barnDoors ? rect : undefined, ...settings },
    EXT_lights_area: areaScale ? areaOfRect(rect, areaScale) : undefined,
  };
}

function readPunctual({ type, intensity, range, spot }: Checked<'KHR_lights_punctual'>): Light | undefined {
  if (type === 'point') return new PointLight(0xffffff, intensity, range);
  if (type === 'directional') return new NodeDirectionalLight(0xffffff, intensity);
  const outer = Math.min(spot.outerConeAngle, Math.PI / 2);
  const penumbra = spot.innerConeAngle < outer ? 1 - spot.innerConeAngle / outer : 0;
  return type === 'spot' ? new NodeSpotLight(0xffffff, intensity, range, outer, penumbra) : undefined;
}

function writePunctual(light: SpotLight): Item<'KHR_lights_punctual'> {
  const outerConeAngle = Math.min(light.angle, Math.PI / 2);
  const innerConeAngle = Math.min(light.angle * (1 - light.penumbra), outerConeAngle * (1 - MIN_PENUMBRA));
  return {
    type: kindOf(light)?.name as string,
    ...tintOf(light),
    range: light.distance > 0 && light.distance < Infinity ? light.distance : undefined,
    spot: light.isSpotLight ? { innerConeAngle, outerConeAngle } : undefined,
  };
}

function writeProfile(light: Light): ProfileDescription | undefined {
  const profile = profileOf(light);
  if (typeof profile !== 'object') return undefined;
  const { color, intensity } = tintOf(light);
  return { text: profile.text, multiplier: unless(1, intensity / profile.unitCandela), color };
}

function readRect({ width, height, nits, color, ...rectSettings }: RectLight): NodeLight {
  return { light: tinted(new RectAreaLight(0xffffff, nits, width, height), color), rectSettings };
}

function writeRect(light: RectAreaLight): RectLight {
  const { color, intensity } = tintOf(light);
  return { width: light.width, height: light.height, nits: intensity, color, ...tagsOf(light).rectLight };
}

function rectOfArea({ color, intensity, size, rect }: Checked<'EXT_lights_area'>): RectLight {
  return { width: size * rect.aspect, height: size, nits: intensity, color };
}

function areaOfRect({ width, height, nits, color }: RectLight, scale: number): Item<'EXT_lights_area'> {
  return { type: 'rect', color, intensity: nits, size: height / scale, rect: { aspect: width / height } };
}

function tinted(light: Light, linearColor?: number[]): Light {
  if (linearColor) light.color.fromArray(linearColor);
  return light;
}

/** A file's colours go up to 1, so any more goes into the intensity. */
function tintOf({ color, intensity }: Light): { color?: number[]; intensity: number } {
  const excess = Math.max(1, ...color);
  return { color: unless(WHITE, dividedBy(color, excess)), intensity: intensity * excess };
}

function dividedBy(color: Color, divisor: number): number[] {
  return [...color].map((part) => part / divisor);
}

/** Ambient and hemisphere lights are settings of the scene, and no nodes. */
export function isFill(object: Object3D): boolean {
  return kindOf(object)?.source === 'fill';
}

export function addFillLights(scene: Object3D, { ambient, sky }: SceneExtras): void {
  const add = (light: Light, name: string, settings: NonNullable<typeof ambient>): void => {
    const { color, visible = true, measured = true } = settings;
    scene.add(Object.assign(tinted(light, color), { name, visible }));
    setMeasured(light, measured);
  };
  if (ambient) add(new AmbientLight(0xffffff, ambient.lux), 'Ambient', ambient);
  if (sky) add(new HemisphereLight(0xffffff, new Color().fromArray(sky.groundColor ?? BLACK), sky.lux), 'Sky', sky);
}

/** The way back from `addFillLights`. */
export function describeFills(scene: Object3D): Pick<SceneExtras, 'ambient' | 'sky'> {
  const fills = objectsIn(scene).filter(isFill) as Light[];
  const [ambient, sky] = ['ambient', 'hemisphere'].map((kind) =>
    sumOf(fills.filter((light) => kindOf(light)?.name === kind)),
  );
  return { ambient, sky };
}

/** Those that are hidden count only if all are. */
function sumOf(all: readonly Light[]): SceneExtras['sky'] {
  if (all.length === 0) return undefined;
  const shown = all.filter(({ visible }) => visible);
  const lights = shown.length > 0 ? shown : all;
  const intensity = lights.reduce((sum, light) => sum + light.intensity, 0);
  const [color, groundColor] = [new Color(0, 0, 0), new Color(0, 0, 0)];
  for (const light of lights) {
    const share = intensity > 0 ? light.intensity / intensity : 1 / lights.length;
    color.add(light.color.clone().multiplyScalar(share));
    if ('groundColor' in light) groundColor.add((light as HemisphereLight).groundColor.clone().multiplyScalar(share));
  }
  const excess = Math.max(1, ...color, ...groundColor);
  return {
    lux: intensity * excess,
    visible: unless(true, shown.length > 0),
    measured: unless(
      true,
      lights.some((light) => isMeasured(light)),
    ),
    color: unless(WHITE, dividedBy(color, excess)),
    groundColor: unless(BLACK, dividedBy(groundColor, excess)),
  };
}
