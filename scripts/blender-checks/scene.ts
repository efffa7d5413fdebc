import assert from 'node:assert/strict';
import { Box3, type RectAreaLight, Vector3 } from 'three';
import type { Level } from '../../src/level/node.js';
import { assertNear, check, corners, named } from './checks.js';
import type { Exports } from './exports.js';
import { assertPaint, layerNames } from './paint.js';

export async function checkScene(files: Exports, yard: Level): Promise<void> {
  await check("the panels' settings merge with typed ones, without the editor's stamp", () => {
    assert.deepEqual(JSON.parse(files.jsonTextOf('yard')).scenes[0].extras, {
      gloam: { ambient: { lux: 0.5 }, safeLux: 300 },
    });
    const { gloam, loot } = named(yard, 'Crate').userData;
    assert.deepEqual(
      [gloam, loot],
      [
        {
          castShadow: false,
          carriable: true,
          displacesToxin: true,
          pointOfInterest: true,
          door: true,
          floor: false,
          measured: false,
          drawsShadow: false,
          blocksReadings: false,
          blocksSight: false,
        },
        'fuse',
      ],
    );
    assert(yard.spawn);
    assertNear([...yard.spawn.position, ...yard.spawn.forward], [1, 0, -2, 1, 0, 0]);
    const [{ bounds, cellMetres }] = yard.toxinVolumes;
    assertNear(corners(bounds), [-4, 0, -3, 4, 2, 3]);
    assert.equal(cellMetres, 0.5);
  });
  await check('the level holds what renders, and only that', () => {
    assert.doesNotMatch(files.jsonTextOf('yard'), /Hidden|Unused/);
    assert.equal(yard.scene.getObjectsByProperty('name', 'Post').length, 1);
    assertNear(corners(new Box3().setFromObject(named(yard, 'Roof'))), [0, 4, -1, 3, 4, 0]);
  });
  await check('what is parented to a collection instance stays under it', () => {
    const lantern = named(yard, 'Lantern');
    assert.equal(lantern.parent?.name, 'Placed kit');
    assertNear(lantern.getWorldPosition(new Vector3()).toArray(), [5, 2, 0]);
  });
  await check("the add-on's own properties reach no export", () => {
    for (const name of ['yard', 'stock']) assert.doesNotMatch(files.jsonTextOf(name), /gloam_settings/);
  });
}

export async function checkPlainSteps(files: Exports): Promise<void> {
  const level = await files.load('plain');
  assert.deepEqual([level.safeLux, level.warnings], [300, []]);
  assertNear([named<RectAreaLight>(level, 'Spot').intensity], [10_870], 1);
  const panel = named(level, 'Panel');
  assertNear(panel.getWorldDirection(new Vector3()).negate().toArray(), [0, -1, 0]);
  assert.equal(panel.type, 'RectAreaLight');
  assertPaint(named(level, 'POINT FLOAT_COLOR'), 'POINT');
  assert.deepEqual(layerNames(named(level, 'POINT FLOAT_COLOR')), ['Dirt', 'Grass']);
}
