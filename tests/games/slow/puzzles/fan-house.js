import { expect, test } from 'vitest';
import { inChamber } from '../../../support/last-shift.js';

/** The bays whose middles are safe, by the numbers on their walls. */
const safeBays = ({ meter }) =>
  [1, 2, 3, 4, 5, 6, 7, 8].filter((bay) => {
    const radians = ((bay - 1) * Math.PI) / 4;
    return meter.safetyLux({ x: 12 * Math.sin(radians), y: -1.9, z: 12 * Math.cos(radians) - 19.5 }) >= 10;
  });

export default function () {
  test('a fan that loses its charge rests on the nearest bay, and alone lights only one of the two before the door', () => {
    const { campaign, p, play } = inChamber('fan-house');
    const { chamber } = campaign;
    const [lower] = chamber.rotors;
    chamber.circuit.sockets.find(({ node }) => node.name === 'Lower fan socket').isOn = false;
    // Its gaps start over bays 4 and 8. Bays 1, 4 and 7 have lamps of their own.
    lower.turns = 0.17;
    play(p.wait(3.5));
    expect([lower.turns, lower.speedScale, safeBays(chamber)]).toEqual([1 / 8, 0, [1, 4, 5, 7]]);
    lower.turns = 0.2;
    play(p.wait(3.5));
    expect([lower.turns, safeBays(chamber)]).toEqual([2 / 8, [1, 2, 4, 6, 7]]);
  });
}
