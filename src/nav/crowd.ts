import { Vector3, type Vector3Like } from 'three';
import { requirePoint } from '../options/checks.js';
import { CellSearch } from './cell-search.js';
import { anyCell, type Station } from './cells.js';
import { type CrowdBody, pushesApart } from './pushes.js';
import type { WalkableGround } from './walkable-ground.js';

/** The field is kept until the goal has strayed this far from where it leads. */
const STRAY_METRES = 1;
/** Looking this many cells ahead hides the grid's eight directions. */
const LOOK_AHEAD_CELLS = 32;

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
  private field: CellSearch | undefined;
  private goal: Station | null = null;
  private readonly fieldGoal = new Vector3();

  /** @param ground Where its bodies walk. */
  constructor(readonly ground: WalkableGround) {
    if (!ground?.findPath) throw new TypeError('Crowd needs a WalkableGround.');
  }

  /** Call it whenever the goal moves. */
  leadTo(goal: Vector3Like): void {
    const { cells } = this.ground;
    this.goal = this.ground.stationNear(goal, Infinity, anyCell);
    if (!this.goal) return;
    const isNear = this.fieldGoal.distanceTo(goal) < STRAY_METRES;
    if (this.field?.cells === cells && isNear && cells.sees(this.goal, cells.centre(this.field.start))) return;
    if (this.field?.cells !== cells) this.field = new CellSearch(cells);
    this.field.begin(this.goal.cell, { isOpen: anyCell });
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
    if (!field.cells.sees(start, goal)) {
      const way = [field.stepToStart(start.cell)];
      while (way.length < LOOK_AHEAD_CELLS) way.push(field.stepToStart(way[way.length - 1]));
      for (let ahead = LOOK_AHEAD_CELLS; ahead >= 1; ahead /= 2) {
        aim = field.cells.centre(way[ahead - 1]);
        if (field.cells.sees(start, aim)) break;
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
    const pushes = pushesApart(bodies, this.ground.body.heightMetres);
    const push = new Vector3();
    for (const [i, { position, radiusMetres }] of bodies.entries()) {
      push.set(pushes[2 * i], 0, pushes[2 * i + 1]);
      if (push.x || push.z) this.ground.slide(position, push.clampLength(0, radiusMetres));
    }
  }
}
