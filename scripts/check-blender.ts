// Installs the add-on in a real Blender, exports the levels of tests/blender, and reads them as a game would.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { checkBounce } from './blender-checks/bounce.js';
import { check } from './blender-checks/checks.js';
import { exportLevels } from './blender-checks/exports.js';
import { checkFiles, checkPermissions } from './blender-checks/files.js';
import { checkBrightness, checkLights, checkOddLights } from './blender-checks/lights.js';
import { checkPaint, checkSlots } from './blender-checks/paint.js';
import { checkPlainSteps, checkScene } from './blender-checks/scene.js';
import { installedBlender, unpackBlender } from './find-blender.js';

const { debian, 'store-cycles': storesCycles } = parseArgs({
  options: { debian: { type: 'string' }, 'store-cycles': { type: 'boolean' } },
}).values;
const folder = mkdtempSync(join(tmpdir(), 'gloam-blender-'));
try {
  const files = exportLevels(debian ? unpackBlender(debian, join(folder, 'debian')) : installedBlender(), folder);
  console.log(`Blender ${files.observed.version}`);
  await checkFiles(files);
  await checkPermissions(files);
  await checkBrightness(files);
  await checkOddLights(files);
  await checkSlots(files);
  const yard = await files.load('yard');
  await check('the level loads with no warning', () => assert.deepEqual(yard.warnings, []));
  await checkLights(files, yard);
  await checkBounce(files, yard, storesCycles);
  await checkPaint(files, yard);
  await checkScene(files, yard);
  await check('the steps without the add-on work', () => checkPlainSteps(files));
} finally {
  rmSync(folder, { recursive: true, force: true });
}
