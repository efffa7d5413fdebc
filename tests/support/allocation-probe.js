// Prints the bytes of heap that a warmed-up reading takes, with every kind of light and blocker. It needs the built package.
import { Bounce, LightMeter, setIesProfile } from 'gloam';
import { AmbientLight, Box3, HemisphereLight, MathUtils, MeshPhysicalMaterial } from 'three';
import { canopy, netting, textureOf } from '../browser/in-page/features/props.js';
import { bakedFloor, gridOf, panorama } from './diffuse.js';
import { figureOf } from './figures.js';
import { STREET_LAMP } from './ies.js';
import { at, box, lamp, panel, sceneOf, slivers, spot, sun, UP } from './scenes.js';

const crates = [-3, -1, 1, 3].map((x) => box(at(x, 1, x / 2)));
const torch = spot(at(1, 3, 0), { distance: 9 });
const hood = panel(at(-1, 3, 0), { barnDoors: { angle: 30, length: 0.3 } });
const meter = new LightMeter(
  sceneOf(...crates, torch, hood, lamp(), sun(5), panel(at(2, 4, 1)), new AmbientLight(), new HemisphereLight()),
);
const [projector, streetLamp, faintSun] = [spot(at(0, 4, 0)), lamp().rotateX(-1.5), sun(2)];
projector.map = textureOf(8, (u, v) => [u, v, 1, 1]);
setIesProfile(streetLamp, STREET_LAMP);
for (const { shadow } of [streetLamp, faintSun]) shadow.intensity = 0.7;
meter.scene.add(projector, streetLamp, faintSun);
const SHEETS = [
  { alphaTest: 0.5, map: netting(9) },
  { alphaTest: 0.5, map: netting(9), alphaMap: netting(7) },
  { transparent: true, color: 0xff8000, alphaMap: netting(9) },
  { transmission: 0.9, color: 0x80ff00, map: netting(2), transmissionMap: netting(3) },
];
meter.scene.add(...SHEETS.map((look, i) => canopy(new MeshPhysicalMaterial(look), at(2 * i - 3, 0.4, 1), 0.7)));
meter.scene.environment = panorama(({ y }) => [1 + y, 1, 1]);
const baked = bakedFloor(4, (u) => [u, 1, 1]);
baked.material.envMap = meter.scene.environment;
meter.scene.add(
  baked,
  gridOf([2, 1, 2], () => [1, 1, 1]),
);
const straw = slivers((low, high) => low + (high - low) * MathUtils.seededRandom(), 200, 0.1);
straw.translateX(-4).translateY(0.5).scale.setScalar(0.05);
meter.scene.add(straw);
const guard = figureOf(at(0.5, 0, 1.5));
guard.bones[1].rotateX(0.5);
meter.scene.add(guard.root);
const bounce = new Bounce({ bounds: new Box3(at(-2, 0, -2), at(1, 1, 1)), cellMetres: 1 });
meter.scene.add(bounce);
bounce.settle();
crates[0].translateX(0.1);
torch.translateX(0.1);
meter.update();

const points = Array.from({ length: 1000 }, (_, i) => at((i % 40) / 4 - 5, 0.25, i / 200 - 2.5));
const query = { ignore: crates[1] };
function readAll(rounds) {
  for (let i = 0; i < rounds * points.length; i++) {
    if (i % 5 === 0) meter.isAtLeast(points[(i / 5) % points.length], 40, i % 7 ? undefined : query);
    meter.lux(points[i % points.length], i % 3 ? undefined : UP, i % 7 ? undefined : query);
  }
}

function bytesPerReading() {
  const before = process.memoryUsage().heapUsed;
  readAll(20);
  return (process.memoryUsage().heapUsed - before) / 20_000;
}

for (let i = 0; i < 100; i++) readAll(2);
globalThis.gc();
// The median, as V8 itself allocates in a spell in which it compiles something.
process.stdout.write(String(Array.from({ length: 5 }, bytesPerReading).sort((a, b) => a - b)[2]));
