import { Vector3 } from 'three';
import { type CutPart, type Seed, STRAY } from './partition.js';
import type { Portals, Region } from './portals.js';
import { maxContrastsOf, type Stitch } from './stitches.js';
import type { Surfaces } from './surfaces.js';
import type { Wall } from './wall.js';
import { Walls } from './walls.js';

/** A probe that cannot stand at its vertex comes this near to the surface in its way. */
const STANDOFF_METRES = 0.08;

/** A part of one of the eight cells around a vertex. */
export interface Neighbour extends Region {
  /** Which of that cell's corners the vertex is. */
  readonly corner: number;
}

/** One of a vertex's probes, and the parts that it serves. */
export interface Placement<Part> {
  readonly position: Vector3;
  readonly parts: Part[];
  /** Its leader is an earlier placement, by its index. */
  stitch?: Stitch;
}

/**
 * Finds a vertex's probes: one at the vertex for the parts that hold it, and one for each other body of air around it, as
 * near as that air comes. Parts that meet in open air share a probe, and so blend into each other with no seam, unless a
 * thin wall stands between them too.
 */
export function placeProbes<Part extends Neighbour>(
  surfaces: Surfaces,
  portals: Portals,
  { key: vertexSeedKey, point: vertex }: Seed,
  around: readonly Part[],
): Placement<Part>[] {
  const own = around.filter(({ cut }) => cut.seeds.some(({ key }) => key === vertexSeedKey));
  const others = around
    .filter((part) => !own.includes(part))
    .map((part) => ({ position: nearestIn(surfaces, part.cut, vertex), parts: [part] }))
    .sort((a, b) => a.position.distanceToSquared(vertex) - b.position.distanceToSquared(vertex));
  const walls = new Walls(surfaces);
  const meet = (a: Part, b: Part): boolean => {
    const axis = [1, 2, 4].indexOf(a.corner ^ b.corner);
    if (a.corner === b.corner) return portals.areOpen(a, b);
    return shareSeed(a, b) || (axis >= 0 && portals.areOpen(a, b, 2 * axis + ((a.corner >> axis) & 1)));
  };
  const isOpenTo = ({ position }: Placement<Part>, { parts }: Placement<Part>): boolean =>
    !parts.some(({ cut }) => isWalledOff(surfaces, walls, position, cut));
  // Parts that go on from one cell into the next are joined first, so that all of one side of a wall shares or none does.
  const sides = joined(
    others,
    (a, b) => anyPair(a, b, shareSeed) && !anyPair(a, b, (p, q) => p.corner === q.corner) && isOpenTo(a, b),
  );
  const areInSight = (a: Placement<Part>, b: Placement<Part>): boolean =>
    anyPair(a, b, meet) && walls.broadBetween(a.position, b.position).length === 0;
  const thinWallsBetween = ({ position }: Placement<Part>, { parts }: Placement<Part>): Wall[] =>
    parts.flatMap(({ cut }) =>
      cut.planes.filter((wall) => wall.isBroad && wall.distanceToPoint(position) < 0 && walls.isThin(wall)),
    );
  const all = joined(
    own.length > 0 ? [{ position: vertex, parts: own }, ...sides] : sides,
    (a, b) => areInSight(a, b) && thinWallsBetween(a, b).length === 0 && isOpenTo(a, b),
  );
  for (const [n, led] of all.entries()) {
    const earlier = all.slice(0, n);
    const seen = earlier.find((each) => areInSight(each, led));
    const leader = seen ?? earlier.find((each) => anyPair(each, led, meet));
    if (leader === undefined) continue;
    const [{ cell }] = led.parts;
    const between = thinWallsBetween(leader, led);
    led.stitch = {
      leader: all.indexOf(leader),
      maxContrasts: maxContrastsOf(surfaces, between, [leader.position, led.position], cell.max.x - cell.min.x, !!seen),
    };
  }
  return all;
}

function anyPair<Part>(a: Placement<Part>, b: Placement<Part>, holds: (ofA: Part, ofB: Part) => boolean): boolean {
  return a.parts.some((ofA) => b.parts.some((ofB) => holds(ofA, ofB)));
}

/** Has each placement take over the parts of the later ones that it may serve. */
function joined<Part>(
  placements: Placement<Part>[],
  mayServe: (server: Placement<Part>, served: Placement<Part>) => boolean,
): Placement<Part>[] {
  for (const [first, server] of placements.entries()) {
    for (let n = first + 1; n < placements.length; n++) {
      if (!mayServe(server, placements[n])) continue;
      server.parts.push(...placements.splice(n, 1)[0].parts);
      n = first;
    }
  }
  return placements;
}

function shareSeed({ cut: a }: Region, { cut: b }: Region): boolean {
  return a.seeds.some(({ key }) => key !== STRAY && b.seeds.some((seed) => seed.key === key));
}

/** A part that reaches through a window must not lend its probe outside to one that lies within. Round a crate it may, as a seam would show. */
function isWalledOff(surfaces: Surfaces, walls: Walls, position: Vector3, { seeds }: CutPart): boolean {
  const blocked = seeds.filter(({ point }) => surfaces.nearest(position, point));
  return (
    2 * blocked.length > seeds.length &&
    blocked.some(({ point }) => walls.broadBetween(position, point).some(walls.isThin))
  );
}

/** Slides from a part's nearest seed toward a vertex, along one axis after another, and then along any slanting wall in its way. */
function nearestIn(surfaces: Surfaces, { seeds, planes }: CutPart, vertex: Vector3): Vector3 {
  const distanceOf = ({ point }: (typeof seeds)[number]): number => point.distanceToSquared(vertex);
  const position = seeds
    .reduce((nearest, seed) => (distanceOf(seed) < distanceOf(nearest) ? seed : nearest))
    .point.clone();
  const to = new Vector3();
  for (const axis of [1, 0, 2]) {
    const offset = vertex.getComponent(axis) - position.getComponent(axis);
    if (offset === 0) continue;
    to.copy(position).setComponent(axis, vertex.getComponent(axis) + Math.sign(offset) * STANDOFF_METRES);
    let t = surfaces.nearest(position, to)?.t ?? 1;
    for (const plane of planes) {
      const [here, there] = [plane.distanceToPoint(position), plane.distanceToPoint(to)];
      if (there < 0) t = Math.min(t, here / (here - there));
    }
    const freeMetres = t * (Math.abs(offset) + STANDOFF_METRES) - STANDOFF_METRES;
    if (t === 1) position.setComponent(axis, vertex.getComponent(axis));
    else if (freeMetres > 0) position.setComponent(axis, position.getComponent(axis) + Math.sign(offset) * freeMetres);
  }
  const travel = vertex.clone().sub(position);
  for (const plane of planes) if (plane.distanceToPoint(vertex) < 0) travel.projectOnPlane(plane.normal);
  if (travel.length() < STANDOFF_METRES) return position;
  to.copy(travel)
    .setLength(travel.length() + STANDOFF_METRES)
    .add(position);
  if (planes.every((plane) => plane.distanceToPoint(to) > 0) && !surfaces.nearest(position, to)) position.add(travel);
  return position;
}
