import {
  BatchedMesh,
  BoxGeometry,
  BufferAttribute,
  CircleGeometry,
  ClampToEdgeWrapping,
  Color,
  CompressedTexture,
  Group,
  InstancedMesh,
  Mesh,
  MeshPhysicalMaterial,
  MirroredRepeatWrapping,
  NearestFilter,
  PlaneGeometry,
  RepeatWrapping,
  SphereGeometry,
  Texture,
  Vector2,
} from 'three';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { LightMeter } from '../../src/index.ts';
import { blockingOf } from '../../src/scene/blocking.ts';
import { gpuRequests } from '../../src/scene/gpu-requests.ts';
import { isSlab } from '../../src/scene/slab.ts';
import { canopy, LIGHTS, netting, textureOf } from '../browser/in-page/features/props.js';
import { at, box, lamp, ORIGIN, panel, placed, sceneOf, seeds, sun, UP } from '../support/scenes.js';

const look = (settings) => new MeshPhysicalMaterial(settings);
const cutOut = (maps) => look({ alphaTest: 0.5, ...maps });
const meterOf = (...objects) => new LightMeter(sceneOf(...objects));
const mask = (size, isSolid, more) => textureOf(size, (u, v) => Array(4).fill(Number(isSolid(u, v))), more);
const level = (geometry, material) => placed(new Mesh(geometry.rotateX(-Math.PI / 2), material), UP);
const ABOVE = at(0, 9, 0);
const near = (values, digits = 5) => values.map((value) => expect.closeTo(value, digits));
/** Wires a quarter as wide as their spacing, both ways, leave (3/4)² open. */
const NET_OPEN = 9 / 16;
const net = (repeat, more) => {
  const wrapping = { wrapS: RepeatWrapping, wrapT: RepeatWrapping };
  const texture = mask(32, (u, v) => u < 0.25 || v < 0.25, { ...wrapping, ...more });
  texture.repeat.setScalar(repeat);
  return texture;
};

/** Readings on a grid under a square of this side. */
function luxUnder(meter, side, count = 40) {
  const placeOf = (i) => ((i + 0.5) / count - 0.5) * side;
  return Array.from({ length: count ** 2 }, (_, i) => meter.lux(at(placeOf(i % count), 0, placeOf((i / count) | 0))));
}
const meanOf = (values) => values.reduce((a, b) => a + b) / values.length;

