import type { Pilot, Script } from '../pilot.js';
import { standSheet } from '../sheets.js';

export function* paintShop(p: Pilot): Script {
  yield* p.walk([
    [0, -6],
    [-0.6, -7.6],
  ]);
  yield* p.use('Panel');
  yield* standSheet(p, [3, -8.6], -125);
  yield* p.walk(
    [
      [1.5, -6.6],
      [4.5, -6.6],
      [9, -8],
      [13.9, -8.3],
    ],
    { run: true },
  );
  yield* p.use('Log mural');
  yield* p.use('Store socket');
  yield* p.walk(
    [
      [9, -8],
      [4.5, -6.6],
      [0.6, -6.6],
    ],
    { run: true },
  );
  yield* p.use('Spare socket');

  // The panel crosses by the light of the sun, and takes its place.
  yield* p.use('Panel');
  yield* p.walk([[1.2, -7.4]], { facing: [1.2, -30] });
  yield* p.walk([[1.2, -22.1]]);
  yield* standSheet(p, [3, -24.2], 0);
  yield* p.walk(
    [
      [1, -22],
      [0.6, -8],
    ],
    { run: true },
  );
  yield* p.moveCharge('Spare socket', 'Door socket');
  yield* p.walk(
    [
      [1, -22],
      [1.3, -27.5],
      [-2.3, -29.6],
    ],
    { run: true },
  );
  yield* p.leave();
}
