import { type Camera, Vector3 } from 'three';
import { seededRandom } from '../../shared/random.js';
import { Loops } from '../../shared/sound/loops.js';
import { Sequencer } from '../../shared/sound/sequencer.js';
import type { Sound } from '../../shared/sound/sound.js';

import type { Campaign } from '../rules/campaign.js';
import type { GameEvent } from '../rules/events.js';
import { REALM_NAMES } from '../rules/progress.js';
import type { Realm } from '../rules/realm.js';
import { Ambience } from './audio/ambience.js';
import { Conductor } from './audio/conductor.js';
import { FOOTSTEPS } from './audio/footsteps.js';
import { HALF_GAIN_METRES, type Hear, hearingAt } from './audio/hearing.js';
import { isStill, moodOf } from './audio/mood.js';
import { Presences } from './audio/presences.js';
import { HARMLESS_GAIN, threatens } from './audio/telegraphs.js';
import type { Footfall } from './characters/footwork.js';
import { notesOf } from './cues.js';

type EventType = GameEvent['type'];

/** These are not muffled with the rest, when life is low. */
const VITAL: readonly EventType[] = ['telegraph', 'rush', 'wave', 'notice', 'alarm', 'hurt', 'parry', 'death'];
/** These have no pitch that the music could clash with, so each is a little different. */
const VARIED: readonly EventType[] = ['swing', 'slam', 'dash', 'hit', 'heavyHit', 'burst', 'claw', 'splash', 'rise'];
/** A crowd that does one thing at once is heard as so many. */
const MAX_ALIKE = 3;
/** What the music and the ambience are turned down to, and how fast. */
const DUCKS = { still: [0.3, 0.25], threat: [0.7, 0.08], none: [1, 0.4] } as const;
/** Muffling starts at this much life, and would reach that much at none. */
const [MUFFLED_HEALTH, MAX_MUFFLING] = [30, 0.6];
/** Nearer than this, a sound is the monk's own, and has no direction. */
const OWN_METRES = 0.05;
const MIN_ORDER_GAP_SECONDS = 0.12;
const SHUFFLE_GAIN = 0.4;
/** Of an attack that lands wide of the monk. */
const MISSED_GAIN = 0.8;

/** What the player hears. The listener is the monk, facing up the screen. */
export class GameAudio {
  private readonly random = seededRandom(13);
  private readonly listener = new Vector3();
  private readonly loops: Loops;
  private readonly sequencer: Sequencer;
  private readonly ambience: Ambience;
  private readonly presences: Presences;
  private conductor: Conductor | undefined;
  private campaign: Campaign | undefined;
  /** How many times each event has been heard since the last frame. */
  private readonly played = new Map<EventType, number>();
  private hasStepped = false;
  private readonly hear: Hear;
  private isThreatened = false;
  private orderSeconds = -Infinity;

  constructor(
    private readonly sound: Sound,
    camera: Camera,
  ) {
    this.hear = hearingAt(this.listener, camera);
    this.loops = new Loops(sound);
    this.sequencer = new Sequencer(sound);
    this.ambience = new Ambience(sound, this.loops, this.hear);
    this.presences = new Presences(this.loops, this.hear);
  }

  onEvent(event: GameEvent, { monk, attacks }: Realm): void {
    const { type, attack } = event;
    const { random } = this;
    const count = (this.played.get(type) ?? 0) + 1;
    this.played.set(type, count);
    if (count > MAX_ALIKE || (type === 'order' && this.repeatsOrder())) return;
    // A mark that is thrown under the monk is announced from whoever threw it.
    const place = type === 'telegraph' && attack ? attack.owner.position : event.place;

    const isOwn = this.listener.copy(monk.position).distanceTo(place) < OWN_METRES;
    const heard = isOwn ? { gain: 1 } : this.hear(place, HALF_GAIN_METRES.event);
    this.sound.play(notesOf(event), {
      ...heard,
      gain: (heard.gain * this.prominenceOf(event, attacks.length)) / count,
      pitch: VARIED.includes(type) ? random(0.92, 1.08) : 1,
      bus: VITAL.includes(type) ? 'danger' : 'effects',
    });
  }

  onFootfall({ isShuffle }: Footfall, { monk }: Realm): void {
    if (this.hasStepped) return;
    this.hasStepped = true;
    const gain = (isShuffle ? SHUFFLE_GAIN : 1) * (this.isThreatened ? DUCKS.threat[0] : 1);
    this.sound.play(FOOTSTEPS[monk.footing](this.random), { gain, bus: 'effects' });
  }

  update(campaign: Campaign, seconds: number): void {
    if (!this.sound.isAsleep) this.follow(campaign, seconds);
    this.loops.release();
    this.played.clear();
    this.hasStepped = false;
  }

  /** All else gives way to an attack that is on its way to the monk. Many attacks share the loudness of one. */
  private prominenceOf({ type, attack }: GameEvent, attackCount: number): number {
    const share = 1 / Math.sqrt(Math.max(1, attackCount));
    if (attack)
      return share * (threatens(attack, this.listener) ? 1 : type === 'telegraph' ? HARMLESS_GAIN : MISSED_GAIN);
    return this.isThreatened && !VITAL.includes(type) ? DUCKS.threat[0] : 1;
  }

  /** Quick clicks would run together into a tone. */
  private repeatsOrder(): boolean {
    const { currentTime } = this.sound.context;
    const gapSeconds = currentTime - this.orderSeconds;
    this.orderSeconds = currentTime;
    return gapSeconds < MIN_ORDER_GAP_SECONDS;
  }

  private follow(campaign: Campaign, seconds: number): void {
    const { sound } = this;
    const { realm, progress } = campaign;
    const { monk } = realm;
    this.listener.copy(monk.position);
    this.ambience.update(realm, REALM_NAMES[progress.stage], seconds);
    this.isThreatened = this.presences.update(realm);
    const [gain, duckSeconds] = DUCKS[isStill(monk) ? 'still' : this.isThreatened ? 'threat' : 'none'];
    sound.mixer.duck(gain, duckSeconds);
    sound.muffling = MAX_MUFFLING * Math.max(0, 1 - monk.health / MUFFLED_HEALTH);
    // A game that is loaded has won nothing just now, so it must not be given a cadence.
    if (!this.conductor || campaign !== this.campaign)
      [this.campaign, this.conductor] = [campaign, new Conductor(() => moodOf(campaign))];
    this.sequencer.conduct(this.conductor);
  }
}
