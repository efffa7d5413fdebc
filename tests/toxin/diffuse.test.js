import { LightMeter, Toxin } from 'gloam';
import { Box3, Texture } from 'three';
import { expect, test } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { bakedFloor, gridOf, imageOf, panorama } from '../support/diffuse.js';
import { at, box, ORIGIN, sceneOf, seeds, sheet } from '../support/scenes.js';

const bounds = new Box3(at(-5, -0.1, -5), at(5, 2, 5));
const options = { bounds, cellMetres: 0.5, safeLux: 10 };
const grey = (lux) => [lux, lux, lux];
const luxOf = ({ field }) => Array.from({ length: field.grid.nodeCount }, (_, node) => field.read(node).lux);

test.each(seeds(4))('after any change to diffuse light, a toxin has the meter’s readings (seed %i)', (seed) => {
  const random = seededRandom(seed);
  const place = () => at(random(-3, 3), 0, random(-3, 3));
  const blotches = () => imageOf(4, 4, () => [random(0, 30), random(0, 30), random(0, 30)]);
  const [ground, lift, cover] = [sheet(at(0, -0.05, 0), 12), bakedFloor(4, () => grey(20)), box(ORIGIN, [2, 0.2, 2])];
  const grid = gridOf([3, 2, 3], (x) => grey(9 * x));
  const scene = sceneOf(ground, lift, Object.assign(cover, { castShadow: false }), grid);
  const skies = [null, panorama(({ x }) => [2 + x, 1, 1]), panorama(({ y }) => [1, 1, 5 + 4 * y])];
  const sky = () => skies[Math.floor(random(0, 3))];
  const changes = [
    () => Object.assign(scene, { environment: sky() }),
    () => Object.assign(scene, { environmentIntensity: random(0, 4) }),
    () => Object.assign(scene.userData, { gloam: { measured: random(0, 1) < 0.7 } }),
    () => lift.position.copy(place()),
    () => lift.rotateY(1),
    () => cover.position.copy(place()),
    () => Object.assign(lift.material, { lightMapIntensity: random(0, 2) }),
    () => Object.assign(lift.material, { lightMap: [null, new Texture(), blotches()][Math.floor(random(0, 3))] }),
    () =>
      lift.material.lightMap && Object.assign(lift.material.lightMap, { image: blotches().image, needsUpdate: true }),
    () => lift.material.lightMap?.offset.set(random(0, 0.5), 0),
    () => Object.assign(lift.material, { envMap: sky() }),
    () => lift.material.envMapRotation.set(random(0, 3), 0, 0),
    () => grid.boundingBox.setFromCenterAndSize(place(), grid.resolution),
    () => Object.assign(grid, { visible: !grid.visible }),
  ];
  const meter = new LightMeter(scene);
  const toxin = new Toxin(meter, options);
  toxin.settle();
  for (let step = 0; step < 50; step++) {
    const change = changes[Math.floor(random(0, changes.length))];
    change();
    meter.update();
    toxin.settle();
    const { field } = toxin.parts.light;
    const luxAt = (node) =>
      meter.lux(field.sensorAt(node % field.grid.columns, Math.floor(node / field.grid.columns), at(0, 0, 0)));
    const wrong = luxOf(toxin).findIndex((lux, node) => Math.abs(lux - luxAt(node)) > 1e-3);
    expect(wrong, String(change)).toBe(-1);
  }
});

test('a baked pool clears the fog and tints it, and costs nothing while it stays as it is', () => {
  const floor = bakedFloor(10, (u) => (u < 0.5 ? [120, 0, 0] : [0, 0, 0]));
  const meter = new LightMeter(sceneOf(floor));
  const toxin = new Toxin(meter, options);
  toxin.settle();
  expect([at(-3, 0.2, 0), at(3, 0.2, 0)].map((point) => toxin.densityAt(point))).toEqual([0, 1]);
  expect(toxin.field.read(0).tint).toBe(0xff0000);
  meter.update();
  toxin.update(1 / 60);
  expect(toxin.raysCast).toBe(0);
});

test('when the environment goes, the fog comes back with no budget to read the floor again', () => {
  const scene = Object.assign(sceneOf(sheet(ORIGIN, 12)), { environment: panorama(() => grey(10)) });
  const meter = new LightMeter(scene);
  const toxin = new Toxin(meter, { ...options, rayBudget: 1 });
  toxin.settle();
  expect(toxin.densityAt(at(4, 0.2, 4))).toBe(0);
  scene.environment = null;
  meter.update();
  toxin.update(0.5);
  expect(toxin.densityAt(at(4, 0.2, 4))).toBeGreaterThan(0.1);
});
