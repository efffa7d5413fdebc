// Installs the add-on in a real Blender, exports the levels of tests/blender, and reads them as a game would.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { Box3, type Light, type Mesh, type Object3D, type RectAreaLight, Vector3 } from 'three';
import { LightMeter, type PaintedMaterial } from '../src/index.js';
import { type Level, loadLevel } from '../src/level/node.js';
import { errorsAgainst, MAX_ERRORS, ROOM, ROOM_URL } from './cycles-room.js';
import { installedBlender, unpackBlender } from './find-blender.js';

type Triple = [number, number, number];

/** What tests/blender/export_levels.py saw. Its positions are Blender's. */
interface Observed {
  version: string;
  lightings: Record<string, { at: Triple; rgb: Triple }[]>;
  /** In lux. */
  bounceRoom: Triple[];
  oddLightNotes: Record<'odd' | 'eevee', string[]>;
  slots: Record<string, { error: string | null; left: string[] }>;
  /** Null on Windows. A pair is the level's mode and owner, and those of a file that was plainly written. */
  permissions: {
    new: [string, string];
    overwritten: [string, string];
    isDatedAnew: boolean;
    readOnly: [refusal: string, text: string];
    afterFullDisk: Record<string, string>;
    windows: [accessList: string, start: string][];
  } | null;
  attempts: Record<string, { error: string | null; before: unknown; after: unknown; written: string[] }>;
  notes: string[];
  rememberedPath: string;
}

interface Validator {
  validateBytes(bytes: Uint8Array): Promise<{ issues: { messages: { severity: number }[] } }>;
}

const UP = new Vector3(0, 1, 0);
const CANDELA_OF_100_WATTS = 5435.14;

/** Blender gets a user folder of its own, so that the add-on is not installed for whoever runs this. */
function exportLevels(blender: string, folder: string): Observed {
  const inProject = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));
  const user = join(folder, 'user');
  mkdirSync(user);
  const headless = ['--background', '--factory-startup', '--python-exit-code', '1', '--python'];
  const script = [inProject('tests/blender/export_levels.py'), '--', inProject('blender/gloam_export.py'), folder];
  // Debian's Blender takes the first Python on PATH, and one from pyenv or a venv lacks Debian's numpy.
  const PATH = [dirname(blender), process.env.PATH].join(delimiter);
  const { status, error, stdout, stderr } = spawnSync(blender, [...headless, ...script], {
    env: { ...process.env, PATH, BLENDER_USER_RESOURCES: user, BLENDER_USER_SCRIPTS: user, BLENDER_USER_CONFIG: user },
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
    timeout: 300_000,
  });
  if (status !== 0) throw new Error(`Blender failed.\n${stdout?.slice(-2000)}\n${stderr}`, { cause: error });
  return JSON.parse(readFileSync(join(folder, 'observed.json'), 'utf8'));
}

