import { PerspectiveCamera, Scene } from 'three';
import { expect, test } from 'vitest';
import { water, waterfall } from '../../../games/still-water/level-scripts/water.ts';
import { telegraph } from '../../../games/still-water/rules/ai/moves.ts';
import { hearingAt } from '../../../games/still-water/view/audio/hearing.ts';
import { Presences } from '../../../games/still-water/view/audio/presences.ts';
import { Waters } from '../../../games/still-water/view/audio/waters.ts';
import { at, dummy, inYard, loadYard } from '../../support/still-water.js';

test('an attack swells from its side, is softer once the monk is off its mark, and stops if it is broken off', async () => {
  const { realm, monk, play } = inYard(await loadYard());
  const demon = dummy(realm, 'grudge', at(-3, 0));
  const listen = () => {
    const held = [];
    const loops = { hold: (_, options) => held.push(options) };
    new Presences(loops, hearingAt(monk.position, new PerspectiveCamera())).update(realm);
    return held;
  };
  telegraph(demon, realm, { shape: 'cone', metres: 5, half: 0.3, windupTicks: 60, damage: 1 });
  const [first] = listen();
  play(0.9);
  const [late] = listen();
  expect(first.bearing.right).toBeLessThan(-0.9);
  expect(late.gain).toBeGreaterThan(2 * first.gain);
  expect(late.pitch).toBeGreaterThan(first.pitch);
  monk.position.set(-3, 0, 3);
  expect(listen()[0].gain).toBeLessThan(late.gain / 2);
  demon.interrupt();
  expect(listen()).toEqual([]);
});

test('water is heard from its nearest point, and lava becomes a river', () => {
  const square = (x) => [0, 1, 2, 3].map((i) => [x + (i % 3 ? 4 : 0), i < 2 ? -2 : 2]);
  const waters = new Waters(
    new Scene().add(
      water('Near pond', square(3), -1),
      water('Far pond', square(20), -1),
      water('Lava', square(-10), -2, { flow: [0, 1], isLava: true }),
      waterfall('Falls', [0, 3, -9], [0, 0, -8], 2),
    ),
  );
  const heard = (isCooled) =>
    Object.fromEntries(
      [...waters.nearestTo(at(0, 0), isCooled)].map(([name, point]) => [name, point.round().addScalar(0).toArray()]),
    );
  expect(heard(false)).toEqual({ lake: [3, -1, 0], lava: [-6, -2, 0], falls: [0, 0, -8] });
  expect(heard(true)).toEqual({ lake: [3, -1, 0], river: [-6, -2, 0], falls: [0, 0, -8] });
});
