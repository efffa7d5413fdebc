import { expect, test } from 'vitest';
import { inChamber } from '../../../support/last-shift.js';

export default function () {
  test('with the hoist left at the catwalk, the gantry lights the eye and leaves no lit way home', () => {
    const { campaign, p, play, walkThrough } = inChamber('crane-bay');
    walkThrough(() => campaign.chamber.player.feet.x < -5);
    play(
      p.walk([
        [-5.4, -29],
        [-13.4, -29],
        [-13.4, -24],
      ]),
    );
    play(p.use('Gantry socket'));
    play(p.walk([[-13.4, -21]]));
    const { circuit, player } = campaign.chamber;
    const [eye] = circuit.photocells;
    const underGantry = () => p.placeOf('Gantry').setY(player.feet.y);
    play(
      p.until(
        () => eye.isOn,
        () => p.steer(underGantry(), p.placeOf('Gantry socket')),
      ),
    );
    play(p.press('grip'));
    play(p.wait(1));
    expect([eye.isOn, campaign.chamber.grip.chargeFrom?.node.name]).toEqual([true, 'Gantry socket']);
    expect([-21, -23, -25, -27].map((z) => campaign.chamber.meter.safetyLux({ x: 0, y: 0, z }) < 10)).not.toContain(
      false,
    );
    const back = [
      [-12.4, -21.5],
      [-12.8, -24],
    ];
    expect(play(p.walk(back, { run: true }))).toContain('death');
  });

  test('the hoist can light the catwalk or the floor below the jetty, but nowhere both', () => {
    const { campaign, p, play } = inChamber('crane-bay');
    const { meter, movers, rules } = campaign.chamber;
    const hoist = movers.find(({ node }) => node.name === 'Hoist');
    const isSafe = (x, y, z) => meter.safetyLux({ x, y, z }) >= rules.safeLux;
    const lit = new Set();
    for (hoist.metres = 18; hoist.metres < 29; hoist.metres++) {
      play(p.wait(0.1));
      // A leap from the tip crosses 4 m of dark at most, and a runner may hug the catwalk's near edge.
      lit.add([isSafe(-0.5, 0, -26) && 'floor', isSafe(0, 2.6, -34.2) && 'catwalk'].filter(Boolean).join());
    }
    expect([...lit].filter(Boolean)).toEqual(['floor', 'catwalk']);
  });

  test('charged near the end of its rail, the hoist soon turns back, and halts with light all the way from the jetty to the exit', () => {
    const { campaign, p, play } = inChamber('crane-bay');
    const { circuit, movers } = campaign.chamber;
    const hoist = movers.find(({ node }) => node.name === 'Hoist');
    hoist.metres = 29;
    circuit.sockets.find(({ node }) => node.name === 'Hoist socket').isOn = true;
    play(p.wait(6));
    expect(hoist.speedScale).toBeLessThan(0);
    play(p.until(() => hoist.speedScale === 0));
    play(p.wait(2));
    expect(hoist.node.position.z).toBeCloseTo(-25, 1);
    const way = Array.from({ length: 60 }, (_, i) => -21.5 - i / 4);
    expect(way.filter((z) => !p.isSafe(-0.5, z))).toEqual([]);
  });
}
