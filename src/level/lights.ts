import { type Light, type Object3D, PointLight, RectAreaLight } from 'three';
import type { RectLightSettings } from '../light/kinds/rect.js';
import { NodeDirectionalLight, NodeSpotLight } from '../light/node-lights.js';
import { EXTRAS_PROPERTIES } from '../light/properties.js';
import type { NodeExtras } from './extras.js';
import type { Gltf, GltfNode } from './gltf-schema.js';
import { quoted } from './level-error.js';

/** A node's settings. Blender puts those made on an object's data on the mesh or the light instead. */
export function extrasOf(gltf: Gltf, node: GltfNode): NodeExtras {
  const light = gltf.extensions?.KHR_lights_punctual?.lights[node.extensions?.KHR_lights_punctual?.light ?? -1];
  return { ...gltf.meshes[node.mesh ?? -1]?.extras?.gloam, ...light?.extras?.gloam, ...node.extras?.gloam };
}

/** Without what is read into a light's own properties, and written again from them. */
export function withoutLightExtras<Extras extends object>(extras: Extras): Partial<Extras> {
  const isLights = (key: string): boolean => key === 'rectLight' || EXTRAS_PROPERTIES.some(([own]) => own === key);
  return Object.fromEntries(Object.entries(extras).filter(([key]) => !isLights(key))) as Partial<Extras>;
}

export function hasLight(gltf: Gltf, node: GltfNode): boolean {
  return Boolean(
    node.extensions?.KHR_lights_punctual ?? node.extensions?.EXT_lights_area ?? extrasOf(gltf, node).rectLight,
  );
}

export interface NodeLight {
  readonly light: Light;
  /** The light's own name in the file, for a node that has none. */
  readonly name?: string;
  readonly rectSettings?: RectLightSettings;
  /** Whether its width and height are yet to be multiplied by the node's world scale. */
  readonly growsWithNode?: boolean;
}

/**
 * The light on a node. A node has one: where several are written, the others are stand-ins for viewers that cannot
 * read the first.
 */
export function lightOf(gltf: Gltf, node: GltfNode, warn: (problem: string) => void): NodeLight | undefined {
  const { rectLight } = extrasOf(gltf, node);
  const area = gltf.extensions?.EXT_lights_area?.lights[node.extensions?.EXT_lights_area?.light ?? -1];
  const punctual = gltf.extensions?.KHR_lights_punctual?.lights[node.extensions?.KHR_lights_punctual?.light ?? -1];
  if (punctual && (rectLight || area?.type === 'rect'))
    warn(`it has both a rect and a ${punctual.type} light, and only the rect is used.`);
  if (rectLight) {
    const { width, height, nits, color, ...rectSettings } = rectLight;
    return { light: tinted(new RectAreaLight(0xffffff, nits, width, height), color), rectSettings };
  }
  if (area?.type === 'rect') {
    const light = tinted(
      new RectAreaLight(0xffffff, area.intensity, area.size * area.rect.aspect, area.size),
      area.color,
    );
    return { light, name: area.name, rectSettings: {}, growsWithNode: true };
  }
  if (area)
    warn(`its area light is of type ${quoted(area.type)}, which Gloam cannot model, and is left out. Make it a rect.`);
  if (!punctual) return undefined;

  const { name, type, color, intensity, range, spot } = punctual;
  if (type === 'point') return { light: tinted(new PointLight(0xffffff, intensity, range), color), name };
  if (type !== 'spot' && type !== 'directional') {
    warn(
      `its light is of type ${quoted(type)}, which Gloam cannot model, and is left out. Make it a point, spot or directional light.`,
    );
    return undefined;
  }
  const outer = Math.min(spot.outerConeAngle, Math.PI / 2);
  const penumbra = spot.innerConeAngle < outer ? 1 - spot.innerConeAngle / outer : 0;
  const light =
    type === 'spot'
      ? new NodeSpotLight(0xffffff, intensity, range, outer, penumbra)
      : new NodeDirectionalLight(0xffffff, intensity);
  return { light: tinted(light, color), name };
}

export function tinted<Tinted extends Object3D & Pick<Light, 'color'>>(light: Tinted, linearColor?: number[]): Tinted {
  if (linearColor) light.color.fromArray(linearColor);
  return light;
}
