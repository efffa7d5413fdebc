// The launch hall's roof: the mirrors over it, the leaves with their gap, and the pendant that works them.
import { BoxGeometry, Group, MathUtils, Object3D, PlaneGeometry, TorusGeometry } from 'three';
import { placed, shadowless } from '../../../../scripts/authoring/nodes.js';
import { aimLight, directionFrom } from '../../../../src/light/aim.js';
import { NodeDirectionalLight } from '../../../../src/light/node-lights.js';
import { setBrightness } from '../../../../src/light/tuning.js';
import { Kit } from '../../../shared/art/kit.js';
import { stencil } from '../../../shared/art/stencil.js';
import { truss } from '../architecture.js';
import { CRADLE_RIB_RADIANS, cradle } from '../device-models.js';
import { M } from '../materials.js';
import { Paint } from '../paint.js';
import { addShapes } from '../painted.js';
import { asPart, type Works } from '../works.js';
import { IRON, ORANGE, TRENCH } from './launch-hall-scenery.js';

export const RELEASES = ['West release', 'East release'];
export const EYES = ['Near eye', 'Far eye'];
/** Its strip of sun falls north of it by the throw, so the pendant is still by the near bank while the bridge is lit. */
export const GAP = { halfWidth: 6, half: 3.7, startZ: -5, travelMetres: 29, throwMetres: 10 };
const RUNWAY = { x: -2.2, y: 16.3 };
const SUN_LUX = 44;
/** Their faces look north to the low sun, and this far down, which is halfway to the way that they throw it. */
const MIRROR_DIP_DEGREES = 26;
const SOCKETS = [
  { name: 'Shutter socket', caption: 'Roof shutter', label: 'SHUTTER', y: 3.05 },
  { name: 'Travel socket', caption: 'Roof travel', label: 'TRAVEL', y: 2.1 },
];

/** Each rank stands higher than the one north of it, out of its shade. None is over the ship. */
function heliostats(w: Works): void {
  const iron = new Paint(w.trim, IRON);
  const tilt = MathUtils.degToRad(180 - MIRROR_DIP_DEGREES);
  for (let rank = 0; rank < 8; rank++) {
    const [y, z] = [21 + 1.2 * rank, -36 + 5.2 * rank];
    for (let x = -10; x <= 10; x += 4) {
      w.trim.add(M.warmGlow, new PlaneGeometry(3.4, 2).translate(x, 0, 0.08).rotateX(tilt).translate(0, y, z));
      iron.add(new BoxGeometry(3.6, 2.2, 0.1).rotateX(tilt).translate(x, y, z));
    }
    iron.rod([-13.2, y, z + 0.2], [13.2, y, z + 0.2], 0.14);
    for (const x of [-13.2, 13.2]) iron.rod([x, w.height + 1, z + 0.2], [x, y, z + 0.2], 0.18, 4);
  }
}

/** Half of the roof, with half of the gap cut in it. It is long enough to cover the hall wherever the gap is. */
function leaf(name: string, side: number, slideMetres: number): Group {
  const kit = new Kit();
  for (const [from, to] of [
    [GAP.half, 33.5],
    [-GAP.half, -44],
  ]) {
    kit.slab(M.white, [-0.1 * side, -0.05, from], [12 * side, 0.05, to]);
    for (let z = from; Math.abs(z) < Math.abs(to); z += 3 * Math.sign(to))
      new Paint(kit, ORANGE).slab([0, -0.13, z], [12 * side, -0.05, z + 0.5 * Math.sign(to)]);
  }
  kit.slab(M.white, [GAP.halfWidth * side, -0.05, -GAP.half], [12 * side, 0.05, GAP.half]);
  return asPart(kit.build(name), 'mover', {
    needs: RELEASES,
    path: [[side * slideMetres, 0, 0]],
    metresPerSecond: slideMetres / 4.5,
    isOneWay: true,
  });
}

