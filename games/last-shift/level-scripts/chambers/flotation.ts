// No lamp here is safe alone, and two that overlap make a crossing. Three more hang over the three landings of a ring, so
// a stretch of it is safe while the lamps at both its ends are lit. There are two charges.
//
// The twist: the door wants two lamps on one eye, and no more than one on the company's meter, which stands by the short
// way round. The pair that it allows lights only the far side of the ring, so that is reached in two stages.
import type { Spot } from '../../../../scripts/authoring/nodes.js';
import { shadowless } from '../../../../scripts/authoring/nodes.js';
import { spotAt } from '../../../../scripts/authoring/spot-light.js';
import type { Triple } from '../../../shared/art/kit.js';
import type { Parts } from '../../rules/parts.js';
import { entrance, exit } from '../airlock.js';
import { log, photocell, socket, wire } from '../devices.js';
import { COLD, pool, shadeOn } from '../lamps.js';
import { M } from '../materials.js';
import { asPart, Works } from '../works.js';
import { EXIT, LAMP_METRES, LANDING_DEGREES, onRing, walkways } from './flotation-plan.js';
import { scenery } from './flotation-scenery.js';

/** With the fill and the bounce, one gives about 7 lx and two about 11. */
const WEAK_LUX = 4.3;
/** From over one landing to the edges of the next two. */
const RING_LAMP_RADIUS_METRES = 9.9;

/** It is as bright at its edge as under it. It casts no shadow, so that only the sum counts. */
function letteredLamp(w: Works, letter: string, [x, z]: Spot, radius: number, color: number): Triple {
  const [name, angle] = [`Lamp ${letter}`, Math.atan2(radius, LAMP_METRES - 0.25)];
  const range = 3 * Math.hypot(radius, LAMP_METRES);
  const light = spotAt(name, [x, LAMP_METRES, z], [x, 0, z], color, WEAK_LUX, angle, 0.045, range, 0);
  shadeOn(w.add(shadowless(asPart(light, 'lamp', { needs: [`Socket ${letter}`] }))), 0.4 + 0.07 * radius);
  for (const side of [1, -1]) w.sign(letter, [x, LAMP_METRES + 1.1, z + 0.1 * side], 1.3, 'warning', Math.acos(side));
  return [x, LAMP_METRES + 0.3, z];
}

function lampAndSocket(w: Works, letter: string, lamp: Triple, at: Spot, isCharged = false): void {
  socket(w, `Socket ${letter}`, at, `Lamp ${letter}`, [lamp], isCharged);
}

/** A lamp that the crew rigged on a pole, and that never goes out. */
function landingLamp(w: Works, name: string, [x, z]: Spot, [poleX, poleZ]: Spot, radius: number): void {
  w.within({ ceilingMetres: 3.9 }, () => pool(w, name, [x, z], radius, { isWarm: true, height: 3.3 }));
  w.trim.rod(M.rust, [poleX, -0.3, poleZ], [poleX, 4, poleZ], 0.045, 6);
  w.trim.rod(M.rust, [poleX, 3.7, poleZ], [x, 3.9, z], 0.035, 6);
}

/** Its wire hangs over the drop. */
function eye(w: Works, name: string, [x, z]: Spot, settings: Parts['photocell'], faces: number, end: Triple): void {
  photocell(w, name, [x, z], settings, [], faces, settings.wantsDark ? '9 LUX AT MOST' : '10 LUX AT LEAST');
  wire(w, name, [x, 2.8, z], [[end[0], 3.1, end[2]]]);
}

export function build(): Works {
  const w = new Works('Flotation', 38, 38, 17);
  w.fillColor = 0xa8d8f4;
  entrance(w);
  const [left, right] = exit(w, 'flotation', EXIT, { needs: ['Eye', 'Meter'] });
  walkways(w);
  scenery(w);
  w.toxin([-9.5, -0.6, 0.25], [10, 3, -38.5]);

  pool(w, 'Entry lamp', [0, -2.6], 3.2);
  socket(w, 'Spare socket', [-2.9, -4], 'Spare', [], true);
  lampAndSocket(w, 'A', letteredLamp(w, 'A', [-1.3, -10], 6, COLD), [-1.9, -10.1], true);
  lampAndSocket(w, 'B', letteredLamp(w, 'B', [1.3, -10], 6, COLD), [1.9, -10.1]);
  w.prompt('sum', [0, -4], 2);

  const landings = [
    ['C', 0xfff0c8, [-1.1, onRing(0, 0)[1]]],
    ['D', 0xffd2e4, onRing(7.5, 146)],
    ['E', 0xc4f0ff, [1.1, onRing(0, 0)[1]]],
  ] as const;
  for (const [i, [letter, color, socketAt]] of landings.entries()) {
    const degrees = LANDING_DEGREES[i];
    lampAndSocket(w, letter, letteredLamp(w, letter, onRing(5.6, degrees), RING_LAMP_RADIUS_METRES, color), socketAt);
    landingLamp(w, `Landing lamp ${letter}`, onRing(5.9, degrees), onRing(7.6, degrees - 17), 2.1);
  }
  log(w, 'sums', [1.5, -15.4]);
  w.checkpoint(onRing(5.9, 180), 1.8);
  eye(w, 'Eye', onRing(1.9, 0), { lux: 10 }, 0, left);
  eye(w, 'Meter', onRing(7.8, -120), { lux: 10, wantsDark: true }, (-2 * Math.PI) / 3, right);
  landingLamp(w, 'Gangway lamp', [5.6, -31], [7, -31], 3.7);
  return w;
}
