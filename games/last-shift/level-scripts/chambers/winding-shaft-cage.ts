// The cage, its guides and ropes, and the wheels that wind it.
import { Group, TorusGeometry } from 'three';
import { placed, shadowless } from '../../../../scripts/authoring/nodes.js';
import { spotAt } from '../../../../scripts/authoring/spot-light.js';
import { Kit, type Triple } from '../../../shared/art/kit.js';
import { Model } from '../../../shared/art/model.js';
import { bar, block, lathe, stripes } from '../../../shared/art/shapes.js';
import { stencil } from '../../../shared/art/stencil.js';
import { shadeOn } from '../lamps.js';
import { M } from '../materials.js';
import { addModel } from '../painted.js';
import { asPart, type Works } from '../works.js';
import { CAGE, OXIDE, SHAFT, STOREYS } from './winding-shaft-scenery.js';

const RIDE_SECONDS = 9;
const FLOOR_HALF_METRES = 0.1;
const WHEEL_METRES = 3.6;
const SIDES = [-1, 1];
const [PAINT, IRON] = [
  { color: 0xd8d2bd, worn: 0x7a4a30 },
  { color: 0x33363a, worn: 0x77716a },
];

/** About the middle of its floor. It is open at both ends. */
function cageModel(): Model {
  const [half, high] = [CAGE.half - 0.08, 2.9];
  const model = new Model().add(IRON, block([0, 0, 0], [2 * CAGE.half, 2 * FLOOR_HALF_METRES, 2 * CAGE.half], 0.02));
  for (const side of SIDES) {
    model.add(
      PAINT,
      block([side * half, 0.55, 0], [0.05, 0.9, 2 * half], 0.015),
      block([side * half, high, 0], [0.12, 0.2, 2 * half], 0.02),
      block([0, high + 0.3, side * half], [2 * half, 0.8, 0.1], 0.02),
    );
    for (let z = -0.9; z < 1; z += 0.45) model.add(IRON, bar([side * half, 1, z], [side * half, high, z], 0.015, 4));
    for (const end of SIDES) {
      model.add(PAINT, block([side * half, high / 2, end * half], [0.13, high, 0.13], 0.02));
      model.add(IRON, bar([side * half, high + 0.6, end * half], [0, high + 2.2, 0], 0.035, 5));
    }
  }
  return model
    .add(IRON, lathe([0, 0, 0.16, 0.1, 0.16, 0.4, 0.05, 0.9], 8).translate(0, high + 2, 0))
    .add({ color: 0x8c2416 }, stencil('CAGE 1', 0.3, 1.2).translate(0, high + 0.2, half + 0.056))
    .add({ color: 0xd9a41c }, stripes(2.3, 0.14, 10).translate(0, 0, CAGE.half + 0.005));
}

function wheel(w: Works, name: string, place: Triple): void {
  const kit = new Kit().rod(OXIDE, [0, 0, -0.3], [0, 0, 0.3], 0.45, 10);
  for (const z of [-0.12, 0.12]) kit.add(OXIDE, new TorusGeometry(WHEEL_METRES, 0.13, 4, 32).translate(0, 0, z));
  for (let i = 0; i < 14; i++) {
    const turn = (2 * Math.PI * i) / 14;
    kit.rod(
      OXIDE,
      [0, 0, i % 2 ? 0.25 : -0.25],
      [WHEEL_METRES * Math.cos(turn), WHEEL_METRES * Math.sin(turn), 0],
      0.06,
      4,
    );
  }
  const maxTurns = -STOREYS.top / (2 * Math.PI * WHEEL_METRES);
  const settings = { needs: ['Pedal'], maxTurns, turnsPerSecond: maxTurns / RIDE_SECONDS };
  w.add(shadowless(asPart(placed(kit.build(name), name, place), 'rotor', settings)));
}

/** Nothing can get in or out but by the gate at the bottom and the landing at the top. */
function hoistway(w: Works): void {
  const [out, top] = [CAGE.half + 0.06, STOREYS.top + 4];
  const screen = (from: Triple, to: Triple): void => void w.solid(from, to, { isSeeThrough: true });
  screen([-out, 3.3, out - 0.04], [out, top, out + 0.04]);
  screen([-out, 0, -out - 0.04], [out, STOREYS.top, -out + 0.04]);
  for (const side of SIDES) {
    screen([side * out - 0.04, 0, -out], [side * out + 0.04, top, out]);
    for (const end of SIDES)
      w.trim.rod(OXIDE, [side * (out + 0.08), 0, end * out], [side * (out + 0.08), SHAFT.height, end * out], 0.08, 4);
    for (let y = 3.5, end = 1; y < SHAFT.height - 3; y += 3.5, end = -end)
      w.trim.rod(OXIDE, [side * (out + 0.08), y, end * out], [side * (out + 0.08), y + 3.5, -end * out], 0.05, 4);
  }
  for (let x = -1.1; x < 1.2; x += 0.275) w.trim.rod(M.steel, [x, 0, -out], [x, 3, -out], 0.012, 4);
}

export function cage(w: Works): void {
  w.within({ at: [CAGE.x, 0, CAGE.z] }, () => {
    hoistway(w);
    const node = placed(new Group(), 'Cage', [0, STOREYS.top + 0.03 - FLOOR_HALF_METRES, 0]);
    w.add(
      asPart(node.add(shadowless(addModel(new Kit(), cageModel()).build('Trim'))), 'door', {
        needs: ['Pedal'],
        shut: [0, -STOREYS.top, 0],
        half: [CAGE.half, FLOOR_HALF_METRES, CAGE.half],
        seconds: RIDE_SECONDS,
      }),
    );
    // The rope that moves with the cage runs up inside the one that does not.
    const axle = SHAFT.height + 1.5;
    node.add(shadowless(new Kit().rod(M.steel, [0, 5.6, 0], [0, 17, 0], 0.04, 6).build('Trim')));
    w.trim.rod(M.steel, [0, STOREYS.top + 6, 0], [0, axle, 0], 0.045, 6);
    const light = spotAt('Cage lamp', [0, 24, 0.2], [0, 0, 0.2], 0xdfeaff, 26, 0.1, 0.1, 80, 0);
    shadeOn(w.add(asPart(light, 'lamp', {})), 0.4);
    wheel(w, 'Near wheel', [WHEEL_METRES, axle, 3.2]);
    wheel(w, 'Far wheel', [WHEEL_METRES, axle, 0]);
    w.trim.rod(M.steel, [WHEEL_METRES, axle, 5], [WHEEL_METRES, axle, -2], 0.18, 8);
    for (const z of [5, -2]) {
      w.trim.rod(OXIDE, [SHAFT.westX - CAGE.x, SHAFT.height, z], [SHAFT.eastX - CAGE.x, SHAFT.height, z], 0.25, 4);
      for (const side of SIDES)
        w.trim.rod(OXIDE, [WHEEL_METRES + 2 * side, SHAFT.height, z], [WHEEL_METRES, axle, z], 0.16, 4);
    }
  });
}
