// Each piece of advice is followed as it is printed, and the level is reviewed again.
import { AmbientLight, HemisphereLight } from 'three';
import { expect, test } from 'vitest';
import { seededRandom } from '../../games/shared/random.ts';
import { LightMeter } from '../../src/index.ts';
import { sensorPointOf } from '../../src/review/survey.ts';
import { findingsOf, mark, reviewed, reviewedLevel, slab, walls } from '../support/reviews.js';
import { named } from '../support/saving.js';
import { at, box, lamp, panel, sceneOf, seeds, spot, sun } from '../support/scenes.js';

function randomLevel(seed) {
  const random = seededRandom(seed);
  const pick = (items) => items[Math.floor(random(0, items.length))];
  const place = (y) => at(random(-8, 8), y, random(-3, 3));
  const makers = Array.from({ length: pick([2, 3, 5]) }, () => {
    const [angle, penumbra] = [random(0.4, 1.2), random()];
    const [position, intensity, distance] = [place(random(1.5, 3.5)), 10 ** random(0.5, 2.8), pick([0, 1, 5, 9, 60])];
    return pick([
      () => lamp(position, { intensity, distance }),
      () => spot(position, { intensity, distance, angle, penumbra }),
      () => panel(position, { nits: 2 * intensity, range: distance || undefined }),
    ]);
  });
  const lamps = makers.map((make) => make());
  const doubles = Array.from({ length: pick([0, 1, 2]) }, () => {
    const double = Object.assign(makers[0](), { intensity: lamps[0].intensity * random(0.3, 2) });
    return 'distance' in double ? Object.assign(double, { distance: pick([double.distance, 7]) }) : double;
  });
  const fills = pick([
    [],
    [],
    [new AmbientLight(0xffffff, random(7, 9.9))],
    [new HemisphereLight(0xffffff, 0x808080, random(9, 16))],
    [sun(random(4, 9.9)).rotateY(0.4), new AmbientLight(0xffffff, random(0, 4))],
  ]);
  const lights = [...lamps, ...doubles, ...fills];
  for (const [i, light] of lights.entries()) light.name = `Light ${i}`;
  for (const { color } of lamps) color.setRGB(1, random(0.4, 1), random(0.2, 1));
  const marks = ['Spawn', 'POI_Exit'].map((name) => mark(name, ...place(0)));
  marks[1].userData.gloam = { pointOfInterest: true };
  const things = [box(place(1.25), [0.3, 2.5, 3]), box(place(0.5)), box(place(2.1), [3, 0.2, 3])];
  const scene = sceneOf(slab(18, 8), ...walls(18, 8), ...things, ...marks, ...lights);
  return { name: 'random.glb', safeLux: 10, scene, spawn: { position: marks[0].position } };
}

/** As the editor takes it: in the units that the meter reads. */
function typeBrightness(light, text) {
  light.intensity = Number(text) / (0.2126 * light.color.r + 0.7152 * light.color.g + 0.0722 * light.color.b);
}

function typeRange(light, text) {
  if (light.isRectAreaLight) light.userData.gloam.rectLight.range = Number(text);
  else light.distance = Number(text);
}

/** By the words alone. Returns false for advice that has no figure. */
function follow(level, { name, suggestion }) {
  const [, raised, brightness] = /aise "(.+?)" (?:by .+ )?to ([\d.]+) (?:cd|nits|lx)/.exec(suggestion) ?? [];
  const [, range] = /its range to ([\d.]+) m/.exec(suggestion) ?? [];
  const [, intensity, distance, places] = /^Hang .+ of ([\d.]+) cd .+ of ([\d.]+) m at (.+)/.exec(suggestion) ?? [];
  const deletes = suggestion.startsWith('Delete it');
  if (raised) typeBrightness(named(level, raised), brightness);
  if (range) typeRange(named(level, name), range);
  for (const [, place] of places?.matchAll(/\((.+?)\)/g) ?? [])
    level.scene.add(lamp(at(...place.split(',').map(Number)), { intensity: +intensity, distance: +distance }));
  if (deletes) named(level, name).removeFromParent();
  return Boolean(raised ?? range ?? places) || deletes;
}

const isSame = (a, b) =>
  a.kind === b.kind && (a.name ? a.name === b.name : at(...a.place).distanceTo(at(...b.place)) < 0.3);
const options = { cellMetres: 0.25 };

// SEEDS=500 runs more. Seed 178 has a dark point under the rim of a canopy.
test.each([...seeds(Number(process.env.SEEDS ?? 20)), 178])(
  'advice that is followed clears its finding (seed %d)',
  (seed) => {
    const { review, findingLights } = reviewedLevel(randomLevel(seed), options);
    for (const [i, finding] of review.findings.entries()) {
      const [, quotedName] = /"(Light \d)"/.exec(finding.suggestion) ?? [];
      const isAboutLight = finding.name?.startsWith('Light');
      expect(findingLights[i]?.name).toBe(isAboutLight ? finding.name : quotedName);
      const level = randomLevel(seed);
      if (!follow(level, finding)) continue;
      const left = reviewedLevel(level, options).review.findings.filter((other) => isSame(finding, other));
      expect(left, finding.suggestion).toEqual([]);
    }
  },
);

test.each(seeds(Number(process.env.SEEDS ?? 20)))('all the deletions together lose no safe floor (seed %d)', (seed) => {
  const level = randomLevel(seed);
  const before = reviewedLevel(level, options);
  for (const finding of before.review.findings) if (finding.suggestion.startsWith('Delete it')) follow(level, finding);
  const meter = new LightMeter(level.scene);
  const isLost = (was, cell) => was >= 10 && meter.lux(sensorPointOf(before.floor.cells, cell)) < 10;
  expect(before.survey.lux.filter(isLost)).toHaveLength(0);
});

test.each([0.125, 0.25, 0.5])('a pool or a way as wide as advised will do, at cells of %d m', async (cellMetres) => {
  const random = seededRandom(1);
  const widthIn = async (objects, kind) => {
    const [finding] = findingsOf((await reviewed(objects, { cellMetres })).review, kind);
    return finding && Number(/([\d.]+) m (?:across|wide)/.exec(finding.suggestion)[1]);
  };
  const pool = (width, x, z) => [
    slab(6, 6),
    spot(at(x, 2.25, z), { intensity: 2000, angle: Math.atan(width / 4), penumbra: 0 }),
  ];
  const door = (width, z) => [
    ...[slab(6, 6), sun(50), mark('Spawn', -2, 0, 2), mark('POI_Exit', 2, 0, 2)],
    ...[-1, 1].map((side) => box(at(0, 1.5, z + side * (2 + width / 2)), [0.2, 3, 4])),
  ];
  const [poolWidth, doorWidth] = [
    await widthIn(pool(0.3, 0, 0), 'smallIsland'),
    await widthIn(door(0.05, 0), 'noRoute'),
  ];
  expect(doorWidth).toBeGreaterThan(0.6);
  for (let i = 0; i < 6; i++) {
    expect(await widthIn(pool(poolWidth ?? doorWidth, random(), random()), 'smallIsland')).toBeUndefined();
    expect(await widthIn(door(doorWidth, random(0, 0.5)), 'noRoute')).toBeUndefined();
  }
});
