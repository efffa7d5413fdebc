// A ground is told of no ticks, so it works out from how it is used when to look at its scene again.
import type { Object3D, Vector3Like } from 'three';
import { tickOf } from '../meter/ticks.js';

/** Each step pays for looking at this many objects, so a small scene is looked at every time. */
const OBJECTS_PER_STEP = 16;
/** A tick with this many times the usual queries has most likely ended unseen, as when a game is paused. */
const MAX_QUERY_GROWTH = 1.5;

/** Something that is done once a tick, such as one follower's update. When it comes round again, a tick has passed. */
export class Turn {
  round = -Infinity;
}

/** Tells from a count of ticks whether they are still coming, by how many queries the last two had. */
class Cadence {
  private tick = Number.NaN;
  private queryCount = 0;
  private lastCount = 0;
  private usualCount = 0;

  /** Counts a query, and returns whether it may share the look of an earlier one in its tick. */
  admits(tick: number): boolean {
    if (tick !== this.tick) {
      this.usualCount = Math.min(this.lastCount, this.queryCount);
      [this.tick, this.lastCount, this.queryCount] = [tick, this.queryCount, 0];
    }
    return ++this.queryCount > 1 && this.queryCount <= MAX_QUERY_GROWTH * this.usualCount;
  }
}

export class LookSchedule {
  /** How many looks there have been. */
  count = 0;
  /** What followers have spent on new plans in this round. */
  planningWork = 0;
  private round = 0;
  private meterTick: number;
  private credit = 0;
  private readonly cadences = { meter: new Cadence(), turns: new Cadence() };
  private readonly slides = new WeakMap<Vector3Like, { count: number; metres: number }>();

  /** @param isAutomatic If not, only `look` looks. */
  constructor(
    private readonly scene: Object3D,
    private readonly watch: { look(): void; readonly objectCount: number },
    private readonly isAutomatic: boolean,
    private readonly radiusMetres: number,
  ) {
    this.meterTick = tickOf(scene);
  }

  look(): void {
    this.watch.look();
    [this.meterTick, this.credit] = [tickOf(this.scene), 0];
    this.count++;
  }

  /** For what costs far more than a look, or happens seldom. */
  beforeSearch(): void {
    if (this.isAutomatic) this.look();
  }

  /** All who took a turn in the last round share the first one's look. One who has been idle cannot know how old that is. */
  beforeTurn(turn: Turn, mustLook = false): void {
    const isNewRound = turn.round === this.round;
    if (isNewRound) [this.round, this.planningWork] = [this.round + 1, 0];
    if (mustLook || isNewRound || turn.round < this.round - 2) this.beforeSearch();
    else this.beforeStep(0);
    turn.round = this.round;
  }

  /** Lets a turn that has just had a look by other means share the present round. */
  join(turn: Turn): void {
    if (turn.round !== this.round) turn.round = this.round - 1;
  }

  /** For an answer that costs far less than a look. Only while ticks keep coming do those of one tick share a look. */
  beforeQuery(): void {
    if (!this.isAutomatic) return;
    const meterTick = tickOf(this.scene);
    const [byMeter, byTurns] = [this.cadences.meter.admits(meterTick), this.cadences.turns.admits(this.round)];
    const isShared = byMeter || byTurns;
    if (!isShared || meterTick !== this.meterTick || this.watch.objectCount <= OBJECTS_PER_STEP) this.look();
  }

  /** For a part of a walk, which has other looks to keep it out of walls. */
  beforeStep(credit = OBJECTS_PER_STEP): void {
    if (!this.isAutomatic) return;
    this.credit += credit;
    if (this.credit >= this.watch.objectCount || tickOf(this.scene) !== this.meterTick) this.look();
  }

  /** No feet go further than the body's radius on one look, which is too little to reach what has come into their way. */
  beforeSlide(feet: Vector3Like, metres: number): void {
    if (!this.isAutomatic) return;
    const slid = this.slides.get(feet) ?? { count: -1, metres: 0 };
    const isFar = slid.count === this.count ? slid.metres + metres > this.radiusMetres / 2 : metres > this.radiusMetres;
    if (isFar) this.look();
    else this.beforeStep();
    slid.metres = slid.count === this.count ? slid.metres + metres : metres;
    slid.count = this.count;
    this.slides.set(feet, slid);
  }
}
