// Light is safe and fog is not. A failing lamp is timed over a gap that can be survived, and then over one that cannot.
import { log } from '../devices.js';
import { hall } from '../hall.js';
import { accent, pool } from '../lamps.js';
import { M } from '../materials.js';
import { boxes, cabinets, camp, drums, fan, lane, ring, tank } from '../props.js';
import { Works } from '../works.js';

export function build(): Works {
  const w = new Works('Air Intake', 13, 32, 11);
  hall(w, { exit: {} });
  pool(w, 'Entry lamp', [0, -2.5], 3.2);
  pool(w, 'Hall lamp', [0, -9.2], 2.3);
  pool(w, 'Failing lamp 1', [0, -13], 2.1, { fails: { onSeconds: 3.4, offSeconds: 1.8 } });
  pool(w, 'Crew lamp', [0, -16.5], 2.4, { isWarm: true, height: 3.6 });
  pool(w, 'Failing lamp 2', [0, -23], 4.9, { height: 7, fails: { onSeconds: 3.2, offSeconds: 2.6 } });
  pool(w, 'Far lamp', [0, -29.3], 2.2);
  lane(w, 0, -0.5, -31);
  log(w, 'notice', [1.6, -3.9]);
  log(w, 'first-night', [-1.5, -17.4]);
  w.prompt('move', [0, 1.5], 3);
  w.prompt('dark', [0, -5.2], 1.6);
  w.prompt('run', [0, -17.6], 1.5);

  w.trim.rod(M.coldGlow, [0, 7.3, -31.98], [0, 7.3, -31.9], 2.7, 32);
  fan(w, 'Intake fan', [0, 7.3, -31.55], 2.7, 0.06);
  for (const [radius, z] of [
    [2.85, -31.7],
    [2.85, -31.2],
    [1.7, -31.1],
  ])
    ring(w, radius > 2 ? M.yellow : M.steel, [0, 7.3, z], radius, radius > 2 ? 0.16 : 0.03);
  accent(w, [0, 9, -22], [0, 7.3, -32], 14, 0.42);
  w.sign('MERIDIAN ORE', [-6.1, 5.6, -10], 6, 'company', Math.PI / 2);
  w.sign('STAY IN THE LIGHT', [6.1, 2.7, -6], 3.4, 'warning', -Math.PI / 2);
  w.sign('wait for it. then GO', [1.15, 0.01, -17.9], 1.7, 'chalk').rotateX(-Math.PI / 2);
  camp(w, [2.3, -16.9]);
  cabinets(w, -1, -1.2, 6, M.teal);
  drums(w, [3.9, -2], 3);
  boxes(w, [-3.6, -9], 3);
  drums(w, [-4.6, -19], 4);
  for (const side of [-1, 1]) tank(w, [side * 4.6, -29.4], 1.4, 5.2, M.white);
  tank(w, [4.9, -11], 1.1, 4.2, M.teal);
  return w;
}
