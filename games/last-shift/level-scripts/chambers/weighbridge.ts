// A crate holds a plate down. The next must be carried toward a low floodlight without standing in its shadow, and is
// then both the weight on a plate and the step up to a ledge.
import { crate, exitTerminal, gate, log, plate, wire } from '../devices.js';
import { hall } from '../hall.js';
import { accent, COLD, pool, shadeOn, spotAt } from '../lamps.js';
import { M } from '../materials.js';
import { cabinets, container, drums, lane, orePile, ring } from '../props.js';
import { asPart, Works } from '../works.js';

const LEDGE_METRES = 1.9;

export function build(): Works {
  const w = new Works('Weighbridge', 15, 33, 11);
  hall(w, { exit: { y: LEDGE_METRES, needs: ['Plate 2'] } });
  pool(w, 'Entry lamp', [0, -4.4], 5.2, { height: 7.5 });
  pool(w, 'Gate lamp', [0, -11], 2.7);
  crate(w, 'Crate 1', [-2.6, -5.2], [-2.3, -2.2]);
  plate(w, 'Plate 1', [2.75, -5], [gate(w, -9, 'Plate 1')]);
  crate(w, 'Crate 2', [-1.7, -12.2], [-1.9, -9.9]);
  log(w, 'weights', [1.8, -11.4]);
  w.prompt('crate', [0, -2.5], 2.6);
  w.prompt('jump', [0, -26], 2.2);

  w.block(M.concrete, [-7.5, 0, -28], [7.5, LEDGE_METRES, -33]);
  w.trim.slab(M.hazard, [-7.5, LEDGE_METRES - 0.2, -27.97], [7.5, LEDGE_METRES + 0.005, -28.25]);
  shadeOn(
    w.add(asPart(spotAt('Floodlight', [2.2, 1.5, -27.6], [0.6, 0, -17], COLD, 300, 0.36, 0.15, 19.5, 1), 'lamp', {})),
    0.34,
  );
  pool(w, 'Plate lamp', [0.2, -26.3], 2.5, { height: 6.5 });
  plate(w, 'Plate 2', [-0.5, -27.35], [[1.9, LEDGE_METRES + 0.03, -27.96]]);
  wire(w, 'Plate 2', [1.9, LEDGE_METRES, -27.96], [exitTerminal(w, 1, 0, LEDGE_METRES)], LEDGE_METRES);
  pool(w, 'Ledge lamp', [-0.3, -29.9], 2.9, { floor: LEDGE_METRES, needs: ['Plate 2'] });

  w.sign('mind its shadow. walk it backwards', [0.2, 0.01, -12.9], 2.8, 'chalk').rotateX(-Math.PI / 2);
  lane(w, 0.6, -14, -26);

  w.trim
    .rod(M.white, [0, 8.4, -32.98], [0, 8.4, -32.8], 1.9, 36)
    .rod(M.cloth, [0, 8.4, -32.72], [1.1, 9.55, -32.72], 0.05, 4)
    .rod(M.steel, [0, 8.4, -32.8], [0, 8.4, -32.6], 0.2, 12);
  ring(w, M.steel, [0, 8.4, -32.8], 1.95, 0.14);
  for (let i = 0; i < 21; i++) {
    const [sin, cos, inner] = [Math.sin((i - 10) * 0.24), Math.cos((i - 10) * 0.24), i % 5 === 0 ? 1.35 : 1.55];
    w.trim.rod(M.steel, [inner * sin, 8.4 + inner * cos, -32.79], [1.75 * sin, 8.4 + 1.75 * cos, -32.79], 0.025, 4);
  }
  w.sign('TONNES', [0, 7.5, -32.76], 1.3);
  accent(w, [0, 9.5, -25], [0, 8.4, -33], 13, 0.36);
  w.sign('QUOTA IS CARE', [-7.1, 5.8, -18], 5, 'company', Math.PI / 2);
  container(w, [-7.4, -4.8], -20, M.teal);
  container(w, [5.6, 7.4], -24.4, M.rust, 1.5);
  orePile(w, [-5.8, -15.6], 1.4);
  drums(w, [5.6, -12], 4);
  cabinets(w, 1, -1, 4, M.teal);
  return w;
}
