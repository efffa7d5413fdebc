import { DoubleSide, MathUtils, MeshStandardMaterial } from 'three';
import { noise, seams, surfaceMaps, TiledMaterial } from '../../games/shared/art/textures.js';

const { smoothstep, lerp } = MathUtils;
const [blotches, grain, streaks, chips] = [
  noise(1, 3, 3, 5),
  noise(2, 48, 48, 2),
  noise(3, 14, 2, 3),
  noise(4, 7, 7, 5),
];

const slabs = surfaceMaps('Slabs', 4, 256, (u, v) => {
  const joint = seams(u, 2, 0.006) * seams(v, 2, 0.006);
  const damp = smoothstep(blotches(u, v), 0.52, 0.68);
  const shade = (0.6 + 0.12 * chips(u, v) + 0.05 * grain(u, v)) * lerp(0.55, 1, joint) * lerp(1, 0.8, damp);
  return {
    color: [shade, shade * 0.985, shade * 0.95],
    heightMetres: 0.008 * joint + 0.002 * grain(u, v) * (1 - damp),
    roughness: lerp(0.85, 0.34, damp),
  };
});

const blocks = surfaceMaps('Blocks', 2.4, 256, (u, v) => {
  const course = Math.floor(v * 8);
  const mortar = seams(v, 8, 0.007) * seams(u + (course % 2) / 8, 4, 0.007);
  const ownShade = grain(Math.floor(u * 4 + (course % 2) / 2) / 4, course / 8);
  const shade = (0.58 + 0.1 * ownShade + 0.16 * streaks(u, v) + 0.04 * grain(u, v)) * lerp(0.68, 1, mortar);
  return {
    color: [shade, shade, shade],
    heightMetres: 0.008 * mortar + 0.002 * grain(u, v),
    roughness: 0.9 - 0.2 * streaks(u, v),
  };
});

const paint = surfaceMaps('Paint', 2, 128, (u, v) => {
  const rust = smoothstep(chips(u, v) * 0.75 + streaks(u, v) * 0.25, 0.6, 0.68);
  const shade = 0.8 + 0.18 * streaks(u, v);
  return {
    color: [lerp(shade, 0.62, rust), lerp(shade, 0.44, rust), lerp(shade, 0.34, rust)],
    heightMetres: -0.001 * rust,
    roughness: lerp(0.48, 0.9, rust),
  };
});

const tread = surfaceMaps('Tread', 0.6, 128, (u, v) => {
  const [x, y] = [u * 6, v * 6].map((along) => along - Math.floor(along) - 0.5);
  const slant = (Math.floor(u * 6) + Math.floor(v * 6)) % 2 ? 1 : -1;
  const rib = 1 - smoothstep(Math.hypot((x + slant * y) / 0.75, (x - slant * y) / 0.2), 0.6, 1);
  const shade = 0.5 + 0.14 * blotches(u, v) + 0.1 * rib;
  return { color: [shade, shade, shade * 1.02], heightMetres: 0.004 * rib, roughness: 0.62 - 0.2 * rib };
});

const planks = surfaceMaps('Planks', 1.2, 128, (u, v) => {
  const gap = seams(u, 6, 0.012);
  const shade = (0.62 + 0.3 * streaks(u * 2, v + Math.floor(u * 6) * 0.37)) * lerp(0.4, 1, gap);
  return { color: [shade * 0.86, shade * 0.68, shade * 0.47], heightMetres: 0.006 * gap, roughness: 0.85 };
});

const stripes = surfaceMaps('Stripes', 0.6, 64, (u, v) => {
  const yellow = smoothstep(Math.sin((u + v) * 4 * Math.PI), -0.2, 0.2) * (0.75 + 0.25 * chips(u, v));
  return {
    color: [lerp(0.16, 0.95, yellow), lerp(0.16, 0.74, yellow), lerp(0.15, 0.16, yellow)],
    heightMetres: 0,
    roughness: 0.7,
  };
});

const painted = (name: string, color: number): TiledMaterial =>
  new TiledMaterial(2, { ...paint, name, color, metalness: 0.15 });

export function glow(name: string, color: number, nits: number): MeshStandardMaterial {
  // A bulb holds its own light, and must not shadow it or be counted beside it.
  return new MeshStandardMaterial({
    name,
    color: 0x000000,
    emissive: color,
    emissiveIntensity: nits,
    userData: { gloam: { castShadow: false, measured: false } },
  });
}

export const MATERIALS = {
  floor: new TiledMaterial(4, { ...slabs, name: 'Floor' }),
  concrete: new TiledMaterial(4, { ...slabs, name: 'Concrete', color: 0xe4e4de }),
  wall: new TiledMaterial(2.4, { ...blocks, name: 'Wall', color: 0xfff6e4 }),
  dado: new TiledMaterial(2.4, { ...blocks, name: 'Dado', color: 0x4f9aa4 }),
  steel: painted('Steel', 0x56616b),
  teal: painted('Teal', 0x4c9a9c),
  red: painted('Red', 0xb5503a),
  yellow: painted('Yellow', 0xe0ab32),
  enamel: Object.assign(painted('Enamel', 0x3f5f55), { side: DoubleSide }),
  tread: new TiledMaterial(0.6, { ...tread, name: 'Tread', metalness: 0.35 }),
  wood: new TiledMaterial(1.2, { ...planks, name: 'Wood' }),
  hazard: new TiledMaterial(0.6, { ...stripes, name: 'Hazard' }),
  glass: new MeshStandardMaterial({
    name: 'Glass',
    userData: { gloam: { castShadow: false } },
    color: 0x9cc4cc,
    roughness: 0.12,
    transparent: true,
    opacity: 0.16,
    side: DoubleSide,
  }),
};
