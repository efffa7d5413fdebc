import { AmbientLight, Box3, HemisphereLight, PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { LightMeter } from '../../src/index.ts';
import { FramePlanner } from '../../src/render/plan/frame-planner.ts';
import { CLUSTERS, ROW_TEXELS } from '../../src/render/plan/layout.ts';
import { TIERS } from '../../src/render/quality.ts';
import { at, box, lamp, panel, placed, randomDirection, sceneOf, seeds, spot, sun } from '../support/scenes.js';

const plannerOf = (scene) => new FramePlanner(scene, expect.unreachable);
const camera = () => new PerspectiveCamera(60, 1.5, 0.1, 100).translateY(2).translateZ(12);

function scatteredLights(random, count) {
  return Array.from({ length: count }, (_, i) => {
    const [place, range] = [at(random(-15, 15), random(0, 6), random(-30, 12)), random(2, 9)];
    const light = [
      () => lamp(place, { distance: range }),
      () => spot(place, { distance: range, angle: random(0.2, 1.5) }),
      () => panel(place, { range, barnDoors: { angle: random(0, 90), length: 0.4 } }),
    ][i % 3]();
    return light.rotateOnAxis(randomDirection(random), random(0, 3));
  });
}

test.each(seeds(4))("a point's cluster lists every light that the meter finds there (seed %i)", (seed) => {
  const random = seededRandom(seed);
  const scene = sceneOf(...scatteredLights(random, 60));
  const [eye, meter] = [camera(), new LightMeter(scene)];
  const { lights, clusters } = plannerOf(scene).plan(eye, TIERS.low);
  const placeOfRow = (row) => new Vector3().fromArray(lights.numbers, row * ROW_TEXELS * 4).add(eye.position);
  let [found, listed] = [0, 0];
  for (let i = 0; i < 1500; i++) {
    const [x, y, depth] = [random(-1, 1), random(-1, 1), random(0.1, 40)];
    const ray = at(x, y, 0).unproject(eye).sub(eye.position);
    const point = ray.multiplyScalar(depth / -ray.z).add(eye.position);
    const slice = Math.floor(Math.log2(1 + depth - eye.near) * clusters.slicesPerOctave);
    const [column, row] = [((x + 1) / 2) * CLUSTERS.columns, ((y + 1) / 2) * CLUSTERS.rows].map(Math.floor);
    const list = 2 * ((slice * CLUSTERS.rows + row) * CLUSTERS.columns + column);
    const places = [...clusters.numbers.subarray(clusters.numbers[list], clusters.numbers[list + 2])].map(placeOfRow);
    for (const { light } of meter.read(point).lights) {
      expect(places.some((place) => place.distanceTo(light.position) < 1e-4)).toBe(true);
      found++;
    }
    listed += places.length;
  }
  expect(found).toBeGreaterThan(200);
  expect(listed / 1500).toBeLessThan(10);
});

test.each(seeds(3))('shadow views lie inside the atlas, and none overlaps another (seed %i)', (seed) => {
  const scene = sceneOf(...scatteredLights(seededRandom(seed), 90), sun(1), box(at(0, 0, 0)));
  const { shadowPasses, tier, stats } = plannerOf(scene).plan(camera(), TIERS.low);
  const taken = new Uint8Array(tier.atlasTexels ** 2);
  for (const { corner, sideTexels } of shadowPasses) {
    expect(Math.max(...corner) + sideTexels).toBeLessThanOrEqual(tier.atlasTexels);
    for (let y = corner[1]; y < corner[1] + sideTexels; y++)
      taken.fill(1, y * tier.atlasTexels + corner[0], y * tier.atlasTexels + corner[0] + sideTexels);
  }
  expect(taken.reduce((sum, texel) => sum + texel, 0)).toBe(
    shadowPasses.reduce((sum, pass) => sum + pass.sideTexels ** 2, 0),
  );
  expect(stats.shadowedLights).toBeGreaterThan(50);
});

test('a shadow view is planned with its own casters, and again only when it is out of date', () => {
  const [under, beside] = [box(at(0, 1, 0)), box(at(9, 1, 0))];
  const planner = plannerOf(sceneOf(spot(at(0, 3, 0), { distance: 6, angle: 0.5 }), under, beside));
  const castersAfter = (change, tier = TIERS.low) => {
    change();
    return planner.plan(camera(), tier).shadowPasses.map(({ casters }) => casters);
  };
  expect(castersAfter(() => {})).toEqual([[under]]);
  expect(castersAfter(() => beside.translateX(1))).toEqual([]);
  expect(castersAfter(() => under.translateX(0.1))).toEqual([[under]]);
  expect(castersAfter(() => planner.forgetDrawn())).toEqual([[under]]);
  expect(castersAfter(() => {}, TIERS.high)).toEqual([[under]]);
});

test('ambient and sky lights sum to what the meter reads on any normal', () => {
  const random = seededRandom(1);
  const skies = [0x80c0ff, 0xff2000].map((color) =>
    placed(new HemisphereLight(color, 0x403020, 5), randomDirection(random)),
  );
  const scene = sceneOf(new AmbientLight(0xff8040, 2), ...skies);
  const { fill } = plannerOf(scene).plan(camera(), TIERS.low);
  const normal = randomDirection(random);
  const { rgb } = new LightMeter(scene).read(at(0, 0, 0), normal);
  expect(normal.applyMatrix3(fill.slope).add(fill.constant).toArray()).toEqual(
    rgb.map((lux) => expect.closeTo(lux, 9)),
  );
});

test('a volume is drawn while it is in view, and once even if it is not', () => {
  const volumeAt = (z, visible = true) => ({ visible, toxin: { bounds: new Box3(at(-1, 0, z), at(1, 3, z + 2)) } });
  const [ahead, behind, hidden] = [volumeAt(0), volumeAt(20), volumeAt(0, false)];
  const planner = plannerOf(sceneOf());
  const drawn = () => planner.plan(camera(), TIERS.low, [ahead, behind, hidden]).volumes;
  expect([drawn(), drawn()]).toEqual([[ahead, behind], [ahead]]);
});
