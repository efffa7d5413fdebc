// The game gives each its textures by the first word of its name, so that the levels stay small. A colour here is the
// surface's mean, so bounced light is the same with the textures as without.
import {
  DataTexture,
  DoubleSide,
  LinearFilter,
  LinearMipmapLinearFilter,
  MeshStandardMaterial,
  RepeatWrapping,
  SRGBColorSpace,
} from 'three';
import { TiledMaterial } from '../../shared/art/textures.js';
import type { Hue } from '../rules/parts.js';

const WEAVE_TEXELS = 32;

const tiled = (name: string, color: number, roughness: number, metalness = 0): TiledMaterial =>
  new TiledMaterial(1, { name, color, roughness, metalness });

/** It is for the eye, and gives no light. */
export const glowing = (name: string, emissive: number, nits: number): MeshStandardMaterial =>
  new MeshStandardMaterial({
    name,
    color: 0,
    metalness: 1,
    emissive,
    emissiveIntensity: nits,
    userData: { gloam: { measured: false } },
  });

/** The same surface in another colour. Each is a draw call, so make one and use it throughout. */
export function tinted({ name, roughness, metalness }: MeshStandardMaterial, color: number): TiledMaterial {
  return tiled(`${name} ${color.toString(16)}`, color, roughness, metalness);
}

/** A cut-out of square holes. Its map goes in the level, as readings need it. @param barTexels Of 32. */
export function woven(
  name: string,
  color: number,
  pitchMetres: number,
  barTexels: readonly [number, number],
): TiledMaterial {
  const data = new Uint8Array(4 * WEAVE_TEXELS ** 2).map((_, i) => {
    const [column, row] = [(i >> 2) % WEAVE_TEXELS, Math.floor((i >> 2) / WEAVE_TEXELS)];
    return i % 4 < 3 || column < barTexels[0] || row < barTexels[1] ? 255 : 0;
  });
  const map = Object.assign(new DataTexture(data, WEAVE_TEXELS, WEAVE_TEXELS), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    colorSpace: SRGBColorSpace,
  });
  return new TiledMaterial(pitchMetres, {
    name,
    color,
    map,
    alphaTest: 0.3,
    side: DoubleSide,
    roughness: 0.6,
    metalness: 0.2,
  });
}

/** One sheet of it passes 1 − `opacity` of white light, in its own colour. */
export const glazed = (name: string, color: number, opacity: number): MeshStandardMaterial =>
  new MeshStandardMaterial({ name, color, opacity, transparent: true, roughness: 0.12, side: DoubleSide });

export const M = {
  concrete: tiled('Concrete', 0x959590, 0.9),
  wall: tiled('Cladding', 0x7f8c97, 0.7),
  plaster: tiled('Plaster', 0xb9b4a6, 0.95),
  tile: tiled('Tile', 0xc2c8c4, 0.5),
  brick: tiled('Brick', 0x8a4f3a, 0.95),
  tread: tiled('Plate', 0x62686d, 0.6, 0.25),
  dado: tiled('Dado', 0x3a5967, 0.6),
  steel: tiled('Steel', 0x4e555b, 0.55, 0.25),
  white: tiled('Enamel', 0xbac0c3, 0.45),
  yellow: tiled('Yellow', 0xc8971a, 0.55),
  teal: tiled('Teal', 0x2a7a77, 0.5),
  rust: tiled('Rust', 0x8e4927, 0.8),
  red: tiled('Red', 0xa73227, 0.5),
  soot: tiled('Plaster sooted', 0x1a1918, 1),
  reflector: tiled('Plaster limed', 0xf3f2ee, 1),
  hazard: tiled('Hazard', 0x91701c, 0.7),
  rock: tiled('Rock', 0x7d6c5e, 0.95),
  wood: tiled('Timber', 0x8a673d, 0.85),
  cloth: tiled('Blanket', 0xa63f2b, 1),
  water: new MeshStandardMaterial({ name: 'Water', color: 0x10262a, roughness: 0.08 }),
  /** 61% open. */
  netting: woven('Netting', 0x8b9296, 0.14, [7, 7]),
  /** 56% open. */
  grating: woven('Grating', 0x565c61, 0.2, [10, 6]),
  window: glazed('Window', 0xbfe0e6, 0.1),
  // A bulb's own cage would be lit ten thousand times over.
  cage: glowing('Cage', 0xd98a1c, 1.6),
  coldGlow: glowing('Cold glow', 0x9cc8ff, 9),
  warmGlow: glowing('Warm glow', 0xffa850, 45),
  /** In a chamber whose exit needs power, the game turns it a dull red until it has that. */
  greenGlow: glowing('Green glow', 0x58ff9a, 26),
  redGlow: glowing('Red glow', 0xff3418, 22),
  glass: glowing('Lamp glass', 0xffffff, 90),
  wire: glowing('Wire', 0x48d8ff, 14),
};

export const PANES: Readonly<Record<Hue, MeshStandardMaterial>> = {
  red: glazed('Red pane', 0xff1408, 0.78),
  green: glazed('Green pane', 0x10ff30, 0.55),
  blue: glazed('Blue pane', 0x1040ff, 0.86),
};
