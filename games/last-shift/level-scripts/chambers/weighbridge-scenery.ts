// A railway weighing shed in green, cream and brass. Its platforms climb toward the scale's dial, in a glazed gable.
import { CircleGeometry, TorusGeometry } from 'three';
import { placed, shadowless } from '../../../../scripts/authoring/nodes.js';
import { Kit, type Triple } from '../../../shared/art/kit.js';
import { Model } from '../../../shared/art/model.js';
import { bar, decal, plate } from '../../../shared/art/shapes.js';
import { stencil } from '../../../shared/art/stencil.js';
import { DOORWAY } from '../airlock.js';
import { type Opening, railing, room, vault } from '../architecture.js';
import { belonging } from '../belongings.js';
import { fitting } from '../fittings.js';
import { accent } from '../lamps.js';
import { glowing, M, tinted } from '../materials.js';
import { oreWagon, track } from '../ore-wagon.js';
import { addModel } from '../painted.js';
import { bunting } from '../props.js';
import { asPart, type Works } from '../works.js';

export const SHED = { halfWidth: 7.5, length: 33, eaves: 9, bay: 5.5 };
export const PLATFORM = { y: 1.9, z: -17 };
/** It runs along the east wall from `southZ`, and along the north wall to `westX`. */
export const DOCK = { y: 3.8, x: 4.5, z: -30, southZ: -20.5, westX: -2.6 };
export const GASLIGHT = 0xfff1cf;

const CREAM = tinted(M.plaster, 0xcfc29c);
const GREEN_TILE = tinted(M.tile, 0x1f6a48);
const GREEN_IRON = tinted(M.dado, 0x1a5a3e);
const BRASS = tinted(M.yellow, 0xc79a3c);
const FLAGS = tinted(M.concrete, 0x77746a);
const DIAL_GLASS = glowing('Dial glass', 0xffe2a8, 5.5);
const INK = { color: 0x101512 };
const DIAL = { centre: [0, 12, -32.2] as Triple, radius: 3.7, sweepRadians: 4.4 };
const SIDES = [-1, 1];

function shell(w: Works): void {
  const { halfWidth, length, eaves, bay } = SHED;
  const windows = SIDES.flatMap((side) =>
    [0.5, 1.5, 2.5, 3.5].map(
      (i): Opening => ({
        at: [side * halfWidth, -i * bay],
        widthMetres: 2.4,
        sillMetres: 4.2,
        headMetres: 8.2,
        panes: [2, 3],
      }),
    ),
  );
  room(
    w,
    [
      [-halfWidth, 0],
      [halfWidth, 0],
      [halfWidth, -length],
      [-halfWidth, -length],
    ],
    {
      walls: CREAM,
      floor: FLAGS,
      topMetres: eaves,
      bands: [
        [GREEN_TILE, 0, 3.4],
        [BRASS, 3.4, 3.52, 0.08],
        [GREEN_IRON, 8.5, 9, 0.25],
      ],
      openings: [
        { at: [0, 0], ...DOORWAY },
        {
          at: [0, -length],
          widthMetres: DOORWAY.widthMetres,
          sillMetres: DOCK.y,
          headMetres: DOCK.y + DOORWAY.headMetres,
        },
        ...windows,
      ],
    },
  );
  vault(w.mass, CREAM, [0, eaves], halfWidth, [0.5, -length - 0.5]);
  w.mass.slab(CREAM, [-halfWidth, eaves, 0], [halfWidth, eaves + halfWidth, 0.5]);
  for (let z = -bay; z >= -length; z -= bay) {
    vault(w.trim, GREEN_IRON, [0, eaves], halfWidth - 0.55, [z + 0.2, z - 0.2], 0.55);
    for (const side of SIDES) {
      const x = side * (halfWidth - 0.25);
      w.trim.box(GREEN_IRON, [x, eaves / 2, z], [0.5, eaves, 0.5]).box(BRASS, [x, eaves - 0.6, z], [0.75, 0.3, 0.75]);
      w.solid([x - 0.25, 0, z - 0.25], [x + 0.25, eaves, z + 0.25]);
    }
  }
  for (const turn of [0.5, 1.05, 2.09, 2.64]) {
    const [x, y] = [(halfWidth - 0.15) * Math.cos(turn), eaves + (halfWidth - 0.15) * Math.sin(turn)];
    w.trim.rod(GREEN_IRON, [x, y, 0], [x, y, -length], 0.07, 4);
  }
  for (const [i, z] of [-13.75, -24.75].entries())
    for (const side of SIDES)
      fitting(w, `Accent vault ${i} ${side}`, 'prismatic', [side * 5.6, 8.6, z], {
        candela: 420,
        rangeMetres: 15,
        color: 0xffd890,
        aim: [-side * 0.25, 1, -0.2],
        castsShadow: false,
      });
  for (const z of [-13.75, -24.75])
    for (const side of SIDES) w.trim.rod(BRASS, [side * halfWidth, 8.3, z], [side * 5.6, 8.35, z], 0.04, 6);
}

