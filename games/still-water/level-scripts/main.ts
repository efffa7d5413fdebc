// Exports Still Water's realms: `npm run levels`. Given names, it exports only those.

import { exportLevel } from '../../../scripts/authoring/export-level.js';
import { REALM_NAMES } from '../rules/progress.js';
import { anger } from './realms/anger.js';
import { fear } from './realms/fear.js';
import { grief } from './realms/grief.js';
import { self } from './realms/self.js';

const BUILDERS = { anger, fear, grief, self };
const chosen = process.argv.slice(2);

for (const name of REALM_NAMES.filter((each) => chosen.length === 0 || chosen.includes(each)))
  await exportLevel(BUILDERS[name](), `games/still-water/levels/${name}.glb`);
