import { Vector3, type Vector3Like } from 'three';
import { requirePoint } from '../options/checks.js';
import { NO_CELL, type Station } from './cells.js';
import { FlowField } from './flow-field.js';
import { Turn } from './look-schedule.js';
import { type CrowdBody, pushesApart } from './pushes.js';
import type { WalkableGround } from './walkable-ground.js';

/** The field is kept until the goal has strayed this far from where it leads. */
const STRAY_METRES = 1;
/** While the scene keeps changing, the field is begun again only after this many ticks. */
const TICKS_BETWEEN_FIELDS = 15;
/** For a caller that makes a new vector each time. */
const MAX_ASKERS = 2048;
/** For the routes of far bodies in one tick. Those who find it spent wait for the next. */
const ROUTE_WORK = 300_000;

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
  private wanted: Vector3 | undefined;
  private goal: Station | null = null;
  /** The solids and tiles that `goal` was found on. */
  private goalStamp = -1;
  private readonly fieldGoal = new Vector3();
  private readonly turn = new Turn();
  private ticksSinceChange = Infinity;
  private deadline = 0;
  /** Where each body that has asked the way in this tick stood. When one asks again, a tick has passed. */
  private readonly askers = new Map<Vector3Like, number>();

  /** @param ground Where its bodies walk. */
  constructor(readonly ground: WalkableGround) {
    if (!ground?.findPath) throw new TypeError('Crowd needs a WalkableGround.');
  }

  /** Call it whenever the goal moves. */
  leadTo(goal: Vector3Like): void {
    requirePoint(goal);
    this.wanted = (this.wanted ?? new Vector3()).copy(goal);
    this.beginTick();
  }

  /** A level direction, one long, or zero where there is no way. */
  wayFrom(position: Vector3Like): Vector3 {
    const { wanted, ground, askers } = this;
    if (!wanted) throw new Error('Call leadTo(goal) before wayFrom.');
    requirePoint(position);
    const { terrain, looks } = ground.parts;
    // One vector may be used for many bodies in turn.
    const place = position.x + Math.SQRT2 * position.z;
    const isBack = Math.abs((askers.get(position) ?? Infinity) - place) < ground.body.radiusMetres;
    if (isBack || askers.size > MAX_ASKERS) this.beginTick();
    else looks.beforeStep();
    askers.set(position, place);
    const start = terrain.startOf(position, 'feet');
    const field = this.fieldNow(wanted);
    const { goal } = this;
    if (!start || !goal) return new Vector3();
    const aim = terrain.tiles.sees(start, goal) ? goal : field.aimFrom(start, wanted, this.deadline);
    return aim ? new Vector3(aim.x - start.x, 0, aim.z - start.z).normalize() : new Vector3();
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

  private beginTick(): void {
    const { terrain, looks } = this.ground.parts;
    looks.beforeTurn(this.turn);
    terrain.tiles.trim();
    this.ticksSinceChange++;
    this.askers.clear();
    [this.deadline, this.goalStamp] = [terrain.tiles.work + ROUTE_WORK, -1];
  }

  /** Finds the goal again if it or the ground has changed, and begins a new field if the old one no longer serves. */
  private fieldNow(wanted: Vector3): FlowField {
    const { terrain } = this.ground.parts;
    const { tiles } = terrain;
    if (this.field?.terrain !== terrain) [this.field, this.goalStamp] = [new FlowField(terrain), -1];
    const { field } = this;
    if (this.goalStamp === tiles.revision + tiles.trimCount) return field;
    this.goalStamp = tiles.revision + tiles.trimCount;
    this.goal = terrain.stationNear(wanted, Infinity);
    if (!this.goal) return field;
    const isOutdated = field.revision !== tiles.revision && this.ticksSinceChange >= TICKS_BETWEEN_FIELDS;
    const isNear = field.goal !== NO_CELL && this.fieldGoal.distanceTo(wanted) < STRAY_METRES;
    if (!isOutdated && isNear && tiles.sees(this.goal, tiles.centre(field.goal))) return field;
    if (isOutdated) this.ticksSinceChange = 0;
    field.begin(this.goal.cell);
    this.fieldGoal.copy(wanted);
    return field;
  }
}
