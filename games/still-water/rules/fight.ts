import { Vector3 } from 'three';
import type { PartOf } from '../../shared/parts.js';
import type { Random } from '../../shared/random.js';
import type { Fighter } from './fighter.js';
import { KINDS } from './minds/kinds.js';
import type { DemonName, Parts } from './parts.js';

const BREATH_TICKS = 70;
const HEALED_BETWEEN_WAVES = 25;

/** All that a fight needs, to send in its waves. */
export interface FightWorld {
  readonly foes: readonly Pick<Fighter, 'position'>[];
  readonly monk: Pick<Fighter, 'lose'>;
  readonly random: Random;
  summon(name: DemonName, place: Vector3): void;
}

/** One glade's waves of demons. */
export class Fight {
  readonly centre: Vector3;
  readonly radiusMetres: number;
  /** How many have come. */
  waves = 0;
  private calmTicks = BREATH_TICKS - 15;
  private readonly lastPlace: Vector3;

  constructor(private readonly glade: PartOf<Parts['glade']>) {
    this.centre = glade.node.getWorldPosition(new Vector3());
    this.radiusMetres = glade.settings.radiusMetres;
    this.lastPlace = this.centre.clone();
  }

  /** Returns whether it is won. */
  step(world: FightWorld): boolean {
    const [foe] = world.foes;
    if (foe) this.lastPlace.copy(foe.position);
    if (foe || ++this.calmTicks < BREATH_TICKS) return false;
    const wave = this.glade.settings.waves[this.waves++];
    if (!wave) return true;
    this.calmTicks = 0;
    world.monk.lose(-HEALED_BETWEEN_WAVES);
    const turn = world.random(0, 2 * Math.PI);
    for (const [i, name] of wave.entries()) {
      const round = new Vector3().setFromCylindricalCoords(
        0.68 * this.radiusMetres,
        turn + (2 * Math.PI * i) / wave.length,
        0,
      );
      world.summon(name, KINDS[name].isGreat ? this.lastPlace : round.add(this.centre));
    }
    return false;
  }
}