/** It shuts too fast for anyone to draw its charge and cross by the last of its light. */
function lid(): Object3D {
  const [x, z] = [GAP.halfWidth + 0.2, GAP.half + 0.3];
  const plate = new Kit().slab(M.hazard, [-x, -0.04, -z], [x, 0.04, z]).build('Lid');
  return asPart(placed(plate, 'Lid', [0, 0.1, -2 * z]), 'door', {
    needs: ['Shutter socket'],
    shut: [0, 0, 2 * z],
    seconds: 0.6,
  });
}

/** Two sockets, one over the other, on a hose from a trolley. Its origin is on the floor under it. */
function pendant(): Group {
  const kit = new Kit();
  const [orange, iron] = [new Paint(kit, ORANGE), new Paint(kit, IRON)];
  iron.rod([0, 3.7, 0], [0, RUNWAY.y, 0], 0.04).box([0, RUNWAY.y - 0.2, 0], [0.6, 0.5, 1.4]);
  orange.rod([0, 3.6, 0], [0, 4.3, 0], 0.11, 8).box([0, 1.76, 0], [0.96, 0.08, 0.3]);
  for (const side of [-1, 1]) {
    orange.box([0.45 * side, 2.7, 0], [0.06, 1.8, 0.1]).rod([0.45 * side, 3.6, 0], [0, 4.1, 0], 0.03, 4);
    kit.box(M.coldGlow, [0.49 * side, 2.7, 0], [0.02, 1.6, 0.04]);
  }
  for (const { label, y } of SOCKETS) {
    iron.box([0, y + 0.45, 0], [1.14, 0.26, 0.2]);
    // No lamp shines on its ribs, so their edges glow.
    cradle(kit, [0, y, 0]);
    for (const turn of CRADLE_RIB_RADIANS)
      kit.add(
        M.cage,
        new TorusGeometry(0.285, 0.02, 4, 5, Math.PI)
          .rotateZ(-Math.PI / 2)
          .rotateY(turn)
          .translate(0, y, 0),
      );
    iron.rod([0, y - 0.4, 0], [0, y - 0.28, 0], 0.05).rod([0, y + 0.28, 0], [0, y + 0.4, 0], 0.05);
    for (const turn of [0, Math.PI])
      addShapes(
        kit,
        M.coldGlow,
        stencil(label, 0.16, 1.2)
          .translate(0, y + 0.45, 0.105)
          .rotateY(turn),
      );
  }
  return shadowless(kit.build('Pendant')).add(
    ...SOCKETS.map(({ name, caption, y }) => asPart(placed(new Object3D(), name, [0, y, 0]), 'socket', { caption })),
  );
}

export function roof(w: Works): void {
  const top = w.height + 0.45;
  const sun = w.add(placed(new NodeDirectionalLight(0xffd9a0), 'Sun', [0, 24, -24]));
  setBrightness(sun, SUN_LUX);
  const elevationDegrees = MathUtils.radToDeg(Math.atan2(top, GAP.throwMetres));
  aimLight(sun, directionFrom({ headingDegrees: 180, elevationDegrees }));
  heliostats(w);
  truss(w.trim, M.white, [RUNWAY.x, RUNWAY.y + 0.5, -0.1], [RUNWAY.x, RUNWAY.y + 0.5, -38], 0.5);
  const sunlit = placed(new Group(), 'Sunlit', [0, -top, -GAP.throwMetres]);
  sunlit.scale.set(TRENCH.bridgeHalf - 0.15, 1, GAP.half);
  w.add(
    asPart(placed(new Group(), 'Shutters', [0, top, GAP.startZ]), 'mover', {
      needs: ['Travel socket', ...EYES],
      path: [[0, 0, -GAP.travelMetres]],
      metresPerSecond: 1.6,
      startSeconds: 6,
      restSeconds: 4,
    }),
  ).add(
    leaf('West leaf', -1, 12),
    leaf('East leaf', 1, 18).add(lid()),
    placed(pendant(), 'Pendant', [RUNWAY.x, -top, 0]),
    asPart(placed(new Group(), 'Roof arrows', [RUNWAY.x, 1.45 - top, 0]), 'arrows', {}),
    sunlit,
  );
}
