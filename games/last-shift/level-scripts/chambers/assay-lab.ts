// Coloured glass. On the gallery, a red pane by the lamp opens the gate and leaves the way to it too dim: carried up to the eye,
// it takes no floor. Below, the door wants two blue eyes and there is one blue pane, so it must go back to where two beams cross.
// The nearer crossing takes the only way to the door. The farther one takes nothing that is needed.
import type { Spot } from '../../../../scripts/authoring/nodes.js';
import { spotAt } from '../../../../scripts/authoring/spot-light.js';
import type { Triple } from '../../../shared/art/kit.js';
import type { Hue } from '../../rules/parts.js';
import { entrance, exit } from '../airlock.js';
import { along } from '../architecture.js';
import { gate, log, photocell, sheet, wire } from '../devices.js';
import { pool } from '../lamps.js';
import { asPart, Works } from '../works.js';
import { BEAM_METRES, EXIT, GALLERY_Z, HALL_METRES, LOWER_Y, laboratory, opticalBench } from './assay-lab-scenery.js';

const EYE_LUX = 8;
/** A photocell's own height, which is more than a beam's. */
const PHOTOCELL_METRES = 1.7;
const BEAM = { radians: 0.125, dip: 0.085 };
const [WEST_EYE, NORTH_EYE]: Spot[] = [
  [-2, -9],
  [9, -18],
];

export function build(): Works {
  const w = new Works('Assay Lab', 31, 25, HALL_METRES + LOWER_Y);
  w.fillColor = 0xd8fff0;
  laboratory(w);
  entrance(w);
  w.toxin([-5.25, 0, 0.25], [26.25, 4, GALLERY_Z]);
  w.toxin([-5.25, LOWER_Y, GALLERY_Z], [26.25, 3, -24.75]);

  pool(w, 'Entry lamp', [-0.6, -2], 3.3, { color: 0xffffff });
  beam(w, 'Gallery beam', [-4.1, -2.3], [14, -2.3], 14);
  sheet(w, 'Red pane', 'red', [-2.5, -2.3], [-2.6, -0.5], -90);
  w.prompt('pane', [0, -2], 3);
  const latch = w.within({ at: [14.3, 0, -1.8], turnDegrees: -90 }, () => gate(w, 0, 'Red eye', [-2.4, 1.8]));
  eye(w, 'Red eye', 'red', [12.9, -3], -Math.PI / 2);
  wire(w, 'Red eye', [12.9, 0, -3], [latch]);
  pool(w, 'Gate lamp', [17.3, -2.1], 3.1, { color: 0xffffff });
  pool(w, 'Stair lamp', [23.3, -4], 3.8, { color: 0xffffff });
  w.checkpoint([18.5, -2.1], 2.4, 50);

  w.within({ at: [0, LOWER_Y, 0] }, () => {
    pool(w, 'Landing lamp', [20.9, -9.8], 4.5, { color: 0xffffff, height: 7 });
    sheet(w, 'Blue pane', 'blue', [19.6, -11.6], [21.7, -12.2], 20, [1, 0.95]);
    log(w, 'standards', [22.4, -15.4]);
    beam(w, 'Long beam', [21, -9], WEST_EYE, 17);
    beam(w, 'Near beam', [16.85, -5.15], NORTH_EYE, 16);
    beam(w, 'Far beam', [1.15, -5.15], NORTH_EYE, 16);
    pool(w, 'Door lamp', [7.3, -19.4], 2.3, { color: 0xffffff, castsShadow: false });
    const [left, right] = exit(w, 'assay-lab', { at: [EXIT[0], 0, EXIT[1]] }, { needs: ['West eye', 'North eye'] });
    eye(w, 'West eye', 'blue', WEST_EYE, Math.PI / 2);
    // It goes by the walls, clear of the brass lines.
    wire(w, 'West eye', [WEST_EYE[0], 0, EXIT[1] + 0.1], [left, w.toWorld([WEST_EYE[0], 0.03, WEST_EYE[1]])]);
    eye(w, 'North eye', 'blue', NORTH_EYE, 0);
    wire(w, 'North eye', [NORTH_EYE[0], 0, NORTH_EYE[1]], [right]);
  });
  return w;
}

/** It is white, as bright at its end as at its start, and makes the floor safe from 4.5 m on. */
function beam(w: Works, name: string, from: Spot, to: Spot, lux: number): void {
  along(w, from, to, (metres) => {
    const target: Triple = [1, BEAM_METRES - BEAM.dip, 0];
    const light = spotAt(name, [0, BEAM_METRES, 0], target, 0xffffff, lux, BEAM.radians, 0.1, 2.2 * metres, 0);
    w.add(asPart(light, 'lamp', { beamNits: 1.6 }));
    opticalBench(w, metres);
  });
}

function eye(w: Works, name: string, hue: Hue, spot: Spot, facesRadians: number): void {
  w.within({ at: [0, BEAM_METRES - PHOTOCELL_METRES, 0] }, () =>
    photocell(w, name, spot, { lux: EYE_LUX, hue }, [], facesRadians),
  );
}
