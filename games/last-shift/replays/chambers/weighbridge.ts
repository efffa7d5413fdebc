import type { Pilot, Script } from '../pilot.js';

export function* weighbridge(p: Pilot): Script {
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
}
