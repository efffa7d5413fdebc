import {
  AmbientLight,
  Box3,
  DataTexture,
  HemisphereLight,
  MeshDepthMaterial,
  MeshPhysicalMaterial,
  MeshStandardMaterial,
  PerspectiveCamera,
  Vector3,
} from 'three';
import { expect, test } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { LightMeter } from '../../src/index.ts';
import { FramePlanner } from '../../src/picture/plan/frame-planner.ts';
import { CLUSTERS, ROW_TEXELS } from '../../src/picture/plan/layout.ts';
import { ViewLights } from '../../src/picture/plan/view-lights.ts';
import { TIERS } from '../../src/picture/quality.ts';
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

test("another camera's lights get their shadows at once, and keep them without being drawn again", () => {
  const [ahead, behind] = [0, 30].map((z) => spot(at(0, 3, z), { distance: 5, angle: 0.5 }));
  const planner = plannerOf(sceneOf(ahead, behind, box(at(0, 1, 0)), box(at(0, 1, 30))));
  const [rear, other] = [camera().rotateY(Math.PI), new ViewLights()];
  rear.updateMatrixWorld();
  const frame = () =>
    [planner.plan(camera(), TIERS.low), planner.planOther(rear, other)].map((plan) => plan?.shadowPasses.length);
  expect([frame(), frame(), frame()]).toEqual([
    [1, 1],
    [0, undefined],
    [0, undefined],
  ]);
  expect([planner.main, other].map(({ shown }) => shown.map(({ light }) => light))).toEqual([[ahead], [behind]]);

  behind.position.x += 1;
  expect(frame()).toEqual([1, undefined]);
  for (let i = 0; i < 61; i++) planner.plan(camera(), TIERS.low);
  behind.position.x += 1;
  expect(frame()).toEqual([0, 1]);
});

