import { AmbientLight, Box3, Color, Group, MathUtils } from 'three';
import { describe, expect, test } from 'vitest';
import { HALF_A_SECOND, playAudited, TICK } from '../../bench/toxin-audit.ts';
import { seededRandom } from '../../games/shared/random.ts';
import { LightMeter, Toxin } from '../../src/index.ts';
import { at, box, lamp, panel, sceneOf, seeds, spot, sun } from '../support/scenes.js';

function settled(sideMetres, objects, options) {
  const half = sideMetres / 2;
  const scene = sceneOf(box(at(0, -0.1, 0), [sideMetres + 2, 0.2, sideMetres + 2]), ...objects);
  const meter = new LightMeter(scene);
  const toxin = new Toxin(meter, { bounds: new Box3(at(-half, 0, -half), at(half, 3, half)), ...options });
  toxin.settle();
  const tick = () => {
    meter.update();
    toxin.update(TICK);
  };
  return { scene, meter, toxin, tick };
}

/** The nodes that the field and the meter put on different sides of `safeLux`. */
function misjudged({ meter, field, safeLux }, ignore) {
  const { grid } = field;
  const wrong = [];
  grid.each(grid.patch(0, 0, grid.columns, grid.rows), (node, i, j) => {
    const { floorMetres, isSafe } = field.read(node);
    const lux = meter.safetyLux(at(grid.x(i), floorMetres, grid.z(j)), { ignore });
    if (isSafe !== lux >= safeLux && Math.abs(lux - safeLux) > 1e-4) wrong.push([i, j, lux]);
  });
  return wrong;
}

const pillars = (random, count, half) =>
  seeds(count).map(() => box(at(random(-half, half), 2, random(-half, half)), [random(0.4, 3), 4, random(0.4, 3)]));

describe('a change of brightness or colour', () => {
  test.each(seeds(3))('casts no ray, and shows in the same tick for every light at once (seed %i)', (seed) => {
    const random = seededRandom(seed);
    const above = () => at(random(-7, 7), random(2.5, 4), random(-7, 7));
    const lights = [
      ...seeds(6).map((i) => lamp(above(), { intensity: i === 1 ? 0 : 60, distance: i % 2 ? 9 : 0 })),
      spot(above(), { intensity: 200 }),
      panel(above(), { nits: 60 }),
      sun(2).rotateX(0.5),
      new AmbientLight(0xffffff, 1),
    ];
    const usual = lights.map(({ intensity }) => intensity || 60);
    const { toxin, tick } = settled(14, [...pillars(random, 6, 7), ...lights], { rayBudget: 1 });
    for (let step = 0; step < 24; step++) {
      const swing = [0.02, 0.05, 0.07, 0.9][step % 8 === 7 ? 3 : step % 3];
      for (const [i, light] of lights.entries()) {
        light.intensity = usual[i] * (1 + swing * random(-1, 1));
        if (step % 6 === 5) light.color.setRGB(random(0.5, 1), random(0.5, 1), random(0, 1));
        if (step % 5 === 4) light.visible = random() < 0.8;
      }
      tick();
      expect([toxin.raysCast, misjudged(toxin)]).toEqual([0, []]);
    }
  });

  test('takes away only that light’s own part', () => {
    const [steady, fading] = [
      lamp(at(0, 2.25, 0)),
      lamp(at(1, 2.25, 0), { color: new Color(0, 0, 1), intensity: 900 }),
    ];
    const { toxin, tick } = settled(8, [steady, fading], { rayBudget: 1 });
    const middle = (toxin.field.grid.nodeCount - 1) / 2;
    fading.intensity = 0;
    for (let step = 0; step < HALF_A_SECOND; step++) {
      tick();
      expect(toxin.field.read(middle)).toMatchObject({ density: 0, lux: 25, tint: 0xffffff });
    }
  });

  test('a light of any brightness leaves no trace when it has gone', () => {
    const flash = lamp(at(0, 1, 0), { intensity: 1e22 });
    const { toxin, tick } = settled(8, [lamp(at(0, 2.25, 0)), lamp(at(3, 2.25, 0)), lamp(at(0, 2.25, 3)), flash]);
    flash.intensity = 0;
    tick();
    expect(misjudged(toxin)).toEqual([]);
  });
});

