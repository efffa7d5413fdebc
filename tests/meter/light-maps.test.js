import { LightMeter } from 'gloam';
import {
  BackSide,
  CapsuleGeometry,
  DoubleSide,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshStandardMaterial,
  SRGBColorSpace,
  Texture,
  UnsignedByteType,
} from 'three';
import { expect, test, vi } from 'vitest';
import { bakedFloor, imageOf, panorama } from '../support/diffuse.js';
import { at, box, lamp, ORIGIN, placed, sceneOf, sheet, UP } from '../support/scenes.js';

const grey = (lux) => [lux, lux, lux];
const pool = (u, v) => grey(Math.hypot(u - 0.5, v - 0.5) < 0.25 ? 40 : 0);
const ramp = (u, v) => [100 * u, 100 * v, 0];
const closeTo = (...rgb) => rgb.map((lux) => expect.closeTo(lux, 3));
const meterOf = (...objects) => new LightMeter(sceneOf(...objects), { onWarning: expect.unreachable });
const OVER = at(0, 1, 0);

test.each([MeshStandardMaterial, MeshLambertMaterial, MeshBasicMaterial])(
  'a pool baked at 40 lx reads 40, from the floor to 2.5 m above it (%#)',
  (Material) => {
    const floor = Object.assign(bakedFloor(8, pool), { name: 'Hall' });
    floor.material = new Material({ lightMap: floor.material.lightMap });
    const meter = meterOf(floor);
    for (const y of [0, 0.25, 2.5])
      for (const normal of [undefined, UP]) expect(meter.lux(at(0, y, 0), normal)).toBeCloseTo(40);
    for (const point of [at(0, 2.6, 0), at(0, -0.1, 0), at(3, 1, 3), at(9, 1, 0)])
      expect(meter.isLit(point)).toBe(false);
    expect(meter.read(OVER)).toMatchObject({
      lights: [],
      sources: [{ kind: 'lightMap', object: floor, name: 'Hall (light map)', lux: expect.closeTo(40) }],
    });
  },
);

test("a light map follows its channel, transform and intensity, and the floor's place", () => {
  const floor = bakedFloor(10, ramp);
  const { material, geometry } = floor;
  const { lightMap } = material;
  const meter = meterOf(floor);
  const second = geometry.attributes.uv.clone();
  second.array.set(second.array.map((value) => 1 - value));
  const steps = [
    [() => {}, [60, 70]],
    [() => Object.assign(material, { lightMapIntensity: 0.5 }), [30, 35]],
    [() => lightMap.offset.set(-0.2, 0), [20, 35]],
    [() => lightMap.offset.set(0, 0) && geometry.setAttribute('uv1', second), [30, 35]],
    [() => Object.assign(lightMap, { channel: 1 }), [20, 15]],
    [() => Object.assign(second, { needsUpdate: true }).array.fill(0.5), [25, 25]],
    [() => Object.assign(lightMap, { channel: 0, flipY: true }), [30, 15]],
    [() => floor.rotateY(Math.PI).scale.setScalar(2), [22.5, 30]],
    [() => floor.position.set(1, -1, -2), [25, 25]],
    [() => Object.assign(material, { lightMap: imageOf(1, 1, () => [8, 6, 0]) }), [4, 3]],
    [() => Object.assign(material, { userData: { gloam: { measured: false } } }), [0, 0]],
    [() => Object.assign(material, { userData: {} }), [4, 3]],
    [() => Object.assign(floor, { userData: { gloam: { measured: false } } }), [0, 0]],
    [() => Object.assign(floor, { userData: {} }), [4, 3]],
    [() => floor.layers.set(1), [0, 0]],
    [() => floor.layers.set(0), [4, 3]],
    [() => Object.assign(floor, { material: new MeshStandardMaterial() }), [0, 0]],
    [() => Object.assign(floor, { material }), [4, 3]],
    [() => Object.assign(floor, { visible: false }), [0, 0]],
  ];
  for (const [change, [red, green]] of steps) {
    change();
    meter.update();
    expect(meter.read(at(1, 1, -2)).rgb, String(change)).toEqual(closeTo(red, green, 0));
  }
});

test('a light map of sRGB bytes is dark until it has loaded', () => {
  const floor = sheet(ORIGIN);
  const lightMap = Object.assign(new Texture(), { colorSpace: SRGBColorSpace });
  Object.assign(floor.material, { lightMap, lightMapIntensity: 100 });
  const meter = meterOf(floor);
  expect(meter.lux(OVER)).toBe(0);
  Object.assign(lightMap, { image: imageOf(2, 2, () => grey(128 / 255), UnsignedByteType).image, needsUpdate: true });
  meter.update();
  expect(meter.lux(OVER)).toBeCloseTo(21.586, 2);
});

test('each instance and each group has its own light map', () => {
  const { geometry, material } = bakedFloor(2, ramp);
  const tiles = new InstancedMesh(geometry, material, 2);
  tiles.setMatrixAt(1, new Matrix4().makeRotationY(Math.PI).setPosition(10, 0, 0));
  const crate = box(at(20, 0, 0));
  crate.material = Array.from({ length: 6 }, (_, face) => bakedFloor(1, () => grey(face)).material);
  const meter = meterOf(tiles, crate);
  expect(meter.read(at(0.5, 1, 0)).rgb).toEqual(closeTo(75, 50, 0));
  expect(meter.read(at(10.5, 1, 0)).rgb).toEqual(closeTo(25, 50, 0));
  expect(meter.lux(at(20, 1, 0))).toBeCloseTo(2);
});

