import type { DirectionalLight, HemisphereLight, Light, PointLight, RectAreaLight, SpotLight } from 'three';
import { WORLD_LIMIT_METRES } from '../options/checks.js';
import type { Emitter, EmitterKind } from './emitter.js';
import { luminance } from './photometry.js';

/** What a `RectAreaLight` lacks. It lives in `light.userData.gloam.rectLight`. */
export interface RectLightSettings {
  /** Metres from the panel's centre at which the light has faded to nothing. No limit if absent or 0. */
  range?: number;
  /** Flaps `length` metres long, at `angle` degrees from the forward axis: 0 is a straight tube, 90 wide open. */
  barnDoors?: { angle: number; length: number };
}

export const MOST_SHADOW_SOFTNESS_DEGREES = 10;

/** The angle by which a sun's drawn shadows spread, on their lit side only. It changes no reading. */
export function shadowSoftnessDegreesOf(light: Light): number {
  return Math.min(Math.max(Number(light.userData.gloam?.shadowSoftness) || 0, 0), MOST_SHADOW_SOFTNESS_DEGREES);
}

const KINDS: readonly [flag: string, kind: EmitterKind][] = [
  ['isPointLight', 'point'],
  ['isSpotLight', 'spot'],
  ['isRectAreaLight', 'rect'],
  ['isDirectionalLight', 'directional'],
  ['isSunLight', 'directional'],
  ['isAmbientLight', 'ambient'],
  ['isHemisphereLight', 'hemisphere'],
];

/** Undefined for a kind of light that Gloam has no law for. */
export function kindOf(light: Light): EmitterKind | undefined {
  return KINDS.find(([flag]) => flag in light)?.[1];
}

/**
 * Fills an emitter from a light whose world matrix is current.
 * Returns what is wrong with the light, if it cannot be modelled.
 */
export function describeLight(light: Light, kind: EmitterKind, out: Emitter): string | undefined {
  const world = light.matrixWorld.elements;
  const { color, position } = out;
  out.kind = kind;
  out.castsShadow = light.castShadow && kind !== 'ambient' && kind !== 'hemisphere';
  out.rangeMetres = Infinity;
  out.decay = out.cosOuter = out.cosInner = 0;
  out.halfWidthMetres = out.halfHeightMetres = out.doorDepthMetres = out.doorFlareMetres = 0;
  out.forward.set(0, 0, 0);
  out.right.set(0, 0, 0);
  out.groundColor.r = out.groundColor.g = out.groundColor.b = 0;
  color.r = light.color.r * light.intensity;
  color.g = light.color.g * light.intensity;
  color.b = light.color.b * light.intensity;
  out.brightness = luminance(color.r, color.g, color.b);
  if (!(out.brightness >= 0 && out.brightness < 1e30))
    return 'its intensity or colour is negative, huge or not a number';
  position.x = world[12];
  position.y = world[13];
  position.z = world[14];
  if (!(position.manhattanLength() <= WORLD_LIMIT_METRES)) return 'its position is too far away or not a number';

  switch (kind) {
    case 'ambient':
      position.set(0, 0, 0);
      return undefined;
    case 'hemisphere':
      return describeHemisphere(light as HemisphereLight, out);
    case 'directional':
      return describeSun(light as DirectionalLight, out);
    case 'point':
      return describeFalloff(light as PointLight, out);
    case 'spot':
      return describeFalloff(light as SpotLight, out) ?? describeCone(light as SpotLight, out);
    case 'rect':
      return describePanel(light as RectAreaLight, out);
  }
}

function describeHemisphere(light: HemisphereLight, out: Emitter): string | undefined {
  const { r, g, b } = out.groundColor.copy(light.groundColor).multiplyScalar(light.intensity);
  out.forward.copy(out.position).negate().normalize();
  return Number.isFinite(r + g + b) && luminance(r, g, b) >= 0
    ? undefined
    : 'its ground colour is negative or not a number';
}

function describeSun(light: DirectionalLight, out: Emitter): string | undefined {
  const problem = aim(light, out);
  // Only its direction matters, so a sun that follows the player has not changed.
  out.position.set(0, 0, 0);
  return problem;
}

function describeFalloff(light: PointLight | SpotLight, out: Emitter): string | undefined {
  out.decay = light.decay;
  if (light.distance > 0) out.rangeMetres = light.distance;
  return light.distance >= 0 && Number.isFinite(light.decay)
    ? undefined
    : 'its distance or decay is negative or not a number';
}

function describeCone(light: SpotLight, out: Emitter): string | undefined {
  out.cosOuter = Math.cos(light.angle);
  out.cosInner = Math.cos(light.angle * (1 - light.penumbra));
  return Number.isNaN(out.cosInner) ? 'its angle or penumbra is not a number' : aim(light, out);
}

function aim(light: DirectionalLight | SpotLight, { forward, position }: Emitter): string | undefined {
  // three's SunLight has no target, and shines toward the origin.
  const { target } = light as Partial<SpotLight>;
  if (target !== undefined) {
    if (target.parent !== light) target.updateWorldMatrix(true, false);
    forward.setFromMatrixPosition(target.matrixWorld);
  }
  const lengthSquared = forward.sub(position).lengthSq();
  if (!(lengthSquared > 0 && lengthSquared < Infinity)) return 'it has no direction: move its target away from it';
  forward.normalize();
  return undefined;
}

function describePanel(light: RectAreaLight, out: Emitter): string | undefined {
  const { forward, right, up } = out;
  forward.setFromMatrixColumn(light.matrixWorld, 2).negate().normalize();
  right.setFromMatrixColumn(light.matrixWorld, 0);
  up.crossVectors(right, forward).normalize();
  right.crossVectors(forward, up);
  if (!(right.lengthSq() > 0.5)) return 'it has no direction: its scale is zero or its rotation is not a number';
  out.halfWidthMetres = light.width / 2;
  out.halfHeightMetres = light.height / 2;
  if (!(light.width >= 0 && light.height >= 0 && light.width + light.height <= WORLD_LIMIT_METRES)) {
    return 'its width or height is negative, huge or not a number';
  }
  const settings: RectLightSettings | undefined = light.userData.gloam?.rectLight;
  const range = settings?.range ?? 0;
  if (!(range >= 0)) return 'its range is negative or not a number';
  if (range > 0) out.rangeMetres = range;
  if (!settings?.barnDoors) return undefined;
  const { angle, length } = settings.barnDoors;
  if (!(angle >= 0 && angle <= 90 && length >= 0 && length <= WORLD_LIMIT_METRES)) {
    return 'its barn doors need an angle from 0 to 90 degrees and a length of 0 or more';
  }
  if (angle < 90) {
    out.doorDepthMetres = length * Math.cos((angle * Math.PI) / 180);
    out.doorFlareMetres = length * Math.sin((angle * Math.PI) / 180);
  }
  return undefined;
}
