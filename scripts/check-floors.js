// Checks that toxin, review and paths stand on the same surfaces in real levels, and that three's raycaster finds those too.
// Usage: tsx scripts/check-floors.js FOLDER
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Box3 } from 'three';
import { loadLevel } from '../src/level/node.ts';
import { WalkableGround } from '../src/nav/index.ts';
import { floorsOf, heightsByRaycaster } from '../tests/support/floors.js';
import { at } from '../tests/support/scenes.js';

const SAME_METRES = 0.002;
/** Floors nearer to each other than this cannot both have air over them. */
const MIN_AIR_METRES = 0.25;
/** Of the columns with no overhang. The rest are where the policies differ, as on a roof. */
const MIN_AGREED_SHARE = 0.95;
const RAYCAST_COLUMNS = 400;

/** The cases that a level is known for. */
const CASES = {
  'bridges.glb': ({ toxin }) => assert.equal(toxin.densityAt(at(-6.33, 1, 2.39)), 1),
  'proto-level.glb': ({ near }) => assert(has([0.5], near(22, 12.75).toxin), 'A blended slab is floor.'),
  'stairs-walled.glb': (_, scene) =>
    assert(new WalkableGround(scene, { stepMetres: 0.6 }).findPath(at(0, 0.5, 3.7), at(0, 4, 0.4)).isWhole),
};

const has = (heights, y, within = SAME_METRES) => heights.some((height) => Math.abs(height - y) < within);

/**
 * Whether the toxin lies in the air under the review's floor, by the raycaster. It takes the lowest floor, however small,
 * and the review none under 2 m². How many of these columns a path can stand in depends on where its cells fall.
 */
function isUnderOverhang(scene, { x, z, toxin, review }) {
  if (has([review[0]], toxin)) return false;
  const surfaces = heightsByRaycaster(scene, x, z);
  const underside = surfaces.find((y) => y > toxin + SAME_METRES);
  return has(surfaces, toxin) && underside > toxin + MIN_AIR_METRES && underside < review[0] - SAME_METRES;
}

const folder = process.argv[2];
const names = readdirSync(folder).filter((file) => /\.gl(b|tf)$/.test(file));
assert(names.length > 0, `${folder} has no levels.`);
for (const name of names) {
  const level = await loadLevel(join(folder, name), { onWarning() {} });
  const bounds = new Box3().setFromObject(level.scene);
  bounds.max.y += 2 * MIN_AIR_METRES;
  const floors = floorsOf(level, { bounds, cellMetres: bounds.max.x - bounds.min.x > 50 ? 0.5 : 0.125 });
  const { width, depth, columnAt } = floors;
  const columns = Array.from({ length: width * depth }, (_, i) => columnAt(i % width, Math.floor(i / width))).filter(
    ({ review, paths }) => review.length > 0 && paths.length > 0,
  );
  for (const [i, column] of columns.entries()) {
    const { x, z, toxin, review, paths } = column;
    const where = `in ${name}: ${JSON.stringify(column)}`;
    assert(toxin < review[0] + SAME_METRES, `The toxin lies above a floor ${where}`);
    for (const y of [toxin, ...paths])
      assert(has(review, y) || !has(review, y, MIN_AIR_METRES), `One floor has two heights ${where}`);
    if (i % Math.ceil(columns.length / RAYCAST_COLUMNS) !== 0) continue;
    const surfaces = heightsByRaycaster(level.scene, x, z);
    for (const y of [toxin, ...review]) assert(has(surfaces, y), `There is no surface at ${y} ${where}`);
  }
  const open = columns.filter((column) => !isUnderOverhang(level.scene, column));
  const agreed = open.filter(
    ({ toxin, review, paths }) => has([review[0]], toxin) && paths.some((y) => has(review, y)),
  );
  const share = agreed.length / open.length;
  console.log(
    `${name}: toxin and paths stand on the review's floor in ${(100 * share).toFixed(1)}% of ${open.length} columns. ` +
      `In ${columns.length - open.length} more, the toxin is under an overhang`,
  );
  assert(share >= MIN_AGREED_SHARE, `Too few agree in ${name}.`);
  CASES[name]?.(floors, level.scene);
}
