import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sceneToGlb } from '../../scripts/authoring/scene-to-gltf.ts';
import { LightMeter } from '../../src/index.ts';
import { gloam } from '../support/editing.js';
import { folderWith } from '../support/levels.js';
import { reviewedLevel, slab, walls } from '../support/reviews.js';
import { quietly } from '../support/saving.js';
import { at, lamp, sceneOf, spot } from '../support/scenes.js';

const REFLECTANCE = 0.5;

/** A closed room of 4 × 3 × 4 m. The uplight gives the floor nothing but its bounce. */
function room(settings, ...lights) {
  const shell = [slab(4.4, 4.4), slab(4.4, 4.4, 3.2), ...walls(4, 4)];
  for (const { material } of shell) material.color.setScalar(REFLECTANCE);
  shell[1].userData.gloam = { floor: false };
  const uplight = spot(at(0, 1.5, 0), { name: 'Uplight', intensity: 1200, angle: 0.7 }).rotateX(Math.PI);
  const scene = sceneOf(...shell, uplight, ...lights);
  scene.userData.gloam = settings;
  return sceneToGlb(scene);
}

test('a light that makes the floor safe by its bounce alone is neither idle nor spare', async () => {
  const others = [lamp(at(1, 2, 1), { name: 'Night light', intensity: 2 }), lamp(at(0, 9, 0), { name: 'Outside' })];
  const level = await quietly(await room({ bounce: { cell: 1 }, sky: { lux: 50 } }, ...others));
  const { review } = reviewedLevel(level, { cellMetres: 0.25 });
  expect([review.bounce, review.safeShare, review.idleLights.sort()]).toEqual([
    { cellMetres: 1 },
    1,
    ['Outside', 'Sky'],
  ]);
  expect(review.efficiency.removableLights).toEqual(['Night light']);
  const uplight = review.lights.find(({ name }) => name === 'Uplight');
  expect([uplight.litSquareMetres, uplight.neededSquareMetres]).toEqual([
    review.floorSquareMetres,
    review.floorSquareMetres,
  ]);
  // The level is left as it was found.
  expect(new LightMeter(level.scene).lux(at(0, 0.25, 0))).toBeGreaterThan(10);
});

test('of two lights that each would do by their bounce, only one may go', async () => {
  const twin = spot(at(0.5, 1.5, 0), { name: 'Twin', intensity: 1200, angle: 0.7 }).rotateX(Math.PI);
  const { efficiency } = reviewedLevel(await quietly(await room({ bounce: { cell: 1 } }, twin)), {
    cellMetres: 0.25,
  }).review;
  expect([efficiency.redundantLights.length, efficiency.removableLights.length]).toEqual([2, 1]);
});

test('the command line bounces with the flag or by the declaration, and keeps its remarks off standard output', async () => {
  const folder = folderWith({ 'plain.glb': await room({}), 'declared.glb': await room({ bounce: {} }) });
  const [plain, declared, out] = ['plain.glb', 'declared.glb', 'out'].map((name) => join(folder, name));
  const flagged = gloam('measure', plain, '--at', '0,0.25,0', '--format', 'json', '--bounce');
  const [{ lux, lights }] = JSON.parse(flagged.stdout).points;
  expect(lights).toEqual([{ name: 'bounce', lux }]);
  expect(flagged.stderr).toMatch(/^Bounced light over 4.4 × 5.4 × 4.4 m, in cells of [\d.]+ m.\n$/);
  expect(gloam('measure', declared, '--at', '0,0.25,0', '--format', 'csv').stdout).toContain(
    `bounce: ${Number(lux.toPrecision(6))}`,
  );

  expect(gloam('review', plain, '--cell', '0.5', '--out', out).stdout).toMatch(/"Uplight" reaches no floor/);
  expect(readFileSync(join(out, 'index.html'), 'utf8')).toContain('<footer>No bounced light');
  const { stdout } = gloam('review', plain, '--cell', '0.5', '--out', out, '--against', out, '--bounce');
  expect(stdout).toMatch(/with bounced light[\s\S]*note +Bounced light was off, and is on/);
  expect(readFileSync(join(out, 'index.html'), 'utf8')).toContain('<footer>Direct and bounced light');
  expect(JSON.parse(readFileSync(join(out, 'review.json'))).idleLights).toEqual([]);
});
