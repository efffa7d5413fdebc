import type { Pilot, Script } from '../pilot.js';

export function* launchHall(p: Pilot): Script {
  const sunZ = (): number => p.placeOf('Sunlit').z;
  /** Goes north with the strip of sun, and never ahead of it. */
  function* follow(x: number, z: number): Script {
    const { player } = p.chamber;
    const ahead = () => player.feet.clone().set(x, player.feet.y, Math.max(z, sunZ() - 1.6));
    yield* p.until(
      () => player.feet.z < z + 0.3,
      () => p.steer(ahead(), player.eye.add({ x: 0, y: -0.5, z: -8 })),
    );
  }

  yield* p.walk([[0.6, -2.6]]);
  yield* p.use('Log roster');
  yield* p.walk(
    [
      [-5, -4.2],
      [-8.4, -7.6],
      [-8.8, -9.4],
    ],
    { run: true },
  );
  yield* p.use('Log ridge');
  yield* p.walk([[-8.6, -7.9]], { facing: [-12, -12] });
  yield* p.use('Camp socket');
  yield* p.walk(
    [
      [-5, -4.6],
      [-0.6, -8.4],
    ],
    { run: true },
  );
  yield* p.use('Shutter socket');
  yield* p.moveCharge('Aisle socket', 'Travel socket');
  yield* follow(0, -21);
  yield* p.until(() => !p.chamber.circuit.powers({ needs: ['Near eye'] }));

  // The roof travels shut, until its gap would light the bridge.
  yield* p.walk([[-1.4, -18.7]], { facing: [-2.2, -15] });
  yield* p.use('Shutter socket');
  yield* p.until(
    () => sunZ() < -29.7,
    () => p.steer(p.chamber.player.feet, p.placeOf('Shutter socket')),
  );
  yield* p.use('Shutter socket');

  // Both charges stay behind, and come over when the far eye is shaded.
  yield* p.walk(
    [
      [0, -25],
      [0, -35.4],
      [-2, -36.2],
    ],
    { run: true },
  );
  yield* p.use('Crate');
  yield* p.walk([[0, -36.4]]);
  yield* p.walk([[0, -35.4]], { facing: [0, 0] });
  yield* p.setDown();
  yield* p.walk([[0.6, -36]]);
  yield* p.use('Log last');
  yield* p.lookAt(() => p.placeOf('Travel socket'));
  yield* p.until(
    () => p.placeOf('Pendant').z < -32.4,
    () => p.steer(p.chamber.player.feet, p.placeOf('Travel socket')),
  );
  yield* p.moveCharge('Travel socket', 'West release');
  yield* p.moveCharge('Shutter socket', 'East release');
  yield* p.walk([
    [0, -37],
    [0, -39.6],
  ]);
}
