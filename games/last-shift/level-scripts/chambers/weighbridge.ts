// A crate is a weight, a step and a shadow at once. The first must be carried toward a low floodlight without standing in
// its shadow, and is then both the weight on the scale and the step up to the platform.
// There the shadow is what is wanted: an eye must be dark, and the one crate that blinds it is also the only step up to the
// dock. It cannot be in both places. But a shadow is long, and at the lamp's end the beam passes the foot of the dock.

import { spotAt } from '../../../../scripts/authoring/spot-light.js';
import type { Triple } from '../../../shared/art/kit.js';
import { entrance, exit } from '../airlock.js';
import { crate, gate, log, photocell, plate, wire } from '../devices.js';
import { pool, shadeOn } from '../lamps.js';
import { M } from '../materials.js';
import { asPart, Works } from '../works.js';
import { DOCK, GASLIGHT, PLATFORM, SHED, scenery } from './weighbridge-scenery.js';

const [FENCE_Z, GATE_X, BEAM_Z] = [-20.5, -3.2, -24.6];
/** Lower than a crate. */
const EYE_METRES = 0.68;
const EYE_POST_METRES = 1.7;

function floodlight(w: Works, name: string, place: Triple, target: Triple, angle: number, range: number): void {
  shadeOn(w.add(asPart(spotAt(name, place, target, 0xfff0d0, 300, angle, 0.15, range, 1), 'lamp', {})), 0.34);
}

export function build(): Works {
  const w = new Works('Weighbridge', 2 * SHED.halfWidth, SHED.length, SHED.eaves + SHED.halfWidth);
  const lamp = { color: GASLIGHT };
  const blinded = { needs: ['Eye'] };
  scenery(w);
  entrance(w);
  const [terminal] = exit(w, 'weighbridge', { at: [0, DOCK.y, -SHED.length], ceilingMetres: 4.7 }, blinded);

  pool(w, 'Entry lamp', [0, -3.2], 3.9, { ...lamp, height: 6.5 });
  crate(w, 'Crate 1', [-2.7, -4.2], [-2.6, -1.8]);
  w.prompt('crate', [0, -2.5], 2.6);
  floodlight(w, 'Buffer floodlight', [1.1, 1.25, PLATFORM.z + 0.42], [0, 0, -7], 0.33, 19);
  pool(w, 'Scale lamp', [-2, -16.2], 3.4, { ...lamp, height: 6.5 });
  w.prompt('jump', [-0.6, -15.4], 1.8);
  const platformEdge: Triple = [-0.1, PLATFORM.y + 0.03, PLATFORM.z + 0.04];
  w.sign('SCALE', [-0.9, PLATFORM.y - 0.55, PLATFORM.z + 0.06], 1.1, 'warning');
  plate(w, 'Scale', [-0.9, PLATFORM.z + 0.65], [platformEdge]);

  w.within({ at: [GATE_X, PLATFORM.y, 0] }, () => {
    const latch = gate(w, FENCE_Z, 'Scale', [-SHED.halfWidth - GATE_X, DOCK.x - GATE_X]);
    wire(w, 'Scale', w.toLocal(platformEdge), [latch]);
  });
  w.within({ at: [0, PLATFORM.y, 0] }, () => {
    pool(w, 'Platform lamp', [-2.9, -20], 3.5, { isWarm: true });
    w.checkpoint([GATE_X, -22], 1.3, -20, { needs: ['Scale'] });
    log(w, 'weights', [-5.3, -19.2]);
    crate(w, 'Crate 2', [-5, -22], [-1.2, -21.3]);
    floodlight(w, 'Dock floodlight', [DOCK.x - 0.1, EYE_METRES, BEAM_Z], [-7, 0.8, BEAM_Z], 0.25, 21);
    w.within({ at: [0, EYE_METRES - EYE_POST_METRES, 0] }, () =>
      photocell(w, 'Eye', [-6.9, BEAM_Z], { lux: 10, wantsDark: true }, [], Math.PI / 2),
    );
    const dockEdge: Triple = [-1.9, DOCK.y + 0.03, DOCK.z + 0.04];
    wire(w, 'Eye', [-6.9, 0, BEAM_Z], [dockEdge]);
    wire(w, 'Eye', w.toLocal(dockEdge), [terminal], DOCK.y - PLATFORM.y);
    // It hangs from a bracket, so that no rod crosses the dial.
    w.within({ ceilingMetres: 6 }, () => pool(w, 'Ladder lamp', [-2, -28.1], 2.9, lamp));
    w.trim.rod(M.steel, [-2, 6, -28.1], [-2.9, 6, -SHED.length], 0.05, 4);
    pool(w, 'Corner lamp', [4.2, BEAM_Z - 0.2], 2.3, { ...lamp, height: 6 });
  });
  pool(w, 'Dock lamp', [6.1, -27.6], 2.7, { ...lamp, ...blinded, floor: DOCK.y, height: 8 });
  pool(w, 'Door lamp', [3.4, -31.6], 2.5, { ...lamp, ...blinded, floor: DOCK.y, height: 8 });
  w.toxin([-SHED.halfWidth - 0.25, 0, 0.25], [SHED.halfWidth + 0.25, 6.5, -SHED.length - 0.25]);
  return w;
}
