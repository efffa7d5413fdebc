import { Box3, InstancedMesh, Matrix4, MeshDepthMaterial, PerspectiveCamera, Ray } from 'three';
import { expect, test } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { FramePlanner } from '../../src/picture/plan/frame-planner.ts';
import { ViewLights } from '../../src/picture/plan/view-lights.ts';
import { TIERS } from '../../src/picture/quality.ts';
import { ShadowCamera } from '../../src/picture/shadows/shadow-camera.ts';
import { at, box, lamp, placed, randomDirection, sceneOf, seeds, spot, sun } from '../support/scenes.js';

const cameraAt = (position) => new PerspectiveCamera(50, 1, 0.1, 20).translateOnAxis(position, 1);

function planning(scene, camera) {
  const planner = new FramePlanner(scene, expect.unreachable);
  const passes = () => planner.plan(camera, TIERS.low).shadowPasses;
  passes();
  return { planner, passes };
}

test.each(seeds(3))('wherever the camera looks, what was last drawn is the shadow of now (seed %i)', (seed) => {
  const random = seededRandom(seed);
  const anywhere = () => at(random(-6, 6), random(0, 3), random(-6, 6));
  const crates = Array.from({ length: 25 }, () => box(anywhere(), [random(0.3, 2), random(0.3, 2), random(0.3, 2)]));
  const lights = [
    lamp(anywhere(), { distance: 8 }),
    lamp(anywhere()),
    spot(anywhere(), { distance: 12, angle: 0.9 }).rotateOnAxis(randomDirection(random), 1),
    sun(1).rotateX(0.5),
  ];
  const camera = cameraAt(anywhere());
  const planner = new FramePlanner(sceneOf(...crates, ...lights), expect.unreachable);
  const boxesOf = (meshes) => meshes.filter(({ visible }) => visible).map((mesh) => new Box3().setFromObject(mesh));
  const drawn = new Map();
  let shadowedCount = 0;
  for (let frame = 0; frame < 60; frame++) {
    const crate = crates[Math.floor(random(0, crates.length))].translateOnAxis(randomDirection(random), 1);
    crate.visible = random(0, 1) < 0.9;
    camera.rotateY(random(0, 0.5));
    for (const pass of planner.plan(camera, TIERS.low).shadowPasses)
      drawn.set(pass.view, [{ ...pass, boxes: boxesOf(pass.casters) }, ...(drawn.get(pass.view) ?? [])]);
    const now = boxesOf(crates);
    for (const emitter of planner.main.shown) {
      const { views, sideTexels } = planner.atlas.shadowOf(emitter);
      for (const view of views.filter(({ isInUse }) => isInUse)) {
        const eye = new ShadowCamera().lookThrough(view, false);
        for (let i = 0; i < 30; i++) {
          const point = at(random(-1, 1), random(-1, 1), random(0.9, 1)).unproject(camera);
          const [x, y] = [...point.clone().project(eye)].map((place) => ((place + 1) / 2) * sideTexels);
          const toLight =
            view.depthMetres > 0 ? emitter.forward.clone().multiplyScalar(-99) : view.origin.clone().sub(point);
          const isInView = Math.min(x, y) > 0 && Math.max(x, y) < sideTexels && toLight.dot(view.axes[2]) < 0;
          if (
            !isInView ||
            toLight.length() > emitter.rangeMetres ||
            (emitter.cosOuter > 0 && toLight.angleTo(emitter.forward) < Math.PI - 0.9)
          )
            continue;
          const ray = new Ray(point, toLight.clone().normalize());
          const shades = (each) =>
            each.containsPoint(point) || ray.intersectBox(each, at())?.distanceTo(point) < toLight.length();
          const last = drawn.get(view).find(({ scissor: [u, v, w, h] }) => x >= u && x < u + w && y >= v && y < v + h);
          if (last.boxes.some(shades) !== now.some(shades)) expect.unreachable(`frame ${frame}, at ${[...point]}`);
          shadowedCount += Number(now.some(shades));
        }
      }
    }
  }
  expect(shadowedCount).toBeGreaterThan(300);
});

test('a crate that moves has only its own part of the view drawn, without the casters elsewhere in it', () => {
  const [crate, other] = [-1, 1].map((x) => box(at(x, 0, 0), [0.3, 0.3, 0.3]));
  const { passes } = planning(
    sceneOf(spot(at(0, 3, 0), { distance: 6, angle: 0.7 }), crate, other),
    cameraAt(at(0, 1, 8)),
  );
  crate.translateZ(0.05);
  const [{ casters, scissor, sideTexels }] = passes();
  expect(casters).toEqual([crate]);
  expect((scissor[2] * scissor[3]) / sideTexels ** 2).toBeLessThan(0.02);
});

