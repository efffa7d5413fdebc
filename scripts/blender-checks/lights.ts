import assert from 'node:assert/strict';
import { type Light, type RectAreaLight, Vector3 } from 'three';
import { LightMeter } from '../../src/index.js';
import type { Level } from '../../src/level/node.js';
import { assertNear, check, named } from './checks.js';
import type { Exports, Triple } from './exports.js';

const UP = new Vector3(0, 1, 0);
const CANDELA_OF_100_WATTS = 5435.14;

const fromBlender = ([x, y, z]: Triple): Vector3 => new Vector3(x, z, -y);

function assertNotes(notes: string[], expected: RegExp[]): void {
  for (const pattern of expected) assert.match(notes.join('\n'), pattern);
  assert.equal(notes.length, expected.length, notes.join('\n'));
}

export async function checkBrightness(files: Exports): Promise<void> {
  const {
    lightings: { point, ...others },
  } = files.observed;
  const meterOf = async (name: string): Promise<LightMeter> => {
    const meter = new LightMeter((await files.load(name)).scene);
    meter.update();
    return meter;
  };
  // A plain point light is converted as Blender's own exporter does it, so it says what Cycles' unit is in lux.
  const luxPerUnit = (await meterOf('point')).lux(fromBlender(point[0].at), UP) / point[0].rgb[1];
  for (const [name, readings] of Object.entries(others))
    await check(`a light is as bright as in Cycles (${name})`, async () => {
      const meter = await meterOf(name);
      const errors = readings.flatMap(({ at, rgb }) => {
        const read = meter.read(fromBlender(at), UP).rgb;
        const expected = rgb.map((each) => each * luxPerUnit);
        // A channel that is all but missing, as blue is from a flame, is judged beside the brightest.
        const floor = Math.max(...expected, 1e-6) / 8;
        return [...read].map((lux, channel) => Math.abs(lux - expected[channel]) / Math.max(expected[channel], floor));
      });
      const worst = Math.max(...errors);
      const figure = `${(100 * worst).toFixed(2)}% off at worst`;
      assert(worst < 0.01, figure);
      return figure;
    });
}

export async function checkLights(files: Exports, yard: Level): Promise<void> {
  const { notes } = files.observed;
  await check('a light keeps its name, range, typed barn doors and shadow switch', () => {
    const strip = named<RectAreaLight>(yard, 'Strip.001');
    assertNear([strip.width, strip.height], [2, 0.5]);
    assert.deepEqual(strip.userData.gloam.rectLight, { range: 7, barnDoors: { angle: 30, length: 0.4 } });
    const shadows = ['Strip.001', 'Bulb', 'Softbox'].map((name) => named(yard, name).castShadow);
    assert.deepEqual(shadows, [false, false, true]);
  });
  await check('what cannot be exported as it is gets a note, and nothing else does', () => {
    assertNotes(notes, [
      /"Softbox" is round/,
      /"Softbox" loses its spread/,
      /"Skewed" is skewed/,
      /"Flat" has no size/,
      /cannot place "Bolt"/,
      /"Bare path" has no/,
    ]);
  });
}

export async function checkOddLights(files: Exports): Promise<void> {
  const { oddLightNotes } = files.observed;
  const assertLight = (level: Level, name: string, expected: number[]): void => {
    const { color, intensity } = named<Light>(level, name);
    assertNear([...color, intensity], expected, 0.01);
  };
  await check("a plain light is just as Blender's own exporter writes it", () => {
    const [ours, stock] = ['plain lights', 'stock lights'].map((name) => JSON.parse(files.jsonTextOf(name)).extensions);
    assert.equal(ours.KHR_lights_punctual.lights.length, 3);
    assert.deepEqual(ours, stock);
  });
  await check('a node that cannot be carried is named, and the rest of its light arrives', async () => {
    assertNotes(oddLightNotes.odd, [
      /"Gobo" takes its Color from the node "Checker Texture"/,
      /"Profile" takes its Strength from the node "IES Texture"/,
      /"Mixed" has nodes that do not end in one Emission/,
      /"Negative" has a negative power/,
    ]);
    const level = await files.load('odd');
    assertLight(level, 'Gobo', [1, 1, 1, 2 * CANDELA_OF_100_WATTS]);
    assertLight(level, 'Profile', [1, 0, 0, CANDELA_OF_100_WATTS]);
    assertLight(level, 'Mixed', [1, 1, 1, CANDELA_OF_100_WATTS]);
    assert(!named<Light>(level, 'Negative').isLight);
  });
  await check('under EEVEE a light has its own colour and power, as EEVEE draws it', async () => {
    assertNotes(oddLightNotes.eevee, [/"Tinted" has nodes, which only Cycles uses/]);
    const level = await files.load('eevee');
    assertLight(level, 'Tinted', [1, 1, 1, CANDELA_OF_100_WATTS]);
    assertLight(level, 'Moon', [1, 0, 0, 6.83]);
  });
}
