// Exports Still Water's realms: `npm run levels`.

import { exportLevel } from '../../../scripts/authoring/export-level.js';
import { REALM_NAMES } from '../rules/progress.js';
import { anger, fear, grief, self } from './realms.js';

const BUILDERS = { anger, fear, grief, self };

for (const name of REALM_NAMES) await exportLevel(BUILDERS[name](), `games/still-water/levels/${name}.glb`);
