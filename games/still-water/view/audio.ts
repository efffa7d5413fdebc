import { type Camera, MathUtils } from 'three';
import { Music } from '../../shared/sound/music.js';
import type { Drone, Sound } from '../../shared/sound/sound.js';
import { spatialize } from '../../shared/sound/spatialize.js';
import type { GameEvent } from '../rules/events.js';
import type { Realm } from '../rules/realm.js';
import { CUES, MORNING_SCORE, SCORES } from './cues.js';

const HALF_GAIN_METRES = 14;
const RANDOM_PITCH: readonly GameEvent['type'][] = ['step', 'swing', 'hit', 'heavyHit', 'splash', 'burst'];
/** The band that each realm's weather is in: a furnace, wind, rain and a breeze. */
const WEATHER_HZ: Readonly<Record<string, number>> = { anger: 110, fear: 480, grief: 4200, self: 800 };

/** What the player hears. */
export class GameAudio {
  private readonly music: Music;
  private readonly weather: Drone;
  private readonly bowl: Drone[];

  constructor(
    private readonly sound: Sound,
    private readonly camera: Camera,
  ) {
    this.music = new Music(sound);
    this.weather = sound.drone({ wave: 'noise', hz: 1, q: 1.2 });
    this.bowl = [294, 296, 441].map((hz) => sound.drone({ wave: 'sine', hz }));
  }

  onEvent({ type, place }: GameEvent, { monk }: Realm): void {
    const pitch = RANDOM_PITCH.includes(type) ? MathUtils.randFloat(0.88, 1.12) : 1;
    this.sound.play(CUES[type === 'step' ? monk.footing : type], {
      ...spatialize(place, monk.position, this.camera, HALF_GAIN_METRES),
      pitch,
    });
  }

  update({ monk, fight, isMastered }: Realm, name: string): void {
    const hz = WEATHER_HZ[isMastered ? 'self' : name];
    this.weather(3 / Math.sqrt(hz), hz * (1 + 0.25 * Math.sin(this.sound.context.currentTime / 2)));
    for (const drone of this.bowl) drone(monk.action === 'still' && monk.focus > 0 ? 0.035 : 0);
    this.sound.muffling = Math.max(0, 0.8 - monk.health / 40);
    this.music.play(isMastered ? MORNING_SCORE : SCORES[name][Number(Boolean(fight))]);
  }
}