test('a light that leaves the scene, shown or hidden, is forgotten', () => {
  const lights = [lamp(at(0, 2, 0)), lamp(at(1, 2, 0))];
  const { scene, toxin, tick } = settled(8, lights);
  lights[1].visible = false;
  tick();
  scene.remove(...lights);
  tick();
  expect(toxin.parts.light.table.tiles.flatMap(({ shares }) => shares)).toEqual([]);
});

test('under gunfire, floor that is safe without it stays clear', () => {
  const random = seededRandom(1);
  const flashes = seeds(10).map(() => lamp(at(random(-3, 3), 1.4, random(-3, 3)), { distance: 8 }));
  const { toxin, tick } = settled(16, [...pillars(random, 5, 8), lamp(at(0, 4, 0), { intensity: 600 }), ...flashes]);
  const { field } = toxin;
  for (const flash of flashes) flash.visible = false;
  tick();
  const safe = seeds(field.grid.nodeCount - 1).filter((node) => field.read(node).isSafe);
  expect(safe.length).toBeGreaterThan(500);
  for (let step = 0; step < 30; step++) {
    for (const [i, flash] of flashes.entries()) flash.translateX(0.03).visible = (step + i) % 6 < 2;
    tick();
    expect(safe.filter((node) => field.read(node).density > 0)).toEqual([]);
  }
});

test('while a sun creeps over 200 m, a torch’s bearer walks in a clear pool, which closes behind', () => {
  const [dawn, torch] = [sun(8).rotateX(0.9), lamp(at(-20, 2, 0), { distance: 8 })];
  const { toxin, tick } = settled(200, [
    ...pillars(seededRandom(1), 150, 100).filter(({ position }) => Math.abs(position.z) > 4),
    dawn,
    torch,
  ]);
  for (let step = 0; step < 150; step++) {
    dawn.rotateX(MathUtils.degToRad(0.005));
    torch.position.x += 4 * TICK;
    tick();
    expect(toxin.raysCast).toBeLessThan(10_020);
    expect(toxin.densityAt(at(torch.position.x + 1, 0.25, 0))).toBe(0);
    expect(toxin.densityAt(at(torch.position.x - 6.5, 0.25, 0))).toBeGreaterThan(0.44);
  }
});

test('slivers keep a tick to its budget, as a dear ray counts as many', () => {
  const random = seededRandom(1);
  const slats = seeds(300).map(() =>
    box(at(random(-3, 3), random(1, 2), random(-3, 3)), [30, 0.001, 0.001]).rotateY(0.8),
  );
  const torch = lamp(at(0, 3, 0));
  const { toxin, tick } = settled(16, [...slats, torch], { rayBudget: 2000 });
  torch.position.x += 0.1;
  tick();
  expect(toxin.raysCast).toBeLessThan(1000);
  expect(toxin.isCurrent).toBe(false);
});

