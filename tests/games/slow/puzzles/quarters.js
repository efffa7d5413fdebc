import { expect, test } from 'vitest';
import { inChamber } from '../../../support/last-shift.js';

const isLit = ({ chamber }, name) => chamber.lamps.find(({ light }) => light.name === name).isOn;

export default function () {
  test('the work lamp and the stairs go out with the plate, unless the lamp is by the eye', () => {
    const { campaign, p, play } = inChamber('quarters');
    const lights = () => ['Work lamp bulb', 'Stair lamp upper'].map((name) => isLit(campaign, name));
    play(
      p.walk([
        [0, -2],
        [3.4, -3],
      ]),
    );
    play(p.wait(1));
    expect(lights()).toEqual([true, true]);
    play(p.use('Work lamp'));
    play(p.walk([[0, -2.6]]));
    play(p.wait(1));
    expect(lights()).toEqual([false, false]);
  });

  test('without the crate on the plate, the work lamp dies as it is carried from the eye', () => {
    const { campaign, p, play, walkThrough } = inChamber('quarters');
    walkThrough(() => campaign.chamber.circuit.plates[0].isOn);
    play(p.wait(1));
    play(
      p.walk(
        [
          [2.1, -4.5],
          [2.1, -10.6],
        ],
        { run: true },
      ),
    );
    expect(isLit(campaign, 'Work lamp bulb')).toBe(true);
    play(p.use('Work lamp'));
    play(p.walk([[2.1, -5.5]]));
    play(p.wait(1));
    expect(isLit(campaign, 'Work lamp bulb')).toBe(false);
  });
}
