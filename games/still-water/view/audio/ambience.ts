import { type Object3D, Vector3 } from 'three';
import { seededRandom } from '../../../shared/random.js';
import type { Loops } from '../../../shared/sound/loops.js';
import type { Sound } from '../../../shared/sound/sound.js';
import type { RealmName } from '../../rules/progress.js';
import type { Realm } from '../../rules/realm.js';
import { HALF_GAIN_METRES, type Hear } from './hearing.js';
import { HOURS, INCIDENTS, PLACES, type Weather } from './places.js';
import { WATER_LOOPS, Waters } from './waters.js';

const BED_GAIN = 0.75;
const BED = { bus: 'ambience', echo: 0.4, smoothingSeconds: 0.6 } as const;
/** The mean time between incidents. */
const GAP_SECONDS = { troubled: 6, mastered: 3.5 };
const INCIDENT_METRES = [5, 14] as const;

/** The sound of a realm: its echo, its air, its waters, and what lives in it. */
export class Ambience {
  private readonly random = seededRandom(5);
  private here: { readonly scene: Object3D; readonly waters: Waters } | undefined;
  private waitSeconds = 2;

  constructor(
    private readonly sound: Sound,
    private readonly loops: Loops,
    private readonly hear: Hear,
  ) {}

  update({ scene, monk, mastery, daylight }: Realm, name: RealmName, seconds: number): void {
    const { loops } = this;
    const place = PLACES[name];
    if (scene !== this.here?.scene) {
      this.here = { scene, waters: new Waters(scene) };
      this.sound.mixer.reverb.enter(place.room);
    }
    const troubled = HOURS[daylight.hour ?? ''] ?? place.troubled;
    loops.hold(troubled.bed, { ...BED, gain: BED_GAIN * Math.sqrt(1 - mastery) });
    loops.hold(place.mastered.bed, { ...BED, gain: BED_GAIN * Math.sqrt(mastery) });
    const isMorning = mastery > 0.5;
    for (const [kind, point] of this.here.waters.nearestTo(monk.position, isMorning))
      loops.hold(WATER_LOOPS[kind], { ...this.hear(point, HALF_GAIN_METRES.water), ...BED });
    this.waitSeconds -= seconds;
    if (this.waitSeconds > 0) return;
    this.waitSeconds = GAP_SECONDS[isMorning ? 'mastered' : 'troubled'] * this.random(0.5, 1.5);
    this.playIncident(isMorning ? place.mastered : troubled, monk.position);
  }

  private playIncident({ incidents }: Weather, near: Vector3): void {
    const { random } = this;
    const spot = new Vector3()
      .setFromCylindricalCoords(random(...INCIDENT_METRES), random(0, 2 * Math.PI), 0)
      .add(near);
    const notes = INCIDENTS[incidents[Math.floor(random(0, incidents.length))]](random);
    this.sound.play(notes, { ...this.hear(spot, HALF_GAIN_METRES.event), echo: 2.5, bus: 'ambience' });
  }
}
