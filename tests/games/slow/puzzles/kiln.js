import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { toxinsOf } from '../../../../games/last-shift/view/toxins.ts';
import { inChamber } from '../../../support/last-shift.js';

export default function () {
  test('an opened hood clears the fog that it lights', () => {
    const { campaign, p, play } = inChamber('kiln');
    const [toxin] = toxinsOf(campaign.chambers[campaign.progress.stage]);
    const densityBeside = () => {
      do toxin.update(60);
      while (!toxin.isCurrent);
      return toxin.densityAt(new Vector3(3, 0.2, -8));
    };
    expect(densityBeside()).toBeGreaterThan(0);
    play(p.walk([[0.3, -2.4]]));
    play(p.use('Open 1'));
    play(p.wait(1));
    expect(densityBeside()).toBe(0);
    toxin.dispose();
  });

  test('while both geared hoods are lit, no notch keeps both eyes dark', () => {
    const { campaign, p, play, walkThrough } = inChamber('kiln');
    const { chamber } = campaign;
    const litEyes = () =>
      chamber.circuit.photocells
        .filter(({ node, isOn }) => !isOn && node.name !== 'Eye 1')
        .map(({ node }) => node.name);
    walkThrough(() => chamber.leg === 1);
    const seen = [litEyes()];
    for (const _ of ['half', 'wide']) {
      play(p.use('Near lever 2'));
      play(p.wait(1.4));
      seen.push(litEyes());
    }
    expect(seen).toEqual([['Eye 3'], ['Eye 2', 'Eye 3'], ['Eye 2']]);
  });
}