function gable(w: Works): void {
  const { halfWidth, length, eaves } = SHED;
  w.trim.add(M.window, new CircleGeometry(halfWidth, 12, 0, Math.PI).translate(0, eaves, -length));
  for (let i = 1; i < 12; i++) {
    const turn = (Math.PI * i) / 12;
    const rim: Triple = [halfWidth * Math.cos(turn), eaves + halfWidth * Math.sin(turn), -length];
    w.trim.rod(GREEN_IRON, [0, eaves, -length], rim, 0.06, 4);
  }
  w.trim.add(GREEN_IRON, new TorusGeometry(5.6, 0.08, 4, 12, Math.PI).translate(0, eaves, -length));
}

function dial(w: Works): void {
  const { centre, radius, sweepRadians } = DIAL;
  const [, y, z] = centre;
  w.trim
    .add(DIAL_GLASS, new CircleGeometry(radius, 40).translate(...centre))
    .add(BRASS, new TorusGeometry(radius + 0.1, 0.26, 6, 40).translate(...centre));
  const face = new Model().add(
    INK,
    stencil('TONNES', 0.42).translate(0, -1.9, 0),
    stencil('MERIDIAN', 0.26).translate(0, 1.1, 0),
  );
  for (let i = 0; i <= 40; i++) {
    const turn = sweepRadians * (0.5 - i / 40);
    const [half, inner] = i % 5 ? [0.025, 3.1] : [0.06, 2.85];
    face.add(INK, decal([-half, inner, half, inner, half, 3.4, -half, 3.4]).rotateZ(turn));
    if (i % 5 === 0)
      face.add(INK, stencil(`${i / 5}`, 0.55, 1.2).translate(-2.35 * Math.sin(turn), 2.35 * Math.cos(turn), 0));
  }
  addModel(w.trim, face, [0, y, z + 0.03]);
  const needle = new Model()
    .add({ color: 0xa01c10 }, plate([0, 3.3, -0.15, 0, -0.26, -1.1, 0.26, -1.1, 0.15, 0], 0.06))
    .add({ color: 0xc79a3c }, bar([0, 0, -0.1], [0, 0, 0.12], 0.36, 14, 0.04));
  const node = placed(addModel(new Kit(), needle).build('Needle'), 'Needle', [0, y, z + 0.2]);
  w.add(
    shadowless(
      asPart(node.rotateZ(sweepRadians / 2), 'rotor', { needs: ['Scale'], turnsPerSecond: -0.3, maxTurns: -0.44 }),
    ),
  );
  for (const side of SIDES)
    w.trim
      .rod(GREEN_IRON, [side * 2.9, DOCK.y, z - 0.5], [side * 2.9, y - 2, z - 0.5], 0.22, 10)
      .rod(BRASS, [side * 2.9, 8.2, z - 0.5], [side * 2.9, 8.5, z - 0.5], 0.34, 10);
  accent(w, [0, 9.5, -22], centre, 16, 0.55, 0xffd890);
}

