// The way on: an arrow along the path, and a glow at an open gate.
import { Vector3 } from 'three';
import { headingTo, metresBetween } from '../../rules/fighter.js';
import type { Realm } from '../../rules/realm.js';
import { placeOf, SHRINE_METRES } from '../../rules/way.js';
import { type Canvas, DARK, GOLD } from './palette.js';

/** It is near, so that it lies on open ground, and short of a shrine's lotuses. */
const ARROW_METRES = 1.45;
/** The arrow points along the path, this far ahead. The path is found again once the monk has gone a stride. */
const [AHEAD_METRES, STRIDE_METRES] = [3, 1];

const routes = new WeakMap<Realm, { from: Vector3; goal: Vector3; points: readonly Vector3[] }>();
const visited = new WeakSet<object>();

function headingOnward(realm: Realm, goal: Vector3): number {
  const { position } = realm.monk;
  let route = routes.get(realm);
  if (!route?.goal.equals(goal) || metresBetween(route.from, position) > STRIDE_METRES) {
    route = { from: position.clone(), goal, points: realm.ground.findPath(position, goal).points };
    routes.set(realm, route);
  }
  return headingTo(position, route.points.find((point) => metresBetween(point, position) > AHEAD_METRES) ?? goal);
}

export function drawWayOn({ decals, glows, seconds }: Canvas, realm: Realm): void {
  const { monk, way, gate, gateOpenness } = realm;
  const shrine = placeOf(way.shrine);
  decals.sector(shrine, 0.9, 0.96, GOLD, 0.5 + 0.2 * Math.sin(2 * seconds));
  if (metresBetween(monk.position, shrine) < SHRINE_METRES) visited.add(way.offerings);
  const isDone = visited.has(way.offerings) || way.offerings.length === 0;
  const heading = headingOnward(realm, isDone ? (way.nextArena?.centre ?? gate) : shrine);
  const tip = new Vector3().setFromCylindricalCoords(ARROW_METRES, heading, 0).add(monk.position);
  for (const [color, half] of [
    [DARK, 0.13],
    [GOLD, 0.07],
  ] as const)
    for (const side of [-2.5, 2.5]) decals.strip(tip, heading + side, [-half, 0.55 + half], [-half, half], color, 0.85);
  for (let i = 0; gateOpenness > 0 && i < 12; i++) {
    const offset = { x: 1.1 * Math.sin(2.4 * i + seconds), y: 0.4 + ((i * 0.22 + 0.3 * seconds) % 2.6), z: -0.8 };
    glows.dot(gate.clone().add(offset), 1.3, GOLD, 0.35 * gateOpenness);
  }
}
