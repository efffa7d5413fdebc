import { expect, test } from 'vitest';
import { ExitGlow } from '../../../../games/last-shift/view/exit-glow.ts';
import { inChamber } from '../../../support/last-shift.js';

export default function () {
  test('with the charge left in the gate, the dark before lamp B is too long to run', () => {
    const { p, play, walkThrough } = inChamber('switch-room');
    walkThrough(() => p.chamber.leg === 1);
    expect(p.isSafe(2.4, -20)).toBe(true);
    expect(play(p.walk([[2.4, -20]], { run: true }))).toContain('death');
  });

  test("the exit's frame is red until its socket has a charge, and then a brighter green", () => {
    const { chamber } = inChamber('switch-room').campaign;
    const { scene } = chamber.level;
    const { emissive } = scene.getObjectByName('Trim Green glow').material;
    const glow = new ExitGlow(scene);
    const [shut, open] = [false, true].map((isOn) => {
      chamber.circuit.sockets.find(({ node }) => node.name === 'Door socket').isOn = isOn;
      glow.show(chamber);
      return emissive.clone();
    });
    expect([shut.r > 5 * shut.g, open.g > 5 * open.r, open.g > 1.5 * shut.r]).toEqual([true, true, true]);
  });
}
