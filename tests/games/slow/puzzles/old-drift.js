import { expect, test } from 'vitest';
import { hold, inChamber } from '../../../support/last-shift.js';

export default function () {
  test('the cable stops the lamp short of the hairpin', () => {
    const { campaign, p, play } = inChamber('old-drift');
    play(p.walk([[0, -1.8]]));
    play(p.use('Work lamp'));
    play(hold(p, 4.5, { yaw: Math.PI / 2, forward: 1, run: true }));
    const { player, loads, vitals } = campaign.chamber;
    expect(vitals.health).toBe(100);
    expect(loads[0].tautness).toBeGreaterThan(0.97);
    expect(player.feet.x).toBeGreaterThan(-13);
  });

  test('the lamp goes over the ore tip and its bearer does not, and it can be wound in', () => {
    const { campaign, p, play } = inChamber('old-drift');
    play(p.walk([[0, -1.8]]));
    play(p.use('Work lamp'));
    play(hold(p, 1.5, { yaw: 0, pitch: 0, forward: 1, jump: true }));
    play(p.setDown());
    play(p.wait(0.5));
    const { player, loads } = campaign.chamber;
    expect(player.feet.y).toBeCloseTo(0, 1);
    expect(loads[0].node.position.y).toBeLessThan(-3);
    play(p.use('Wind in'));
    expect(loads[0].node.position.y).toBeGreaterThan(0);
  });
}
