import { expect, test } from 'vitest';
import { inChamber } from '../../../support/last-shift.js';

export default function () {
  test('a crate carried toward the floodlight shades its carrier, who dies', () => {
    const { p, play } = inChamber('weighbridge');
    play(p.walk([[-0.2, -3.6]]));
    play(p.use('Crate 1'));
    expect(play(p.walk([[0.9, -15]], { facing: [1.1, -17] }))).toContain('death');
  });

  test('the crate opens the door from beside the eye, and not from the foot of the ladder', () => {
    const { campaign, p, play } = inChamber('weighbridge');
    const { loads, doors } = campaign.chamber;
    const crate = loads.find(({ node }) => node.name === 'Crate 2');
    const opennessWithCrateAt = (x, z) => {
      crate.body.setTranslation({ x, y: 2.4, z }, true);
      play(p.wait(1.5));
      return doors.find(({ node }) => node.name === 'Exit door').openness;
    };
    expect([opennessWithCrateAt(-6, -24.6), opennessWithCrateAt(0, -29.4)]).toEqual([1, 0]);
  });
}