const over = (y, properties) => {
  const mesh = Object.assign(sheet(at(0, y, 0)), { castShadow: false });
  mesh.material.setValues(properties);
  return mesh;
};
const body = () =>
  placed(new Mesh(new CapsuleGeometry(0.3, 1), new MeshStandardMaterial({ side: DoubleSide })), at(0, 0.9, 0));

test.each([
  ['a plain floor that casts no shadow', () => over(0.5), 0],
  ['a crate', () => box(at(0, 0.3, 0), [1, 0.6, 1]), 0],
  ['a glass floor', () => over(0.5, { transparent: true, opacity: 0.3 }), 0],
  ['a double-sided floor that is turned over', () => over(0.5, { side: DoubleSide }).rotateX(Math.PI), 0],
  ['a floor that is drawn by its back', () => over(0.5, { side: BackSide }).rotateX(Math.PI), 0],
  ['another light map', () => bakedFloor(1, () => grey(7), at(0, 0.5, 0)), 7],
  ['a floor overhead', () => over(1.5), 40],
  ['a plain floor at the same height', () => over(0), 40],
  ['a decal', () => over(0.01, { transparent: true }), 40],
  ['an unlit marker', () => Object.assign(over(0.5), { material: new MeshBasicMaterial({ transparent: true }) }), 40],
  ['a body around the point', body, 40],
])('over a pool of 40 lx, with %s', (_, make, lux) => {
  const group = new Group().add(make());
  const meter = meterOf(group, bakedFloor(8, pool));
  expect(meter.lux(OVER)).toBeCloseTo(lux);
  expect(meter.lux(OVER, null, { ignore: group })).toBeCloseTo(40);
});

test("a floor's own environment takes the place of the scene's, and adds to its light map", () => {
  const floor = bakedFloor(2, () => grey(1));
  const meter = meterOf(floor);
  const envMap = panorama(({ y }) => grey((1 + y) / Math.PI));
  meter.scene.environment = panorama(() => grey(100 / Math.PI));
  const steps = [
    [() => {}, 101],
    [() => Object.assign(floor.material, { envMap, envMapIntensity: 3 }), 6],
    [() => floor.material.envMapRotation.set(Math.PI, 0, 0), 2],
    [() => floor.rotateZ(Math.PI / 3), 3],
    [() => Object.assign(floor, { material: new MeshLambertMaterial({ envMap }) }), 0],
    [() => Object.assign(floor, { material: new MeshBasicMaterial({ envMap }) }), 100],
  ];
  for (const [change, lux] of steps) {
    change();
    meter.update();
    expect(meter.lux(OVER), String(change)).toBeCloseTo(lux, 1);
    expect(meter.lux(at(5, 1, 0))).toBeCloseTo(100);
  }
});

test('a prepared light-mapped floor that casts no shadow is added without its vertices being read again', async () => {
  const [meter, floor] = [meterOf(), bakedFloor(8, pool)];
  await meter.prepare(floor);
  const reads = vi.spyOn(floor.geometry.attributes.position, 'getX');
  meter.scene.add(floor);
  meter.update();
  expect(meter.lux(OVER)).toBeCloseTo(40);
  expect(reads).not.toHaveBeenCalled();
});

function warningsOf(...objects) {
  const warnings = [];
  const meter = new LightMeter(sceneOf(...objects), { onWarning: (message) => warnings.push(message) });
  meter.update();
  return { warnings, lux: meter.lux(OVER) };
}

test('a light map that is not all numbers is dark there, and is reported once', () => {
  const floors = [Number.NaN, Infinity].map((lux) =>
    Object.assign(
      bakedFloor(2, () => grey(lux)),
      { name: 'Hall' },
    ),
  );
  floors.push(Object.assign(bakedFloor(2, pool), { name: 'Hall' }));
  floors[2].material.lightMapIntensity = -1;
  for (const floor of floors)
    expect(warningsOf(floor)).toEqual({ lux: 0, warnings: [expect.stringContaining('light map of Mesh "Hall"')] });
});

test('a scene of only unlit materials is told that its baked light cannot be measured', () => {
  const unlit = (properties) =>
    Object.assign(sheet(ORIGIN), { name: 'Scan', material: new MeshBasicMaterial(properties) });
  const told = [expect.stringMatching(/unlit, as on Mesh "Scan".*baked.*cannot be measured/)];
  expect(warningsOf(unlit()).warnings).toEqual(told);
  expect(warningsOf(unlit({ map: new Texture() }), lamp()).warnings).toEqual(told);
  expect(warningsOf(unlit({ map: new Texture() }), box(ORIGIN)).warnings).toEqual([]);
  expect(warningsOf(unlit({ map: new Texture(), side: BackSide })).warnings).toEqual([]);
  expect(warningsOf(unlit(), lamp()).warnings).toEqual([]);
});
