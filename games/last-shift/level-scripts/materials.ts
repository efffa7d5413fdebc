// The game gives each its textures by name, so that the levels stay small.
import { MeshStandardMaterial } from 'three';
import { TiledMaterial } from '../../shared/art/textures.js';

const tiled = (name: string, color: number, roughness: number, metalness = 0): TiledMaterial =>
  new TiledMaterial(1, { name, color, roughness, metalness });
const glowing = (name: string, emissive: number, nits: number): MeshStandardMaterial =>
  new MeshStandardMaterial({ name, color: 0, metalness: 1, emissive, emissiveIntensity: nits });

export const M = {
  concrete: tiled('Concrete', 0xa5a59e, 0.9),
  wall: tiled('Cladding', 0x93a1ad, 0.7),
  dado: tiled('Dado', 0x3f6170, 0.6),
  steel: tiled('Steel', 0x555c63, 0.55, 0.25),
  white: tiled('Enamel', 0xc9cfd2, 0.45),
  yellow: tiled('Yellow', 0xd9a41c, 0.55),
  teal: tiled('Teal', 0x2e8581, 0.5),
  rust: tiled('Rust', 0x9a4f2a, 0.8),
  red: tiled('Red', 0xb5362a, 0.5),
  // A bulb's own cage would be lit ten thousand times over.
  cage: new MeshStandardMaterial({ name: 'Cage', color: 0, metalness: 1, emissive: 0xd98a1c, emissiveIntensity: 1.6 }),
  hazard: tiled('Hazard', 0xffffff, 0.7),
  rock: tiled('Rock', 0x8d7a6a, 0.95),
  wood: tiled('Timber', 0xa27948, 0.85),
  cloth: tiled('Blanket', 0xb5452f, 1),
  coldGlow: glowing('Cold glow', 0x9cc8ff, 9),
  warmGlow: glowing('Warm glow', 0xffa850, 45),
  greenGlow: glowing('Green glow', 0x58ff9a, 26),
  redGlow: glowing('Red glow', 0xff3418, 22),
  glass: glowing('Lamp glass', 0xffffff, 90),
  wire: glowing('Wire', 0x48d8ff, 14),
};
