import {
  BatchedMesh,
  BoxGeometry,
  Group,
  InstancedMesh,
  Light,
  LOD,
  Matrix4,
  MeshStandardMaterial,
  PerspectiveCamera,
  SkinnedMesh,
  SpotLight,
} from 'three';
import { describe, expect, test } from 'vitest';
import { LightMeter } from '../../src/index.ts';
import { at, box, lamp, ORIGIN, ownAxis, panel, placed, sceneOf, sheet, spot } from '../support/scenes.js';

function luxAfterUpdate(meter, point = ORIGIN) {
  meter.update();
  return Number(meter.lux(point).toFixed(9));
}

function stage() {
  const [light, blocker] = [lamp(), box(at(0, 1, 0), [1, 0.2, 1])];
  const [lightParent, blockerParent] = [new Group().add(light), new Group().add(blocker)];
  const scene = sceneOf(lightParent, blockerParent);
  return { light, blocker, lightParent, blockerParent, scene, meter: new LightMeter(scene) };
}

describe('the next reading after update() has it', () => {
  test.each(
    Object.entries({
      removed: ({ blocker }) => blocker.removeFromParent(),
      moved: ({ blocker }) => blocker.translateX(2),
      'moved by its parent': ({ blockerParent }) => blockerParent.translateX(2),
      'moved by a matrix set by hand': ({ blocker }) =>
        Object.assign(blocker, { matrixAutoUpdate: false }).matrix.makeTranslation(3, 0, 0),
      'scaled to nothing': ({ blocker }) => blocker.scale.setScalar(0),
      'sent to NaN': ({ blocker }) => blocker.position.setX(Number.NaN),
      hidden: ({ blocker }) => Object.assign(blocker, { visible: false }),
      'hidden by its parent': ({ blockerParent }) => Object.assign(blockerParent, { visible: false }),
      'given an invisible material': ({ blocker }) => Object.assign(blocker.material, { visible: false }),
      'told to cast no shadow': ({ blocker }) => Object.assign(blocker, { castShadow: false }),
      'under a light that casts none': ({ light }) => Object.assign(light, { castShadow: false }),
      'edited in place': ({ blocker }) => blocker.geometry.translate(2, 0, 0),
      'given another geometry': ({ blocker }) =>
        Object.assign(blocker, { geometry: new BoxGeometry().translate(2, 0, 0) }),
      'given another index': ({ blocker }) => blocker.geometry.setIndex([0, 1, 2]),
      'cut short by its draw range': ({ blocker }) => blocker.geometry.setDrawRange(0, 12),
      'given invisible top and bottom faces': ({ blocker }) => {
        blocker.material = [0, 1, 2, 3, 4, 5].map(
          (face) => new MeshStandardMaterial({ visible: face !== 2 && face !== 3 }),
        );
      },
      'morphed away': ({ blocker }) => {
        blocker.geometry.morphAttributes.position = [blocker.geometry.clone().translate(2, 0, 0).attributes.position];
        blocker.morphTargetInfluences = [1];
      },
    }),
  )('a blocker %s', (_, change) => {
    const parts = stage();
    expect(parts.meter.lux(ORIGIN)).toBe(0);
    change(parts);
    expect(parts.meter.lux(ORIGIN)).toBe(0);
    expect(luxAfterUpdate(parts.meter)).toBe(25);
  });

  test.each([
    ['switched off', 0, ({ light }) => Object.assign(light, { intensity: 0 })],
    ['dimmed', 10, ({ light }) => Object.assign(light, { intensity: 40 })],
    ['recoloured', 17.88, ({ light }) => light.color.setRGB(0, 1, 0)],
    ['given a range', 0, ({ light }) => Object.assign(light, { distance: 1 })],
    ['given another decay', 50, ({ light }) => Object.assign(light, { decay: 1 })],
    ['hidden by its parent', 0, ({ lightParent }) => Object.assign(lightParent, { visible: false })],
    ['moved by its parent', 4, ({ lightParent }) => lightParent.translateY(3)],
    ['removed', 0, ({ light }) => light.removeFromParent()],
    ['added', 50, ({ scene }) => scene.add(lamp())],
    ['swapped for another', 4, ({ scene, light }) => scene.add(lamp(at(0, 5, 0))) && light.removeFromParent()],
    ['put on another layer', 0, ({ light }) => light.layers.set(5)],
  ])('a light %s', (_, lux, change) => {
    const parts = stage();
    parts.blocker.removeFromParent();
    expect(luxAfterUpdate(parts.meter)).toBe(25);
    change(parts);
    expect(luxAfterUpdate(parts.meter)).toBe(lux);
  });

  test('a lamp that goes off on tick 10, over a player who stands still', () => {
    const light = lamp();
    const meter = new LightMeter(sceneOf(light));
    const readings = [8, 9, 10, 11].map((tick) => {
      light.visible = tick < 10;
      return luxAfterUpdate(meter);
    });
    expect(readings).toEqual([25, 25, 0, 0]);
  });

  test('a carried flashlight turns with its player before anything is drawn', () => {
    const player = new Group().add(ownAxis(placed(new SpotLight(0xffffff, 100, 0, 0.3), ORIGIN)));
    const meter = new LightMeter(sceneOf(player));
    player.rotateY(Math.PI / 2);
    expect([luxAfterUpdate(meter, at(-2, 0, 0)), meter.lux(at(0, 0, -2))]).toEqual([25, 0]);
  });

  test('a spot follows a target that is outside the scene', () => {
    const light = placed(new SpotLight(0xffffff, 100, 0, 0.3), at(0, 2, 0));
    const holder = new Group().add(light.target);
    const meter = new LightMeter(sceneOf(light));
    holder.position.set(2, 2, 0);
    expect([luxAfterUpdate(meter, at(2, 2, 0)), meter.lux(ORIGIN)]).toEqual([25, 0]);
  });

  test("a rect's doors are edited in place, and survive clone()", () => {
    const light = panel(at(0, 2, 0), { barnDoors: { angle: 80, length: 0.4 } });
    const meter = new LightMeter(sceneOf(light));
    expect(meter.lux(at(5, 0, 0))).toBeGreaterThan(1);
    light.userData.gloam.rectLight.barnDoors.angle = 0;
    expect(luxAfterUpdate(meter, at(5, 0, 0))).toBe(0);
    expect(new LightMeter(sceneOf(light.clone())).lux(at(5, 0, 0))).toBe(0);
  });

  test("a meter on part of a scene follows that part's ancestors", () => {
    const room = new Group().add(lamp());
    const world = sceneOf(room);
    const meter = new LightMeter(room);
    world.position.y = 3;
    expect(luxAfterUpdate(meter)).toBe(4);
    world.visible = false;
    expect(luxAfterUpdate(meter)).toBe(0);
  });

  test('instances move and are counted off', () => {
    const crates = placed(new InstancedMesh(new BoxGeometry(), new MeshStandardMaterial(), 2), ORIGIN);
    for (const i of [0, 1]) crates.setMatrixAt(i, new Matrix4().setPosition(5, 1, 0));
    const meter = new LightMeter(sceneOf(lamp(), crates));
    expect(meter.lux(ORIGIN)).toBe(25);
    crates.setMatrixAt(1, new Matrix4().setPosition(0, 1, 0));
    crates.instanceMatrix.needsUpdate = true;
    expect(luxAfterUpdate(meter)).toBe(0);
    crates.count = 1;
    expect(luxAfterUpdate(meter)).toBe(25);
  });

  test('instances of a batch are swapped, hidden and deleted', () => {
    const batch = placed(new BatchedMesh(4, 100, 200, new MeshStandardMaterial()), at(0, 1, 0));
    const [aside, between] = [3, 0].map((x) => batch.addGeometry(new BoxGeometry().translate(x, 0, 0)));
    const instance = batch.addInstance(aside);
    const meter = new LightMeter(sceneOf(lamp(), batch));
    const steps = [
      () => batch.setGeometryIdAt(instance, between),
      () => batch.setVisibleAt(instance, false),
      () => batch.setVisibleAt(instance, true),
      () => batch.deleteInstance(instance),
    ];
    expect([meter.lux(ORIGIN), ...steps.map((step) => step() && luxAfterUpdate(meter))]).toEqual([25, 0, 25, 0, 25]);
  });
});

