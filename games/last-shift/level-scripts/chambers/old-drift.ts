// A lamp on a cable. The Grip cannot hold it and a charge at once, so it is set down where two far sockets can both be
// reached from its light. That lights the drift, and the way down to the bunk.
//
// The twist: the cavern's floor is dark, and the cable is too short to follow the drift round its hairpin. But the floor
// lies right under the ledge where the lamp was found. So it is dropped over, and its bearer goes round without it.
import type { Spot } from '../../../../scripts/authoring/nodes.js';
import type { Triple } from '../../../shared/art/kit.js';
import { entrance, exit } from '../airlock.js';
import { lever, log, socket, workLamp } from '../devices.js';
import { pool } from '../lamps.js';
import { Works } from '../works.js';
import { CAVERN_Y, driftFloor, EXIT, LEDGE_Z, PUMP_Y } from './old-drift-rock.js';
import { scenery } from './old-drift-scenery.js';
import { SHRINE, shrine } from './old-drift-shrine.js';

/** The inside of the hairpin is 15.9 m from the reel. */
const CABLE_METRES = 15;
// biome-ignore format: a row
const DRIFT_LAMPS: Spot[] = [[-4.9, -2.1], [-10.9, -2.4], [-15.3, -4.4], [-15.2, -9.4], [-11.6, -12.8]];

export function build(): Works {
  const w = new Works('Old Drift', 32, 29, 4.6);
  w.fillColor = 0xb6b4ff;
  entrance(w);
  exit(w, 'old-drift', EXIT);
  scenery(w);
  w.toxin([-19.5, CAVERN_Y - 0.2, 6], [13.5, 3, -24]);

  pool(w, 'Entry lamp', [0, -1.8], 2, { height: 3.5 });
  workLamp(w, 'Work lamp', [-1.3, -3], [2.6, -3.2], CABLE_METRES);
  lever(w, 'Wind in', [2.3, -1.9], { caption: 'Wind the lamp in', target: 'Work lamp', does: 'recall' }, 'WIND IN');
  w.solid([-2.6, 0, LEDGE_Z], [3.6, 4.6, LEDGE_Z + 0.1], { isSeeThrough: true, passesLoads: true });
  log(w, 'drift', [-1.9, -0.7]);
  w.prompt('lamp', [0, -2], 2.4);

  const power = { isWarm: true, needs: ['Drift socket'] };
  const hang = (name: string, [x, z]: Spot, floor: number, radius: number): Triple =>
    w.within({ at: [x, floor, z], ceilingMetres: 4 }, () => pool(w, name, [0, 0], radius, { ...power, height: 3 }));
  const lamps = DRIFT_LAMPS.map((spot, i) => hang(`Drift lamp ${i + 1}`, spot, driftFloor(...spot), 3.2));
  hang('Tip lamp', [-3, -9], CAVERN_Y, 2.7);
  w.within({ at: [0, PUMP_Y, 0] }, () => {
    socket(w, 'Pump socket', [-7.8, 3.2], 'Old pump', [], true);
    w.within({ at: [-17.5, 0, -2.5], turnDegrees: 90 }, () =>
      socket(w, 'Drift socket', [0, 0], 'Drift lamps', [lamps[1]]),
    );
  });

  w.within(SHRINE, () => {
    shrine(w);
    pool(w, 'Vigil lamp', [0, 1.1], 3.4, { isWarm: true, height: 3.7, lux: 46 });
    log(w, 'bunk', [0.9, 1.3]);
    w.checkpoint([-0.6, 2.6], 2.4, 0, { needs: ['Drift socket'] });
  });
  return w;
}
