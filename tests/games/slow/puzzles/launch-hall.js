import { expect, test } from 'vitest';
import { inChamber } from '../../../support/last-shift.js';

const OVER_THE_BRIDGE = [
  [0, -25],
  [0, -35.6],
];

const isLit = ({ circuit }, eye) => !circuit.photocells.find(({ node }) => node.name === eye).isOn;

export default function () {
  test('a player who hesitates for five seconds once the roof can travel still has the sun at the apron', () => {
    const { campaign, p, play, walkThrough } = inChamber('launch-hall');
    walkThrough(() => campaign.chamber.circuit.powers({ needs: ['Travel socket'] }));
    play(p.wait(5));
    expect(play(p.walk([[0, -14]]))).not.toContain('gasp');
  });

  test('the strip of sun is stopped by the near eye, short of a bridge that is too long to run', () => {
    const { campaign, p, play, walkThrough } = inChamber('launch-hall');
    walkThrough(() => isLit(campaign.chamber, 'Near eye'));
    expect(campaign.chamber.leg).toBe(1);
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

  test('sun let in late leaves a dash to the pad, but no way to bring the second charge without the crate', () => {
    const { campaign, p, play, walkThrough } = inChamber('launch-hall');
    walkThrough(() => campaign.chamber.grip.chargeFrom?.node.name === 'Shutter socket');
    play(p.walk([[-1, -25.4]]));
    const watchUntil = (z) =>
      p.until(
        () => p.placeOf('Sunlit').z < z,
        () => p.steer(p.chamber.player.feet, p.placeOf('Shutter socket')),
      );
    play(watchUntil(-31.5));
    play(p.use('Shutter socket'));
    expect(play(p.use('Travel socket'))).toContain('draw');
    expect(p.isSafe(0, -28)).toBe(false);
    expect(play(p.walk([[-1, -35.6]], { run: true }))).not.toContain('death');
    expect(play(p.use('West release'))).toContain('place');
    play(p.wait(1));
    // From as far north as the Grip reaches, with no time lost in turning.
    const { x, z } = p.placeOf('Shutter socket');
    play(p.walk([[-1.1, z - 7]], { facing: [x, z] }));
    const { grip, player } = campaign.chamber;
    play(
      p.until(
        () => grip.action === 'draw',
        () => p.steer(player.feet.clone().setZ(z), p.placeOf('Shutter socket')),
      ),
    );
    expect(play(p.press('grip'))).toContain('draw');
    expect(play(p.walk([[-1.1, -35.6]], { run: true }))).toContain('death');
  });
}
