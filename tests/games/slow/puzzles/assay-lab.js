import { expect, test } from 'vitest';
import { inChamber } from '../../../support/last-shift.js';
import { darkMetresAlong, putSheet } from '../../../support/sheets.js';

const TO_THE_GATE = [
  [1, 0, -2.2],
  [11, 0, -2.2],
];
const TO_THE_DOOR = [
  [14.5, -3, -9],
  [9.3, -3, -17.5],
];

function withPaneAt({ campaign: { chamber }, p, play }, name, spot, way) {
  putSheet(chamber, name, spot, 90);
  play(p.wait(0.4));
  const eyes = chamber.circuit.photocells.filter(({ isOn }) => isOn).map(({ node }) => node.name);
  return { eyes: eyes.sort(), isBarred: darkMetresAlong(chamber, ...way) > 6 };
}

export default function () {
  test('red glass opens the gate from anywhere in the beam, but by the lamp it takes the floor', () => {
    const game = inChamber('assay-lab');
    const tryAt = (spot) => withPaneAt(game, 'Red pane', spot, TO_THE_GATE);
    expect(tryAt([-2.5, -2.3])).toEqual({ eyes: ['Red eye'], isBarred: true });
    expect(tryAt([0, -0.85])).toEqual({ eyes: [], isBarred: false });
    expect(tryAt([11.7, -2.95])).toEqual({ eyes: ['Red eye'], isBarred: false });
  });

  test('blue glass serves both eyes only at a crossing, and the near one takes the way to the door', () => {
    const game = inChamber('assay-lab');
    putSheet(game.campaign.chamber, 'Red pane', [0, -0.9], 0);
    const tryAt = (spot) => withPaneAt(game, 'Blue pane', spot, TO_THE_DOOR);
    expect(tryAt([-0.5, -9])).toEqual({ eyes: ['West eye'], isBarred: false });
    expect(tryAt([14.5, -9])).toEqual({ eyes: ['North eye', 'West eye'], isBarred: true });
    expect(tryAt([3.5, -9])).toEqual({ eyes: ['North eye', 'West eye'], isBarred: false });
  });
}
