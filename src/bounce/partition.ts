// Parts a cell's seeds by its walls.
import type { Vector3 } from 'three';
import { MAX_CUT_DEPTH } from '../diffuse/bounce-field.js';
import type { Wall } from './wall.js';

export const STRAY = -1;
/** A wall that does not seal two sides of a cell off cuts it only if it stops this share of the lines between them. */
const MIN_STOPPED_SHARE = 0.25;

/** A place in the air on a cell's edges: a corner, or between two walls. Cells that meet there know it by the same key. One inside a cell has the key `STRAY`. */
export interface Seed {
  readonly key: number;
  readonly point: Vector3;
}

/** A part of a cell that light can cross. */
export interface CutPart {
  readonly seeds: readonly Seed[];
  /** In world space. It lies in front of them all. */
  readonly planes: readonly Wall[];
}

/** A cell's binary space partition. Null has no light. */
export type Cut = CutPart | { readonly plane: Wall; readonly behind: Cut; readonly inFront: Cut } | null;

/** Two seeds, by their numbers, and a plane for each wall between them that light does not simply go round. */
export interface Sightline {
  readonly a: number;
  readonly b: number;
  readonly walls: readonly Wall[];
  /** Every face that it meets, for when those planes part nothing. */
  readonly met: readonly Wall[];
  /** Whether they must lie in different parts, though light can go round. */
  readonly mustPart: boolean;
}

/** @param lowestMetres A part that lies under this is not needed. */
export function partition(seeds: readonly Seed[], sightlines: readonly Sightline[], lowestMetres: number): Cut {
  const split = (among: readonly number[], lines: readonly Sightline[], planes: readonly Wall[]): Cut => {
    if (among.every((a) => seeds[a].point.y < lowestMetres)) return null;
    const groups = groupsOf(among, lines);
    const isSealed = (members: readonly number[]): boolean => members.some((a) => groups[a] !== groups[members[0]]);
    const forced = lines.find(({ mustPart }) => mustPart)?.walls[0];
    const byFaces = (): Sightline[] =>
      lines.map((line) => (line.walls.length > 0 ? { ...line, walls: line.met } : line));
    const choose = (): Wall | undefined =>
      isSealed(among)
        ? (bestPlane(seeds, lines, groups) ?? bestPlane(seeds, byFaces(), groups))
        : (forced ?? bestPlane(seeds, lines, undefined));
    const plane = planes.length < MAX_CUT_DEPTH ? choose() : undefined;
    if (plane === undefined) {
      const onEdges = among.filter((a) => seeds[a].key !== STRAY);
      const kept = isSealed(among) && onEdges.length > 0 ? onEdges : among;
      // Rooms that cannot be told apart are left dark, as a leak would be a safe place that should not be.
      return isSealed(kept) ? null : { seeds: kept.map((a) => seeds[a]), planes };
    }
    const [behind, inFront] = [plane.reversed(), plane].map((side) => {
      const isIn = seeds.map(({ point }) => side.distanceToPoint(point) > 0);
      return split(
        among.filter((a) => isIn[a]),
        lines.filter(({ a, b }) => isIn[a] && isIn[b]),
        [...planes, side],
      );
    });
    return { plane, behind, inFront };
  };
  return split([...seeds.keys()], sightlines, []);
}

export function partAt(cut: Cut, point: Vector3): CutPart | null {
  return cut === null || 'seeds' in cut
    ? cut
    : partAt(cut.plane.distanceToPoint(point) > 0 ? cut.inFront : cut.behind, point);
}

export function partsOf(cut: Cut): CutPart[] {
  return cut === null ? [] : 'seeds' in cut ? [cut] : [...partsOf(cut.behind), ...partsOf(cut.inFront)];
}

/** @param groups Only if some seeds are sealed off from others. */
function bestPlane(
  seeds: readonly Seed[],
  lines: readonly Sightline[],
  groups: readonly number[] | undefined,
): Wall | undefined {
  const candidates: { plane: Wall; support: number }[] = [];
  for (const { walls } of lines) {
    for (const plane of walls) {
      const known = candidates.find((other) => plane.coincides(other.plane, seeds[0].point));
      if (known) known.support++;
      else candidates.push({ plane, support: 1 });
      if (known && plane.isBroad) known.plane.isBroad = true;
    }
  }
  let [best, bestScore] = [undefined as Wall | undefined, -Infinity];
  for (const { plane, support } of candidates) {
    if (groups === undefined && support === 1) continue;
    const isInFront = seeds.map(({ point }) => plane.distanceToPoint(point) > 0);
    const parted = lines.filter(({ a, b }) => isInFront[a] !== isInFront[b]);
    const stopped = parted.filter(({ walls }) => walls.length > 0).length;
    const gain = groups ? parted.filter(({ a, b }) => groups[a] !== groups[b]).length : stopped;
    const score = support + gain - (parted.length - stopped);
    if (gain > 0 && (groups || stopped >= MIN_STOPPED_SHARE * parted.length) && score > bestScore)
      [best, bestScore] = [plane, score];
  }
  return best;
}

/** For each member, a number that it shares with all that open sightlines join it to. */
export function groupsOf(members: readonly number[], lines: readonly Sightline[]): number[] {
  const groups: number[] = [];
  for (const member of members) groups[member] = member;
  const rootOf = (member: number): number => (groups[member] === member ? member : rootOf(groups[member]));
  for (const { a, b, walls } of lines)
    if (walls.length === 0) groups[Math.max(rootOf(a), rootOf(b))] = Math.min(rootOf(a), rootOf(b));
  for (const member of members) groups[member] = rootOf(member);
  return groups;
}

export function nearestFirst(seeds: readonly Seed[], point: Vector3): Seed[] {
  return [...seeds].sort((a, b) => a.point.distanceToSquared(point) - b.point.distanceToSquared(point));
}
