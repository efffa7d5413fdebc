import { expect, test } from 'vitest';
import { hold, inChamber } from '../../../support/last-shift.js';

export default function () {
  test('the beam that is crossed is taken off the eye, which shuts the exit, and the far one cannot reach it', () => {
    const { p, play, walkThrough } = inChamber('sorting-floor');
    const door = p.chamber.doors.find(({ node }) => node.name === 'Exit door');
    const [eye] = p.chamber.circuit.photocells;
    walkThrough(() => p.chamber.leg === 1);
    expect(door.openness).toBe(1);
    p.chamber.player.feet.set(-5.6, 0, -26.4);
    play(p.swivel('Swivel 2', [8, -26.6]));
    expect([p.isSafe(1.5, -27.1), door.openness]).toEqual([true, 0]);

    p.chamber.player.feet.set(8, 0, -25.9);
    play(p.use('Swivel 3'));
    let mostLux = 0;
    const sweep = () => ({ yaw: Math.min(p.chamber.player.look.y + 0.015, 1.6), pitch: 0 });
    play(hold(p, 3, sweep), () => {
      mostLux = Math.max(mostLux, eye.lux);
    });
    // It has swung from east of the eye to west of it.
    expect(p.chamber.grip.held.entity.node.rotation.y).toBeGreaterThan(1.2);
    expect(mostLux).toBeLessThan(0.7 * eye.settings.lux);
  });
}
