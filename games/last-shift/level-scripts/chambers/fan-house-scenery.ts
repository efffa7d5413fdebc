// An eight-sided plenum in steel blue and white, under a shaft with two great fans in its throat.
import { CircleGeometry, CylinderGeometry, MathUtils, TorusGeometry } from 'three';
import { type Spot, shadowless } from '../../../../scripts/authoring/nodes.js';
import { spotAt } from '../../../../scripts/authoring/spot-light.js';
import type { Triple } from '../../../shared/art/kit.js';
import { Model } from '../../../shared/art/model.js';
import { stencil } from '../../../shared/art/stencil.js';
import { DOORWAY } from '../airlock.js';
import { arc, railing, room, stairs } from '../architecture.js';
import { belonging } from '../belongings.js';
import { glowing, M, tinted } from '../materials.js';
import { addModel } from '../painted.js';
import { bunting, fan } from '../props.js';
import type { Works } from '../works.js';

export const PLENUM = { centre: [0, -1.9, -19.5] as Triple, apothem: 14.5, rail: 9.5, ceiling: 8.5, lampHeight: 26 };
const THROAT_METRES = 11.1;
const HALF_SIDE_SCALE = Math.tan(Math.PI / 8);

const NAVY = tinted(M.wall, 0x2a4460);
const BLUE = tinted(M.dado, 0x3c6f9e);
const PANEL = tinted(M.white, 0xd2dde6);
const FLOOR = tinted(M.concrete, 0x8a959e);
const ORANGE = tinted(M.yellow, 0xd8641c);
const DUCT_GLOW = glowing('Duct glow', 0x6cb4ff, 7);
const SHAFT_GLOW = glowing('Shaft glow', 0xc4e0ff, 6);

export const FANS = {
  lower: { height: 9.1, motor: 4, paint: PANEL, glow: glowing('Gap glow', 0x9fe0ff, 26) },
  upper: { height: 10.5, motor: 6.2, paint: ORANGE, glow: glowing('Pointer glow', 0xff6410, 24), pointerHeight: 6.85 },
};

/** From the middle of the plenum. Degrees run from the entrance, by the east. */
export function around(degrees: number, radius: number): Spot {
  const radians = MathUtils.degToRad(degrees);
  return [radius * Math.sin(radians), radius * Math.cos(radians)];
}

function shell(w: Works): void {
  const { apothem, ceiling, centre, lampHeight } = PLENUM;
  const corners = Array.from({ length: 8 }, (_, i) => around(22.5 + 45 * i, apothem / Math.cos(Math.PI / 8)));
  const [half, porch] = [apothem * HALF_SIDE_SCALE, -centre[2]];
  room(w, [[half, porch], ...corners, [-half, porch]], {
    walls: NAVY,
    floor: FLOOR,
    roof: NAVY,
    topMetres: ceiling,
    skylights: [arc([0, 0], THROAT_METRES, 0, 348.75, 31)],
    bands: [
      [BLUE, 0, 1.2, 0.06],
      [PANEL, 1.2, 7.7],
      [BLUE, 7.7, ceiling, 0.2],
    ],
    openings: [
      {
        at: [0, porch],
        widthMetres: DOORWAY.widthMetres,
        sillMetres: -centre[1],
        headMetres: DOORWAY.headMetres - centre[1],
      },
      { at: [-apothem, 0], ...DOORWAY },
    ],
  });
  w.block(M.tread, [-half, 0, porch], [half, -centre[1], porch - 1.8]);
  stairs(w, M.tread, [0, 0, apothem], [0, -centre[1], porch - 1.8], 2 * half, []);
  w.trim.add(BLUE, new TorusGeometry(THROAT_METRES + 0.1, 0.3, 6, 32).rotateX(Math.PI / 2).translate(0, ceiling, 0));

  // Mirrored, it faces inward.
  const shaft = new CylinderGeometry(12.2, 12.2, lampHeight - ceiling, 16, 1, true).scale(-1, 1, 1);
  w.trim.add(SHAFT_GLOW, shaft.translate(0, (lampHeight + ceiling) / 2, 0));
  for (const [x, z] of arc([0, 0], 12, 0, 337.5, 15)) w.trim.rod(BLUE, [x, ceiling, z], [x, lampHeight, z], 0.22, 4);
  for (let y = 13; y <= lampHeight; y += 3.25)
    w.trim.add(BLUE, new TorusGeometry(12, 0.2, 4, 16).rotateX(Math.PI / 2).translate(0, y, 0));
  for (const [x, z] of arc([0, 0], 12, 0, 270, 3))
    w.trim.rod(BLUE, [x, lampHeight, z], [0, lampHeight + 0.5, 0], 0.2, 4);
}