describe('what counts', () => {
  const tagged = (object) =>
    Object.assign(object, { visible: false, userData: { gloam: { countsWhileHidden: true } } });

  test('a culled room still shines, but not its lamp that is off', () => {
    const room = tagged(new Group().add(lamp(), lamp(undefined, { visible: false })));
    expect(new LightMeter(sceneOf(room)).lux(ORIGIN)).toBe(25);
  });

  test('a stand-in blocks while it and its material are hidden', () => {
    const standIn = tagged(box(at(0, 1, 0)));
    standIn.material.visible = false;
    expect(new LightMeter(sceneOf(lamp(), standIn)).lux(ORIGIN)).toBe(0);
  });

  test('a skinned mesh with no skeleton blocks where it is', () => {
    const figure = placed(new SkinnedMesh(new BoxGeometry(), new MeshStandardMaterial()), at(0, 1, 0));
    expect(new LightMeter(sceneOf(lamp(), figure)).lux(ORIGIN)).toBe(0);
  });

  test('an LOD blocks with its finest level, wherever the camera is', () => {
    const lod = new LOD().addLevel(sheet(at(0, 1, 0)), 0).addLevel(sheet(at(2, 1, 0)), 10);
    const meter = new LightMeter(sceneOf(lamp(), lod));
    const camera = new PerspectiveCamera().translateZ(100);
    camera.updateMatrixWorld();
    lod.update(camera);
    expect([luxAfterUpdate(meter), meter.lux(at(4, 0, 0))]).toEqual([0, 5]);
  });
});

test('light that is drawn but not measured is reported once', () => {
  const unusable = [
    lamp(undefined, { name: 'Bad', intensity: Number.NaN }),
    panel(at(0, 1, 0), { width: -1 }),
    new Light(),
  ];
  const scene = sceneOf(spot(at(0, 2, 0)), ...unusable);
  const warnings = [];
  const meter = new LightMeter(scene, { onWarning: (message) => warnings.push(message) });
  expect(luxAfterUpdate(meter)).toBe(25);
  const expected = [/"Bad" is left out.*not a number/, /width or height/, /no law for a Light/];
  expect(warnings).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  unusable[0].intensity = 100;
  expect(luxAfterUpdate(meter)).toBe(50);
});

test('settings that would be passed over are reported', () => {
  const bare = Object.assign(panel(at(0, 1, 0)), { userData: { gloam: { barnDoors: {} } } });
  const warnings = [];
  new LightMeter(sceneOf(panel(at(0, 1, 0), { barndoors: {} }), bare), {
    onWarning: (message) => warnings.push(message),
  }).update();
  expect(warnings).toEqual([/has barndoors/, /has barnDoors/].map((pattern) => expect.stringMatching(pattern)));
});
