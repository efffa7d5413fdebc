import { expect, test } from 'vitest';
import { inChamber } from '../../../support/last-shift.js';

export default function () {
  test('with the charge left upstairs, drawing it drops the crate and sends the cage up empty', () => {
    const { campaign, p, play } = inChamber('winding-shaft');
    const { circuit, loads, doors, player } = campaign.chamber;
    const opennessOf = (name) => doors.find(({ node }) => node.name === name).openness;
    for (const socket of circuit.sockets) socket.isOn = socket.node.name === 'Upper socket';
    loads[0].body.setTranslation({ x: 6.4, y: 5.1, z: -14.4 }, true);
    play(
      p.walk([
        [-1.4, -8],
        [0.3, -12.4],
      ]),
    );
    expect([p.isSafe(4, -14.4), opennessOf('Gate'), opennessOf('Cage')]).toEqual([false, 0, 0]);
    play(p.use('Upper socket'));
    play(p.wait(4));
    expect([p.isSafe(4, -14.4), circuit.plates[0].isOn, opennessOf('Gate')]).toEqual([true, true, 0]);
    expect(p.placeOf('Cage').y).toBeGreaterThan(player.feet.y + 1.5);
  });
}
