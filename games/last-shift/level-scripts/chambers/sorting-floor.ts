// A searchlight lays a path. Beyond the gallery, the one whose beam must be walked is also the only one that can light
// the eye that holds the exit open. So the far searchlight is first turned back, to lay a way to the near one and home again.
import type { Spot } from '../../../../scripts/authoring/nodes.js';
import { Kit, type Triple } from '../../../shared/art/kit.js';
import { entrance, exit } from '../airlock.js';
import { addWire, layWire, log, photocell, swivel } from '../devices.js';
import { type LampOptions, pool } from '../lamps.js';
import { Works } from '../works.js';
import { dressSortingFloor, EXIT_X, GALLERY, roofMetresAt, SHED } from './sorting-floor-scenery.js';

const EYE: Spot = [-6, -37.6];
/** A searchlight's beam is too low for an eye on its full stand. */
const EYE_SUNK_METRES = 0.95;

/** Its cable is stout, as it must be followed by eye across the whole shed. */
function eye(w: Works, door: Triple): void {
  const [x, z] = EYE;
  w.within({ at: [0, -EYE_SUNK_METRES, 0] }, () => photocell(w, 'Eye', EYE, { lux: 8 }, []));
  const corners: Triple[] = [[x, 1.8, z - 0.1], [x, 2.6, z - 0.1], [x, 2.6, door[2] + 0.05], door];
  addWire(w, 'Eye', layWire(new Kit(), corners, 0.05, 6), 'Cable of the eye');
  w.sign('HOLDS THE EXIT OPEN', [x, 2.2, z + 0.02], 2.8);
}

export function build(): Works {
  const w = new Works('Sorting Floor', 2 * SHED.halfMetres, SHED.lengthMetres, SHED.peakMetres);
  const lamp = (name: string, spot: Spot, radius: number, options: LampOptions = {}): void =>
    void w.within({ ceilingMetres: roofMetresAt(spot[1]) }, () => pool(w, name, spot, radius, options));
  const { metres: floor, upX, downX, southZ, northZ } = GALLERY;
  const middleZ = (southZ + northZ) / 2;

  entrance(w);
  lamp('Entry lamp', [0, -2.6], 3.3);
  swivel(w, 'Swivel 1', [-1.3, -5], -46);
  w.prompt('swivel', [0, -2.6], 2.6);

  lamp('Up stair lamp', [upX, southZ + 2], 2.7, { floor: floor / 2, height: 6.6 });
  lamp('Assay lamp', [upX, middleZ], 2.3, { isWarm: true, floor, height: floor + 3.2 });
  lamp('Picking lamp', [downX, middleZ], 2.3, { isWarm: true, floor, height: floor + 3.2 });
  lamp('Down stair lamp', [downX, northZ - 2], 2.7, { floor: floor / 2, height: 6.6 });
  log(w, 'assay', [upX - 0.3, middleZ - 1.3], floor);
  w.within({ at: [0, floor, 0] }, () => w.checkpoint([downX, middleZ - 0.6], 1.8));

  const [door] = exit(
    w,
    'sorting-floor',
    { at: [EXIT_X, 0, -SHED.lengthMetres], ceilingMetres: 4.75 },
    { needs: ['Eye'] },
  );
  eye(w, door);
  w.prompt('eye', [downX, -25.4], 2);
  lamp('Near lamp', [-5.6, -26.8], 2.4);
  swivel(w, 'Swivel 2', [-5, -27.6], 6);
  lamp('Far lamp', [8, -26.2], 2.2);
  swivel(w, 'Swivel 3', [7.6, -27], -75);
  w.toxin([-SHED.halfMetres - 0.25, 0, 0.25], [SHED.halfMetres + 0.25, 6, -SHED.lengthMetres - 0.25]);
  dressSortingFloor(w);
  return w;
}
