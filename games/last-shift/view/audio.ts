import { type Camera, type Object3D, Vector3 } from 'three';
import { seededRandom } from '../../shared/random.js';
import { Loops } from '../../shared/sound/loops.js';
import { type Piece, Sequencer } from '../../shared/sound/sequencer.js';
import type { PlayOptions, Sound } from '../../shared/sound/sound.js';
import { locate } from '../../shared/sound/spatialize.js';
import type { Chamber } from '../rules/chamber.js';
import type { GameEvent } from '../rules/events.js';
import { WALK_METRES_PER_SECOND } from '../rules/player.js';
import { Ambience } from './audio/ambience.js';
import { EndingAudio } from './audio/ending-audio.js';
import { Floors } from './audio/floors.js';
import { footstep } from './audio/footsteps.js';
import { GripAudio } from './audio/grip-audio.js';
import { MachineAudio } from './audio/machine-audio.js';
import { MOVEMENTS, type MovementName, pieceOf } from './audio/score.js';
import { ToxinAudio } from './audio/toxin-audio.js';
import { CUES, type CueName } from './cues.js';

export const HALF_GAIN_METRES = 11;
export const AT_THE_PLAYER: readonly CueName[] = [
  'draw',
  'place',
  'lift',
  'takeSwivel',
  'drop',
  'tug',
  'refusal',
  'log',
  'checkpoint',
];
/** These are not muffled with the rest, as the player is hurt. */
const VITAL: readonly CueName[] = ['gasp', 'death', 'relief', 'heartbeat'];
/** These have no pitch that the music could clash with, so each is a little different. */
const VARIED: readonly CueName[] = ['jump', 'land', 'gasp', 'thud', 'clatter', 'lever', 'doorMoves', 'doorStops'];
/** An event on this type of part has a cue of its own. */
const BY_PART: Readonly<Record<string, Partial<Record<CueName, CueName>>>> = {
  mover: { doorMoves: 'moverStarts', doorStops: 'moverStops' },
  plate: { switchOn: 'plateDown', switchOff: 'plateUp' },
  swivel: { lift: 'takeSwivel' },
};
const STEP_GAINS: Partial<Record<GameEvent['type'], number>> = { step: 1, jump: 0.9, land: 1.4 };
/** How much of the hall is heard from an airlock whose door is shut. */
const SEALED_GAIN = 0.3;
const AIRLOCK_METRES = 1.9;

/** What the player hears. */
export class GameAudio {
  private readonly random = seededRandom(13);
  private readonly loops: Loops;
  private readonly sequencer: Sequencer;
  private readonly ambience: Ambience;
  private readonly toxin: ToxinAudio;
  private readonly machines: MachineAudio;
  private readonly grip: GripAudio;
  private readonly ending: EndingAudio;
  private readonly floors = new WeakMap<Object3D, Floors>();
  private readonly pieces = new Map<MovementName, Piece>();
  /** How many times each cue has been played since the last frame. */
  private readonly played = new Map<CueName, number>();
  /** Of a step since the last frame. It waits for the next, which knows the floor. */
  private stepGain = 0;
  private isWarm = false;
  private foot = 1;
  private beatSeconds = 0;

  constructor(
    private readonly sound: Sound,
    private readonly camera: Camera,
  ) {
    this.loops = new Loops(sound);
    this.sequencer = new Sequencer(sound);
    this.ambience = new Ambience(sound, this.loops, camera);
    this.toxin = new ToxinAudio(this.loops, camera);
    this.machines = new MachineAudio(this.loops, camera);
    this.grip = new GripAudio(sound, this.loops);
    this.ending = new EndingAudio(sound, this.loops, this.sequencer);
  }

  onEvent({ type, node }: GameEvent): void {
    this.stepGain = STEP_GAINS[type] ?? this.stepGain;
    if (type !== 'step') this.play(cueFor(type, node), node);
  }

  /**
   * @param isWarm Whether the story has turned.
   * @param endingSeconds The clock of the ending's film, while that shows.
   */
  update(chamber: Chamber, seconds: number, isWarm: boolean, endingSeconds?: number): void {
    this.isWarm = isWarm;
    if (endingSeconds !== undefined) {
      this.sound.muffling = 0;
      this.ending.update(endingSeconds);
    } else if (!this.sound.isAsleep) this.hear(chamber, seconds);
    this.loops.release();
    this.played.clear();
    this.stepGain = 0;
  }

  private hear(chamber: Chamber, seconds: number): void {
    const hurt = 1 - chamber.vitals.health / 100;
    const hallGain = hallGainOf(chamber);
    this.sound.muffling = hurt;
    this.playStep(chamber);
    this.playHeartbeat(hurt, seconds);
    this.ambience.update(chamber.level.scene, seconds, hallGain);
    this.machines.update(chamber, seconds, hallGain);
    this.toxin.update(chamber);
    this.grip.update(chamber, seconds);
    this.sequencer.play(this.pieceOf(this.ambience.place.movement));
  }

  private play(cue: CueName, node?: Object3D): void {
    const options: PlayOptions =
      node && !AT_THE_PLAYER.includes(cue)
        ? locate(node.getWorldPosition(new Vector3()), this.camera, HALF_GAIN_METRES)
        : {};
    // A socket may light six lamps at once, which should not be six times as loud.
    const count = (this.played.get(cue) ?? 0) + 1;
    this.played.set(cue, count);
    this.sound.play(CUES[cue], {
      ...options,
      gain: (options.gain ?? 1) / count,
      pitch: VARIED.includes(cue) ? this.random(0.93, 1.07) : 1,
      bus: VITAL.includes(cue) ? 'danger' : 'effects',
    });
  }

  private playStep(chamber: Chamber): void {
    const { random, stepGain: gain } = this;
    const { scene } = chamber.level;
    const floors = this.floors.get(scene) ?? new Floors(scene);
    this.floors.set(scene, floors);
    if (gain === 0) return;
    const { x, z } = chamber.player.velocity;
    const pace = Math.max(1, Math.hypot(x, z) / WALK_METRES_PER_SECOND);
    this.foot = -this.foot;
    this.sound.play(footstep(floors.under(chamber), random, pace > 1.2), {
      gain: gain * Math.sqrt(pace) * random(0.8, 1.1),
      pan: 0.12 * this.foot,
      pitch: 1 + 0.03 * this.foot,
    });
  }

  private playHeartbeat(hurt: number, seconds: number): void {
    this.beatSeconds = hurt > 0.05 && hurt < 1 ? this.beatSeconds - seconds : 0;
    if (this.beatSeconds >= 0) return;
    this.play('heartbeat');
    this.beatSeconds = 0.75 - 0.35 * hurt;
  }

  private pieceOf(name: MovementName): Piece {
    const piece = this.pieces.get(name) ?? pieceOf(MOVEMENTS[name], () => this.isWarm);
    this.pieces.set(name, piece);
    return piece;
  }
}

function cueFor(type: CueName, node: Object3D | undefined): CueName {
  const part = node?.userData.part;
  if (type === 'thud' && (part?.cable || part?.sheet)) return 'clatter';
  return BY_PART[part?.type]?.[type] ?? type;
}

/** The hall dies away as the exit's door shuts behind the player. */
function hallGainOf({ doors, exit, player }: Chamber): number {
  const door = doors.find(({ node }) => node.name === exit.settings.door);
  const metres = exit.node.getWorldPosition(new Vector3()).distanceTo(player.feet);
  return door && metres < AIRLOCK_METRES ? SEALED_GAIN + (1 - SEALED_GAIN) * door.openness : 1;
}