function platforms(w: Works): void {
  const { halfWidth, length } = SHED;
  const stage = (from: Triple, to: Triple): void => {
    w.block(GREEN_TILE, from, [to[0], to[1] - 0.22, to[2]]);
    w.block(FLAGS, [from[0], to[1] - 0.22, from[2]], to);
  };
  stage([-halfWidth, 0, PLATFORM.z], [halfWidth, PLATFORM.y, -length]);
  stage([DOCK.x, PLATFORM.y, DOCK.southZ], [halfWidth, DOCK.y, DOCK.z]);
  stage([DOCK.westX, PLATFORM.y, DOCK.z], [halfWidth, DOCK.y, -length]);
  w.trim
    .slab(
      M.hazard,
      [-halfWidth, PLATFORM.y - 0.2, PLATFORM.z + 0.02],
      [halfWidth, PLATFORM.y + 0.005, PLATFORM.z - 0.25],
    )
    .slab(M.hazard, [DOCK.westX, DOCK.y - 0.2, DOCK.z + 0.02], [DOCK.x, DOCK.y + 0.005, DOCK.z - 0.25])
    .slab(M.hazard, [DOCK.x - 0.02, DOCK.y - 0.2, DOCK.southZ], [DOCK.x + 0.25, DOCK.y + 0.005, DOCK.z - 0.25]);
  railing(w, [DOCK.x, DOCK.y, DOCK.southZ], [halfWidth, DOCK.y, DOCK.southZ], BRASS);
  // The dock's ladder has rusted through, and lies where it fell.
  for (const x of [-0.3, 0.3])
    w.trim
      .rod(M.rust, [x, DOCK.y - 0.35 + x / 3, DOCK.z + 0.1], [x, DOCK.y + 0.9, DOCK.z + 0.1], 0.025, 6)
      .rod(M.rust, [-3.2, PLATFORM.y + 0.03, -28.9 + x], [-1.7, PLATFORM.y + 0.03, -29.3 + x], 0.025, 6);
  for (let i = 0.1; i < 1; i += 0.2) {
    const [x, z] = [-3.2 + 1.5 * i, -28.9 - 0.4 * i];
    w.trim.rod(M.rust, [x, PLATFORM.y + 0.03, z - 0.3], [x, PLATFORM.y + 0.03, z + 0.3], 0.018, 4);
  }
  w.decal('streak', [0, PLATFORM.y + 0.9, DOCK.z + 0.01], [1.2, 1.6], 0);
  w.decal('scuff', [-0.5, PLATFORM.y + 0.01, -27.5], [3, 2.4]);
  w.sign('QUOTA IS CARE', [-halfWidth + 0.02, 6.6, -24.75], 4.2, 'company', Math.PI / 2);
}

function railway(w: Works): void {
  track(w, [0, -1.5], [0, -14]);
  w.trim
    .slab(M.tread, [-2.4, 0, -14], [2.4, 0.004, PLATFORM.z])
    .slab(BRASS, [-2.5, 0, -13.9], [2.5, 0.006, -14.02])
    .box(M.red, [1.1, 0.62, PLATFORM.z + 0.08], [1.7, 0.3, 0.16]);
  for (const side of SIDES) {
    track(w, [side * 5, 0], [side * 5, PLATFORM.z]);
    w.trim
      .box(M.red, [side * 5, 0.7, PLATFORM.z + 0.1], [2, 0.36, 0.2])
      .rod(M.redGlow, [side * 5, 1.3, PLATFORM.z], [side * 5, 1.3, PLATFORM.z + 0.1], 0.1, 10);
  }
  oreWagon(w, [-5, -8.4], 0x8e4927, '417');
  oreWagon(w, [-5, -11.6], 0x2a6a50, '203');
  oreWagon(w, [5, -6.4], 0x2a6a50, '88');
  oreWagon(w, [5, -9.6], 0x8e4927, '351');
  oreWagon(w, [5, -12.8], 0x8e4927, '129');
  w.sign('mind its shadow', [0, 0.03, -6.3], 1.7, 'chalk').rotateX(-Math.PI / 2);
  w.decal('oil', [0.2, 0.02, -4.6], [1.4, 2]);
  w.decal('stain', [2.2, 0.01, -2.6], [2.6, 2.6]);
  w.decal('footprints', [-1.5, 0.01, -11], [0.8, 4]);
  w.decal('poster', [-3.4, 1, PLATFORM.z + 0.01], [0.7, 1], 0);
}

/** Where Dunn sat up, to see who went to the locker. */
function lookout(w: Works): void {
  w.within({ at: [-5.9, PLATFORM.y, -19.4] }, () => {
    belonging(w, 'chair', [0.5, 0, 1.2], 0.3, 3);
    belonging(w, 'table', [-0.9, 0, 0.2], Math.PI / 2);
    w.solid([-1.3, 0, -0.5], [-0.5, 0.76, 0.9]);
    belonging(w, 'kettle', [-0.9, 0.76, -0.1]);
    belonging(w, 'mug', [-0.7, 0.76, 0.5], 1, 3);
    belonging(w, 'boots', [1.1, 0, 1.5], 0.6);
    belonging(w, 'coat', [-1.54, 1.9, 1.5], Math.PI / 2, 3);
    w.decal('tally', [-1.58, 2.1, 0.1], [1, 0.6], Math.PI / 2);
    bunting(w, [-1.3, 3, 2.7], [1.3, 3.1, -1.05]);
  });
}

export function scenery(w: Works): void {
  w.fillColor = 0xc8ecd0;
  shell(w);
  gable(w);
  dial(w);
  platforms(w);
  railway(w);
  lookout(w);
}