test("a sun's last cascade takes in what only another camera sees", () => {
  const farBehind = box(at(0, 1, 400));
  const planner = plannerOf(sceneOf(sun(1), box(at(0, 1, 0)), farBehind));
  const castersOf = ({ shadowPasses }) => shadowPasses.flatMap(({ casters }) => casters);
  expect(castersOf(planner.plan(camera(), TIERS.low))).not.toContain(farBehind);
  expect(castersOf(planner.planOther(camera(), new ViewLights()))).toContain(farBehind);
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

const net = (place) =>
  box(place, [1, 0.1, 1], { material: new MeshStandardMaterial({ alphaHash: true, opacity: 0.5 }) });
const pane = (place) => box(place, [1, 0.1, 1], { material: new MeshPhysicalMaterial({ transmission: 1 }) });
const cookie = () => Object.assign(new DataTexture(new Uint8Array(4)), { needsUpdate: true });

test('cut-outs and glass are planned in layers of their own, and a scene with none has no filter atlas', () => {
  const [crate, fence, glass] = [box(at(0, 0, 0)), net(at(0, 1, 0)), pane(at(0, 2, 0))];
  const scene = sceneOf(spot(at(0, 3, 0), { angle: 0.5 }), crate);
  const planner = plannerOf(scene);
  expect(planner.plan(camera(), TIERS.low).filterTexels).toBe(0);
  scene.add(fence, glass);
  const { shadowPasses, filterPasses } = planner.plan(camera(), TIERS.low);
  expect(shadowPasses.map(({ casters }) => casters)).toEqual([[crate]]);
  expect(filterPasses.map(({ filter }) => [filter.kind, filter.casters, filter.startMetres])).toEqual([
    ['cutout', [fence], expect.closeTo(1.95, 4)],
    ['tinted', [glass], expect.closeTo(0.95, 4)],
  ]);
  expect(planner.plan(camera(), TIERS.low).filterPasses).toEqual([]);
});

test('a cookie is copied once for all its lights, and again when it is repainted', () => {
  const map = cookie();
  const planner = plannerOf(sceneOf(...[0, 1, 2].map((x) => spot(at(x, 3, 0), { map, castShadow: false }))));
  const copied = () => planner.plan(camera(), TIERS.low).filterPasses.map(({ filter }) => filter);
  expect([copied(), copied()]).toEqual([[map], []]);
  map.needsUpdate = true;
  expect(copied()).toEqual([map]);
});

test.each(seeds(3))(
  'as lights come, move and go, each drawn filter keeps a tile that no other has (seed %i)',
  (seed) => {
    const random = seededRandom(seed);
    const lights = scatteredLights(random, 45);
    for (const light of lights) if (light.isSpotLight) light.map = cookie();
    const props = lights.flatMap(({ position }) =>
      [net, pane].map((prop) => prop(randomDirection(random).add(position))),
    );
    const planner = plannerOf(sceneOf(...lights, ...props));
    let [owners, side] = [[], 0];
    const tiles = new Map();
    for (let frame = 0; frame < 30; frame++) {
      for (const light of lights) {
        light.visible = random() < (frame % 10 < 3 ? 0.1 : 0.9);
        if (random() < 0.2) light.translateX(0.1);
      }
      const { filterPasses, filterTexels } = planner.plan(camera(), TIERS.low);
      // In steps of the smallest tile.
      const cellsOf = ({ corner: [x, y], sideTexels }) =>
        Array.from({ length: (sideTexels / 16) ** 2 }, (_, i) => {
          const [column, row] = [x / 16 + (i % (sideTexels / 16)), y / 16 + Math.floor(i / (sideTexels / 16))];
          return column + row * 256;
        });
      if (filterTexels !== side) [owners, side] = [[], filterTexels];
      for (const pass of filterPasses) {
        expect(Math.max(...pass.corner) + pass.sideTexels).toBeLessThanOrEqual(filterTexels);
        tiles.set(pass.filter, cellsOf(pass));
        for (const cell of tiles.get(pass.filter)) owners[cell] = pass.filter;
      }
      const inUse = [...planner.filters.placed].filter(([, { lastFrame }]) => lastFrame === frame + 1);
      for (const [filter] of inUse) expect(tiles.get(filter).every((cell) => owners[cell] === filter)).toBe(true);
    }
    expect(tiles.size).toBeGreaterThan(300);
    expect(side).toBe(TIERS.low.atlasTexels);
  },
);

test("lights and casters are drawn on the camera's layers, or a caster on its light's shadow camera's", () => {
  const [light, body] = [spot(at(0, 3, 0), { angle: 0.5 }), box(at(0, 1, 0))];
  const [planner, eye] = [plannerOf(sceneOf(light, body)), camera()];
  const after = (change) => {
    change();
    const { shadowPasses, stats } = planner.plan(eye, TIERS.low);
    return [stats.lightsInView, shadowPasses.map(({ casters }) => casters)];
  };
  expect(after(() => body.layers.set(1))).toEqual([1, [[]]]);
  expect(after(() => eye.layers.enable(1))).toEqual([1, [[body]]]);
  expect(after(() => eye.layers.disable(1))).toEqual([1, [[]]]);
  expect(after(() => light.shadow.camera.layers.enable(1))).toEqual([1, [[body]]]);
  expect(after(() => light.layers.set(2))).toEqual([0, []]);
});

test('a shadow with a custom depth material is drawn in every frame, and its neighbours are not', () => {
  const swaying = box(at(0, 1, 0), [1, 1, 1], { customDepthMaterial: new MeshDepthMaterial() });
  const spots = [0, 6].map((x) => spot(at(x, 3, 0), { angle: 0.5, distance: 4 }));
  const planner = plannerOf(sceneOf(...spots, swaying, box(at(6, 1, 0))));
  const counts = [0, 1, 2].map(() => planner.plan(camera(), TIERS.low).shadowPasses.length);
  expect(counts).toEqual([2, 1, 1]);
});

test("the sun's last cascade holds the whole level while a mirror is drawn, and only the view again afterwards", () => {
  const corners = [-900, 900].map((metres) => box(at(metres, 0, metres)));
  const [planner, eye] = [plannerOf(sceneOf(sun(1), ...corners)), camera()];
  const widestOf = ({ shadowPasses }) => Math.max(0, ...shadowPasses.map(({ view }) => view.extent));
  const own = widestOf(planner.plan(eye, TIERS.low));
  expect(widestOf(planner.planOther(camera(), new ViewLights()))).toBeGreaterThan(900 * Math.SQRT2);
  const later = Array.from({ length: 100 }, () => widestOf(planner.plan(eye, TIERS.low)));
  expect(later.filter(Boolean)).toEqual([own]);
});
