import { Box3, type Camera, MathUtils, type Object3D, Vector3 } from 'three';
import { seededRandom } from '../../../shared/random.js';
import type { Loops } from '../../../shared/sound/loops.js';
import { type Room, sabineSeconds } from '../../../shared/sound/reverb.js';
import type { Sound } from '../../../shared/sound/sound.js';
import { locate } from '../../../shared/sound/spatialize.js';
import { partsIn } from '../../rules/parts.js';
import { INCIDENTS, PLACES, type Place, placeNamed } from './places.js';

const DECAY_SECONDS = { min: 0.5, max: 4.2 };
const BED_GAIN = 0.62;
const INCIDENT_HALF_GAIN_METRES = 14;

/** The box round a chamber's solids. */
function boundsOf(scene: Object3D): Box3 {
  const bounds = new Box3();
  for (const { node } of partsIn(scene, 'solid'))
    bounds.union(new Box3(new Vector3(-1, -1, -1), new Vector3(1, 1, 1)).applyMatrix4(node.matrixWorld));
  return bounds;
}

export function roomOf(scene: Object3D): Room {
  const spansMetres = boundsOf(scene).getSize(new Vector3()).toArray();
  const seconds = sabineSeconds(spansMetres, placeNamed(scene.name).absorption);
  const decaySeconds = MathUtils.clamp(seconds, DECAY_SECONDS.min, DECAY_SECONDS.max);
  return { decaySeconds, gain: 0.3 + 0.06 * decaySeconds, spansMetres };
}

/** The sound of a place: its echo, its air, and what drips and creaks in it. */
export class Ambience {
  place: Place = PLACES.intake;
  private readonly random = seededRandom(5);
  private scene: Object3D | undefined;
  private bounds = new Box3();
  private waitSeconds = 2;

  constructor(
    private readonly sound: Sound,
    private readonly loops: Loops,
    private readonly camera: Camera,
  ) {}

  update(scene: Object3D, seconds: number, gain: number): void {
    const { sound, random } = this;
    if (scene !== this.scene) {
      [this.scene, this.place, this.bounds] = [scene, placeNamed(scene.name), boundsOf(scene)];
      sound.mixer.reverb.enter(roomOf(scene));
    }
    const { bed, incidents, gapSeconds } = this.place;
    this.loops.hold(bed, { bus: 'ambience', gain: BED_GAIN * gain, echo: 0.5, smoothingSeconds: 0.4 });
    this.waitSeconds -= seconds;
    if (this.waitSeconds > 0) return;
    this.waitSeconds = gapSeconds * random(0.5, 1.5);
    const { min, max } = this.bounds;
    const spot = new Vector3(random(min.x, max.x), random(min.y, max.y), random(min.z, max.z));
    const located = locate(spot, this.camera, INCIDENT_HALF_GAIN_METRES);
    const notes = INCIDENTS[incidents[Math.floor(random(0, incidents.length))]](random);
    sound.play(notes, { ...located, gain: gain * located.gain, echo: 3, bus: 'ambience' });
  }
}