describe('a cut-out', () => {
  test.each([30, 45, 3000, 300_000])('of %i wires in 3 m passes its open share everywhere', (repeat) => {
    for (const maps of [{ map: net(repeat) }, { alphaMap: net(repeat) }])
      for (const lux of luxUnder(meterOf(sun(1), canopy(cutOut(maps))), 2.6, 9)) expect(lux).toBeCloseTo(NET_OPEN, 2);
  });

  test.each(Object.keys(LIGHTS))('dims a %s light by its open share', (kind) => {
    const [open, netted] = [[], [canopy(cutOut({ map: net(60) }))]].map((roof) => meterOf(LIGHTS[kind](), ...roof));
    expect(netted.lux(ORIGIN, UP) / open.lux(ORIGIN, UP)).toBeCloseTo(NET_OPEN, 2);
  });

  test('whose triangles are finer than its wires still has no deadly wire', () => {
    const fence = level(new PlaneGeometry(1, 1, 80, 80), cutOut({ map: net(10) }));
    for (const lux of luxUnder(meterOf(sun(1), fence), 0.7, 15)) expect(lux).toBeCloseTo(NET_OPEN, 1);
  });

  test.each(seeds(12))('keeps the mean that three’s own uv transform gives (seed %i)', (seed) => {
    const random = seededRandom(seed);
    const wrap = () => [RepeatWrapping, MirroredRepeatWrapping, ClampToEdgeWrapping][Math.floor(random(0, 3))];
    const isSolid = (u, v) => u < 0.25 || v > 0.75 || (u > 0.75 && v < 0.5);
    const settings = { wrapS: wrap(), wrapT: wrap(), flipY: seed % 2 === 0, rotation: random(0, 6), channel: seed % 3 };
    const map = mask(16, isSolid, { ...settings, magFilter: NearestFilter });
    map.offset.set(random(-1, 1), random(-1, 1));
    map.repeat.set(random(-2, 2), random(0.5, 3));
    map.updateMatrix();
    const roof = canopy(cutOut({ map }), UP, 8);
    const { uv } = roof.geometry.attributes;
    roof.geometry.deleteAttribute('uv').setAttribute(['uv', 'uv1', 'uv2'][map.channel], uv);
    const meter = meterOf(sun(1), roof);
    const [expected, read] = [[], []];
    for (let i = 0; i < 60 * 60; i++) {
      const [u, v] = [(i % 60) + random(), Math.floor(i / 60) + random()].map((place) => place / 60);
      expected.push(Number(!isSolid(...map.transformUv(new Vector2(u, v)))));
      read.push(meter.lux(at(8 * u - 4, 0, 4 - 8 * v)));
    }
    expect(Math.abs(meanOf(read) - meanOf(expected))).toBeLessThan(0.01);
    expect(meanOf(read.map((lux, i) => Math.abs(lux - expected[i])))).toBeLessThan(0.15);
  });

  test.each([0.1, 0.5, 0.9])('is cut at %f after it is filtered, and before it is averaged', (alphaTest) => {
    // One texel in four is solid. Filtered, that is a tent two texels wide.
    const map = mask(4, (u) => u < 0.25, { wrapS: RepeatWrapping, repeat: new Vector2(600, 1) });
    expect(meterOf(sun(1), canopy(look({ map, alphaTest }))).lux(ORIGIN)).toBeCloseTo(1 - (1 - alphaTest) / 2, 2);
  });

  test('is solid only where both its maps are, whether or not they lie alike', () => {
    const wrapped = (repeat) => ({
      wrapS: RepeatWrapping,
      wrapT: RepeatWrapping,
      magFilter: NearestFilter,
      repeat: new Vector2(repeat, repeat),
    });
    const stripes = (isSolid, repeat) => mask(16, isSolid, wrapped(repeat));
    for (const repeat of [45, 71]) {
      const maps = { map: stripes((u) => u < 0.5, 45), alphaMap: stripes((_, v) => v < 0.75, repeat) };
      expect(meanOf(luxUnder(meterOf(sun(1), canopy(cutOut(maps))), 2.7, 30))).toBeCloseTo(1 - 0.5 * 0.75, 2);
    }
  });

  test('is cut by its opacity and its vertices’ alpha too', () => {
    const roof = canopy(cutOut({ vertexColors: true, opacity: 0.8, map: net(60, { magFilter: NearestFilter }) }));
    const alphas = [0, 1, 0, 1].flatMap((alpha) => [1, 1, 1, alpha]);
    roof.geometry.setAttribute('color', new BufferAttribute(Float32Array.from(alphas), 4));
    // Alpha reaches the cutoff five eighths of the way across, at x = 0.375.
    const meter = meterOf(sun(1), roof);
    expect(meter.lux(at(0.3, 0, 0))).toBe(1);
    expect(meter.lux(at(0.5, 0, 0))).toBeCloseTo(NET_OPEN, 1);
  });

  test.each([
    ['a small card', () => new PlaneGeometry(0.3, 0.3), 0.3],
    ['a card trimmed to its leaf', () => new CircleGeometry(0.15, 8), 0.3],
  ])('that is %s stops as much light as its leaf’s area', (_, geometry, side) => {
    const leaf = level(geometry(), cutOut({ map: mask(64, (u, v) => Math.hypot(u - 0.5, v - 0.5) < 0.4) }));
    const stopped = 1 - meanOf(luxUnder(meterOf(sun(1), leaf), side, 100));
    expect(stopped / (Math.PI * 0.4 ** 2)).toBeCloseTo(1, 1.5);
  });

  test('never leaks through solid triangles that lie beside a hole in an atlas', () => {
    const material = cutOut({ map: mask(64, (u) => u < 0.5) });
    const wall = level(new PlaneGeometry(1, 1), material);
    wall.geometry.attributes.uv.array.set([0, 1, 0.5, 1, 0, 0, 0.5, 0]);
    expect(blockingOf(wall, material)).toBe('opaque');
    expect(Math.max(...luxUnder(meterOf(sun(1), wall), 0.999))).toBe(0);

    // One mesh: its left half is on the solid part, and its right half on the hole.
    const both = level(new PlaneGeometry(2, 2, 2, 1), material);
    const meter = meterOf(sun(1), both);
    expect(blockingOf(both, material)).toBe('cutout');
    expect([meter.lux(at(-0.001, 0, 0.1)), meter.lux(at(0.2, 0, 0.1))]).toEqual([0, 1]);
  });

  test('stops sight where over half of it is solid', () => {
    const isHidden = (solid) => {
      const map = mask(10, (u) => u < solid, { wrapS: RepeatWrapping, repeat: new Vector2(60, 1) });
      return meterOf(canopy(cutOut({ map }))).blocked(ORIGIN, ABOVE);
    };
    expect([0.1, 0.4, 0.6].map(isHidden)).toEqual([false, false, true]);
  });
});

