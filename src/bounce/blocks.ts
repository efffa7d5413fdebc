// Tells the inside of a wall or a prop, where no probe is needed, from a room. Backs of faces prove little, as many a room
// is a box seen from inside. So a block must also be too narrow to be one.
import { Vector3 } from 'three';
import { NORMAL_OFFSET_METRES } from '../diffuse/bounce-field.js';
import type { RayHit } from '../rays/segment-caster.js';
import type { Surfaces } from './surfaces.js';

/** A wall is this thin in one way, a pillar in two, and a prop in all three. */
export const BLOCK_METRES = { wall: 0.7, pillar: 1.05, prop: 1.3 } as const;
/** A room is seldom made of facets this narrow, and cutting around them shows as blotches. So what is may be wider. */
const CURVED = { facetMetres: 0.45, pillar: 3.2, prop: 3.6 };
/** Along a ray through a wall, as a share of it. */
const SAME_PLACE = 1e-3;
/** What is sunk into a solid reaches no deeper than this. */
const SUNK_METRES = 0.15;
/** Air that is narrower than this, as under a crate, takes the light around it. A part of its own would darken the open air in line with it. */
export const SLIT_METRES = 0.06;
const ROUNDS = 4;
const REACH_METRES = CURVED.prop;
const AXES = [new Vector3(1, 0, 0), new Vector3(0, 0, 1), new Vector3(0, 1, 0)];

interface Chord {
  /** Infinity unless both ends are near, and one is met from behind. The other may be the floor that a prop stands on. */
  readonly metres: number;
  readonly middle: Vector3;
  /** Its ends that are met from behind. */
  readonly backs: readonly RayHit[];
}

export function isInsideBlock(surfaces: Surfaces, point: Vector3): boolean {
  const chords = AXES.map((axis) => chordAlong(surfaces, point, axis)).filter(({ metres }) => metres < Infinity);
  if (chords.some(({ backs }) => backs.some((back) => isInWall(surfaces, point, back)))) return true;
  if (chords.length < 2) return false;
  const limits = chords.some(({ backs }) => backs.every((hit) => isNarrow(surfaces, hit))) ? CURVED : BLOCK_METRES;
  // A room's corner is narrow too, so it moves to the middle of each chord in turn, and must stay narrow.
  let middle = point;
  for (let round = 0; round < ROUNDS; round++) {
    const widths = AXES.map((axis) => {
      const chord = chordAlong(surfaces, middle, axis);
      middle = chord.middle;
      return chord.metres;
    });
    const [, second, widest] = widths.sort((a, b) => a - b);
    if (second >= limits.pillar && widest >= limits.prop) return false;
  }
  return true;
}

function isNarrow(surfaces: Surfaces, hit: RayHit): boolean {
  const { triangle } = surfaces.surfaceAt(hit, new Vector3());
  const { a, b, c } = triangle;
  return 2 * triangle.getArea() < CURVED.facetMetres * Math.max(a.distanceTo(b), b.distanceTo(c), c.distanceTo(a));
}

/** Other meshes may join a wall or run through it, so only its own two faces count. */
function isInWall(surfaces: Surfaces, point: Vector3, back: RayHit): boolean {
  const normal = normalOf(back);
  let thicknessMetres = 0;
  for (const sign of [1, -1]) {
    const travel = normal.clone().multiplyScalar(sign * BLOCK_METRES.wall);
    const own = surfaces.walls(point, travel.clone().add(point)).filter((hit) => hit.placement === back.placement);
    const face = own.find((hit) => hit.t - own[0].t < SAME_PLACE && surfaces.isBack(hit, travel));
    if (face === undefined || Math.abs(normalOf(face).dot(normal)) < 0.9) return false;
    thicknessMetres += face.t * BLOCK_METRES.wall;
  }
  return thicknessMetres < BLOCK_METRES.wall;
}

function chordAlong(surfaces: Surfaces, point: Vector3, direction: Vector3): Chord {
  const backs: RayHit[] = [];
  const lengths: number[] = [];
  for (const sign of [1, -1]) {
    const travel = direction.clone().multiplyScalar(sign * REACH_METRES);
    const hit = wayOut(surfaces, point, travel);
    if (hit && surfaces.isBack(hit, travel)) backs.push(hit);
    lengths.push((hit?.t ?? 1) * REACH_METRES);
  }
  const middle = point.clone().addScaledVector(direction, (lengths[0] - lengths[1]) / 2);
  const isClosed = backs.length > 0 && Math.max(...lengths) < REACH_METRES;
  return { metres: isClosed ? lengths[0] + lengths[1] : Infinity, middle, backs };
}

/** The face by which a ray leaves the solid that it starts in, past any batten or brace that is sunk into that. With none, the nearest. */
export function wayOut(surfaces: Surfaces, from: Vector3, travel: Vector3): RayHit | undefined {
  const to = travel.clone().add(from);
  const nearest = surfaces.nearest(from, to);
  if (!nearest || surfaces.isBack(nearest, travel) || nearest.t * travel.length() > BLOCK_METRES.prop) return nearest;
  let depth = 0;
  for (const hit of surfaces.walls(from, to)) {
    if ((hit.t - nearest.t) * travel.length() > SUNK_METRES) break;
    depth += surfaces.isBack(hit, travel) ? -1 : 1;
    if (depth < 0) return hit;
  }
  return nearest;
}

/** Whether a point that is looked up off a surface lies in a slit between that and another. */
export function isInSlit(surfaces: Surfaces, point: Vector3, outward: Vector3): boolean {
  const hit = surfaces.nearest(point, point.clone().addScaledVector(outward, SLIT_METRES - NORMAL_OFFSET_METRES));
  return hit !== undefined && Math.abs(normalOf(hit).dot(outward)) > 0.95;
}

/** Whether most of what a point sees is the backs of faces, however far off. */
export function isBehindBacks(surfaces: Surfaces, point: Vector3): boolean {
  return AXES.reduce((count, axis) => count + chordAlong(surfaces, point, axis).backs.length, 0) > 3;
}

export function normalOf({ faceNormal }: RayHit): Vector3 {
  return new Vector3().copy(faceNormal).normalize();
}
