import { Vector3 } from 'three';
import type { PartOf } from '../../shared/parts.js';
import { KINDS } from './minds/kinds.js';
import type { Parts } from './parts.js';
import type { Realm } from './realm.js';

const BREATH_TICKS = 70;
const HEALED_BETWEEN_WAVES = 25;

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
  step(realm: Realm): boolean {
    const [foe] = realm.foes;
    if (foe) this.lastPlace.copy(foe.position);
    if (foe || ++this.calmTicks < BREATH_TICKS) return false;
    const wave = this.glade.settings.waves[this.waves++];
    if (!wave) return true;
    this.calmTicks = 0;
    realm.monk.lose(-HEALED_BETWEEN_WAVES);
    const turn = realm.random(0, 2 * Math.PI);
    for (const [i, name] of wave.entries()) {
      const round = new Vector3().setFromCylindricalCoords(
        0.68 * this.radiusMetres,
        turn + (2 * Math.PI * i) / wave.length,
        0,
      );
      realm.summon(name, KINDS[name].isGreat ? this.lastPlace : round.add(this.centre));
    }
    return false;
  }
}
