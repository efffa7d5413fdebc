import { Box3, PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { BounceField, PAGE_PROBES, PROBE_FLOATS } from '../../src/diffuse/bounce-field.ts';
import { BOUNCE_WIDTH_TEXELS, BounceTable } from '../../src/picture/plan/bounce-table.ts';
import { FramePlanner } from '../../src/picture/plan/frame-planner.ts';
import { TIERS } from '../../src/picture/quality.ts';
import { sceneOf } from '../support/scenes.js';

const PROBES = 3000;

function randomField(seed) {
  const random = seededRandom(seed);
  const field = new BounceField(new Box3(new Vector3(), new Vector3(4, 4, 4)), 1);
  field.lux = new Float32Array(PROBES * PROBE_FLOATS);
  for (let at = 0; at < field.lux.length; at += 3) {
    const level = 10 ** random(-3, 6);
    field.lux.set(
      [level, level * random(), level * random()].sort(() => random(-1, 1)),
      at,
    );
  }
  field.pageVersions = new Float64Array(Math.ceil(PROBES / PAGE_PROBES));
  field.corners = Int32Array.from({ length: 8000 }, () => random(0, PROBES));
  return field;
}

const unpack = (word) => [0, 9, 18].map((shift) => ((word >> shift) & 511) * 2 ** ((word >>> 27) - 20));
const changedWords = ({ changed }) => [...changed.values()].reduce((sum, [start, end]) => sum + end - start, 0);

test('each colour is packed to a part in 500 of its brightest channel, from a millilux to a million', () => {
  const table = new BounceTable(randomField(1));
  table.update();
  let worst = 0;
  for (let probe = 0; probe < PROBES; probe++)
    for (const [word, face] of [0, 2, 4, 6, 1, 3, 5].entries()) {
      const lux = table.field.lux.subarray(probe * PROBE_FLOATS + 3 * face).subarray(0, 3);
      const errors = unpack(table.words[8 * probe + word]).map((packed, k) => Math.abs(packed - lux[k]));
      worst = Math.max(worst, Math.max(...errors) / Math.max(...lux));
    }
  expect(worst).toBeLessThan(1 / 500);
});

test('a copy that takes only the changed spans stays the same as a table packed afresh', () => {
  const [field, random] = [randomField(2), seededRandom(3)];
  const table = new BounceTable(field);
  let [copy, source] = [];
  for (let round = 0; round < 30; round++) {
    const probe = Math.floor(random(0, PROBES));
    field.lux.fill(round % 2 ? 0 : random(0, 100), probe * PROBE_FLOATS, (probe + 1) * PROBE_FLOATS);
    field.pageVersions[Math.floor(probe / PAGE_PROBES)] = ++field.version;
    if (round === 15) field.cells = new Int32Array(6400).fill(7);
    field.corners[Math.floor(random(0, 8000))] = round;
    field.layoutVersion++;
    table.update();
    if (table.words !== source) [copy, source] = [table.words.slice(), table.words];
    else {
      expect(changedWords(table)).toBeLessThanOrEqual(4 * BOUNCE_WIDTH_TEXELS);
      for (const [start, end] of table.changed.values()) copy.set(source.subarray(start, end), start);
    }
  }
  const fresh = new BounceTable(field);
  fresh.update();
  expect(copy.findIndex((word, at) => word !== fresh.words[at])).toBe(-1);
  table.update();
  expect(changedWords(table)).toBe(0);
});

test('a frame steps the first visible bounce once, and another camera does not step it', () => {
  const steps = [];
  const [hidden, first, second] = [1, 2, 3].map((seed) =>
    Object.assign(sceneOf(), { isBounce: true, field: randomField(seed), step: (by) => steps.push([seed, by]) }),
  );
  hidden.visible = false;
  const planner = new FramePlanner(sceneOf(hidden, first, second), expect.unreachable);
  const { bounce } = planner.plan(new PerspectiveCamera(), TIERS.low);
  planner.planOther(new PerspectiveCamera(), planner.main);
  expect(bounce.table.field).toBe(first.field);
  expect(steps).toEqual([[2, 'picture']]);
});
