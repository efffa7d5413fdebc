// The lie of the land, in metres from the floor of the works. North is −Z.
import { BufferGeometry, Float32BufferAttribute, MathUtils, Vector3 } from 'three';
import { noise } from '../../../shared/art/textures.js';

const { lerp, smoothstep } = MathUtils;

export const TOWARD_SUN = new Vector3(-0.2, 0.165, -1).normalize();
/** The top of the toxin that lies in the valleys. */
export const TOXIN_LEVEL_METRES = -95;
/** The ground that the works stands on. */
export const BENCH_METRES = -32;
/** Where the crew waits, on the north ridge. */
export const CAMP = new Vector3(-350, 800, -6600);
export const HORIZON_METRES = 17_000;

/** The point at a bearing from the works, clockwise from north. */
export function atBearing(degrees: number, metres: number): Vector3 {
  const radians = MathUtils.degToRad(degrees);
  return new Vector3(metres * Math.sin(radians), 0, -metres * Math.cos(radians));
}

/** Each pit head stands on a crag of its own, clear of the toxin and against the sky. */
export const PIT_HEADS = [
  atBearing(13, 640).setY(15),
  atBearing(-58, 620).setY(35),
  atBearing(88, 560).setY(10),
  atBearing(-112, 700).setY(40),
  atBearing(166, 640).setY(5),
];

const field = noise(41, 32, 32, 1);
const SHADOW_STEPS = 9;

/** Ridged multifractal noise, from 0 to about 1: sharp crests, with the finer crags on the higher ground. */
function crags(x: number, z: number, octaves: number): number {
  let [u, v, sum, weight, gain] = [x / 61_000 + 0.31, z / 61_000 + 0.13, 0, 0.56, 1];
  for (let octave = 0; octave < octaves; octave++) {
    const crest = (1 - Math.abs(2 * field(u, v) - 1)) ** 2;
    sum += weight * gain * crest;
    gain = Math.min(1, 0.25 + 1.1 * crest);
    weight *= 0.47;
    const turned = 1.7 * u + 1.2 * v + 0.37;
    v = 1.7 * v - 1.2 * u + 0.71;
    u = turned;
  }
  return sum;
}

export function heightAt(x: number, z: number, octaves = 6): number {
  const metres = Math.sqrt(x * x + z * z);
  // The hills stand back from the line to the sun, so that a valley leads the eye there.
  const valley = z < 0 ? 1 - smoothstep(Math.abs(x - 0.16 * z) / metres, 0.02, 0.6) : 0;
  const relief = (70 + 0.25 * Math.min(metres, 7000) + 0.04 * metres) * (1 - 0.62 * valley);
  const crag = crags(x, z, octaves);
  const ridge = Math.exp(-(((z - CAMP.z) / 1500) ** 2)) * valley;
  const wild = lerp(-190 + relief * crag ** 1.5, CAMP.y - 330 + 400 * crag, ridge);
  const fromCamp = Math.sqrt((x - CAMP.x) ** 2 + (z - CAMP.z) ** 2);
  const summit = CAMP.y - Math.max(0, fromCamp - 34) * (0.75 - 0.6 * crag);
  const hills = Math.max(lerp(Math.min(wild, CAMP.y - 40), wild, smoothstep(fromCamp, 900, 2500)), summit);
  if (metres > 2400) return hills;
  const spur = crags(5.3 * z, 5.3 * x, octaves - 1);
  const outcrop = (top: number, beyond: number): number => top - Math.max(0, beyond - 50 * spur) * (1.25 - 0.95 * spur);
  let height = Math.max(
    hills + 135 * spur * (1 - smoothstep(metres, 1200, 2400)) - 25,
    outcrop(BENCH_METRES, metres - 75),
  );
  height = lerp(height, hills, smoothstep(metres, 2000, 2400));
  for (const pit of PIT_HEADS)
    height = Math.max(height, outcrop(pit.y, Math.sqrt((x - pit.x) ** 2 + (z - pit.z) ** 2) - 20));
  return height;
}

/** How far a point is in the shadow of the hills, from 0 to 1. */
export function shadeAt(x: number, y: number, z: number): number {
  let clearance = 1;
  for (let step = 0, metres = 70; step < SHADOW_STEPS && clearance > -0.03; step++, metres *= 1.7) {
    const ground = heightAt(x + metres * TOWARD_SUN.x, z + metres * TOWARD_SUN.z, 3);
    clearance = Math.min(clearance, TOWARD_SUN.y + (y + 8 - ground) / metres);
  }
  return 1 - smoothstep(clearance, -0.03, 0.04);
}

export interface Grid {
  readonly centre: Vector3;
  readonly firstRingMetres: number;
  readonly rings: number;
  readonly spokes: number;
  /** It will be seen only from its centre, so what the nearer hills hide is left out. */
  readonly isBackdrop?: boolean;
}

/** The ground out to the horizon, on rings that widen with distance. */
export function terrainGeometry({ centre, firstRingMetres, rings, spokes, isBackdrop }: Grid): BufferGeometry {
  const positions = new Float32Array(3 * rings * spokes);
  const skyline = new Float32Array(spokes).fill(-Infinity);
  const isSeen = new Uint8Array(rings * spokes).fill(1);
  for (let ring = 0; ring < rings; ring++) {
    const metres = ring && firstRingMetres * (HORIZON_METRES / firstRingMetres) ** ((ring - 1) / (rings - 2));
    for (let spoke = 0; spoke < spokes; spoke++) {
      const turn = (2 * Math.PI * spoke) / spokes;
      const [x, z] = [centre.x + metres * Math.sin(turn), centre.z + metres * Math.cos(turn)];
      const y = heightAt(x, z);
      positions.set([x, y, z], 3 * (ring * spokes + spoke));
      if (!isBackdrop) continue;
      const slope = (y - centre.y) / metres;
      isSeen[ring * spokes + spoke] = Number(slope > skyline[spoke] - 0.004);
      skyline[spoke] = Math.max(skyline[spoke], slope);
    }
  }
  const indices: number[] = [];
  for (let i = 0; i < (rings - 1) * spokes; i++) {
    const next = (i + 1) % spokes ? i + 1 : i + 1 - spokes;
    const quad = [i, i + spokes, next + spokes, i, next + spokes, next];
    if (quad.some((corner) => isSeen[corner])) indices.push(...quad);
  }
  const geometry = new BufferGeometry().setAttribute('position', new Float32BufferAttribute(positions, 3));
  geometry.setIndex(indices).computeVertexNormals();
  return geometry;
}
