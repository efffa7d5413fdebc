import { Vector3 } from 'three';
import type { PartOf } from '../../shared/parts.js';
import type { Random } from '../../shared/random.js';
import { KINDS } from './ai/kinds.js';
import type { Fighter } from './fighter.js';
import type { DemonName, Parts } from './parts.js';

const WAVE_GAP_TICKS = 70;
const HEALED_BETWEEN_WAVES = 25;
const FIRST_WAVE_TICKS = 15;
/** Demons rise in a ring, at this fraction of the glade's radius. */
const SPAWN_RING_FRACTION = 0.68;

/** All that a fight needs, to send in its waves. */
export interface FightWorld {
  readonly enemies: readonly Pick<Fighter, 'position'>[];
  readonly monk: Pick<Fighter, 'loseHealth'>;
  readonly random: Random;
  spawn(name: DemonName, place: Vector3): void;
}

/** One glade's waves of demons. */
export class Fight {
  readonly centre: Vector3;
  readonly radiusMetres: number;
  /** How many have come. */
  waves = 0;
  private calmTicks = WAVE_GAP_TICKS - FIRST_WAVE_TICKS;
  private readonly lastPlace: Vector3;

  constructor(private readonly glade: PartOf<Parts['glade']>) {
    this.centre = glade.node.getWorldPosition(new Vector3());
    this.radiusMetres = glade.settings.radiusMetres;
    this.lastPlace = this.centre.clone();
  }

  /** Returns whether it is won. */
  step(world: FightWorld): boolean {
    const [enemy] = world.enemies;
    if (enemy) this.lastPlace.copy(enemy.position);
    if (enemy || ++this.calmTicks < WAVE_GAP_TICKS) return false;
    const wave = this.glade.settings.waves[this.waves++];
    if (!wave) return true;
    this.calmTicks = 0;
    world.monk.loseHealth(-HEALED_BETWEEN_WAVES);
    const turn = world.random(0, 2 * Math.PI);
    for (const [i, name] of wave.entries()) {
      const round = new Vector3().setFromCylindricalCoords(
        SPAWN_RING_FRACTION * this.radiusMetres,
        turn + (2 * Math.PI * i) / wave.length,
        0,
      );
      world.spawn(name, KINDS[name].isBoss ? this.lastPlace : round.add(this.centre));
    }
    return false;
  }
}
