// The watchman's eyes. He walks his round until he notices the thief, or misses the floodlight, and then turns to look.
import * as THREE from 'three';
import {
  type AwarenessLevel,
  freshWatcher,
  type LightMeter,
  seeBody,
  stepWatcher,
  viewOf,
  WatchedLamps,
  type Watcher,
  watcherRules,
} from '../../src/index.js';
import { WatcherHelper } from '../../src/render/index.js';
import { addSolid, scene } from '../stage.js';
import { walk, watchman } from './watchman.js';
import { floodlight } from './yard.js';

const [WALK_METRES_PER_SECOND, SNEAK_METRES_PER_SECOND, TURN_RADIANS_PER_SECOND] = [0.9, 1.8, 3];
const THIEF_HEIGHT_METRES = 1.2;
/** Moonlight alone shows him nothing. */
const RULES = watcherRules({ rangeMetres: 11, halfAngleDegrees: 45, darkLux: 8, brightLux: 40 });
const stops = [
  [-5.4, 2.4],
  [-6.4, -1],
  [-3.5, -3],
  [1, -2],
  [4.2, 2],
  [0, 3.2],
];
const round = new THREE.CatmullRomCurve3(
  stops.map(([x, z]) => new THREE.Vector3(x, 0, z)),
  true,
);

const thief = addSolid(
  new THREE.CapsuleGeometry(0.26, 0.5).translate(0, 0.5, 0),
  new THREE.MeshStandardMaterial({ color: 0x8a3a44 }),
  3.6,
  0,
  5.6,
);
thief.add(
  Object.assign(new THREE.Mesh(new THREE.SphereGeometry(0.14).translate(0, 1.08, 0), thief.material), {
    castShadow: true,
  }),
);

export class Watch {
  readonly thiefGoal = thief.position.clone();
  private readonly lamps: WatchedLamps;
  private readonly cones: WatcherHelper;
  private watcher: Watcher;
  private walkedMetres = 0;

  constructor(private readonly meter: LightMeter) {
    this.lamps = new WatchedLamps(meter, floodlight);
    this.watcher = freshWatcher(this.lamps.litIds);
    this.cones = new WatcherHelper(meter);
    scene.add(this.cones);
    walk(round, 0);
  }

  move(seconds: number): void {
    thief.position.add(
      this.thiefGoal
        .clone()
        .sub(thief.position)
        .clampLength(0, SNEAK_METRES_PER_SECOND * seconds),
    );
    const { lead, level } = this.watcher;
    const facing = watchman.quaternion.clone();
    if (level === 'unaware') this.walkedMetres += WALK_METRES_PER_SECOND * seconds;
    walk(round, this.walkedMetres);
    if (lead && level !== 'unaware') watchman.lookAt(lead.place.x, 0, lead.place.z);
    watchman.quaternion.copy(facing.rotateTowards(watchman.quaternion, TURN_RADIANS_PER_SECOND * seconds));
  }

  /** Call it after the meter's update. */
  look(seconds: number): AwarenessLevel {
    const [view, query] = [viewOf(watchman), { ignore: thief }];
    const seen = {
      body: seeBody(this.meter, view, { feet: thief.position, heightMetres: THIEF_HEIGHT_METRES }, RULES, query),
      lamps: this.lamps.seenBy(this.watcher, view, seconds, RULES, query),
    };
    this.watcher = stepWatcher(this.watcher, seen, seconds, RULES).watcher;
    this.cones.update([{ watcher: this.watcher, view, rules: RULES, seen, ignore: [thief, watchman] }]);
    return this.watcher.level;
  }
}