test('a caster that a shader shapes has the whole view drawn, as it may leave its box', () => {
  const flag = box(at(0, 0, 0), [0.3, 0.3, 0.3], { customDepthMaterial: new MeshDepthMaterial() });
  const { passes } = planning(sceneOf(spot(at(0, 3, 0), { distance: 6, angle: 0.7 }), flag), cameraAt(at(0, 1, 8)));
  expect(passes().map(({ scissor }) => scissor)).toEqual([[0, 0, 512, 512]]);
});

test('a layer is drawn again only if something changes where its casters are', () => {
  const [crate, pane] = [-1, 1].map((x) => box(at(x, 0, 0), [0.3, 0.3, 0.3]));
  Object.assign(pane.material, { transparent: true, opacity: 0.5 });
  const camera = cameraAt(at(0, 1, 8));
  const { planner } = planning(sceneOf(spot(at(0, 3, 0), { distance: 6, angle: 0.7 }), crate, pane), camera);
  const steps = [() => crate.translateZ(0.1), () => crate.position.set(0.7, 1, 0), () => pane.removeFromParent()];
  const plans = steps.map((step) => step() && planner.plan(camera, TIERS.low));
  expect(plans.map(({ filterPasses }) => filterPasses.length)).toEqual([0, 1, 0]);
  expect(plans[2].shadowPasses[0].view.layers).toEqual([]);
});

test('a layer keeps the casters outside the part that changed, and instances until their mesh goes', () => {
  const panes = [-1, 1].map((x) => box(at(x, 0, 0), [0.3, 0.3, 0.3]));
  const { geometry, material } = panes[0];
  panes[1].material = Object.assign(material, { transparent: true, opacity: 0.5 });
  const shards = placed(new InstancedMesh(geometry, material, 2), at(0, 0, 1));
  const { passes } = planning(
    sceneOf(spot(at(0, 3, 0), { distance: 6, angle: 0.7 }), ...panes, shards),
    cameraAt(at(0, 1, 8)),
  );
  const moveShard = (x, z) => {
    shards.setMatrixAt(0, new Matrix4().setPosition(x, 0, z));
    shards.instanceMatrix.needsUpdate = true;
  };
  const steps = [
    () => moveShard(0, -2),
    () => moveShard(50, 0),
    () => panes[0].translateX(-50),
    () => shards.removeFromParent(),
  ];
  const layered = steps.map((step) => {
    step();
    const [{ casters }] = passes()[0].view.layers;
    return [...panes, shards].map((mesh) => Number(casters.includes(mesh))).join('');
  });
  expect(layered).toEqual(['111', '111', '011', '010']);
});

test('a shadow that falls behind the camera waits until it turns, or until another camera looks', () => {
  const crate = box(at(0, 1, 3), [0.3, 0.3, 0.3]);
  const camera = cameraAt(at(0, 1, 0));
  const { planner, passes } = planning(sceneOf(lamp(at(0, 1, 1), { distance: 9 }), crate), camera);
  const drawsCrate = (list) => list.some(({ casters }) => casters.includes(crate));
  crate.translateX(0.1);
  expect(passes()).toEqual([]);
  camera.rotateY(Math.PI);
  expect(drawsCrate(passes())).toBe(true);
  camera.rotateY(Math.PI);
  crate.translateX(0.1);
  expect(passes()).toEqual([]);
  expect(drawsCrate(planner.planOther(cameraAt(at(0, 1, 9)), new ViewLights()).shadowPasses)).toBe(true);
});

test('candles that flicker, blink and are pooled have nothing drawn, though the atlas is full', () => {
  const random = seededRandom(1);
  const candles = Array.from({ length: 60 }, () => lamp(at(random(-8, 8), 1, random(-16, 0)), { distance: 8 }));
  const scene = sceneOf(box(at(0, -1, 0), [40, 1, 40]), ...candles);
  const { passes } = planning(scene, cameraAt(at(0, 1, 2)));
  const counts = Array.from({ length: 60 }, (_, frame) => {
    for (const [i, candle] of candles.entries()) {
      candle.intensity = random(1, 100);
      candle.visible = i % 2 === 0 || frame % 6 < 2;
    }
    return passes().length;
  });
  expect(counts).toEqual(counts.map(() => 0));
  candles[0].removeFromParent();
  passes();
  scene.add(candles[0]);
  expect(passes().filter(({ view }) => view.origin.equals(candles[0].position))).toEqual([]);
});
