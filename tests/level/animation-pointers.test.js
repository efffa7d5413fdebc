import { AnimationMixer } from 'three';
import { expect, test } from 'vitest';
import { LightMeter } from '../../src/index.ts';
import { saveLevel } from '../../src/level/node.ts';
import { bytesOf, dataUri, edited, lightNode } from '../support/levels.js';
import { named, quietly, resaved } from '../support/saving.js';
import { at } from '../support/scenes.js';

const LIGHT = '/extensions/KHR_lights_punctual/lights/0';
const SPOT = { type: 'spot', intensity: 100, range: 9, spot: { innerConeAngle: 0.2, outerConeAngle: 0.4 } };

/** The roofed lamp, with a clip whose channels each have a key at 0 s and one at 2 s. */
function animated(channels, change = () => {}) {
  const json = edited((json) => {
    const accessorOf = (values, more) => {
      const bytes = more.componentType ? Uint8Array.from(values) : Float32Array.from(values);
      const buffer = json.buffers.push({ byteLength: bytes.byteLength, uri: dataUri(bytes) }) - 1;
      const bufferView = json.bufferViews.push({ buffer, byteLength: bytes.byteLength }) - 1;
      const type = Array.isArray(more.first) ? 'VEC3' : 'SCALAR';
      const { first: _, ...others } = more;
      const count = values.length / (type === 'VEC3' ? 3 : 1);
      return json.accessors.push({ bufferView, componentType: 5126, count, type, ...others }) - 1;
    };
    const input = accessorOf([0, 2], { min: [0], max: [2] });
    json.extensionsUsed.push('KHR_animation_pointer');
    json.extensionsRequired = ['KHR_animation_pointer'];
    const animation = { name: 'Alarm', channels: [], samplers: [] };
    for (const [pointer, values, interpolation] of channels) {
      const flags = pointer.endsWith('visible') ? { componentType: 5121 } : {};
      const output = accessorOf(values.flat(), { first: values[0], ...flags });
      const sampler = animation.samplers.push({ input, output, interpolation }) - 1;
      const target = { path: 'pointer', extensions: { KHR_animation_pointer: { pointer } } };
      animation.channels.push({ sampler, target });
    }
    json.animations = [animation];
    change(json);
  });
  return quietly(bytesOf(json));
}

function playedTo(seconds, level) {
  const mixer = new AnimationMixer(level.scene);
  mixer.clipAction(level.animations[0]).play();
  mixer.update(seconds);
  return level;
}

test.each([
  ['intensity', [[`${LIGHT}/intensity`, [0, 80]]], 2.5],
  ['intensity, in steps', [[`${LIGHT}/intensity`, [40, 80], 'STEP']], 5],
  // Smoothstep, as both tangents are 0.
  ['intensity, on a spline', [[`${LIGHT}/intensity`, [0, 0, 0, 0, 80, 0], 'CUBICSPLINE']], 10 * (3 / 16 - 2 / 64)],
  [
    'colour',
    [
      [
        `${LIGHT}/color`,
        [
          [0, 0, 0],
          [0, 1, 0],
        ],
      ],
    ],
    12.5 * 0.25 * 0.7152,
  ],
  ['range', [[`${LIGHT}/range`, [3, 7]]], 12.5 * (1 - 64 / 4 ** 4) ** 2],
  [
    'place',
    [
      [
        '/nodes/0/translation',
        [
          [2, 4, 0],
          [2, 8, 0],
        ],
      ],
    ],
    4,
  ],
  ['visibility', [['/nodes/0/extensions/KHR_node_visibility/visible', [0, 1], 'STEP']], 0],
])("a clip plays a lamp's %s", async (_, channels, lux) => {
  const level = playedTo(0.5, await animated(channels));
  expect([level.warnings, level.animations[0].duration]).toEqual([[], 2]);
  expect(new LightMeter(level.scene).lux(at(2, 0, 0))).toBeCloseTo(lux, 3);
});

test.each([
  [{ inner: [0, 0.2] }, 0.1, 0.4],
  [{ outer: [0.4, 1.2] }, 0.2, 0.8],
  [{ inner: [0.1, 0.9], outer: [0.2, 1] }, 0.5, 0.6],
])('a cone follows %j', async (angles, inner, outer) => {
  const channels = Object.entries(angles).map(([which, values]) => [`${LIGHT}/spot/${which}ConeAngle`, values]);
  const level = await animated(channels, (json) => json.extensions.KHR_lights_punctual.lights.fill(SPOT));
  const { angle, penumbra } = named(playedTo(1, level), 'Lamp.001');
  expect([angle * (1 - penumbra), angle]).toEqual([expect.closeTo(inner, 4), expect.closeTo(outer, 4)]);
});

test('every node that shares the light is animated, even after one is tuned and saved', async () => {
  const level = await animated([[`${LIGHT}/intensity`, [0, 80]]], ({ nodes, scenes }) =>
    scenes[0].nodes.push(nodes.push(lightNode('Twin', 0)) - 1),
  );
  named(level, 'Twin').color.setRGB(1, 0, 0);
  const saved = await resaved(level);
  expect(await saveLevel(saved.level)).toEqual(saved.bytes);
  for (const each of [level, saved.level])
    expect(['Lamp.001', 'Twin'].map((name) => named(playedTo(1, each), name).intensity)).toEqual([40, 40]);
});

test('a channel that is not played is named', async () => {
  const { warnings } = await animated([['/materials/0/pbrMetallicRoughness/roughnessFactor', [0, 1]]]);
  expect(warnings).toEqual([expect.stringMatching(/animation "Alarm" also animates "\/materials\/0.*does not play/)]);
});
