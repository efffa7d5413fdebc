import { Vector3, type Vector3Like } from 'three';
import { requirePoint } from '../options/checks.js';
import { anyCell, type Station } from './cells.js';
import { FlowField } from './flow-field.js';
import type { WalkableGround } from './walkable-ground.js';

export interface CrowdBody {
  /** The feet. `spread` moves it. */
  readonly position: Vector3;
  readonly radiusMetres: number;
  /** Of two that overlap, the lighter gives more way. Default 1. */
  readonly mass?: number;
}

/** The field is kept until the goal has strayed this far from where it leads. */
const STRAY_METRES = 1;
/** Looking this many cells ahead hides the grid's eight directions. */
const LOOK_AHEAD_CELLS = 32;
/** Bodies in the very same place part in directions that never repeat. */
const GOLDEN_RADIANS = 2.399963;

/** One push travels this many bodies deep in a tick, which keeps a crowd that presses inward from being squashed. */
const PASSES = 4;

/** The bodies that touch or nearly do, by their indices. Each is held only against those in the squares around it. */
function nearPairs(bodies: readonly CrowdBody[], heightMetres: number): [number, number][] {
  const squareMetres = 2.5 * bodies.reduce((most, { radiusMetres }) => Math.max(most, radiusMetres), 0);
  const squares = new Map<number, number[]>();
  const keyOf = (column: number, row: number): number => (column & 0x7fff) * 0x8000 + (row & 0x7fff);
  const pairs: [number, number][] = [];
  for (const [i, { position, radiusMetres }] of bodies.entries()) {
    const [column, row] = [Math.floor(position.x / squareMetres), Math.floor(position.z / squareMetres)];
    for (let near = 0; near < 9; near++) {
      for (const k of squares.get(keyOf(column + (near % 3) - 1, row + Math.floor(near / 3) - 1)) ?? []) {
        const { x, y, z } = bodies[k].position;
        const reach = 1.25 * (radiusMetres + bodies[k].radiusMetres);
        if ((x - position.x) ** 2 + (z - position.z) ** 2 < reach ** 2 && Math.abs(y - position.y) < heightMetres)
          pairs.push([i, k]);
      }
    }
    const key = keyOf(column, row);
    if (!squares.get(key)?.push(i)) squares.set(key, [i]);
  }
  return pairs;
}

/**
 * Leads any number of bodies to one goal with one search, and keeps them apart.
 *
 * ```ts
 * crowd.leadTo(player.position);
 * for (const { position } of demons) ground.slide(position, crowd.wayFrom(position).multiplyScalar(speed * seconds));
 * crowd.spread(demons);
 * ```
 */
export class Crowd {
  private field: FlowField | undefined;
  private goal: Station | null = null;
  private readonly fieldGoal = new Vector3();

  constructor(readonly ground: WalkableGround) {
    if (!ground?.findPath) throw new TypeError('Crowd needs a WalkableGround.');
  }

  /** Call it whenever the goal moves. */
  leadTo(goal: Vector3Like): void {
    const { cells } = this.ground;
    this.goal = this.ground.stationNear(goal, Infinity, anyCell);
    if (
      !this.goal ||
      (this.field?.cells === cells &&
        this.fieldGoal.distanceTo(goal) < STRAY_METRES &&
        this.sees(this.goal, cells.centre(this.field.goal)))
    )
      return;
    if (this.field?.cells !== cells) this.field = new FlowField(cells);
    this.field.leadTo(this.goal.cell);
    this.fieldGoal.copy(goal);
  }

  /** A level direction, one long, or zero where there is no way. */
  wayFrom(position: Vector3Like): Vector3 {
    const { field, goal, ground } = this;
    if (!field && !goal) throw new Error('Call leadTo(goal) before wayFrom, on ground that has somewhere to stand.');
    const start = ground.stationUnder(position);
    if (!field || !goal || !start || field.cells !== ground.cells) return new Vector3();
    if (field.cells.islands[start.cell] !== field.cells.islands[goal.cell]) return new Vector3();
    let aim = goal;
    if (!this.sees(start, goal)) {
      const way = [field.next(start.cell)];
      while (way.length < LOOK_AHEAD_CELLS) way.push(field.next(way[way.length - 1]));
      for (let ahead = LOOK_AHEAD_CELLS; ahead >= 1; ahead /= 2) {
        aim = field.cells.centre(way[ahead - 1]);
        if (this.sees(start, aim)) break;
      }
    }
    return new Vector3(aim.x - start.x, 0, aim.z - start.z).normalize();
  }

  /** Pushes bodies that overlap apart, and never through a wall. Call it once a tick. */
  spread(bodies: readonly CrowdBody[]): void {
    for (const { position, radiusMetres, mass = 1 } of bodies) {
      requirePoint(position);
      if (!(radiusMetres > 0 && mass > 0 && radiusMetres + mass < Infinity))
        throw new RangeError('Each body needs a radiusMetres, and any mass, that is a number above 0.');
    }
    const pairs = nearPairs(bodies, this.ground.body.heightMetres);
    const places = bodies.map(({ position }) => position.clone());
    const way = new Vector3();
    for (let pass = 0; pass < PASSES; pass++) {
      for (const [i, k] of pairs) {
        const [a, b] = [bodies[i], bodies[k]];
        const overlap = a.radiusMetres + b.radiusMetres - way.subVectors(places[i], places[k]).setY(0).length();
        if (overlap <= 0) continue;
        if (way.x || way.z) way.normalize();
        else way.setFromCylindricalCoords(1, i * GOLDEN_RADIANS, 0);
        const share = (b.mass ?? 1) / ((a.mass ?? 1) + (b.mass ?? 1));
        places[i].addScaledVector(way, overlap * share);
        places[k].addScaledVector(way, overlap * (share - 1));
      }
    }
    for (const [i, { position, radiusMetres }] of bodies.entries())
      if (!places[i].equals(position))
        this.ground.slide(position, places[i].sub(position).clampLength(0, radiusMetres));
  }

  private sees(from: Station, to: Station): boolean {
    return this.ground.cells.trace(from, to.x, to.z, anyCell) === to.cell;
  }
}
