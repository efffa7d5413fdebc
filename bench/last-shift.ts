import { loadPlacesHere, stageScript } from '../games/last-shift/replays/replay.js';
import { Journey } from '../games/last-shift/rules/journey.js';
import { CHAMBER_NAMES } from '../games/last-shift/rules/progress.js';
import { benchGameFrames } from './game-frames.js';
import { reportRatio } from './timing.js';

export async function benchLastShift(): Promise<void> {
  const places = await loadPlacesHere();
  // The first time through warms the compiler.
  for (const isTimed of [false, true]) {
    const journey = new Journey(places);
    for (const name of CHAMBER_NAMES) {
      const { world } = journey.chamber.physics;
      const step = world.step.bind(world);
      let [ticks, tickMillis, physicsMillis] = [0, 0, 0];
      world.step = (): void => {
        const start = performance.now();
        step();
        physicsMillis += performance.now() - start;
      };
      for (const input of stageScript(journey)) {
        const start = performance.now();
        journey.step(input);
        tickMillis += performance.now() - start;
        ticks++;
      }
      if (isTimed)
        reportRatio(
          `${name}: a tick of the rules, over its physics step`,
          (1000 * tickMillis) / ticks,
          (1000 * physicsMillis) / ticks,
        );
    }
    journey.dispose();
  }
  await benchGameFrames('last-shift', CHAMBER_NAMES);
}
