// Three charges, each lighting the way to the next, must all be given up to the roof. One strip of sun then crosses the hall.
import { Group } from 'three';
import { placed } from '../../../../scripts/authoring/nodes.js';
import { aimLight, directionFrom } from '../../../../src/light/aim.js';
import { NodeDirectionalLight } from '../../../../src/light/node-lights.js';
import { setBrightness } from '../../../../src/light/tuning.js';
import { Kit } from '../../../shared/art/kit.js';
import { log, socket } from '../devices.js';
import { hall } from '../hall.js';
import { accent, pool, WARM } from '../lamps.js';
import { M } from '../materials.js';
import { boxes, bunting, camp, container, drums, tank } from '../props.js';
import { skylark } from '../skylark.js';
import { asPart, Works } from '../works.js';

const SHUTTER_SOCKETS = ['Shutter socket 1', 'Shutter socket 2', 'Shutter socket 3'];
const SUN_DEGREES = 74;
const GAP_METRES = 4.4;

function roof(w: Works): void {
  const sun = w.add(placed(new NodeDirectionalLight(0xffe2b8), 'Sun', [0, 16, -20]));
  setBrightness(sun, 85);
  aimLight(sun, directionFrom({ headingDegrees: 0, elevationDegrees: SUN_DEGREES }));
  const top = w.height + 0.45;
  const lean = top / Math.tan((SUN_DEGREES * Math.PI) / 180);
  const settings = {
    needs: SHUTTER_SOCKETS,
    path: [[0, 0, -32] as [number, number, number]],
    metresPerSecond: 1.05,
    restSeconds: 15,
  };
  const shutters = w.add(asPart(placed(new Group(), 'Shutters', [0, top, -8.4 - lean]), 'mover', settings));
  const slabs = new Kit();
  for (const side of [-1, 1]) {
    slabs.slab(M.steel, [-8, -0.05, (side * GAP_METRES) / 2], [8, 0.05, side * 44]);
    for (let z = 2.5; z < 44; z += 2) slabs.box(M.yellow, [0, -0.09, side * z], [11, 0.08, 0.25]);
  }
  const lid = placed(new Kit().box(M.hazard, [0, 0, 0], [16, 0.08, GAP_METRES + 0.6]).build('Lid'), 'Lid', [
    0,
    0.11,
    -GAP_METRES - 0.7,
  ]);
  shutters.add(
    slabs.build('Shutters'),
    asPart(lid, 'door', { needs: SHUTTER_SOCKETS, shut: [0, 0, GAP_METRES + 0.7], seconds: 3.5 }),
    placed(new Group(), 'Sunlit', [0, -top, lean]),
  );
}

function shuttle(w: Works, z: number): void {
  w.add(skylark()).translateZ(z);
  w.trim
    .rod(M.hazard, [0, w.height - 1, z], [0, w.height, z], 4.3, 28)
    .rod(M.coldGlow, [0, w.height - 1.02, z], [0, w.height - 1, z], 3.9, 28);
  w.post([0, z], 2.3, 11);
  for (const x of [-1, 1]) for (const along of [2.9, 5]) w.trim.box(M.yellow, [x, 1.5, z + along], [0.12, 3, 0.12]);
  w.trim
    .box(M.yellow, [0, 3, z + 3.9], [2.2, 0.16, 2.3])
    .box(M.greenGlow, [0, 2.86, z + 5.02], [2, 0.1, 0.1])
    .box(M.hazard, [0, 0.01, z + 4], [2, 0.02, 2.1]);
  w.sign('LIFT TO SKYLARK', [0, 3.3, z + 5.08], 2.2);
  w.part('exit', 'POI_Lift', [0, 0, z + 3.6], {});
  for (const side of [-1, 1]) accent(w, [side * 6, 3, z + 9], [0, 7.4, z], 30, 0.42, side > 0 ? WARM : undefined);
}

export function build(): Works {
  const w = new Works('Launch Hall', 28, 59, 12);
  hall(w, { skylight: [5.5, -9, -47] });
  roof(w);
  shuttle(w, -54);
  pool(w, 'Hub lamp', [0, -3.5], 3.7);
  pool(w, 'Pad lamp', [0, -46], 4.6, { isWarm: true, height: 8 });
  socket(w, 'Socket A', [-2.9, -7], 'Lamp A', [pool(w, 'Lamp A', [-6, -5.5], 3.6, { needs: ['Socket A'] })], true);
  socket(w, 'Socket B', [-13, -6], 'Lamp B', [pool(w, 'Lamp B', [-10, -9.6], 3.4, { needs: ['Socket B'] })], true);
  socket(
    w,
    'Socket C',
    [-12, -16.6],
    'Camp lamp',
    [pool(w, 'Camp lamp', [-10, -16], 3.2, { needs: ['Socket C'], isWarm: true, height: 4.2 })],
    true,
  );
  for (const [i, name] of SHUTTER_SOCKETS.entries())
    socket(w, name, [2.4 + i * 0.9, -1.6 - i * 1.2], `Roof ${i + 1} of 3`, [[5.5, 11.6, -9 - i]]);
  log(w, 'roster', [-1.4, -6.3]);
  log(w, 'ridge', [-9, -16.4]);
  log(w, 'last', [1.9, -45.2]);
  w.prompt('roof', [0, -3], 2.6);
  w.sign('farthest first', [-2.4, 0.01, -4.4], 1.6, 'chalk')
    .rotateX(-Math.PI / 2)
    .rotateZ(1.2);
  camp(w, [-10.6, -18.6], -1);
  bunting(w, [-13.6, 3.2, -14], [-7, 3, -17.5]);

  container(w, [-6, 1.6], -15, M.dado);
  container(w, [-1.6, 6], -25, M.rust);
  container(w, [-6.5, -0.9], -34, M.teal);
  container(w, [2.1, 6.5], -34, M.yellow);
  for (const z of [-27, -33, -39]) for (const side of [-1, 1]) tank(w, [side * 11.4, z], 1.9, 7, M.white);
  boxes(w, [9, -6], 3);
  drums(w, [7.5, -1.4], 4);
  return w;
}
