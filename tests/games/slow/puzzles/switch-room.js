import { expect, test } from 'vitest';
import { inChamber } from '../../../support/last-shift.js';

export default function () {
  test('with the charge left in the gate, the dark before lamp B is too long to run', () => {
    const { p, play, walkThrough } = inChamber('switch-room');
    walkThrough(() => p.chamber.leg === 1);
    expect(p.isSafe(2.4, -20)).toBe(true);
    expect(play(p.walk([[2.4, -20]], { run: true }))).toContain('death');
  });
}
