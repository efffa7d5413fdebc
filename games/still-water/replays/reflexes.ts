// Answers the signs on the ground as a person does: late, and not quite on the beat.
import { Vector3 } from 'three';
import { type Random, seededRandom } from '../../shared/random.js';
import { TICK_SECONDS } from '../../shared/ticks.js';
import { type Blow, RING_METRES_PER_SECOND } from '../rules/blow.js';
import { metresBetween } from '../rules/fighter.js';
import type { Input } from '../rules/input.js';
import { WALK_METRES_PER_SECOND } from '../rules/monk.js';
import type { Realm } from '../rules/realm.js';

const MARGIN_METRES = 0.4;
/** A timed press is up to this early or late. */
const SLOP_TICKS = 5;

export class Reflexes {
  private readonly random: Random;
  private readonly slops = new WeakMap<Blow, number>();

  /** @param reactionTicks Until a sign is noticed. The default is 0.3 s. */
  constructor(
    private readonly reactionTicks = 18,
    seed = 1,
  ) {
    this.random = seededRandom(seed);
  }

  isThreatened(realm: Realm, place: Vector3, marginMetres = MARGIN_METRES): boolean {
    return this.noticed(realm).some((blow) => blow.plan.shape !== 'ring' && blow.covers(place, marginMetres));
  }

  /** Steps or dashes out of the way, if anything is coming. */
  dodge(realm: Realm): Input | undefined {
    const { monk, ground, terrain } = realm;
    const { position } = monk;
    const canDash = monk.skills.has('dash') && monk.cooldownTicks.dash === 0;
    for (const blow of this.noticed(realm)) {
      const gap = metresBetween(blow.place, position) - blow.travelledMetres;
      const ticks = Math.max(0, blow.ticksLeft) + gap / (RING_METRES_PER_SECOND * TICK_SECONDS);
      if (blow.plan.shape === 'ring' && gap > 0 && ticks < 30)
        return { point: blow.place, dash: canDash && ticks < 13 + this.slopOf(blow) };
    }
    const coming = this.noticed(realm).filter(
      (blow) => blow.plan.shape !== 'ring' && blow.covers(position, MARGIN_METRES),
    );
    if (coming.length === 0) return undefined;
    for (let metres = 0.6; metres < 7; metres += 0.6)
      for (let way = 0; way < 16; way++) {
        const point = new Vector3().setFromCylindricalCoords(metres, (way * Math.PI) / 8, 0).add(position);
        const isBarred =
          realm.foes.some((foe) => metresBetween(foe.position, point) < foe.radiusMetres + 0.3) ||
          realm.withinWard(point.clone()).distanceTo(point) > 0.01;
        if (isBarred || this.isThreatened(realm, point, MARGIN_METRES + 0.15) || !ground.isClear(position, point))
          continue;
        const walkTicks =
          (metres - MARGIN_METRES) / (WALK_METRES_PER_SECOND * terrain.at(position).pace * TICK_SECONDS);
        const isLate = coming.some(
          (blow) => blow.covers(position) && blow.ticksLeft < walkTicks + 4 && blow.ticksLeft < 12 + this.slopOf(blow),
        );
        return { point, click: true, dash: canDash && isLate };
      }
    return undefined;
  }

  /** Whether to be still just now, to meet a blow. */
  meets(realm: Realm): boolean {
    return this.noticed(realm).some((blow) => blow.ticksLeft < 13 + this.slopOf(blow));
  }

  private noticed({ blows }: Realm): Blow[] {
    return blows.filter(({ ticks, isSpent }) => ticks >= this.reactionTicks && !isSpent);
  }

  private slopOf(blow: Blow): number {
    if (!this.slops.has(blow)) this.slops.set(blow, this.random(-SLOP_TICKS, SLOP_TICKS));
    return this.slops.get(blow) as number;
  }
}
