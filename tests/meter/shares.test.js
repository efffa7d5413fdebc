import { Box3, Color, MeshPhysicalMaterial } from 'three';
import { expect, test } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { LightMeter } from '../../src/index.ts';
import { at, box, lamp, panel, sceneOf, seeds, spot, sun } from '../support/scenes.js';

test.each(seeds(6))('each light’s share, times its colour, adds up to the reading (seed %i)', (seed) => {
  const random = seededRandom(seed);
  const somewhere = (lowest, highest) => at(random(-5, 5), random(lowest, highest), random(-5, 5));
  const glass = new MeshPhysicalMaterial({ transmission: 0.8, color: new Color(1, 0.4, 0.2) });
  const crates = seeds(12).map((i) => box(somewhere(1, 2), [1.5, 0.1, 1.5], i % 3 ? {} : { material: glass }));
  const leaky = lamp(somewhere(3, 4), { color: new Color(0.2, 0.5, 1) });
  leaky.shadow.intensity = 0.7;
  const lights = [leaky, spot(somewhere(3, 4)), panel(somewhere(3, 4)), sun(5).rotateX(0.4)];
  const meter = new LightMeter(sceneOf(...crates, ...lights));
  const { shares } = meter;
  for (let round = 0; round < 20; round++) {
    crates[round % 4].position.copy(somewhere(1, 2));
    meter.update();
    const corner = somewhere(0, 0.2);
    const region = new Box3(corner, corner.clone().add(at(2, 0.2, 2)));
    const points = seeds(12).map(() => corner.clone().add(at(random(0, 2), random(0, 0.2), random(0, 2))));
    const sums = points.map(() => new Color(0, 0, 0));
    for (const emitter of meter.lights.list()) {
      shares.begin(emitter, crates[5]);
      shares.narrowTo(region);
      for (const [i, point] of points.entries()) {
        shares.position.copy(point);
        shares.evaluate();
        const most = Math.max(...shares.share);
        shares.trace();
        expect(Math.max(...shares.share)).toBeLessThanOrEqual(most * (1 + 1e-9));
        sums[i].add(new Color().fromArray(shares.share).multiply(emitter.color));
      }
    }
    for (const [i, point] of points.entries())
      expect([...sums[i]]).toEqual(
        [...meter.read(point, null, { ignore: crates[5] }).rgb].map((lux) => expect.closeTo(lux, 6)),
      );
  }
});
