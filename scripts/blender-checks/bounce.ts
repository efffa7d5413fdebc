import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import type { Box3 } from 'three';
import type { Level } from '../../src/level/node.js';
import { errorsAgainst, MAX_ERRORS, ROOM, ROOM_URL } from '../cycles-room.js';
import { assertNear, check, corners } from './checks.js';
import type { Exports, Triple } from './exports.js';

export async function checkBounce(files: Exports, yard: Level, storesFigures = false): Promise<void> {
  const { bounceRoom } = files.observed;
  await check('a bounce volume arrives with its box and its cell', () => {
    const { name, bounds, matrixWorld, cellMetres } = yard.bounce ?? assert.fail('the level has no bounce');
    assert.deepEqual([name, cellMetres], ['Lit air', 0.8]);
    assertNear(corners((bounds as Box3).clone().applyMatrix4(matrixWorld)), [-5, 1, -6, 7, 5, 2]);
  });
  await check('bounced light over a whole level is as bright as in Cycles', async () => {
    const { scene, bounce } = await files.load('bounce room');
    assert(bounce && !bounce.bounds, 'the level has no bounce, or has it in a box');
    bounce.settle();
    const errors = Object.entries(errorsAgainst(scene, bounceRoom)) as [keyof typeof MAX_ERRORS, number][];
    const figure = errors.map(([name, error]) => `${name} ${(100 * error).toFixed(1)}%`).join(', ');
    assert(
      errors.every(([name, error]) => error < MAX_ERRORS[name]),
      figure,
    );
    return figure;
  });
  if (storesFigures) {
    ROOM.cyclesLux = bounceRoom.map((rgb) => rgb.map((lux) => Number(lux.toPrecision(4))) as Triple);
    writeFileSync(ROOM_URL, JSON.stringify(ROOM));
    console.log('Stored the figures. Run "npm run format".');
  }
  await check("the quick test's figures are those of Cycles", () => {
    const ratios = bounceRoom.flatMap((rgb, i) => rgb.map((lux, k) => lux / ROOM.cyclesLux[i][k]));
    assertNear(
      ratios,
      ratios.map(() => 1),
      0.04,
    );
  });
}
