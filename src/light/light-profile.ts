// Which profile a light has: that of the file in its tag, or of the `iesMap` of three's IESSpotLight.
import { type Light, type Texture, Vector2, Vector4 } from 'three';
import { tagsOf } from '../scene/tags.js';
import { sampleTexels, type Texels, texelsOf } from '../scene/texels.js';
import { WeakCache } from '../scene/weak-cache.js';
import { type Emitter, NO_CONE } from './emitter.js';
import { Photometry, writeIes } from './ies-file.js';
import { Profile } from './profile.js';

/** Keeps the cone that bounds a profile clear of its last lit angle. */
const CONE_MARGIN_RADIANS = 0.01;

const byText = new WeakCache<Profile>();
/** What each light's tag, or each map's texels, last gave. A string says what is wrong. */
const known = new WeakMap<object, { source: unknown; result: Profile | string }>();

/** Lights with the same file share one. Throws what is wrong with a damaged file. */
export function profileOfText(text: string): Profile {
  return byText.get(text, () => new Profile(text));
}

export function hasProfile(light: Light): boolean {
  return tagsOf(light).ies !== undefined || Boolean((light as { iesMap?: Texture }).iesMap);
}

/** Undefined if it has none, and what is wrong if it has one that cannot be read. */
export function profileOf(light: Light): Profile | string | undefined {
  const { ies } = tagsOf(light);
  const { iesMap } = light as { iesMap?: Texture | null };
  if (ies === undefined && !iesMap) return undefined;
  const source = ies === undefined ? texelsOf(iesMap as Texture) : ies;
  const holder = ies === undefined ? (iesMap as Texture) : light;
  if (known.get(holder)?.source !== source) known.set(holder, { source, result: read(ies, iesMap as Texture) });
  return known.get(holder)?.result;
}

/** A profile takes the place of a spot's cone. Returns what is wrong with it. */
export function describeProfile(light: Light, out: Emitter): string | undefined {
  const profile = profileOf(light);
  if (typeof profile !== 'object') return profile;
  const halfAngle = profile.halfAngleRadians + CONE_MARGIN_RADIANS;
  out.profile = profile;
  out.cosOuter = out.cosInner = halfAngle < Math.PI ? Math.cos(halfAngle) : NO_CONE;
  return undefined;
}

function read(text: unknown, map: Texture): Profile | string {
  try {
    if (typeof text === 'string') return profileOfText(text);
    if (text !== undefined) return 'its userData.gloam.ies is not the text of an IES file';
    const texels = texelsOf(map);
    return typeof texels === 'string' ? 'its iesMap has no data' : profileOfMap(map, texels);
  } catch (error) {
    return (error as Error).message.replace(/^The/, 'its').replace(/\.$/, '');
  }
}

/**
 * A map runs across from straight ahead to straight behind, and up through a turn. three finds the turn by projecting
 * through the shadow camera, which starts it at the left in front of the light, and at the right behind it.
 */
function profileOfMap(map: Texture, texels: Texels): Profile {
  const { width, height } = texels;
  const [uv, texel] = [new Vector2(), new Vector4()];
  const vertical = Array.from({ length: width }, (_, column) => (180 * column) / (width - 1));
  const horizontal = Array.from({ length: height === 1 ? 1 : height + 1 }, (_, row) => (360 * row) / height);
  const candelas = horizontal.map((_, row) =>
    vertical.map((degrees, column) => {
      const turned = (row + (degrees < 90 ? height / 2 : 0)) % height;
      return sampleTexels(map, texels, uv.set((column + 0.5) / width, (turned + 0.5) / height), texel).x;
    }),
  );
  return new Profile(writeIes({ photometry: Photometry.C, vertical, horizontal, candelas }), 1);
}
