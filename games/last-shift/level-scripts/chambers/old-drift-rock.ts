// The rock of the old drift: its plan, the skin that is drawn round it, and what keeps a player in.
import { BufferGeometry, MathUtils, Triangle, Vector3 } from 'three';
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js';
import type { Spot } from '../../../../scripts/authoring/nodes.js';
import { surfaceNets } from '../../../shared/art/surface-nets.js';
import { along } from '../architecture.js';
import { M, tinted } from '../materials.js';
import type { Frame, Works } from '../works.js';

export const [PUMP_Y, BEND_Y, CAVERN_Y] = [-0.9, -2.5, -3.4];
export const LEDGE_Z = -4;
export const POCKET = new Vector3(0, 0.4, -26);
export const EXIT = { at: [9, CAVERN_Y, -19.5], turnDegrees: -30 } as const satisfies Frame;

/** From the ledge's east end, down the south wall, round the hairpin and back. Its first and last points are the ledge's. */
// biome-ignore format: a line to each wall
const DRIFT: Spot[] = [
  [3.6, LEDGE_Z], [3.6, 0], [-6.3, 0], [-6.3, 5.2], [-9.3, 5.2], [-9.3, -0.4], [-16, -0.4], [-18.4, -1.4], [-18.4, -3.8],
  [-17.2, -5], [-17.2, -13], [-15.2, -14.8], [-10, -14.8],
  [-10, -10.8], [-13.2, -10.8], [-13.2, -4.4], [-2.6, LEDGE_Z],
];
// biome-ignore format: a line to each wall
const CAVERN: Spot[] = [
  [-10, -10.8], [-8, -7.8], [-4.4, -6.8], [-2.4, -4.3], [3.6, -4.3], [7.5, -6.5], [11.5, -11], [12.46, -17.5],
  [5.54, -21.5], [3.4, -23], [-3.4, -23], [-6.5, -21.5], [-9.6, -18], [-10, -14.8],
];
const [WALL, GRAVEL] = [tinted(M.rock, 0x9a8d88), tinted(M.rock, 0x6e6258)];
/** The skin's floor lies this far under what is walked on, so that decks and sills cover it. */
const SINK_METRES = 0.015;

const ramp = (at: number, from: number, to: number): number => MathUtils.clamp((at - from) / (to - from), 0, 1);

export function driftFloor(x: number, z: number): number {
  if (z > -5) return PUMP_Y * ramp(x, -2.6, -6.1);
  return MathUtils.lerp(PUMP_Y, BEND_Y, ramp(z, -5, -10.6)) + (z < -9 ? CAVERN_Y - BEND_Y : 0) * ramp(x, -13.2, -10);
}

/** Negative inside. */
function distanceToOutline(outline: readonly Spot[], x: number, z: number): number {
  let [nearest, sign] = [Infinity, 1];
  for (const [i, [x0, z0]] of outline.entries()) {
    const [x1, z1] = outline[(i + 1) % outline.length];
    const [dx, dz] = [x1 - x0, z1 - z0];
    const share = MathUtils.clamp(((x - x0) * dx + (z - z0) * dz) / (dx * dx + dz * dz), 0, 1);
    nearest = Math.min(nearest, Math.hypot(x - x0 - share * dx, z - z0 - share * dz));
    if (z0 > z !== z1 > z && x < x0 + ((z - z0) * dx) / dz) sign = -sign;
  }
  return sign * nearest;
}

const perlin = new ImprovedNoise();

