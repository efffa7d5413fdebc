// Barn doors open for a wide floor, to reach a far charge, and close to keep an eye dark.
//
// The twist: the hoods on the two sides of the kiln are geared, so that one opens as the other closes, and the exit wants
// an eye dark beside each. No notch does that. But a lamp with no charge can be as wide as it likes: the width is handed
// to the far hood, to reach under the kiln for the near one's charge, and is then handed back to the dead lamp.
import { RectAreaLight } from 'three';
import { placed, type Spot, shadowless } from '../../../../scripts/authoring/nodes.js';
import { setBrightness } from '../../../../src/light/tuning.js';
import { Kit, type Triple } from '../../../shared/art/kit.js';
import type { Parts } from '../../rules/parts.js';
import { entrance, exit } from '../airlock.js';
import { gate, lever, log, photocell, socket } from '../devices.js';
import { COLD, pool } from '../lamps.js';
import { M } from '../materials.js';
import { asPart, Works } from '../works.js';
import { EXIT_X, FAR_HOOD, HOOD_METRES, KILN, NEAR_HOOD, scenery } from './kiln-scenery.js';

/** The floor is then safe to 2, 4 and 6.5 m on each side. */
const NOTCHES = [0, 22, 46];
const [HOOD_LENGTH_METRES, HOOD_NITS] = [5, 612];
const DARK_EYE = { lux: 10, wantsDark: true };

/** It runs along z. Returns where a wire meets it. */
function hood(w: Works, name: string, [x, z]: Spot, settings: Parts['lamp']): Triple {
  const light = placed(new RectAreaLight(COLD, 1, 0.5, HOOD_LENGTH_METRES), name, [x, HOOD_METRES, z]);
  setBrightness(asPart(light, 'lamp', settings).rotateX(-Math.PI / 2), HOOD_NITS);
  light.userData.gloam = { rectLight: { range: 19, barnDoors: { angle: Math.max(...NOTCHES), length: 1 } } };
  const body = new Kit()
    .box(M.steel, [0, 0, 0.17], [0.62, HOOD_LENGTH_METRES + 0.1, 0.3])
    .box(M.glass, [0, 0, 0.015], [0.46, HOOD_LENGTH_METRES - 0.1, 0.02]);
  w.add(light.add(shadowless(body.build(`${name} shade`))));
  for (const side of [-1, 1]) {
    const end = z + side * (HOOD_LENGTH_METRES / 2 + 0.07);
    w.trim.rod(M.steel, [x, HOOD_METRES + 0.3, z + 2 * side], [x, w.height, z + 2 * side], 0.04, 4);
    w.sign(name.slice(-6).toUpperCase(), [x, HOOD_METRES + 0.3, end], 1.5, 'warning', Math.acos(side));
  }
  return w.toWorld([x, HOOD_METRES + 0.2, z + HOOD_LENGTH_METRES / 2]);
}

/** The far hood's lever is on the right. */
function gearLevers(w: Works, station: string, at: Triple, turnDegrees: number): void {
  w.within({ at, turnDegrees }, () => {
    for (const [x, opens, closes, does] of [
      [-0.45, 2, 3, 'widen'],
      [0.45, 3, 2, 'narrow'],
    ] as const) {
      const caption = `Open hood ${opens}, and close hood ${closes}`;
      lever(w, `${station} lever ${opens}`, [x, 0], { caption, target: 'Geared hood', does }, `< OPEN ${opens} >`);
    }
  });
}

export function build(): Works {
  const w = new Works('Kiln', 26, 37, 7.2);
  w.fillColor = 0xffa888;
  entrance(w);
  const terminals = exit(w, 'kiln', { at: [EXIT_X, 0, -37] }, { needs: ['Eye 2', 'Eye 3'] });
  scenery(w);

  pool(w, 'Entry lamp', [0, -2.2], 2.8, { height: 4.6 });
  hood(w, 'Hood 1', [0, -8.5], { hoodDegrees: NOTCHES });
  lever(w, 'Close 1', [-2.2, -3.9], { caption: 'Close hood 1 a notch', target: 'Hood 1', does: 'narrow' }, '> CLOSE <');
  lever(w, 'Open 1', [-1.4, -3.9], { caption: 'Open hood 1 a notch', target: 'Hood 1', does: 'widen' }, '< OPEN >');
  w.prompt('hood', [0, -3], 2.2);
  socket(w, 'Far socket', [10.4, -9.2], 'Spare', [], true);
  photocell(w, 'Eye 1', [2.4, -11.6], DARK_EYE, [gate(w, -13.2, 'Eye 1')], -0.2);

  w.within(KILN, () => {
    const near = hood(w, 'Geared hood 2', NEAR_HOOD, { hoodDegrees: NOTCHES, needs: ['Hood socket'] });
    hood(w, 'Geared hood 3', FAR_HOOD, { hoodDegrees: [...NOTCHES].reverse() });
    socket(w, 'Hood socket', [0.6, 0], 'Hood 2', [near]);
    pool(w, 'Vote lamp', [-1, 4.2], 2.8, { isWarm: true, height: 3.6 });
    log(w, 'vote', [-1.5, 3.2]);
    gearLevers(w, 'Near', [1.9, 0, 5.6], -60);
    w.prompt('gear', [-0.5, 4.5], 2);
    w.checkpoint([-0.5, 4.4], 2.6, -45, { needs: ['Hood socket'] });

    pool(w, 'Firing lamp', [13.8, 0], 3.1, { isWarm: true, height: 4.4 });
    gearLevers(w, 'Far', [12.3, 0, 0], 90);
    w.checkpoint([14.6, 0], 2.4, 90);
    photocell(w, 'Eye 2', [NEAR_HOOD[0] + 2.4, 4.5], DARK_EYE, [terminals[1]], 1.9);
    photocell(w, 'Eye 3', [FAR_HOOD[0] - 2.4, -5], DARK_EYE, [terminals[0]], 0.9);
  });
  w.toxin([-13.25, 0, 0.25], [13.25, 6, -37.25]);
  return w;
}