describe('glass', () => {
  const AMBER = new Color(0.9, 0.5, 0.1);
  const amber = (more) => look({ transmission: 0.8, color: AMBER, ...more });
  const passedBy = (...objects) => meterOf(sun(1), ...objects).read(ORIGIN).rgb;

  test('passes its transmission times its colour, and sight', () => {
    const meter = meterOf(lamp(), canopy(amber(), UP));
    expect(meter.read(ORIGIN).rgb).toEqual(near([0.9, 0.5, 0.1].map((part) => 25 * 0.8 * part)));
    expect(meter.lux(ORIGIN)).toBeCloseTo(20 * (0.2126 * 0.9 + 0.7152 * 0.5 + 0.0722 * 0.1), 5);
    expect(meter.blocked(ORIGIN, ABOVE)).toBe(false);
  });

  test('takes its maps, and its vertices’ and instances’ colours', () => {
    const geometry = canopy().geometry.setAttribute('color', new BufferAttribute(new Float32Array(12).fill(0.5), 3));
    const maps = { map: textureOf(2, () => [1, 0.2, 1, 1]), transmissionMap: textureOf(2, () => [0.4, 1, 1, 1]) };
    const material = amber({ vertexColors: true, ...maps });
    const batch = new BatchedMesh(1, 4, 6, material);
    batch.addInstance(batch.addGeometry(geometry));
    for (const panes of [new InstancedMesh(geometry, material, 1), batch]) {
      panes.setColorAt(0, new Color(0.25, 1, 1));
      expect(passedBy(placed(panes, UP))).toEqual(near([0.9 * 0.25, 0.5 * 0.2, 0.1].map((part) => part * 0.16)));
    }
  });

  test('over half of a rect light tints that half', () => {
    const light = () => panel(at(0, 2, 0));
    const open = meterOf(light()).lux(ORIGIN, UP);
    const { rgb } = meterOf(light(), canopy(amber(), at(1.5, 1, 0))).read(ORIGIN, UP);
    expect(rgb.map((lux) => lux / open)).toEqual(near([0.86, 0.7, 0.54], 2));
  });

  test('counts once on the edge between two triangles, or two panes', () => {
    const once = near([0.72, 0.4, 0.08]);
    expect(passedBy(level(new PlaneGeometry(2, 2, 2, 2), amber()))).toEqual(once);
    expect(passedBy(canopy(amber(), at(-1.5, 1, 0)), canopy(amber(), at(1.5, 1, 0)))).toEqual(once);
  });

  test('counts once as a slab, and at both faces as a block', () => {
    const pane = box(UP, [1, 1, 1], { material: amber() });
    const meter = meterOf(sun(1), pane);
    for (const [scaleY, faces] of [
      [1, 2],
      [0.05, 1],
      [-0.05, 1],
      [0.5, 2],
    ]) {
      pane.scale.set(3, scaleY, 3);
      meter.update();
      expect(meter.read(ORIGIN).rgb).toEqual(near([0.72, 0.4, 0.08].map((share) => share ** faces)));
    }
  });

  test('is a slab only if it is closed and thin', () => {
    const open = new BoxGeometry(1, 0.01, 1);
    open.setIndex([...open.index.array.slice(6)]);
    const shapes = [
      new BoxGeometry(1, 0.01, 1),
      new SphereGeometry(0.2),
      new SphereGeometry(0.5),
      new PlaneGeometry(),
      open,
    ];
    expect(shapes.map((geometry) => isSlab(new Mesh(geometry)))).toEqual([true, true, false, false, false]);
  });

  test('in a frame of another material passes only in its own group', () => {
    const window = level(new PlaneGeometry(2, 2, 2, 1), [look(), amber()]);
    window.geometry.addGroup(0, 6, 0);
    window.geometry.addGroup(6, 6, 1);
    const meter = meterOf(sun(1), window);
    expect([-0.5, 0.5].map((x) => meter.read(at(x, 0, 0)).rgb[0])).toEqual(near([0, 0.72]));
  });
});

test.each([0, 0.3, 0.5, 0.7, 1])('a blended surface of alpha %f passes the rest, toward its colour', (opacity) => {
  const meter = meterOf(sun(1), canopy(look({ transparent: true, opacity, color: 0xff0000 })));
  const { lux, rgb } = meter.read(ORIGIN);
  expect(lux).toBeCloseTo(1 - opacity, 6);
  expect(rgb[0] > rgb[1]).toBe(opacity > 0 && opacity < 1);
  expect(Math.max(...rgb)).toBeLessThanOrEqual(1 + 1e-9);
  expect(meter.blocked(ORIGIN, ABOVE)).toBe(opacity > 0.5);
});

test('blended netting passes its open share, untinted', () => {
  const material = look({ transparent: true, color: 0x00ff00, map: net(60, { magFilter: NearestFilter }) });
  expect(meterOf(sun(1), canopy(material)).read(ORIGIN).rgb).toEqual(near([NET_OPEN, NET_OPEN, NET_OPEN], 3));
});

