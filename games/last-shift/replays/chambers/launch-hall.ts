import type { Pilot, Script, Spot } from '../pilot.js';

/** The middle of the strip of sun is this much farther north on the gallery than on the floor. */
const GALLERY_LEAN_METRES = 0.85;

export function* launchHall(p: Pilot): Script {
  const sunZ = (): number => p.placeOf('Sunlit').z;
  /** Goes from spot to spot, and never ahead of the sun. */
  function* follow(spots: readonly Spot[], way: number, leanMetres = 0): Script {
    for (const [x, z] of spots) {
      const goal = () => p.chamber.player.feet.clone().set(x, p.chamber.player.feet.y, z);
      const reach = () => goal().setZ(way * Math.min(way * z, way * (sunZ() - leanMetres) + 1.4));
      yield* p.until(
        () => goal().distanceTo(p.chamber.player.feet) < 0.3,
        () => p.steer(reach(), p.chamber.player.eye.add({ x: 0, y: -0.5, z: 8 * way })),
      );
    }
  }

  yield* p.walk([[0, -3.4]]);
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
      [-5, -4.2],
      [0.6, -4.4],
    ],
    { run: true },
  );
  yield* p.use('Shutter socket');
  yield* p.use('Aisle socket');
  yield* p.until(() => p.isSafe(2.8, -9.4));
  yield* p.walk([[2.8, -8.6]]);
  yield* p.use('Travel socket');
  yield* follow(
    [
      [2.8, -17.6],
      [0.2, -19],
      [0.2, -26.6],
    ],
    -1,
  );

  yield* p.walk([
    [1.6, -27.4],
    [8.6, -27.4],
    [8.6, -25.6],
  ]);
  const gallery: Spot[] = [
    [8.6, -21.8],
    [5.6, -21],
    [5.5, -15.4],
    [8.4, -14.6],
    [8.4, -9.6],
  ];
  yield* follow(gallery, 1, GALLERY_LEAN_METRES);
  yield* p.until(() => sunZ() > -8.2);
  yield* p.use('Travel socket');
  yield* p.walk([
    [8.4, -5],
    [7.6, -3.6],
  ]);
  yield* p.use('West release');
  yield* p.moveCharge('Shutter socket', 'East release');

  yield* p.walk([[8.6, -5]]);
  yield* p.until(() => [-7, -9, -11, -13].every((z) => p.isSafe(8.6, z)));
  yield* p.walk([...gallery.toReversed(), [8.6, -27.4], [0, -27.4], [0, -36.4]], { run: true });
  yield* p.use('Log last');
  yield* p.walk([[0, -39.6]]);
}
