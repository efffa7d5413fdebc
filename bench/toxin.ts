import { Box3, type Light, type Object3D, Vector3 } from 'three';
import { LightMeter, Toxin } from '../src/index.js';
import { ToxinScene } from '../src/toxin/toxin-scene.js';
import { buildFactory, flashlight } from './factory.js';
import { duration, microseconds, report, reportRatio } from './timing.js';

const TICKS = 120;

/** Ten factories stand side by side, so that the spot in the first has just the same surroundings as in one alone. */
function factoryToxin(area: 1 | 10): {
  scene: Object3D;
  meter: LightMeter;
  toxin: Toxin;
  beam: Object3D;
  bounds: Box3;
} {
  const { scene, sideMetres } = buildFactory();
  for (let i = 1; i < area; i++)
    scene.add(
      buildFactory()
        .scene.translateX((i % 5) * sideMetres)
        .translateZ(Math.floor(i / 5) * sideMetres),
    );
  const beam = flashlight(900, 0.45);
  beam.position.set(44, 4, 44);
  beam.rotation.set(-0.8, 0, 0, 'YXZ');
  const meter = new LightMeter(scene.add(beam));
  const bounds = new Box3(
    new Vector3(),
    new Vector3(Math.min(area, 5) * sideMetres, 3, Math.ceil(area / 5) * sideMetres),
  );
  const toxin = new Toxin(meter, { bounds, rayBudget: Infinity });
  toxin.settle();
  return { scene, meter, toxin, beam, bounds };
}

/** The field's own microseconds and rays for a tick. The meter's update, which a game pays anyway, is left out. */
function tickCost(
  { meter, toxin }: ReturnType<typeof factoryToxin>,
  change: (tick: number) => void,
): { micros: number; rays: number } {
  let [milliseconds, rays] = [0, 0];
  for (let tick = 0; tick < TICKS; tick++) {
    change(tick);
    meter.update();
    const start = performance.now();
    toxin.update(1 / 60);
    milliseconds += performance.now() - start;
    rays += toxin.raysCast;
  }
  return { micros: (milliseconds * 1000) / TICKS, rays: rays / TICKS };
}

/** Of every typed array that a toxin holds, apart from what it shares with the meter. */
function bytesOf(toxin: Toxin): number {
  const found = new Set<object>([toxin]);
  let bytes = 0;
  for (const value of found) {
    if (ArrayBuffer.isView(value)) bytes += value.byteLength;
    else if (!(value instanceof LightMeter || value instanceof ToxinScene || 'isObject3D' in value))
      for (const part of value instanceof Map ? value.values() : Object.values(value))
        if (typeof part === 'object' && part !== null) found.add(part);
  }
  return bytes;
}

export async function benchToxin(): Promise<void> {
  const [small, large] = [factoryToxin(1), factoryToxin(10)];
  const { rebuild } = await microseconds(
    {
      rebuild: {
        run() {
          const fresh = new Toxin(small.meter, { bounds: small.bounds });
          fresh.settle();
          fresh.dispose();
        },
      },
    },
    3,
  );
  const rounds = [0, 1, 2].map(() =>
    [small, large].map((level) =>
      tickCost(level, () => level.beam.rotation.set(-0.8, level.beam.rotation.y + (2 * Math.PI) / TICKS, 0)),
    ),
  );
  const [swivel, largeSwivel] = [0, 1].map(
    (level) => rounds.map((round) => round[level]).sort((a, b) => a.micros - b.micros)[1],
  );
  reportRatio('A swivelling spot, over a full rebuild', swivel.micros, rebuild, { atMost: 0.05 });
  reportRatio('The same on ten times the level, over the small rebuild', largeSwivel.micros, rebuild, { atMost: 0.05 });
  reportRatio('  over the same spot in the small level', largeSwivel.micros, swivel.micros);
  report(
    'Its rays on ten times the level',
    largeSwivel.rays / swivel.rays,
    '×',
    `${Math.round(largeSwivel.rays)} / ${Math.round(swivel.rays)}`,
    { atMost: 1 },
  );

  small.toxin.settle();
  const still = tickCost(small, () => undefined);
  report('Rays in a still scene', still.rays, '', `in ${duration(still.micros)} a tick`, { atMost: 0 });
  const candle = small.scene.children.find(({ name }) => name.startsWith('lamp')) as Light;
  const flicker = tickCost(small, (tick) => Object.assign(candle, { intensity: 200 + 40 * Math.sin(tick) }));
  report('Rays for a flickering candle', flicker.rays, '', `in ${duration(flicker.micros)} a tick`, { atMost: 0 });
  const props = small.scene.children.filter(({ name }) => name.startsWith('prop')).slice(0, 5);
  const moving = tickCost(small, () => props.map((prop) => prop.translateX(0.01)));
  reportRatio('Five moving props, over a full rebuild', moving.micros, rebuild);
  const [perMetre, largePerMetre] = [small, large].map(
    ({ toxin, bounds }) => bytesOf(toxin) / (bounds.max.x * bounds.max.z),
  );
  report(
    'Memory for a square metre, on ten times the level',
    largePerMetre / perMetre,
    '×',
    `${Math.round(largePerMetre)} B / ${Math.round(perMetre)} B`,
    { atMost: 1 },
  );
}
