// A minute of Last Shift, through its rules.
import { type Camera, PerspectiveCamera, Vector3 } from 'three';
import { Pilot, type Script } from '../../games/last-shift/replays/pilot.js';
import { loadChamberFromDisk, stageScript } from '../../games/last-shift/replays/replay.js';
import { Campaign } from '../../games/last-shift/rules/campaign.js';
import type { Chamber } from '../../games/last-shift/rules/chamber.js';
import { NO_INPUT } from '../../games/last-shift/rules/input.js';
import { CHAMBER_NAMES, NEW_GAME } from '../../games/last-shift/rules/progress.js';
import { GameAudio } from '../../games/last-shift/view/audio.js';
import { TICK_SECONDS } from '../../games/shared/ticks.js';
import type { Channels } from './filters.js';
import type { Mark } from './spectrogram.js';
import { record } from './take.js';

const TICKS_PER_FRAME = 2;
const UNMARKED = ['step', 'doorStops'];

/** A minute goes through no more than this many. */
const MAX_CHAMBERS = 4;

export function followPlayer(camera: Camera, { player }: Chamber): void {
  camera.position.copy(player.eye);
  camera.quaternion.setFromEuler(player.look);
}

/** Walks in, puts a foot in the dark and takes it back, and then goes in and stays. */
function* stray(pilot: Pilot): Script {
  const { chamber } = pilot;
  const { player } = chamber;
  const home = player.feet.clone().add({ x: 0, y: 0, z: -3.8 });
  yield* pilot.walk([[home.x, home.z]]);
  const goal = nearestDark(pilot);
  const inward = (): ReturnType<Pilot['steer']> => pilot.steer(goal, goal.clone().setY(player.eye.y));
  yield* pilot.until(() => chamber.vitals.health < 85, inward);
  yield* pilot.walk([[home.x, home.z]], { facing: [goal.x, goal.z] });
  yield* pilot.wait(2);
  yield* pilot.until(() => false, inward);
}

/** A spot with dark all round it. */
function nearestDark(pilot: Pilot): Vector3 {
  const { feet } = pilot.chamber.player;
  for (let metres = 1; metres < 20; metres += 0.5)
    for (const radians of [1.3, -1.3, 0.9, -0.9, 0.45, -0.45, 0]) {
      const at = (more: number): Vector3 =>
        new Vector3(-Math.sin(radians), 0, -Math.cos(radians)).multiplyScalar(metres + more).add(feet);
      if ([0, 0.5, 1, 1.5].map(at).every(({ x, z }) => !pilot.isSafe(x, z))) return at(1);
    }
  throw new Error(`${pilot.chamber.level.scene.name} has no dark near its entrance.`);
}

/** A step into the dark, a death, and then the walkthrough. */
export async function recordPlay(stage: number, marks: Mark[]): Promise<Channels> {
  const chambers = CHAMBER_NAMES.map((name, i) =>
    i >= stage && i < stage + MAX_CHAMBERS ? loadChamberFromDisk(name) : undefined,
  );
  const campaign = new Campaign(await Promise.all(chambers), { ...NEW_GAME, stage, furthest: stage });
  const script = (function* () {
    yield* stray(new Pilot(campaign));
    while (!campaign.isWon) yield* stageScript(campaign);
  })();
  const frameSeconds = TICKS_PER_FRAME * TICK_SECONDS;
  return record({ seconds: 60, framesPerSecond: 1 / frameSeconds }, (sound) => {
    const camera = new PerspectiveCamera();
    const audio = new GameAudio(sound, camera);
    return (seconds) => {
      for (let tick = 0; tick < TICKS_PER_FRAME; tick++)
        for (const event of campaign.step(script.next().value ?? NO_INPUT)) {
          audio.onEvent(event);
          if (!UNMARKED.includes(event.type)) marks.push({ seconds, text: event.type });
        }
      followPlayer(camera, campaign.chamber);
      audio.update(campaign.chamber, frameSeconds, false);
    };
  }).finally(() => campaign.dispose());
}