/** Negative in the air. The walls are only ever roughened outward, so nothing pokes through their solids. */
function rockAt({ x, y, z }: Vector3): number {
  const noise = (perMetre: number): number => perlin.noise(perMetre * x, 1.3 * perMetre * y, perMetre * z);
  const rough = Math.max(0.15, 0.45 + 0.5 * noise(0.35) + 0.45 * noise(0.95));
  const floor = driftFloor(x, z) - SINK_METRES;
  const overhead = (spring: number, rise: number, reach: number): number =>
    reach * (Math.max(0, y - spring) / rise) ** 2;
  const drift = distanceToOutline(DRIFT, x, z) + overhead(floor + 2.6 + ramp(x, -5, -2), 1.2, 2) - rough;
  const cavern = distanceToOutline(CAVERN, x, z) + overhead(3, 5, 9) - rough * (1 + 1.6 * ramp(y, 0, 5));
  const pocket = Math.hypot(x - POCKET.x + 0.25 * y, 0.72 * (y - POCKET.y), 0.8 * (z - POCKET.z)) - 2.4 - rough;
  const porch = Math.max(Math.abs(x - 0.5) - 2.9, Math.abs(z + 2.7) - 3.3, y - 4.4);
  return Math.min(
    Math.max(Math.min(drift, porch), floor - y),
    Math.max(Math.min(cavern, pocket), CAVERN_Y - SINK_METRES - y),
    Math.max(Math.hypot(x - EXIT.at[0], z - EXIT.at[2]) - 2.9, CAVERN_Y - SINK_METRES - y, y - 1.4),
  );
}

/** A slope that is solid, from the middle of its head to the middle of its foot. */
function slope(w: Works, head: Spot, foot: Spot, top: number, bottom: number): void {
  along(w, head, foot, (length) => {
    const [middle, half] = [(top + bottom) / 2, Math.hypot(length, top - bottom) / 2];
    w.solid([length / 2 - half, middle - 0.25, -2.3], [length / 2 + half, middle + 0.25, 2.3])
      .rotateZ(Math.atan2(bottom - top, length))
      .translateY(-0.25);
  });
}

function solids(w: Works): void {
  w.solid([-2.6, CAVERN_Y, 0], [3.6, 0, LEDGE_Z]);
  slope(w, [-2.6, -2.1], [-6.1, -2.1], 0, PUMP_Y);
  w.solid([-6.1, PUMP_Y - 0.5, 5.4], [-18.6, PUMP_Y, -5]);
  slope(w, [-15.2, -5], [-15.2, -10.6], PUMP_Y, BEND_Y);
  w.solid([-13.2, BEND_Y - 0.5, -10.6], [-17.4, BEND_Y, -15]);
  slope(w, [-13.2, -12.8], [-10, -12.8], BEND_Y, CAVERN_Y);
  w.solid([-10.2, CAVERN_Y - 0.5, LEDGE_Z], [13, CAVERN_Y, -23.2]);
  // The doorways, the ledge and the drift's mouth are left open.
  const walls = [DRIFT.slice(0, 2), [[-3.6, 0] as Spot, ...DRIFT.slice(2, 13)], DRIFT.slice(13)];
  for (const line of [...walls, CAVERN.slice(0, 4), CAVERN.slice(4, 8), CAVERN.slice(8)])
    for (const [i, to] of line.slice(1).entries())
      along(w, line[i], to, (length) => w.solid([0, CAVERN_Y, -0.1], [length, 5, 0.1]));
}

/** Returns the faces of its walls and roof. */
export function rock(w: Works): Triangle[] {
  const isBehindDoor = ({ x, y, z }: Vector3): boolean => Math.abs(x) < 2.3 && y < 3.5 && z > 0.1;
  const exitSpace = (point: Vector3): Vector3 =>
    new Vector3(...w.within(EXIT, () => w.toLocal(point.toArray()))).multiply({ x: 1, y: 1, z: -1 });
  const { points, indices } = surfaceNets(rockAt, [-21, -4.2, -32], [15.5, 10, 7.5], 0.92);
  const skin = Array.from({ length: indices.length / 3 }, (_, i) =>
    new Triangle().setFromPointsAndIndices(points, indices[3 * i], indices[3 * i + 1], indices[3 * i + 2]),
  );
  const faces = skin.filter((face) => {
    const middle = face.getMidpoint(new Vector3());
    return !isBehindDoor(middle) && !isBehindDoor(exitSpace(middle));
  });
  const isFloor = (face: Triangle): boolean => face.getNormal(new Vector3()).y > 0.93;
  for (const face of faces) {
    const geometry = new BufferGeometry().setFromPoints([face.a, face.b, face.c]);
    geometry.computeVertexNormals();
    w.mass.add(isFloor(face) ? GRAVEL : WALL, geometry);
  }
  solids(w);
  return faces.filter((face) => !isFloor(face));
}
