// Exports Last Shift's chambers: `npm run levels`.

import { exportLevel } from '../../../scripts/authoring/export-level.js';
import { CHAMBER_NAMES } from '../rules/progress.js';
import { craneBay } from './chambers/crane-bay.js';
import { flotation } from './chambers/flotation.js';
import { intake } from './chambers/intake.js';
import { kiln } from './chambers/kiln.js';
import { launchHall } from './chambers/launch-hall.js';
import { oldDrift } from './chambers/old-drift.js';
import { sortingFloor } from './chambers/sorting-floor.js';
import { switchRoom } from './chambers/switch-room.js';
import { weighbridge } from './chambers/weighbridge.js';

const BUILDERS = [intake, switchRoom, sortingFloor, weighbridge, oldDrift, flotation, kiln, craneBay, launchHall];

for (const [i, name] of CHAMBER_NAMES.entries())
  await exportLevel(BUILDERS[i]().finish(), `games/last-shift/levels/${name}.glb`);
