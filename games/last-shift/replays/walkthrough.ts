// How each chamber is won.
import type { CHAMBER_NAMES } from '../rules/progress.js';
import type { Pilot, Script } from './pilot.js';

function* awaitFreshLight(p: Pilot, name: string): Script {
  const lamp = p.chamber.lamps.find(({ light }) => light.name === name);
  yield* p.until(() => !lamp?.isOn);
  yield* p.until(() => lamp?.glow === 1);
}

function* pullTimes(p: Pilot, lever: string, times: number): Script {
  for (let i = 0; i < times; i++) yield* p.use(lever);
  yield* p.wait(2);
}

export const WALKTHROUGH: Readonly<Record<(typeof CHAMBER_NAMES)[number], (pilot: Pilot) => Script>> = {
  *intake(p) {
    yield* p.walk([[0, -2.5]]);
    yield* p.use('Log notice');
    yield* p.walk([[0, -10.8]]);
    yield* awaitFreshLight(p, 'Failing lamp 1');
    yield* p.walk([[0, -16.5]]);
    yield* p.use('Log first-night');
    yield* p.walk([[0, -18]]);
    yield* awaitFreshLight(p, 'Failing lamp 2');
    yield* p.walk([[0, -29]], { run: true });
    yield* p.leave();
  },

  *'switch-room'(p) {
    yield* p.walk([[0, -3]]);
    yield* p.moveCharge('Spare socket', 'Gate socket');
    yield* p.walk([[0, -8.3]]);
    yield* p.use('Log rationing');
    yield* p.walk([[0.6, -10.2]]);
    yield* p.moveCharge('Gate socket', 'Socket A');
    yield* p.walk([
      [1, -14],
      [3.8, -17.2],
      [4.2, -19.2],
    ]);
    yield* p.moveCharge('Socket A', 'Socket C');
    yield* p.walk([
      [4.6, -22.5],
      [1.2, -24.6],
      [0.6, -27],
    ]);
    yield* p.moveCharge('Socket B', 'Door socket');
    yield* p.leave();
  },

  *'sorting-floor'(p) {
    yield* p.walk([[0, -3.2]]);
    yield* p.swivel('Swivel 1', [-8, -15]);
    yield* p.walk([
      [-0.9, -4.6],
      [-1.4, -7.6],
      [-7.6, -14.6],
    ]);
    yield* p.use('Log assay');
    yield* p.walk([[-7.6, -15.6]]);
    yield* p.swivel('Swivel 2', [5, -25]);
    yield* p.walk([
      [-6.6, -15.9],
      [-4.4, -18.4],
      [4.6, -24.7],
    ]);
    yield* p.swivel('Swivel 3', [6, -37]);
    yield* p.walk([
      [6.7, -26.2],
      [6, -36],
    ]);
    yield* p.leave();
  },

  *weighbridge(p) {
    yield* p.walk([
      [0, -2.6],
      [-0.6, -4],
    ]);
    yield* p.use('Crate 1');
    yield* p.walk([[1.1, -5]], { facing: [9, -5] });
    yield* p.setDown();
    yield* p.walk([
      [0, -7.5],
      [0, -11.4],
    ]);
    yield* p.use('Log weights');
    yield* p.use('Crate 2');
    // Backward, so that the crate's shadow falls away from the player.
    yield* p.walk([[0, -12.6]], { facing: [0, 0] });
    yield* p.walk([[1.4, -24.6]], { facing: [0, 0] });
    yield* p.walk([[1.1, -27.2]], { facing: [-20, -29] });
    yield* p.setDown();
    yield* p.walk([[-0.5, -26]], { facing: [-0.5, -40] });
    for (const z of [-27.35, -29.2]) {
      yield* p.wait(0.3);
      yield* p.press('jump');
      yield* p.walk([[-0.5, z]], { facing: [-0.5, -40] });
      yield* p.until(() => p.chamber.player.isOnGround);
    }
    yield* p.leave();
  },

  *'old-drift'(p) {
    yield* p.walk([[0, -2.6]]);
    yield* p.use('Log drift');
    yield* p.use('Work lamp 1');
    yield* p.walk([[0.4, -13.4]], { facing: [0.4, -30] });
    yield* p.setDown();
    yield* p.walk([[-2.2, -14]]);
    yield* p.use('Pump socket');
    yield* p.walk([[2.2, -15.6]]);
    yield* p.use('Reel socket');
    yield* p.walk([
      [0.4, -17.2],
      [0.6, -18.6],
    ]);
    yield* p.use('Work lamp 2');
    yield* p.walk([
      [0, -24],
      [-1.6, -28.4],
    ]);
    yield* p.setDown();
    yield* p.use('Log bunk');
    yield* p.use('Work lamp 2');
    yield* p.walk([[0.4, -35.6]], { facing: [0.4, -60] });
    yield* p.setDown();
    yield* p.leave();
  },

  *flotation(p) {
    yield* p.walk([[0, -4.9]]);
    yield* p.moveCharge('Spare socket', 'Socket B');
    yield* p.walk([[0, -16.8]]);
    yield* p.use('Log sums');
    for (const [from, to] of [
      ['Socket A', 'Socket C'],
      ['Socket B', 'Socket D'],
    ]) {
      yield* p.walk([[0, -14.9]]);
      yield* p.use(from);
      yield* p.walk([[0, -19.2]]);
      yield* p.use(to);
    }
    yield* p.wait(0.5);
    yield* p.walk([[0, -28.6]]);
    yield* p.moveCharge('Socket C', 'Socket E');
    yield* p.wait(1);
    yield* p.leave();
  },

  *kiln(p) {
    yield* p.walk([[0, -3]]);
    yield* pullTimes(p, 'Hood 1 wider', 3);
    yield* p.walk([
      [0, -7],
      [-5.6, -11],
    ]);
    yield* p.use('Far socket');
    yield* p.walk([
      [0, -15],
      [0, -17.6],
    ]);
    yield* p.use('Hood socket');
    yield* p.use('Log vote');
    yield* pullTimes(p, 'Hood 2 wider', 3);
    yield* p.walk([
      [0.2, -20.4],
      [4.7, -21.2],
      [4.7, -27.8],
      [0, -29.6],
    ]);
    yield* pullTimes(p, 'Hood 2 narrower again', 3);
    yield* p.leave();
  },

  *'crane-bay'(p) {
    yield* p.walk([[0, -3]]);
    yield* p.use('Log crane');
    yield* p.moveCharge('Spare socket', 'Crane socket');
    const [crane] = p.chamber.movers.filter(({ node }) => node.name === 'Crane');
    yield* p.keepUp(
      () => p.placeOf('Crane lamp'),
      () => crane.metres > 5 && crane.speedScale === 0,
    );
    yield* p.moveCharge('Crane socket', 'Door socket');
    yield* p.leave();
  },

  *'launch-hall'(p) {
    yield* p.walk([[0, -4.4]]);
    yield* p.use('Log roster');
    // The farthest first: each nearer charge lights the way back.
    const errands = [
      [
        'Socket C',
        'Shutter socket 1',
        [
          [-4, -5],
          [-8.6, -6],
          [-10.4, -11.5],
        ],
      ],
      [
        'Socket B',
        'Shutter socket 2',
        [
          [-4, -5],
          [-8.4, -6],
        ],
      ],
      ['Socket A', 'Shutter socket 3', [[-0.8, -5]]],
    ] as const;
    for (const [from, to, route] of errands) {
      yield* p.walk(route);
      yield* p.use(from);
      yield* p.walk([...route.toReversed().slice(1), [0.4, -5.2]]);
      yield* p.use(to);
    }
    const [strip] = p.chamber.movers;
    const lane = (z: number): number => (z > -19 ? 3.2 : z > -29.5 ? -3.2 : 0.6);
    const sunlit = () => {
      const place = p.placeOf('Sunlit');
      return place.setX(lane(place.z));
    };
    yield* p.until(() => p.isSafe(2.4, -7.6));
    yield* p.keepUp(sunlit, () => strip.metres > 5 && strip.speedScale === 0, 0.6);
    yield* p.walk([[0.4, -44]]);
    yield* p.use('Log last');
    yield* p.walk([[0, -49.4]]);
  },
};
