import { expect, test } from 'vitest';
import { inChamber } from '../../../support/last-shift.js';
import { darkMetresAlong, putSheet } from '../../../support/sheets.js';
import { bestSprint } from '../../../support/sprinter.js';

const TO_THE_STORE = [
  [4, -2.2, -8.6],
  [15, -2.2, -8],
];
const TO_THE_DOOR = [
  [1.2, -2.2, -9],
  [1.2, -2.2, -24],
];

export default function () {
  test('the store is lit only by a panel that faces it, and by nothing but bounce', () => {
    const { campaign, p, play } = inChamber('paint-shop');
    const { chamber } = campaign;
    expect(darkMetresAlong(chamber, ...TO_THE_STORE)).toBeGreaterThan(6);
    putSheet(chamber, 'Panel', [3, -8], -50);
    play(p.wait(1.5));
    expect(darkMetresAlong(chamber, ...TO_THE_STORE)).toBeGreaterThan(5);
    putSheet(chamber, 'Panel', [3, -8], 50);
    play(p.wait(1.5));
    expect(darkMetresAlong(chamber, ...TO_THE_STORE)).toBe(0);
    expect(chamber.meter.read({ x: 10, y: -1.95, z: -8 }).sources[0].kind).toBe('bounce');
  });

  test('raising the door puts out the sun, and no panel at the near end makes up for it', () => {
    const { campaign, p, play } = inChamber('paint-shop');
    const { chamber } = campaign;
    play(p.wait(1.5));
    expect(darkMetresAlong(chamber, ...TO_THE_DOOR)).toBe(0);
    for (const socket of chamber.circuit.sockets) socket.isOn = socket.node.name === 'Door socket';
    play(p.wait(2.5));
    expect(darkMetresAlong(chamber, ...TO_THE_DOOR)).toBeGreaterThan(6);
    for (const degrees of [-75, 75]) {
      putSheet(chamber, 'Panel', [3, -9.7], degrees);
      play(p.wait(1.5));
      expect(bestSprint(chamber).darkMetres).toBeGreaterThan(5);
    }
  });
}
