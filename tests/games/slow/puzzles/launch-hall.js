import { expect, test } from 'vitest';
import { inChamber } from '../../../support/last-shift.js';

export default function () {
  test('the strip of sun stops short of the bridge, which is too long to run', () => {
    const { campaign, p, play, walkThrough } = inChamber('launch-hall');
    walkThrough(() => campaign.chamber.leg === 1);
    play(p.wait(2));
    expect(
      play(
        p.walk(
          [
            [0, -27.5],
            [0, -39.6],
          ],
          { run: true },
        ),
      ),
    ).toContain('death');
  });

  test('the nearer charge, drawn first, shuts the sun off the gallery that leads to the other', () => {
    const { campaign, p, play, walkThrough } = inChamber('launch-hall');
    walkThrough(() => campaign.chamber.leg === 1 && campaign.chamber.player.feet.z > -10);
    play(
      p.walk([
        [8.4, -5],
        [7.6, -3.6],
      ]),
    );
    expect(p.isSafe(8.4, -10)).toBe(true);
    play(p.moveCharge('Shutter socket', 'West release'));
    play(p.wait(2));
    expect(p.isSafe(8.4, -10)).toBe(false);
    play(p.walk([[8, -5.5]]));
    expect(play(p.use('Travel socket'))).not.toContain('draw');
  });
}
