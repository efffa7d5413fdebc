import { Box3, BufferAttribute, Color, Group, InstancedMesh, MeshPhysicalMaterial, PerspectiveCamera } from 'three';
import { expect, test } from 'vitest';
import { LightMeter, Toxin } from '../../src/index.ts';
import { FramePlanner } from '../../src/picture/plan/frame-planner.ts';
import { TIERS } from '../../src/picture/quality.ts';
import { Solid } from '../../src/toxin/field.ts';
import { canopy, netting, textureOf } from '../browser/in-page/features/props.js';
import { figureOf, morphing, tube } from '../support/figures.js';
import { at, box, lamp, ORIGIN, placed, sceneOf } from '../support/scenes.js';

const BOUNDS = new Box3(at(-3, -1, -3), at(3, 3, 3));
const ground = () => box(at(0, -0.1, 0), [8, 0.2, 8], { castShadow: false });
const luxOf = ({ field }) => Array.from({ length: field.grid.nodeCount }, (_, node) => field.read(node).lux);

function settledOn(meter) {
  const toxin = new Toxin(meter, { bounds: BOUNDS });
  toxin.settle();
  return toxin;
}

function stage() {
  const map = textureOf(8, (u) => [1, 1, 1, u < 0.5 ? 0.9 : 0.2]);
  const material = new MeshPhysicalMaterial({ transparent: true, map, vertexColors: true });
  const { geometry } = canopy(material, ORIGIN, 2);
  geometry.setAttribute('color', new BufferAttribute(new Float32Array(16).fill(1), 4));
  const pane = placed(new InstancedMesh(geometry, material, 1), at(0, 1, 0));
  pane.setColorAt(0, new Color(1, 1, 1));
  const [figure, flag] = [figureOf(at(1.5, 0, 1.5), [tube(0, 1.8, { detail: 4 })]), morphing(box(at(-1.5, 1, 1.5)), 0)];
  const group = new Group().add(pane);
  const scene = sceneOf(ground(), lamp(at(0, 3, 0), { color: new Color(1, 0.6, 0.3) }), group, figure.root, flag);
  return { scene, group, pane, material, map, geometry, figure, flag };
}

const refilled = (holder, array, value) => Object.assign(holder, { needsUpdate: true }) && array.fill(value);

test.each(
  Object.entries({
    opacity: ({ material }) => Object.assign(material, { opacity: 0.5 }),
    colour: ({ material }) => material.color.set(0x0000ff),
    alphaTest: ({ material }) => Object.assign(material, { alphaTest: 0.5 }),
    transmission: ({ material }) => Object.assign(material, { transmission: 0.5 }),
    blending: ({ material }) => Object.assign(material, { transparent: false }),
    material: ({ pane }) => Object.assign(pane, { material: new MeshPhysicalMaterial() }),
    texture: ({ material }) => Object.assign(material, { map: netting(9) }),
    texels: ({ map }) => refilled(map, map.image.data, 100),
    offset: ({ map }) => map.offset.setX(0.3),
    uvs: ({ geometry: { attributes } }) => refilled(attributes.uv, attributes.uv.array, 0.9),
    'vertex colours': ({ geometry: { attributes } }) => refilled(attributes.color, attributes.color.array, 0.5),
    'instance colour': ({ pane }) => refilled(pane.instanceColor, pane.instanceColor.array.subarray(1), 0),
    layers: ({ pane }) => pane.layers.set(3),
    'tags above it': ({ group }) =>
      Object.assign(group.userData, { gloam: { blocksReadings: false, drawsShadow: false } }),
    pose: ({ figure }) => figure.bones[1].rotateX(1),
    'morph weight': ({ flag }) => flag.morphTargetInfluences.fill(5),
  }),
)('the toxin and the cached shadows both follow a change of a blocker’s %s', (_, change) => {
  const parts = stage();
  const meter = new LightMeter(parts.scene);
  const toxin = settledOn(meter);
  const planner = new FramePlanner(parts.scene, expect.unreachable);
  const camera = new PerspectiveCamera().translateY(1).translateZ(9);
  const redraws = () => planner.plan(camera, TIERS.low).shadowPasses.length > 0;
  expect([redraws(), redraws()]).toEqual([true, false]);
  const before = luxOf(toxin);

  change(parts);
  meter.update();
  for (let tick = 0; tick < 5; tick++) toxin.update(1 / 60);
  expect(luxOf(toxin)).not.toEqual(before);
  expect(luxOf(toxin)).toEqual(luxOf(settledOn(new LightMeter(parts.scene))));
  expect([redraws(), redraws()]).toEqual([true, false]);
});

test('the toxin follows the meter’s layers', () => {
  const roof = box(at(0, 1, 0));
  roof.layers.set(2);
  const meter = new LightMeter(sceneOf(ground(), lamp(), roof));
  const toxin = settledOn(meter);
  meter.layers.enable(2);
  meter.update();
  toxin.update(1 / 60);
  expect(luxOf(toxin)).toEqual(luxOf(settledOn(meter)));
  expect(meter.safetyLux(ORIGIN)).toBe(0);
});

test('a walking figure in a hat leaves fog in its shadow, and none where it stands', () => {
  const { root, bones } = figureOf(ORIGIN, [tube(0, 0.9, { detail: 5 }), tube(0.9, 1.8, { detail: 5 })]);
  bones[1].add(box(at(0, 1, 0), [1, 0.05, 1]));
  const meter = new LightMeter(sceneOf(ground(), lamp(at(3, 4, 0), { intensity: 2000 }), root));
  const toxin = settledOn(meter);
  for (let tick = 0; tick < 30; tick++) {
    root.translateZ(0.02);
    bones[0].rotateY(0.05);
    meter.update();
    toxin.update(1 / 60);
    expect(toxin.densityAt(root.position.clone().setY(0.25))).toBe(0);
  }
  expect(luxOf(toxin)).toEqual(luxOf(settledOn(new LightMeter(meter.scene))));
  toxin.settle();
  expect(toxin.densityAt(at(-1.2, 0.25, 0.8))).toBeGreaterThan(0.5);
});

test.each([
  ['a partition', true, () => box(at(0.1, 1, 0), [0.05, 2, 1])],
  ['a morphing door', true, () => morphing(box(at(0.1, 1, 0), [0.05, 2, 1]), 1)],
  ['a figure', false, () => figureOf(ORIGIN).root],
  ['a fence', false, () => canopy(new MeshPhysicalMaterial({ alphaTest: 0.5, map: netting(20) })).rotateZ(1.5)],
])('whether %s is a wall to the fog: %s', (_, isWall, build) => {
  const { field } = settledOn(new LightMeter(sceneOf(ground(), build())));
  const solids = Array.from({ length: field.grid.nodeCount }, (_, node) => field.read(node).solids);
  expect(solids.some((solid) => solid & Solid.WALL_X)).toBe(isWall);
});

test('a stand-in that draws no shadow blocks readings, and is in no shadow view', () => {
  const standIn = box(at(0, 1, 0), [1, 1, 1], { userData: { gloam: { drawsShadow: false } } });
  const scene = sceneOf(lamp(), standIn);
  const { shadowPasses } = new FramePlanner(scene, expect.unreachable).plan(
    new PerspectiveCamera().translateZ(9),
    TIERS.low,
  );
  expect(shadowPasses.length).toBeGreaterThan(0);
  expect(shadowPasses.flatMap(({ casters }) => casters)).toEqual([]);
  expect(new LightMeter(scene).lux(ORIGIN)).toBe(0);
});
