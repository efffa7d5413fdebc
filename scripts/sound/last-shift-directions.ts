// Proves that each danger has a direction, in a room where its true place is known. All that the player hears is measured.
import { LightMeter } from 'gloam';
import type { Level } from 'gloam/level';
import { Object3D, PerspectiveCamera, PointLight, Scene, Vector3 } from 'three';
import { Chamber } from '../../games/last-shift/rules/chamber.js';
import { NO_INPUT } from '../../games/last-shift/rules/input.js';
import type { Parts, Triple } from '../../games/last-shift/rules/parts.js';
import { loadPhysics } from '../../games/last-shift/rules/physics.js';
import { GameAudio } from '../../games/last-shift/view/audio.js';
import { type Heard, heardOf, TREBLE } from './bearings.js';
import { type Channels, decibels, powerOf, SAMPLE_RATE } from './filters.js';
import { record } from './take.js';

const SAFE_LUX = 10;
/** The one lamp is this high over the point where safety is read, and makes a pool of this radius. */
const [LAMP_METRES, POOL_METRES] = [4, 6];
/** The camera's yaw that puts what is toward −Z on each side. */
const YAWS = { left: -Math.PI / 2, right: Math.PI / 2, ahead: 0, behind: Math.PI };
/** Each heading is held this long, and the start of that is left for the sound to turn. */
const [HEADING_SECONDS, TURN_SECONDS] = [1.25, 0.25];
const URGENT_SECONDS = [0.125, 0.625];
const FRAMES_PER_SECOND = 20;

interface Trial {
  /** The player's z. The pool's middle is at 0. */
  readonly z: number;
  readonly add?: () => Object3D;
  /** The rules run until this holds, and then stand still. */
  readonly isReady?: (chamber: Chamber) => boolean;
  /** It is heard over a gasp, and only in the half second that a player has. */
  readonly isUrgent?: boolean;
}

function part<Type extends keyof Parts>(
  type: Type,
  place: Triple,
  settings: Parts[Type],
  node = new Object3D(),
): Object3D {
  node.userData.part = { type, ...settings };
  node.position.fromArray(place);
  return node;
}

const isMoving = ({ movers }: Chamber): boolean => movers[0].speedScale === 1;
const PATH = { path: [[0, 0, -9] as Triple], metresPerSecond: 1 };

/** In each, the danger is straight toward −Z, or the light is. */
const TRIALS: Readonly<Record<string, Trial>> = {
  'the dark, 0.5 m off': { z: 0.5 - POOL_METRES },
  'the light, from 1.5 m into the dark': {
    z: POOL_METRES + 1.5,
    isReady: ({ vitals }) => vitals.health < 50,
    isUrgent: true,
  },
  'a failing lamp': {
    z: 0,
    add: () => part('lamp', [0, 4, -4], { fails: { onSeconds: 1, offSeconds: 1 } }, new PointLight(0xffffff, 1)),
    isReady: ({ lamps }) => lamps[0].isWavering,
  },
  'a bucket': { z: 0, add: () => part('mover', [0, 4, -3.5], { ...PATH, loops: true }), isReady: isMoving },
  'a crane': { z: 0, add: () => part('mover', [0, 8, -6], PATH), isReady: isMoving },
  'a fan': { z: 0, add: () => part('rotor', [0, 5, -4], { turnsPerSecond: 0.5 }) },
};

async function chamberFor({ z, add, isReady = () => true }: Trial): Promise<Chamber> {
  await loadPhysics();
  const lamp = new PointLight(0xffffff, SAFE_LUX * (LAMP_METRES ** 2 + POOL_METRES ** 2));
  lamp.position.y = LAMP_METRES + 0.25;
  const [floor, roof] = [-0.5, 10].map((y) => part('solid', [0, y, 0], {}));
  for (const { scale } of [floor, roof]) scale.set(15, 0.5, 15);
  const scene = new Scene().add(lamp, floor, roof, part('exit', [14, 0, 14], {}), ...(add ? [add()] : []));
  const level = { name: 'trial', scene, safeLux: SAFE_LUX, spawn: { position: new Vector3(0, 0, z) } };
  const chamber = new Chamber(level as unknown as Level, new LightMeter(scene));
  while (!isReady(chamber)) {
    if (chamber.ticks > 600) throw new Error('The trial never became ready.');
    chamber.step(NO_INPUT, () => undefined);
  }
  return chamber;
}

/** What is heard while facing each way in turn. */
async function hear(trial: Trial, yaws: readonly number[]): Promise<Channels[]> {
  const chamber = await chamberFor(trial);
  const seconds = yaws.length * HEADING_SECONDS;
  const channels = await record({ seconds, framesPerSecond: FRAMES_PER_SECOND }, (sound) => {
    const camera = new PerspectiveCamera();
    const audio = new GameAudio(sound, camera);
    camera.position.copy(chamber.player.eye);
    // A note of the tune in one heading and not the next would be measured as a difference between them.
    sound.mixer.setGain('music', 0, 0);
    return (now) => {
      const yaw = yaws[Math.floor(now / HEADING_SECONDS)];
      if (trial.isUrgent && yaw !== camera.rotation.y) audio.onEvent({ type: 'gasp' });
      camera.rotation.y = yaw;
      audio.update(chamber, 1 / FRAMES_PER_SECOND, false);
    };
  });
  chamber.dispose();
  const [from, to] = trial.isUrgent ? URGENT_SECONDS : [TURN_SECONDS, HEADING_SECONDS];
  return yaws.map((_, i) =>
    channels.map((samples) =>
      samples.subarray((i * HEADING_SECONDS + from) * SAMPLE_RATE, (i * HEADING_SECONDS + to) * SAMPLE_RATE),
    ),
  );
}

export async function hearDangers(): Promise<Heard[]> {
  const heard: Heard[] = [];
  for (const [name, trial] of Object.entries(TRIALS)) {
    heard.push(heardOf(name, await hear(trial, Object.values(YAWS))));
  }
  return heard;
}

/** The level of the treble, at each of these distances from the dark. */
export async function hearApproach(distancesMetres: readonly number[]): Promise<number[]> {
  const levels: number[] = [];
  for (const metres of distancesMetres) {
    const [channels] = await hear({ z: metres - POOL_METRES }, [0]);
    levels.push(decibels(powerOf(channels, TREBLE)));
  }
  return levels;
}
