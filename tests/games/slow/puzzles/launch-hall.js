import { expect, test } from 'vitest';
import { inChamber } from '../../../support/last-shift.js';

const OVER_THE_BRIDGE = [
  [0, -25],
  [0, -35.6],
];

const isLit = ({ circuit }, eye) => !circuit.photocells.find(({ node }) => node.name === eye).isOn;

export default function () {
  test('the strip of sun is stopped by the near eye, short of a bridge that is too long to run', () => {
    const { campaign, p, play, walkThrough } = inChamber('launch-hall');
    walkThrough(() => campaign.chamber.leg === 1);
    play(p.wait(1));
    const { z } = p.placeOf('Sunlit');
    play(p.wait(2));
    expect(isLit(campaign.chamber, 'Near eye')).toBe(true);
    expect(p.placeOf('Sunlit').z).toBe(z);
    expect(play(p.walk(OVER_THE_BRIDGE, { run: true }))).toContain('death');
  });

  test('with the idle charge carried over, the other cannot follow, as it holds the sun on the bridge', () => {
    const { campaign, p, play, walkThrough } = inChamber('launch-hall');
    walkThrough(() => isLit(campaign.chamber, 'Far eye'));
    play(p.wait(0.6));
    expect(play(p.use('Travel socket'))).toContain('draw');
    play(p.walk(OVER_THE_BRIDGE, { run: true }));
    expect(play(p.use('West release'))).toContain('place');
    expect(play(p.use('Shutter socket'))).not.toContain('draw');
    play(p.walk([[0, -24]], { run: true }));
    expect(play(p.use('Shutter socket'))).toContain('draw');
    play(p.wait(1));
    expect(p.isSafe(0, -30)).toBe(false);
    expect(play(p.walk(OVER_THE_BRIDGE, { run: true }))).toContain('death');
  });
}
