// Run by bounce.ts in a process of its own, with --expose-gc.
import { type Light, type Scene, type SpotLight, Vector3 } from 'three';
import { seededRandom } from '../games/shared/random.js';
import { Bounce, LightMeter } from '../src/index.js';
import { buildFactory, flashlight, pointsOver } from './factory.js';
import { heldBytes } from './held-bytes.js';
import { buildHouse } from './house.js';
import { microseconds, repeated } from './timing.js';

export interface BounceLevel {
  /** In factories. */
  readonly area: number | 'house';
  readonly cellMetres?: number;
}

export interface BounceCost
  extends Record<
    'cellMetres' | 'probeCount' | 'bytes' | 'solveRays' | 'stillRays' | 'flashlightRays' | 'switchTicks',
    number
  > {
  readonly micros: Record<'solve' | 'reading' | 'plainReading' | 'update' | 'plainUpdate' | 'flashlight', number>;
}

const TICKS = 60;

function build(area: BounceLevel['area']): { scene: Scene; torch: SpotLight; lamp: Light; points: Vector3[] } {
  if (area === 'house') {
    const { scene, torch, bulb, pointIn } = buildHouse(1);
    const random = seededRandom(2);
    const points = Array.from({ length: 5000 }, (_, n) =>
      pointIn(n % 2 ? 'lit' : 'sunny', random(), random(), random()),
    );
    return { scene, torch, lamp: bulb, points };
  }
  const factory = buildFactory({ area });
  const [torch, lamp] = [flashlight(2000, 0.3), flashlight(9000, 0.8).rotateX(-Math.PI / 2)];
  torch.position.set(44, 1.4, 44);
  lamp.position.set(52, 4, 52);
  return { scene: factory.scene.add(torch, lamp), torch, lamp, points: pointsOver(factory, 20_000) };
}

const level: BounceLevel = JSON.parse(process.argv[2]);
const { scene, torch, lamp, points } = build(level.area);
const plain = new LightMeter(build(level.area).scene);
const meter = new LightMeter(scene);
const bounce = new Bounce({ cellMetres: level.cellMetres });
const [heldBefore, start] = [heldBytes(), performance.now()];
scene.add(bounce);
bounce.settle();
const [solve, solveRays, bytes] = [(performance.now() - start) * 1000, bounce.raysSpent, heldBytes() - heldBefore];
meter.update();
const still = await microseconds({
  reading: repeated(points.length, (n) => meter.lux(points[n])),
  plainReading: repeated(points.length, (n) => plain.lux(points[n])),
  update: repeated(20, () => meter.update()),
  plainUpdate: repeated(20, () => plain.update()),
});
const stillRays = bounce.raysSpent;

const underLamp = lamp.getWorldPosition(new Vector3()).add(new Vector3(0, -1.5, 0));
const bouncedLux = (): number => meter.read(underLamp).sources.find(({ kind }) => kind === 'bounce')?.lux ?? 0;
const litLux = bouncedLux();
lamp.visible = false;
bounce.settle();
const darkLux = bouncedLux();
let switchTicks = 0;
for (lamp.visible = true; bouncedLux() < 0.1 * darkLux + 0.9 * litLux && switchTicks < 600; switchTicks++)
  meter.update();
bounce.settle();

let flashlightRays = 0;
const sweep = repeated(TICKS, () => {
  torch.rotateY(0.02);
  meter.update();
  flashlightRays += bounce.raysSpent / TICKS;
});
const rounds = 3;
const moving = await microseconds({ flashlight: sweep }, rounds);
const cost: BounceCost = {
  cellMetres: bounce.grid?.cellMetres ?? 0,
  probeCount: new Set(bounce.field?.corners).size,
  bytes,
  solveRays,
  stillRays,
  // Two rounds warm up.
  flashlightRays: flashlightRays / (rounds + 2),
  switchTicks,
  micros: { solve, ...still, ...moving },
};
console.log(JSON.stringify(cost));