describe('a map that cannot be read', () => {
  test('is solid until it loads', () => {
    const map = new Texture();
    const meter = meterOf(sun(1), canopy(cutOut({ map })));
    expect(meter.lux(ORIGIN)).toBe(0);
    Object.assign(map, { image: { width: 1, height: 1, data: new Uint8Array(4) }, needsUpdate: true });
    meter.update();
    expect(meter.lux(ORIGIN)).toBe(1);
  });

  test.each([false, true])('on the GPU is solid, and is named once unless it is read back (%s)', (isServed) => {
    const map = Object.assign(new CompressedTexture([], 4, 4), { name: 'Wire' });
    const scene = sceneOf(sun(1), Object.assign(canopy(cutOut({ map })), { name: 'Fence' }), canopy(cutOut({ map })));
    const warnings = [];
    const meter = new LightMeter(scene, { onWarning: (message) => warnings.push(message) });
    if (isServed) gpuRequests.serve(scene);
    for (let i = 0; i < 3; i++) meter.update();
    expect(meter.lux(ORIGIN)).toBe(0);
    expect(warnings).toEqual(isServed ? [] : [expect.stringMatching(/"Fence".*"Wire"/)]);
  });
});

test('prepare reads a room’s textures, so that adding it need not', async () => {
  const map = netting(60);
  const { data } = map.image;
  const room = new Group().add(canopy(cutOut({ map })));
  const meter = meterOf(sun(1));
  await meter.prepare(room);
  // Anything built from now on would find no wire.
  data.fill(0);
  meter.scene.add(room);
  meter.update();
  expect(meter.lux(ORIGIN)).toBeCloseTo(NET_OPEN, 1);
});

test('each tag takes a mesh out of one thing, and the nearest counts', () => {
  const roof = box(UP);
  const group = new Group().add(roof);
  const meter = meterOf(sun(1), panel(at(0, 3, 0)), group);
  const blocks = (onGroup, onRoof) => {
    [group.userData.gloam, roof.userData.gloam] = [onGroup, onRoof];
    meter.update();
    return [meter.lux(ORIGIN) === 0, meter.blocked(ORIGIN, ABOVE)];
  };
  expect(blocks({ drawsShadow: false })).toEqual([true, true]);
  expect(blocks({ blocksReadings: false })).toEqual([false, true]);
  expect(blocks(undefined, { blocksSight: false })).toEqual([true, false]);
  expect(blocks({ blocksReadings: false, blocksSight: false }, { blocksSight: true })).toEqual([false, true]);
});

test('a caster blocks on the meter’s layers, or on its light’s shadow camera’s', () => {
  const [light, roof] = [sun(1), box(UP)];
  const meter = meterOf(light, roof);
  const blocks = (change) => {
    change();
    meter.update();
    return [meter.lux(ORIGIN) === 0, meter.blocked(ORIGIN, ABOVE)];
  };
  expect(blocks(() => roof.layers.set(31))).toEqual([false, false]);
  expect(blocks(() => meter.layers.enable(31))).toEqual([true, true]);
  expect(blocks(() => light.shadow.camera.layers.set(2))).toEqual([false, true]);
  expect(blocks(() => roof.layers.set(2))).toEqual([true, false]);
});

test.each(
  Object.entries({
    'uvs that are not numbers': ({ geometry }) => geometry.attributes.uv.array.fill(Number.NaN),
    'no uvs, on a wire': ({ geometry }) => geometry.deleteAttribute('uv'),
    'an endless repeat': ({ material }) => material.map.repeat.setScalar(Infinity),
    'an opacity that is not a number': ({ material }) => Object.assign(material, { opacity: Number.NaN }),
  }),
)('a surface with %s is solid', (_, damage) => {
  for (const settings of [{ alphaTest: 0.5 }, { transparent: true }]) {
    const roof = canopy(look({ map: net(30, { magFilter: NearestFilter }), ...settings }));
    damage(roof);
    expect(meterOf(sun(1), panel(at(0, 3, 0)), roof).read(at(0.1, 0, 0.2)).rgb).toEqual([0, 0, 0]);
  }
});

test('a cut-out of opacity 0 is all hole, and one scaled flat keeps its holes', () => {
  expect(meterOf(sun(1), canopy(cutOut({ map: net(30), opacity: 0 }))).lux(ORIGIN)).toBe(1);
  const fence = box(UP, [3, 3, 3], { material: cutOut({ map: net(30) }) });
  fence.scale.y = 0;
  expect(meterOf(sun(1), fence).lux(at(0.1, 0, 0.2))).toBeCloseTo(NET_OPEN, 2);
});
