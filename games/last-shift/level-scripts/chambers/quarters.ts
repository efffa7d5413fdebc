// The eye under the tree wants two weak lamps, and powers the stair lights and a work lamp. One weak lamp has the only charge.
// The other has a plate, and the crate is upstairs. But the work lamp is light too: left by the eye, it keeps itself alight.
// Then the exit wants the charge, and the dark way to it wants the work lamp, which is holding the eye. So the charge is handed
// up from the storey below, where it lights a third weak lamp, and the crate comes down to the plate. That frees the work lamp.
import { placed, shadowless } from '../../../../scripts/authoring/nodes.js';
import { spotAt } from '../../../../scripts/authoring/spot-light.js';
import type { Triple } from '../../../shared/art/kit.js';
import { entrance, exit } from '../airlock.js';
import { crateModel } from '../carried.js';
import { lever, log, photocell, plate, socket, wire, workLamp } from '../devices.js';
import { pool, shadeOn } from '../lamps.js';
import { M } from '../materials.js';
import { asPart, Works } from '../works.js';
import { furnish, stairLights } from './quarters-home.js';
import { EXIT_AT, FIRST, house, SECOND } from './quarters-scenery.js';

const [GROW_LUX, EYE_LUX] = [8.5, 16];
const CABLE_METRES = 17;
const HOME = { isWarm: true, color: 0xffd6a0, height: 4.4, lux: 26 };

/** Too weak for the eye alone. Returns where a wire meets it. */
function growLamp(w: Works, name: string, [x, y, z]: Triple, needs: string): Triple {
  const light = spotAt(name, [x, y, z], [0.9, 1.7, -13.4], 0xcfe4ff, GROW_LUX, 0.36, 0.12, 13, 0);
  shadeOn(w.add(shadowless(asPart(light, 'lamp', { needs: [needs] }))), 0.42);
  w.trim.rod(M.steel, [x, y + 0.3, z], [x, w.height, z], 0.015, 5);
  return [x, y + 0.35, z];
}

function ground(w: Works): void {
  pool(w, 'Entry lamp', [1, -2.3], 3.6, { ...HOME, castsShadow: false });
  pool(w, 'Table lamp south', [0.7, -6.2], 3.6, { ...HOME, castsShadow: false });
  pool(w, 'Table lamp north', [0.7, -9.5], 3.3, HOME);
  pool(w, 'Kitchen lamp', [-1.9, -12.2], 1.9, HOME);
  log(w, 'table', [-1.6, -3.4]);

  socket(
    w,
    'Tree socket',
    [3.3, -8.1],
    'Tree lamp',
    [growLamp(w, 'Socket lamp', [0.3, 6, -12.3], 'Tree socket')],
    true,
  );
  plate(w, 'Plate', [3.4, -3], [growLamp(w, 'Plate lamp', [2.75, 5.6, -11.8], 'Plate')]);
  w.sign('TREE LAMP', [3.4, 0.02, -2.1], 1.2, 'warning').rotateX(-Math.PI / 2);
  const reel = workLamp(w, 'Work lamp', [2.2, -5], [4.2, -5.6], CABLE_METRES, ['Tree eye']);
  lever(
    w,
    'Recall Work lamp',
    [4.3, -6.9],
    { caption: 'Call the work lamp back', target: 'Work lamp', does: 'recall' },
    'RECALL',
  );
  const needs = ['Tree eye'];
  const lower = pool(w, 'Stair lamp lower', [-3, -4.5], 3, { isWarm: true, height: 5, needs });
  const upper = pool(w, 'Stair lamp upper', [-4.05, -9.5], 3.1, { isWarm: true, floor: 2.2, height: 6.5, needs });
  photocell(w, 'Tree eye', [1.7, -12.9], { lux: EYE_LUX }, [reel, lower]);
  wire(w, 'Tree eye', lower, [upper]);
  stairLights(w, 'Stair lamp lower');
}

function landing(w: Works): void {
  w.within({ at: [0, FIRST, 0], ceilingMetres: SECOND - FIRST }, () => {
    pool(w, 'Landing lamp', [-5.1, -14.4], 2.7, { isWarm: true, height: 2.7 });
    w.checkpoint([-4.6, -13.6], 1.6, -70);
    const crate = placed(crateModel('Crate'), 'Crate', [-6.1, 0.5, -15.2]);
    w.add(asPart(crate, 'load', { caption: 'crate', half: [0.5, 0.5, 0.5] })).userData.gloam = { displacesToxin: true };
    lever(
      w,
      'Recall Crate',
      [-6.9, -13],
      { caption: 'Call the crate back', target: 'Crate', does: 'recall' },
      'RECALL',
    );
  });
}

function dormitory(w: Works): void {
  const [terminal] = exit(w, 'quarters', { at: EXIT_AT }, { needs: ['Door socket'] });
  const lamp = growLamp(w, 'Door lamp', [-1.5, 5.9, -14], 'Door socket');
  w.within({ at: [0, SECOND, 0] }, () => {
    socket(w, 'Door socket', [-2.5, -16.3], 'Exit + tree lamp', [terminal, lamp]);
    w.sign('EXIT + TREE LAMP', [-2.5, -0.25, -15.94], 2.4, 'warning');
    pool(w, 'Night light', [8, -16.4], 2.1, { isWarm: true, height: 2.7, lux: 30 });
    log(w, 'made-up', [7.2, -17.7]);
  });
}

export function build(): Works {
  const w = new Works('Crew Quarters', 17, 18.4, 12.2);
  house(w);
  furnish(w);
  entrance(w);
  ground(w);
  landing(w);
  dormitory(w);
  w.toxin([-7.6, 0, 0.2], [7.6, 3, -18.6]);
  w.toxin([-7.6, 2.4, -10], [-3.05, FIRST + 2, -16]);
  w.toxin([-7.6, FIRST, -15.95], [7.6, FIRST + 2, -18.6]);
  w.toxin([3.05, FIRST, -6.35], [5.05, SECOND + 1.5, -16]);
  w.toxin([5, SECOND, -6.3], [9.8, SECOND + 2, -18.6]);
  w.toxin([-3.3, SECOND, -15.95], [5, SECOND + 2, -18.6]);
  return w;
}