/** Built with its wall toward −Z. */
function bay(w: Works, index: number): void {
  const { apothem, rail, ceiling } = PLENUM;
  const [half, railHalf] = [apothem * HALF_SIDE_SCALE, rail * HALF_SIDE_SCALE];
  railing(w, [-railHalf, 0, -rail], [railHalf, 0, -rail], PANEL);
  // The floor within the rail is louvred, to show why it is railed off.
  for (let metres = 2.8; metres < rail - 0.4; metres += 0.6)
    w.trim.box(M.soot, [0, 0.004, -metres], [2 * metres * HALF_SIDE_SCALE - 0.5, 0.008, 0.42]);
  w.trim
    .rod(PANEL, [1, -0.055, -1 / HALF_SIDE_SCALE], [half, -0.055, -apothem], 0.06, 4)
    .box(M.hazard, [0, 0.003, -rail], [2 * railHalf, 0.006, 0.3])
    .box(BLUE, [half - 0.05, ceiling / 2, 0.15 - apothem], [0.8, ceiling, 0.7], -Math.PI / 8)
    .rod(BLUE, [half, ceiling - 2.6, -apothem], [0.73 * half, ceiling, -0.73 * apothem], 0.2, 4);
  w.post([half - 0.05, 0.15 - apothem], 0.45, ceiling);
  if (index === 0) return;
  const number = (color: number, height: number): Model =>
    new Model().add({ color }, stencil(`${index + 1}`, height, 1.3));
  addModel(w.trim, number(0x1c3a58, 1.7), [-4.3, 5.6, 0.06 - apothem]);
  w.decal('streak', [w.random(2.8, 4.5), 5.5, 0.06 - apothem], [1.6, 4], 0);
  w.decal(index % 2 ? 'stain' : 'scuff', [w.random(-3, 3), 0.01, -12], [3, 2.4]);
  if (index === 6) return;
  const [radius, y] = [2.7, 4.5];
  w.trim
    .add(DUCT_GLOW, new CircleGeometry(radius, 24).translate(0, y, 0.08 - apothem))
    .add(BLUE, new TorusGeometry(radius + 0.1, 0.28, 6, 24).translate(0, y, 0.3 - apothem))
    .box(BLUE, [0, y, 0.85 - apothem], [2 * radius, 0.12, 0.1])
    .box(BLUE, [0, y, 0.85 - apothem], [0.12, 2 * radius, 0.1]);
  fan(w, `Wall fan ${index + 1}`, [0, y, 0.45 - apothem], radius - 0.1, index % 2 ? 0.16 : -0.11);
}

/** It stands in the hubs' shadow. */
function motor(w: Works): void {
  const plinth = [
    [2.3, 0],
    [2.3, 0.5],
    [1.9, 0.6],
    [0.8, 2.6],
    [0.35, 2.8],
    [0.35, FANS.upper.height],
  ] as const;
  w.trim.turned(BLUE, [0, 0, 0], plinth, 8);
  for (const { motor: y, paint, glow } of Object.values(FANS)) {
    w.trim.rod(paint, [0, y - 0.75, 0], [0, y + 0.75, 0], 1, 16).rod(glow, [0, y - 0.87, 0], [0, y - 0.75, 0], 0.9, 16);
    for (const [x, z] of arc([0, 0], 1.05, 0, 330, 11)) w.trim.rod(paint, [x, y - 0.6, z], [x, y + 0.6, z], 0.09, 4);
  }
  w.post([0, 0], 0.9, 8);
  w.add(shadowless(spotAt('Accent uplight', [0, 0.7, 0], [0, 9, 0], 0x9cc8ff, 11, 1.55, 0.2, 34, 0)));
}

/** The Abaras dried the crew's washing in the draught. */
function laundry(w: Works): void {
  const wall = -PLENUM.apothem;
  belonging(w, 'cot', [2.1, 0, wall + 0.7], Math.PI / 2, 4);
  w.solid([1.1, 0, wall], [3.1, 0.4, wall + 1.15]);
  belonging(w, 'boots', [1.2, 0, wall + 1.6], 0.4);
  belonging(w, 'chair', [-1.8, 0, wall + 0.8], 0.3, 5);
  belonging(w, 'mug', [-1.8, 0.47, wall + 0.8], 0, 5);
  belonging(w, 'toolbox', [-2.6, 0, wall + 1.1], 0.5, 4);
  bunting(w, [-3.6, 2.9, wall + 1.4], [3.6, 2.9, wall + 1.4]);
  for (const [owner, x] of [-2.9, -2.2, 2.3, 3].entries())
    belonging(w, 'coat', [x, 2.5 + 0.4 * (x / 3.6) ** 2, wall + 1.35], 0, owner);
  w.decal('tally', [0.6, 1.5, wall + 0.06], [0.9, 0.5], 0);
}

export function scenery(w: Works): void {
  w.fillColor = 0x8cb8ff;
  w.within({ at: PLENUM.centre }, () => {
    shell(w);
    motor(w);
    for (let i = 0; i < 8; i++) w.within({ turnDegrees: 180 + 45 * i }, () => bay(w, i));
    w.within({ turnDegrees: 315 }, () => laundry(w));
  });
}
