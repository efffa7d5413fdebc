// Answers the telegraphs on the ground as a person does: late, and not quite on the beat.
import { Vector3 } from 'three';
import { normal, type Random, seededRandom } from '../../shared/random.js';
import { TICK_SECONDS } from '../../shared/ticks.js';
import { type Attack, RING_METRES_PER_SECOND } from '../rules/attack.js';
import { metresBetween } from '../rules/fighter.js';
import type { Input } from '../rules/input.js';
import { WALK_METRES_PER_SECOND } from '../rules/monk.js';
import type { Realm } from '../rules/realm.js';

const MARGIN_METRES = 0.4;
/** It waits for a ring out here, with room to dash. */
const RING_STAND_METRES = 6;
/** A timed press is up to this early or late. */
const JITTER_TICKS = 5;

export class Reflexes {
  private readonly random: Random;
  private readonly timings = new WeakMap<Attack, { noticedAt: number; jitter: number }>();

  /**
   * @param reactionTicks Until a telegraph is noticed, as a median. The default is 0.3 s.
   * @param unsteadiness The deviation of that time's logarithm. It widens the error of a timed press too.
   */
  constructor(
    private readonly reactionTicks = 18,
    seed = 1,
    private readonly unsteadiness = 0,
  ) {
    this.random = seededRandom(seed);
  }

  isThreatened(realm: Realm, place: Vector3, marginMetres = MARGIN_METRES): boolean {
    return this.noticed(realm).some((attack) => attack.spec.shape !== 'ring' && attack.covers(place, marginMetres));
  }

  /** Steps or dashes out of the way, if anything is coming. */
  dodge(realm: Realm): Input | undefined {
    const { monk, ground, terrain } = realm;
    const { position } = monk;
    const canDash = monk.skills.has('dash') && monk.cooldownTicks.dash === 0;
    for (const attack of this.noticed(realm)) {
      const gap = metresBetween(attack.place, position) - attack.travelledMetres;
      const ticks = Math.max(0, attack.ticksLeft) + gap / (RING_METRES_PER_SECOND * TICK_SECONDS);
      if (attack.spec.shape === 'ring' && attack.ticksLeft > 0 && ticks >= 30)
        return {
          point: position.clone().sub(attack.place).setY(0).setLength(RING_STAND_METRES).add(attack.place),
          click: true,
        };
      if (attack.spec.shape === 'ring' && gap > 0 && ticks < 30)
        return { point: attack.place, dash: canDash && ticks < 13 + this.timingOf(attack).jitter };
    }
    const coming = this.noticed(realm).filter(
      (attack) => attack.spec.shape !== 'ring' && attack.covers(position, MARGIN_METRES),
    );
    if (coming.length === 0) return undefined;
    for (let metres = 0.6; metres < 7; metres += 0.6)
      for (let i = 0; i < 16; i++) {
        const point = new Vector3().setFromCylindricalCoords(metres, (i * Math.PI) / 8, 0).add(position);
        const isBarred =
          realm.enemies.some((enemy) => metresBetween(enemy.position, point) < enemy.radiusMetres + 0.3) ||
          realm.clampToArena(point.clone()).distanceTo(point) > 0.01;
        if (isBarred || this.isThreatened(realm, point, MARGIN_METRES + 0.15) || !ground.isClear(position, point))
          continue;
        const walkTicks =
          (metres - MARGIN_METRES) / (WALK_METRES_PER_SECOND * terrain.at(position).speedScale * TICK_SECONDS);
        const isLate = coming.some(
          (attack) =>
            attack.covers(position) &&
            attack.ticksLeft < walkTicks + 4 &&
            attack.ticksLeft < 12 + this.timingOf(attack).jitter,
        );
        return { point, click: true, dash: canDash && isLate };
      }
    return undefined;
  }

  /** Whether to be still just now, to parry an attack. */
  shouldParry(realm: Realm): boolean {
    return this.noticed(realm).some((attack) => attack.ticksLeft < 13 + this.timingOf(attack).jitter);
  }

  private noticed({ attacks }: Realm): Attack[] {
    return attacks.filter((attack) => attack.ticks >= this.timingOf(attack).noticedAt && !attack.isSpent);
  }

  private timingOf(attack: Attack): { noticedAt: number; jitter: number } {
    const { random, reactionTicks, unsteadiness } = this;
    const timing = this.timings.get(attack) ?? {
      noticedAt: reactionTicks * Math.exp(unsteadiness * normal(random)),
      jitter: random(-JITTER_TICKS, JITTER_TICKS) + 0.6 * unsteadiness * reactionTicks * normal(random),
    };
    this.timings.set(attack, timing);
    return timing;
  }
}
