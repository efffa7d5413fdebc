// Barn doors open to reach a far charge. The next must open to get round the kiln, and close again to keep an eye dark.
import { RectAreaLight } from 'three';
import { placed, type Spot, shadowless } from '../../../../scripts/authoring/nodes.js';
import { setBrightness } from '../../../../src/light/tuning.js';
import { Kit } from '../../../shared/art/kit.js';
import { exitTerminal, fence, lever, log, photocell, socket } from '../devices.js';
import { hall } from '../hall.js';
import { accent, COLD, pool } from '../lamps.js';
import { M } from '../materials.js';
import { boxes, cabinets, camp, drums, lane, orePile } from '../props.js';
import { asPart, Works } from '../works.js';

const HOOD_DEGREES = [0, 16, 32, 52];

function hood(w: Works, name: string, z: number, length: number, needs: readonly string[]): void {
  const light = asPart(placed(new RectAreaLight(COLD, 1, 0.5, length), name, [0, 6, z]), 'lamp', {
    needs,
    hoodDegrees: HOOD_DEGREES,
  }).rotateX(-Math.PI / 2);
  setBrightness(light, 400);
  light.userData.gloam = { rectLight: { range: 22, barnDoors: { angle: HOOD_DEGREES[3], length: 1 } } };
  const body = new Kit()
    .box(M.steel, [0, 0, 0.17], [0.62, length + 0.1, 0.3])
    .box(M.glass, [0, 0, 0.015], [0.46, length - 0.1, 0.02]);
  w.add(light.add(shadowless(body.build(`${name} shade`))));
  for (const end of [-0.4, 0, 0.4])
    w.trim.rod(M.steel, [0, 6.3, z + end * length], [0, w.height, z + end * length], 0.04, 6);
}

function levers(w: Works, target: string, [x, z]: Spot, suffix = ''): void {
  lever(
    w,
    `${target} narrower${suffix}`,
    [x, z],
    { caption: 'Close the hood a notch', target, does: 'narrow' },
    '> CLOSE <',
  );
  lever(
    w,
    `${target} wider${suffix}`,
    [x + Math.sign(x) * 0.75, z],
    { caption: 'Open the hood a notch', target, does: 'widen' },
    '< OPEN >',
  );
}

function drum(
  w: Works,
  name: string,
  [x, y, z]: readonly [number, number, number],
  radius: number,
  length: number,
): void {
  const kit = new Kit().rod(M.rust, [0, 0, -length / 2], [0, 0, length / 2], radius, 18);
  for (let along = -length / 2 + 0.3; along < length / 2; along += 1.9)
    kit.rod(M.rust, [0, 0, along], [0, 0, along + 0.25], radius + 0.1, 18);
  for (let i = 0; i < 6; i++)
    kit.rod(
      M.redGlow,
      [radius * Math.cos(i * 1.047), radius * Math.sin(i * 1.047), -length * 0.4],
      [radius * Math.cos(i * 1.047), radius * Math.sin(i * 1.047), length * 0.4],
      0.025,
      4,
    );
  w.add(shadowless(asPart(placed(kit.build(name), name, [x, y, z]), 'spinner', { turnsPerSecond: 0.025 })));
}

export function build(): Works {
  const w = new Works('Kiln', 24, 35, 8.5);
  hall(w, { exit: { needs: ['Eye'] } });
  pool(w, 'Entry lamp', [0, -2.5], 3.1);
  hood(w, 'Hood 1', -10.5, 10, []);
  levers(w, 'Hood 1', [1.2, -4.6]);
  socket(w, 'Far socket', [-11, -11], 'Spare', [], true);
  pool(w, 'Vote lamp', [0, -17.5], 2.3, { isWarm: true, height: 3.8 });
  hood(w, 'Hood 2', -26.3, 14, ['Hood socket']);
  socket(w, 'Hood socket', [-1.9, -18.6], 'Second hood', [[0, 6.3, -19.6]]);
  levers(w, 'Hood 2', [1.2, -19.2]);
  levers(w, 'Hood 2', [-1.2, -30.6], ' again');
  photocell(w, 'Eye', [5.6, -32], { lux: 6, wantsDark: true }, [exitTerminal(w, 1)], -0.75);
  log(w, 'vote', [1.8, -16.5]);
  w.prompt('hood', [0, -3], 2.2);
  lane(w, 0, -5, -16);
  lane(w, 0, -28.5, -34);
  w.sign('shut the hood from here', [0.4, 0.01, -31.6], 1.7, 'chalk').rotateX(-Math.PI / 2);

  const corners: Spot[] = [
    [-4, -21.9],
    [4, -21.9],
    [4, -27.1],
    [-4, -27.1],
  ];
  for (const [i, corner] of corners.entries()) fence(w, corner, corners[(i + 1) % 4], 1.9);
  w.mass.slab(M.steel, [-3.3, 0, -22.4], [3.3, 0.4, -26.6]);
  for (const x of [-2.2, 0, 2.2]) drum(w, `Roller at ${x}`, [x, 0.75, -24.5], 0.7, 4.2);
  drum(w, 'Great kiln', [9.9, 2.9, -16], 1.7, 22);
  w.solid([8.2, 0, -5], [12, 4.6, -27]);
  for (const z of [-7, -16, -25]) w.mass.slab(M.concrete, [8.3, 0, z - 0.6], [11.6, 1.6, z + 0.6]);
  for (const z of [-9, -21]) accent(w, [5, 2.4, z], [9.9, 4, z], 12, 0.55, 0xff7a3c);
  camp(w, [-3.4, -16.2], -1);
  cabinets(w, -1, -2, 6, M.rust);
  boxes(w, [-9.5, -22], 3);
  orePile(w, [-8.5, -30.5], 2);
  drums(w, [4.4, -1.4], 3);
  return w;
}