/** A yard with a random choice of a running game's loads. Its budget is to the default's as its area is to the factory's, times four. */
function mixedYard(random) {
  const half = 12;
  const somewhere = (low, high) => at(random(-half, half), random(low, high), random(-half, half));
  const lamps = seeds(16).map((i) =>
    i % 8 === 0
      ? panel(somewhere(3, 4), { range: 8, nits: 300 })
      : lamp(somewhere(3, 4), { intensity: 120, distance: i === 1 ? 0 : 10 }),
  );
  const usual = lamps.map(({ intensity }) => intensity);
  const daylight = sun(random() < 0.5 ? 6 : 40).rotateX(random(0.5, 1.1));
  const bearer = (light) =>
    new Group()
      .add(box(at(0, 0.9, 0), [0.5, 1.8, 0.5]), light)
      .translateOnAxis(somewhere(0, 0), 0.6)
      .rotateY(random(0, 6));
  const guards = seeds(2).map(() =>
    bearer(spot(at(0, 1.5, -0.5), { intensity: 900, angle: 0.45, distance: 12 }).rotateX(1.2)),
  );
  const flash = lamp(at(0, 1.4, -0.6), { distance: 8 });
  const [shooter, crate, door] = [
    bearer(flash),
    box(somewhere(0.5, 0.5), [1.5, 1, 1]),
    box(somewhere(1.5, 1.5), [5, 3, 0.1]),
  ];
  const shutter = Object.assign(box(lamps[3].position.clone(), [0.5, 0.5, 0.5]), { visible: false });
  const sunDegrees = random() < 0.5 ? 0.005 : 0.2;
  const loads = [
    () => lamps.map((light, i) => Object.assign(light, { intensity: usual[i] * random(0.95, 1.05) })),
    (tick) => Object.assign(flash, { visible: tick % 6 < 2 }) && shooter.translateX(2 * TICK),
    () => daylight.rotateY(MathUtils.degToRad(sunDegrees)).rotateX(MathUtils.degToRad(sunDegrees / 4)),
    () => guards.map((guard) => guard.rotateY(0.5 * TICK).translateZ(-1.5 * TICK)),
    (tick) => crate.translateX(TICK) && tick % 50 === 9 && door.rotateY(Math.PI / 2),
    (tick) => (tick % 45 === 5 ? lamps[2].position.copy(somewhere(2, 4)) : lamps[2].translateX(3 * TICK)),
    (tick) => Object.assign(shutter, { visible: tick % 90 > 20 && tick % 90 < 65 }),
    (tick) => Object.assign(lamps[4], { visible: tick % 80 < 40 }) && usual.splice(5, 1, tick % 70 < 35 ? 300 : 20),
  ].filter(() => random() < 0.75);
  const objects = [...pillars(random, 10, half), ...lamps, daylight, ...guards, shooter, crate, door, shutter];
  return { objects, step: (tick) => loads.map((load) => load(tick)) };
}

test.each(seeds(6))(
  'under a mix of loads, no place is wrongly clear or fogged for over half a second (seed %i)',
  (seed) => {
    const { objects, step } = mixedYard(seededRandom(seed));
    const { toxin } = settled(24, objects, { rayBudget: 2500 });
    const { longestWrongTicks, changeCount, lateTicks } = playAudited(toxin, step, {
      ticks: 110,
      nodeCount: 1200,
      seed,
    });
    expect(longestWrongTicks).toBeLessThanOrEqual(HALF_A_SECOND);
    expect([changeCount > 50, lateTicks > 0]).toEqual([true, true]);
    toxin.settle();
    expect(misjudged(toxin)).toEqual([]);
  },
);

describe('set', () => {
  test('changes safeLux with no ray, and ignore, and brings a default back', () => {
    const roof = box(at(2, 1.5, 0), [1, 0.1, 1]);
    const { toxin, tick } = settled(8, [lamp(at(0, 2.25, 0)), roof]);
    toxin.set({ safeLux: 20, color: 'red', heightMetres: 1 });
    tick();
    expect([toxin.safeLux, toxin.color, toxin.raysCast, misjudged(toxin)]).toEqual([20, 'red', 0, []]);
    expect(toxin.densityAt(at(3, 1.1, 3))).toBe(0);
    toxin.set({ safeLux: undefined, ignore: roof.translateX(-1.5) });
    tick();
    expect([toxin.safeLux, toxin.color, misjudged(toxin, roof)]).toEqual([10, 'red', []]);
    toxin.set({ ignore: undefined });
    tick();
    expect(misjudged(toxin)).toEqual([]);
  });

  test('moves the volume, and leaves it as it was when a value is refused', () => {
    const { meter, toxin } = settled(8, [lamp(at(6, 2.25, 0))]);
    const densities = () =>
      [at(6, 0.25, 0), at(9.9, 0.25, 3), at(-3, 0.25, 0)].map((point) => toxin.densityAt(point) > 0);
    expect(densities()).toEqual([false, false, true]);
    toxin.set({ bounds: new Box3(at(0, 0, -4), at(10, 3, 4)), cellMetres: 0.5 });
    expect(() => toxin.set({ cellMetres: 1e-4, safeLux: 1 })).toThrow('past the limit');
    expect(() => toxin.set({ saveLux: 1 })).toThrow('"saveLux" is not an option');
    expect([densities(), toxin.safeLux, toxin.bounds.max.x]).toEqual([[false, true, false], 10, 10]);
    toxin.dispose();
    expect([meter.parts.subscribers.length, meter.parts.lights.listeners.size]).toEqual([0, 0]);
  });
});
