import { type Camera, MathUtils, Vector3 } from 'three';
import { Music } from '../../shared/sound/music.js';
import type { Drone, Sound } from '../../shared/sound/sound.js';
import { spatialize } from '../../shared/sound/spatialize.js';
import type { Chamber } from '../rules/chamber.js';
import type { GameEvent } from '../rules/events.js';
import { CUES, HEARTBEAT, SCORES } from './cues.js';

const HALF_GAIN_METRES = 9;
const NON_SPATIAL: readonly GameEvent['type'][] = ['draw', 'place', 'lift', 'drop', 'refusal', 'log'];

/** What the player hears. */
export class GameAudio {
  private readonly music: Music;
  private readonly drones: Record<'air' | 'mains' | 'toxin' | 'grip' | 'motor', Drone>;
  private beatSeconds = 0;

  constructor(
    private readonly sound: Sound,
    private readonly camera: Camera,
  ) {
    this.music = new Music(sound);
    this.drones = {
      air: sound.drone({ wave: 'noise', hz: 140, q: 0.8 }),
      mains: sound.drone({ wave: 'triangle', hz: 100 }),
      toxin: sound.drone({ wave: 'noise', hz: 1500, q: 4 }),
      grip: sound.drone({ wave: 'sawtooth', hz: 82 }),
      motor: sound.drone({ wave: 'noise', hz: 210, q: 9 }),
    };
  }

  onEvent({ type, node }: GameEvent): void {
    const { camera } = this;
    const isSpatial = node && !NON_SPATIAL.includes(type);
    const spatial =
      isSpatial && spatialize(node.getWorldPosition(new Vector3()), camera.position, camera, HALF_GAIN_METRES);
    this.sound.play(CUES[type], { ...spatial, pitch: type === 'step' ? MathUtils.randFloat(0.85, 1.15) : 1 });
  }

  /** @param isWarm Whether to play the crew's tune. */
  update({ vitals, lux, grip, movers, lamps }: Chamber, seconds: number, isWarm: boolean): void {
    const { air, mains, toxin, grip: hum, motor } = this.drones;
    const hurt = 1 - vitals.health / 100;
    this.sound.muffling = hurt;
    air(0.35, 1 + 0.2 * Math.sin(this.sound.context.currentTime / 3));
    mains(lamps.some(({ isWavering }) => isWavering) ? 0.035 : 0.012 * Math.min(1, lux / 20));
    toxin(vitals.inDark ? 0.5 : 0, 1 + hurt);
    hum(grip.held ? 0.022 : grip.chargeFrom ? 0.012 : 0, grip.chargeFrom ? 2 : 1);
    motor(movers.some(({ speedScale, settings }) => speedScale !== 0 && !settings.loops) ? 0.9 : 0);
    this.beatSeconds = hurt > 0.05 && hurt < 1 ? this.beatSeconds - seconds : 0;
    if (this.beatSeconds < 0) {
      this.sound.play(HEARTBEAT);
      this.beatSeconds = 0.75 - 0.35 * hurt;
    }
    this.music.play(isWarm ? SCORES.crew : SCORES.halls);
  }
}
