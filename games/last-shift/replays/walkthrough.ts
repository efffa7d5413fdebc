// How each chamber is won.
import type { ChamberName } from '../rules/progress.js';
import { assayLab } from './chambers/assay-lab.js';
import { craneBay } from './chambers/crane-bay.js';
import { fanHouse } from './chambers/fan-house.js';
import { flotation } from './chambers/flotation.js';
import { intake } from './chambers/intake.js';
import { kiln } from './chambers/kiln.js';
import { launchHall } from './chambers/launch-hall.js';
import { oldDrift } from './chambers/old-drift.js';
import { paintShop } from './chambers/paint-shop.js';
import { quarters } from './chambers/quarters.js';
import { sortingFloor } from './chambers/sorting-floor.js';
import { switchRoom } from './chambers/switch-room.js';
import { weighbridge } from './chambers/weighbridge.js';
import { windingShaft } from './chambers/winding-shaft.js';
import type { Pilot, Script } from './pilot.js';

export const WALKTHROUGH: Readonly<Record<ChamberName, (pilot: Pilot) => Script>> = {
  intake,
  'switch-room': switchRoom,
  'sorting-floor': sortingFloor,
  weighbridge,
  'old-drift': oldDrift,
  'paint-shop': paintShop,
  flotation,
  'assay-lab': assayLab,
  kiln,
  'crane-bay': craneBay,
  'fan-house': fanHouse,
  'winding-shaft': windingShaft,
  quarters,
  'launch-hall': launchHall,
};
