// One lamp shines down through two fans of wire netting. Its light is safe through one layer and not through two, so the
// floor is safe only under a gap in either fan. The first half is a walk round the ring, inside the running fan's gap.
// The door wants that fan's charge, and a stopped gap lights only one of the two dark bays on the way. But the light at the
// entrance is the other fan's gap. Bring that round too, and park the two end to end, rather than one over the other.

import { spotAt } from '../../../../scripts/authoring/spot-light.js';
import type { Triple } from '../../../shared/art/kit.js';
import { entrance, exit } from '../airlock.js';
import { log, socket } from '../devices.js';
import { pool, shadeOn } from '../lamps.js';
import { asPart, Works } from '../works.js';
import { meshFan } from './fan-house-fans.js';
import { around, FANS, PLENUM, scenery } from './fan-house-scenery.js';

/** Through one layer it leaves 10 lx, and through two under 3. The fill and the bounce add about 3. */
const LAMP_LUX = 37;
/** Round the ring from the entrance, by the east. */
const [LANDING_DEGREES, EXIT_DEGREES] = [135, 270];

export function build(): Works {
  const { apothem, centre, lampHeight, ceiling } = PLENUM;
  const w = new Works('Fan House', 2 * apothem, 34, centre[1] + ceiling);
  scenery(w);
  entrance(w);
  pool(w, 'Entry lamp', [0, -3.5], 4.7, { floor: centre[1], height: 5.6, lux: 26 });
  w.prompt('netting', [0, -2], 3);

  w.within({ at: centre }, () => {
    const [, terminal] = exit(w, 'fan-house', { at: [-apothem, 0, 0], turnDegrees: 90 }, { needs: ['Door socket'] });
    const light = spotAt('Shaft lamp', [0, lampHeight, 0], [0, 0, 0], 0xe4f0ff, LAMP_LUX, 0.6, 0.05, 90, 0);
    shadeOn(w.add(asPart(light, 'lamp', {})), 1.2);
    meshFan(w, 'Lower fan', { ...FANS.lower, gapsDegrees: [-45, 135] });
    meshFan(w, 'Upper fan', { ...FANS.upper, gapsDegrees: [0] });

    pool(w, 'Landing lamp', around(LANDING_DEGREES, 12), 4.3, { isWarm: true, height: 7 });
    w.checkpoint(around(LANDING_DEGREES, 12), 3, 80);
    log(w, 'watches', around(LANDING_DEGREES + 2, 13.6));
    // They stand well back from the dark bays, so that a charge cannot be drawn from inside a gap that is still moving.
    for (const [name, degrees, motorMetres] of [
      ['Lower fan', 121, FANS.lower.motor],
      ['Upper fan', 129, FANS.upper.motor],
    ] as const) {
      const [x, z] = around(degrees, 10.1);
      const motor: Triple = w.toWorld([0.7, motorMetres, -0.7]);
      w.within({ at: [x, 0, z], turnDegrees: LANDING_DEGREES }, () =>
        socket(w, `${name} socket`, [0, 0], name.toUpperCase(), [motor], name === 'Lower fan'),
      );
    }

    pool(w, 'Door lamp', around(EXIT_DEGREES, 12), 4.3, { height: 7 });
    w.within({ at: [-13, 0, -2.6], turnDegrees: 90 }, () => socket(w, 'Door socket', [0, 0], 'DOOR', [terminal]));
  });
  w.toxin([-apothem - 0.25, centre[1], 0.25], [apothem + 0.25, 3, centre[2] - apothem - 0.25]);
  return w;
}
