import { expect, test } from 'vitest';
import { inChamber } from '../../../support/last-shift.js';

export default function () {
  test('a charge put straight into the gantry leaves the catwalk too dark to cross, and lights nothing', () => {
    const { campaign, p, play, walkThrough } = inChamber('crane-bay');
    walkThrough(() => campaign.chamber.leg === 1);
    play(p.walk([[5, -25]]));
    play(p.use('Gantry drive socket'));
    play(p.wait(3));
    const { chamber } = campaign;
    expect(p.placeOf('Gantry').x).toBeLessThan(5);
    expect(chamber.lamps.find(({ light }) => light.name === 'Gantry lamp').isOn).toBe(false);
    play(p.walk([[5, -19]]));
    expect(play(p.walk([[-6, -19]], { run: true }))).toContain('death');
  });
}
