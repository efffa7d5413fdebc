// Exports Still Water's realms: `npm run levels`.
import { REALM_NAMES } from '../../games/still-water/rules/progress.js';
import { exportLevel } from '../authoring/export-level.js';
import { anger, fear, grief, self } from './realms.js';

const BUILDERS = { anger, fear, grief, self };

for (const name of REALM_NAMES) await exportLevel(BUILDERS[name](), `games/still-water/levels/${name}.glb`);
