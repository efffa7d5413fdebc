import { expect, test } from 'vitest';
import { inChamber } from '../../../support/last-shift.js';

export default function () {
  test('the short way round trips the meter, and one lamp fewer starves the eye', () => {
    const { campaign, p, play, walkThrough } = inChamber('flotation');
    const { chamber } = campaign;
    const state = () => ({
      ...Object.fromEntries(chamber.circuit.photocells.map(({ node, isOn }) => [node.name, isOn])),
      isOpen: chamber.doors.find(({ node }) => node.name === 'Exit door').openness > 0,
    });
    walkThrough(() => chamber.grip.chargeFrom?.node.name === 'Socket B');
    play(p.walk([[0, -17.4]]));
    play(p.use('Socket E'));
    play(
      p.walk([
        [2.8, -17.8],
        [4.7, -19.8],
        [5.4, -22.5],
        [4.3, -25],
      ]),
    );
    expect(chamber.vitals.health).toBe(100);
    expect(state()).toEqual({ Eye: true, Meter: false, isOpen: false });
    play(p.use('Socket E'));
    play(p.wait(1));
    expect(state()).toEqual({ Eye: false, Meter: true, isOpen: false });
  });
}
