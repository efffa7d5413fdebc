// Light is safe and fog is not. A failing lamp is timed over a gap that can be survived, and then over one that cannot.
import type { Spot } from '../../../../scripts/authoring/nodes.js';
import { entrance, exit } from '../airlock.js';
import { log } from '../devices.js';
import { type LampOptions, pool } from '../lamps.js';
import { Works } from '../works.js';
import { dressIntake, EXIT_Z, SUMP_METRES, stayLamp } from './intake-scenery.js';

export function build(): Works {
  const w = new Works('Air Intake', 15, 32, 17);
  // A rod from the vault would cut the fan in two, so each lamp hangs between the walls.
  const lamp = (name: string, spot: Spot, radius: number, { height = 5.5, ...options }: LampOptions = {}): void => {
    w.within({ ceilingMetres: height + 0.6 }, () => pool(w, name, spot, radius, { height, ...options }));
    stayLamp(w, spot[1], height + 0.6);
  };
  entrance(w);
  w.within({ ceilingMetres: 4.75 }, () => exit(w, 'intake', { at: [0, 0, EXIT_Z] }));
  lamp('Entry lamp', [0, -2.5], 3.2);
  lamp('Hall lamp', [0, -9.2], 2.3);
  lamp('Failing lamp 1', [0, -13], 2.1, { fails: { onSeconds: 3.4, offSeconds: 1.8 } });
  lamp('Crew lamp', [0, -16.5], 2.4, { isWarm: true, height: 3.6 });
  lamp('Failing lamp 2', [0, -23], 4.9, { height: 7, fails: { onSeconds: 3.2, offSeconds: 2.6 } });
  lamp('Far lamp', [0, -29.3], 2.2);
  log(w, 'notice', [1.6, -3.9]);
  log(w, 'first-night', [-1.5, -17.4]);
  w.prompt('move', [0, 1.5], 3);
  w.prompt('dark', [0, -5.2], 1.6);
  w.prompt('run', [0, -10.2], 1.5);
  w.prompt('run', [0, -17.6], 1.5);
  w.toxin([-7.25, -SUMP_METRES, 0.25], [7.25, 2, EXIT_Z - 4.5]);
  dressIntake(w);
  return w;
}