async function check(claim: string, prove: () => unknown): Promise<void> {
  try {
    const figure = await prove();
    console.log(`ok    ${claim}${typeof figure === 'string' ? `: ${figure}` : ''}`);
  } catch (error) {
    console.log(`FAIL  ${claim}\n${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}

function assertNear(actual: number[], expected: number[], tolerance = 1e-4): void {
  const isNear = expected.every((value, index) => Math.abs(actual[index] - value) <= tolerance);
  assert(isNear, `got ${actual.join(', ')} and expected ${expected.join(', ')}`);
}

function assertNotes(notes: string[], expected: RegExp[]): void {
  for (const pattern of expected) assert.match(notes.join('\n'), pattern);
  assert.equal(notes.length, expected.length, notes.join('\n'));
}

function named<Found extends Object3D = Mesh>(level: Level, name: string): Found {
  return (level.scene.getObjectByName(name) as Found | undefined) ?? assert.fail(`"${name}" is not in the level`);
}

const fromBlender = ([x, y, z]: Triple): Vector3 => new Vector3(x, z, -y);
const corners = ({ min, max }: Box3): number[] => [...min, ...max];
const layerNames = ({ material }: Mesh): string[] => (material as PaintedMaterial).layers.map(({ name }) => name);
const pathOf = (name: string): string => join(folder, `${name}.glb`);
const load = (name: string): Promise<Level> => loadLevel(pathOf(name), { onWarning: () => {} });

function jsonTextOf(name: string): string {
  const bytes = readFileSync(pathOf(name));
  return bytes.toString('utf8', 20, 20 + bytes.readUInt32LE(12));
}

/** Against the pattern of `painted` in building.py, of which a slot has some rows. */
function assertPaint({ geometry: { index, attributes } }: Mesh, name: string, rows = 4): void {
  assert.equal(index?.count, rows * 4 * 6);
  const { position, color } = attributes;
  // Blender keeps a byte colour as sRGB, where half a step is up to 0.0045 of linear.
  const tolerance = name.includes('BYTE') ? 0.005 : 1e-4;
  for (let start = 0; start < index.count; start += 3) {
    const triangle = [0, 1, 2].map((corner) => index.getX(start + corner));
    const blue = name.startsWith('CORNER') && triangle.some((at) => position.getX(at) < 2) ? 0.5 : 0;
    for (const at of triangle) {
      const expected = [position.getX(at) / 4, -position.getZ(at) / 4, blue];
      assertNear([color.getX(at), color.getY(at), color.getZ(at)], expected, tolerance);
    }
  }
}

async function checkBrightness({ lightings: { point, ...others } }: Observed): Promise<void> {
  const meterOf = async (name: string): Promise<LightMeter> => {
    const meter = new LightMeter((await load(name)).scene);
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

async function checkBounce(yard: Level, { bounceRoom }: Observed, storesFigures = false): Promise<void> {
  await check('a bounce volume arrives with its box and its cell', () => {
    const { name, bounds, matrixWorld, cellMetres } = yard.bounce ?? assert.fail('the level has no bounce');
    assert.deepEqual([name, cellMetres], ['Lit air', 0.8]);
    assertNear(corners((bounds as Box3).clone().applyMatrix4(matrixWorld)), [-5, 1, -6, 7, 5, 2]);
  });
  await check('bounced light over a whole level is as bright as in Cycles', async () => {
    const { scene, bounce } = await load('bounce room');
    assert(bounce && !bounce.bounds, 'the level has no bounce, or has it in a box');
    bounce.settle();
    const errors = Object.entries(errorsAgainst(scene, bounceRoom)) as [keyof typeof MAX_ERRORS, number][];
    const figure = errors.map(([name, error]) => `${name} ${(100 * error).toFixed(1)}%`).join(', ');
    assert(
      errors.every(([name, error]) => error < MAX_ERRORS[name]),
      figure,
    );
    return figure;
  });
  if (storesFigures) {
    ROOM.cyclesLux = bounceRoom.map((rgb) => rgb.map((lux) => Number(lux.toPrecision(4))) as Triple);
    writeFileSync(ROOM_URL, JSON.stringify(ROOM));
    console.log('Stored the figures. Run "npm run format".');
  }
  await check("the quick test's figures are those of Cycles", () => {
    const ratios = bounceRoom.flatMap((rgb, i) => rgb.map((lux, k) => lux / ROOM.cyclesLux[i][k]));
    assertNear(
      ratios,
      ratios.map(() => 1),
      0.04,
    );
  });
}

async function checkLights(yard: Level, { notes }: Observed): Promise<void> {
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

async function checkOddLights({ oddLightNotes }: Observed): Promise<void> {
  const assertLight = (level: Level, name: string, expected: number[]): void => {
    const { color, intensity } = named<Light>(level, name);
    assertNear([...color, intensity], expected, 0.01);
  };
  await check("a plain light is just as Blender's own exporter writes it", () => {
    const [ours, stock] = ['plain lights', 'stock lights'].map((name) => JSON.parse(jsonTextOf(name)).extensions);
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
    const level = await load('odd');
    assertLight(level, 'Gobo', [1, 1, 1, 2 * CANDELA_OF_100_WATTS]);
    assertLight(level, 'Profile', [1, 0, 0, CANDELA_OF_100_WATTS]);
    assertLight(level, 'Mixed', [1, 1, 1, CANDELA_OF_100_WATTS]);
    assert(!named<Light>(level, 'Negative').isLight);
  });
  await check('under EEVEE a light has its own colour and power, as EEVEE draws it', async () => {
    assertNotes(oddLightNotes.eevee, [/"Tinted" has nodes, which only Cycles uses/]);
    const level = await load('eevee');
    assertLight(level, 'Tinted', [1, 1, 1, CANDELA_OF_100_WATTS]);
    assertLight(level, 'Moon', [1, 0, 0, 6.83]);
  });
}

function assertSlots(level: Level): void {
  const slotsOf = (name: string): Mesh[] => named(level, name).children as Mesh[];
  const assertAllOver = ({ geometry }: Mesh, rgb: Triple): void => {
    const { color } = geometry.attributes;
    for (let at = 0; at < color.count; at++) assertNear([color.getX(at), color.getY(at), color.getZ(at)], rgb);
  };
  const decoy: Triple = [0.25, 0.5, 1];
  for (const name of ['POINT FLOAT_COLOR', 'CORNER BYTE_COLOR', 'CORNER BYTE_COLOR twin']) {
    const [kerb, field, track, empty] = slotsOf(name);
    for (const slot of [field, track]) assertPaint(slot, name, 1);
    for (const slot of [kerb, empty]) assert(!slot.geometry.attributes.color, `paint tints a plain slot of ${name}`);
    assert.deepEqual([field, track].flatMap(layerNames), ['Field', 'Clay', 'Track', 'Mud']);
  }
  const namesakes = slotsOf('CORNER modified');
  for (const slot of namesakes) assertPaint(slot, 'CORNER', 2);
  assert.deepEqual(namesakes.flatMap(layerNames), ['Field', 'Clay', 'Field [materials.blend]', 'Sand']);
  const [field, byName, byDefault, track] = slotsOf('POINT tinted');
  for (const slot of [field, track]) assertPaint(slot, 'POINT', 1);
  for (const slot of [byName, byDefault, named(level, 'Scan')]) assertAllOver(slot, decoy);
  assertAllOver(named(level, 'Overdone'), [1, 0, 0.5]);
}

async function checkSlots({ slots }: Observed): Promise<void> {
  for (const [exporter, { error, left }] of Object.entries(slots))
    await check(`every material slot has its own layers and colours (${exporter})`, async () => {
      assert.deepEqual([error, left], [null, []]);
      assert.doesNotMatch(jsonTextOf(exporter), /"_COLOR|COLOR_1|gloam_/);
      assertSlots(await load(exporter));
    });
}

async function checkPermissions({ permissions }: Observed): Promise<void> {
  if (!permissions) return;
  for (const kind of ['new', 'overwritten'] as const)
    await check(`a level has the permissions of any ${kind} file`, () => assert.equal(...permissions[kind]));
  await check('an overwritten level is dated anew', () => assert(permissions.isDatedAnew));
  await check('a read-only level is refused', () => {
    assert.match(permissions.readOnly[0], /locked.glb is read-only/);
    assert.equal(permissions.readOnly[1], 'old');
  });
  await check('a full disk leaves the old level whole, and no draft', () =>
    assert.deepEqual(permissions.afterFullDisk, { 'level.glb': 'old', plain: '' }),
  );
  await check("a level inherits its folder's access list, or keeps its own (a stand-in for Windows)", () =>
    assert.deepEqual(permissions.windows, [
      ['inherited', 'glTF'],
      ['artists only', 'glTF'],
    ]),
  );
}

async function checkPaint(yard: Level): Promise<void> {
  for (const kind of ['POINT FLOAT_COLOR', 'POINT BYTE_COLOR', 'CORNER FLOAT_COLOR', 'CORNER BYTE_COLOR'])
    await check(`the active paint arrives at every corner (${kind})`, () => assertPaint(named(yard, kind), kind));
  await check('paint passes through a modifier', () => assertPaint(named(yard, 'CORNER modified'), 'CORNER'));
  await check('paint does not tint other materials', () => assert(!named(yard, 'Kerb').geometry.attributes.color));

  const { materials, nodes, textures } = JSON.parse(jsonTextOf('yard'));
  const material = (name: string) => materials.find((each: { name: string }) => each.name === name);
  await check('the choice of materials arrives', () => {
    const layers = ['Dirt', 'Grass', 'Rock', 'Moss'];
    assert.deepEqual(layerNames(named(yard, 'CORNER BYTE_COLOR')), layers);
    assert.deepEqual(material('Ground').extras, {
      gloam: { paint: { layers, tiling: [1, 4, 1, 1], heightBlend: 0.3 } },
    });
    assert.deepEqual(material('Path').extras, { gloam: { paint: { layers: ['Path', 'Path', 'Moss'], invert: true } } });
  });
  await check('swatches carry just the layers that nothing else does, with their textures', () => {
    const swatches = nodes.map(({ name }: Object3D) => name).filter((name: string) => name.startsWith('Swatch__'));
    assert.deepEqual(swatches.sort(), ['Swatch__Dirt', 'Swatch__Grass', 'Swatch__Moss']);
    assert.equal(textures[material('Grass').pbrMetallicRoughness.baseColorTexture.index].source, 0);
  });
}

async function checkScene(yard: Level): Promise<void> {
  await check("the panels' settings merge with typed ones, without the editor's stamp", () => {
    assert.deepEqual(JSON.parse(jsonTextOf('yard')).scenes[0].extras, {
      gloam: { ambient: { lux: 0.5 }, safeLux: 300 },
    });
    const { gloam, loot } = named(yard, 'Crate').userData;
    assert.deepEqual(
      [gloam, loot],
      [
        {
          castShadow: false,
          carriable: true,
          displacesToxin: true,
          pointOfInterest: true,
          door: true,
          floor: false,
          measured: false,
          drawsShadow: false,
          blocksReadings: false,
          blocksSight: false,
        },
        'fuse',
      ],
    );
    assert(yard.spawn);
    assertNear([...yard.spawn.position, ...yard.spawn.forward], [1, 0, -2, 1, 0, 0]);
    const [{ bounds, cellMetres }] = yard.toxinVolumes;
    assertNear(corners(bounds), [-4, 0, -3, 4, 2, 3]);
    assert.equal(cellMetres, 0.5);
  });
  await check('the level holds what renders, and only that', () => {
    assert.doesNotMatch(jsonTextOf('yard'), /Hidden|Unused/);
    assert.equal(yard.scene.getObjectsByProperty('name', 'Post').length, 1);
    assertNear(corners(new Box3().setFromObject(named(yard, 'Roof'))), [0, 4, -1, 3, 4, 0]);
  });
  await check('what is parented to a collection instance stays under it', () => {
    const lantern = named(yard, 'Lantern');
    assert.equal(lantern.parent?.name, 'Placed kit');
    assertNear(lantern.getWorldPosition(new Vector3()).toArray(), [5, 2, 0]);
  });
  await check("the add-on's own properties reach no export", () => {
    for (const name of ['yard', 'stock']) assert.doesNotMatch(jsonTextOf(name), /gloam_settings/);
  });
}

async function checkFiles({ attempts: { first, ...failures }, rememberedPath }: Observed): Promise<void> {
  await check('one click writes the level beside the .blend, and leaves the scene as it was', () => {
    assert.deepEqual([first.error, first.written], [null, ['yard.glb']]);
    assert.deepEqual(first.after, first.before);
  });
  const advice = {
    unsaved: /Save the .blend first/,
    'bad JSON': /"Start" .* straight double quotes/,
    'two bounces': /"Lit air" and the scene both have bounced light/,
    'no folder': /no folder .*nowhere/,
    'over the .blend': /not as "yard.blend"/,
  };
  for (const [name, pattern] of Object.entries(advice))
    await check(`a failed export says why, and changes neither file nor scene (${name})`, () => {
      assert.match(failures[name].error ?? '', pattern);
      assert.deepEqual(failures[name].written, []);
      assert.deepEqual(failures[name].after, failures[name].before);
    });
  await check('File > Export writes the same bytes again, and its path is remembered', () => {
    assert(readFileSync(pathOf('again')).equals(readFileSync(pathOf('yard'))), 'again.glb differs from yard.glb');
    assert.equal(rememberedPath, '//again.glb');
  });
  await check('every file is valid glTF', async () => {
    const { validateBytes }: Validator = createRequire(import.meta.url)('gltf-validator');
    const files = readdirSync(folder).filter((name) => name.endsWith('.glb'));
    for (const file of files) {
      const { issues } = await validateBytes(readFileSync(join(folder, file)));
      assert.deepEqual(
        { file, errors: issues.messages.filter(({ severity }) => severity === 0) },
        { file, errors: [] },
      );
    }
    return `${files.length} files`;
  });
}

async function checkPlainSteps(): Promise<void> {
  const level = await load('plain');
  assert.deepEqual([level.safeLux, level.warnings], [300, []]);
  assertNear([named<RectAreaLight>(level, 'Spot').intensity], [10_870], 1);
  const panel = named(level, 'Panel');
  assertNear(panel.getWorldDirection(new Vector3()).negate().toArray(), [0, -1, 0]);
  assert.equal(panel.type, 'RectAreaLight');
  assertPaint(named(level, 'POINT FLOAT_COLOR'), 'POINT');
  assert.deepEqual(layerNames(named(level, 'POINT FLOAT_COLOR')), ['Dirt', 'Grass']);
}

const { debian, 'store-cycles': storesCycles } = parseArgs({
  options: { debian: { type: 'string' }, 'store-cycles': { type: 'boolean' } },
}).values;
const folder = mkdtempSync(join(tmpdir(), 'gloam-blender-'));
try {
  const observed = exportLevels(debian ? unpackBlender(debian, join(folder, 'debian')) : installedBlender(), folder);
  console.log(`Blender ${observed.version}`);
  await checkFiles(observed);
  await checkPermissions(observed);
  await checkBrightness(observed);
  await checkOddLights(observed);
  await checkSlots(observed);
  const yard = await load('yard');
  await check('the level loads with no warning', () => assert.deepEqual(yard.warnings, []));
  await checkLights(yard, observed);
  await checkBounce(yard, observed, storesCycles);
  await checkPaint(yard);
  await checkScene(yard);
  await check('the steps without the add-on work', checkPlainSteps);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
