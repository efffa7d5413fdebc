// Exports Last Shift's chambers: `npm run levels`. Give some names for those alone.

import { exportLevel } from '../../../scripts/authoring/export-level.js';
import { CHAMBER_NAMES } from '../rules/progress.js';
import type { Works } from './works.js';

const names = process.argv.slice(2);
for (const name of names.length > 0 ? names : [...CHAMBER_NAMES, 'swatches']) {
  const { build }: { build(): Works } = await import(`./chambers/${name}.js`);
  await exportLevel(build().finish(), `games/last-shift/levels/${name}.glb`);
}
