import type { Pilot, Script } from '../pilot.js';
import { standSheet } from '../sheets.js';

export function* assayLab(p: Pilot): Script {
  yield* p.walk([[-0.2, -2.3]]);
  yield* p.use('Red pane');
  yield* p.walk([[7, -2.3]]);
  yield* standSheet(p, [11.7, -2.95], -90);
  yield* p.walk(
    [
      [10.5, -1.5],
      [15, -1.7],
      [24.7, -3],
      [24.7, -10.3],
      [22.6, -10.8],
      [22.9, -13.3],
    ],
    { run: true },
  );
  yield* p.use('Log standards');
  yield* p.walk([
    [22.6, -11],
    [20.6, -10],
  ]);
  yield* p.use('Blue pane');
  yield* p.walk([
    [18, -9],
    [8, -9],
  ]);
  yield* standSheet(p, [3.5, -9], 90);
  yield* p.walk(
    [
      [14.2, -9.2],
      [10.4, -15.6],
      [7.6, -17.2],
      [6.2, -19.6],
    ],
    { run: true },
  );
  yield* p.leave();
}
