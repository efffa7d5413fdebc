// The flotation hall: a tiled drum under a dome, with a cascade of vats round its wall.
import {
  type BufferGeometry,
  CircleGeometry,
  Color,
  type Material,
  MathUtils,
  SphereGeometry,
  TorusGeometry,
} from 'three';
import { placed, type Spot, shadowless } from '../../../../scripts/authoring/nodes.js';
import { Kit, type Triple } from '../../../shared/art/kit.js';
import { lathe, wrapped } from '../../../shared/art/shapes.js';
import { stencil } from '../../../shared/art/stencil.js';
import { DOORWAY } from '../airlock.js';
import { arc, room, truss } from '../architecture.js';
import { belonging } from '../belongings.js';
import { accent } from '../lamps.js';
import { glowing, M, tinted } from '../materials.js';
import { addShapes } from '../painted.js';
import { bunting } from '../props.js';
import { asPart, type Works } from '../works.js';
import { EXIT, INNER_METRES, LAMP_METRES, LANDING_DEGREES, onRing, RING } from './flotation-plan.js';

const CENTRE: Spot = [0, -19];
const [HALL_METRES, SIDES, SUMP_Y, SILL_Y, EAVES_Y] = [19, 20, -7, 6.5, 17];
const [AQUA, SEA, VAT] = [tinted(M.tile, 0xa3cbd8), tinted(M.tile, 0x2a6a80), tinted(M.white, 0xb4c8cc)];
const [LIQUOR, STRIP] = [glowing('Liquor glow', 0x2fc4e0, 3), glowing('Aqua glow', 0x7fe4ff, 12)];
const VAT_METRES = 3.7;
/** Degrees left from −Z, and the height of the rim. Each spills into the next that is nearer the entrance. */
// biome-ignore format: a row
const VATS = [[26, 4.6], [59, 3.6], [92, 2.2], [125, 0.8], [-59, 3.6], [-92, 2.2], [-125, 0.8]] as const;

const inHall = (radius: number, degrees: number, y: number): Triple => {
  const [x, z] = arc(CENTRE, radius, degrees, degrees, 1)[0];
  return [x, y, z];
};
const hoop = (radius: number, thickness: number, [x, y, z]: Triple, sides = 24): BufferGeometry =>
  new TorusGeometry(radius, thickness, 4, sides).rotateX(Math.PI / 2).translate(x, y, z);
const disc = (radius: number, [x, y, z]: Triple): BufferGeometry =>
  new CircleGeometry(radius, 24).rotateX(-Math.PI / 2).translate(x, y, z);

function hall(w: Works, masonry: Kit): void {
  const outline = arc(CENTRE, HALL_METRES / Math.cos(Math.PI / SIDES), 9, 369, SIDES).slice(1);
  const doors = [[0, 0] as Spot, [EXIT.at[0], EXIT.at[2]] as Spot].map((at) => ({ at, ...DOORWAY }));
  const windows = [-54, -36, -18, 0, 18, 36].map((degrees) => {
    const [x, , z] = inHall(HALL_METRES, degrees, 0);
    return { at: [x, z] as Spot, widthMetres: 4.2, sillMetres: SILL_Y + 0.4, headMetres: 15.8, panes: [2, 4] as const };
  });
  room(w, outline, { walls: SEA, bottomMetres: SUMP_Y, topMetres: SILL_Y, openings: doors });
  room(w, outline, { walls: AQUA, bottomMetres: SILL_Y, topMetres: EAVES_Y, openings: windows });
  const dome = [4, 24.5, 9, 23.4, 14, 21, 17.5, 18.6, 19.8, EAVES_Y - 0.1];
  addShapes(
    masonry,
    AQUA,
    lathe(dome, SIDES)
      .rotateY(Math.PI / SIDES)
      .translate(CENTRE[0], 0, CENTRE[1]),
  );
  masonry.add(M.water, disc(19.5, inHall(0, 0, SUMP_Y + 0.5)));
  for (let i = 0; i < SIDES; i++) {
    const degrees = 9 + (360 * i) / SIDES;
    w.trim.box(VAT, inHall(HALL_METRES, degrees, 5), [0.8, 24, 0.9], MathUtils.degToRad(degrees));
    w.trim.box(STRIP, inHall(HALL_METRES - 0.47, degrees, 11.5), [0.07, 7, 0.04], MathUtils.degToRad(degrees));
    for (let k = 0; k < dome.length - 2; k += 2)
      w.trim.rod(SEA, inHall(dome[k], degrees, dome[k + 1]), inHall(dome[k + 2], degrees, dome[k + 3]), 0.3, 4);
  }
  for (const y of [SILL_Y, EAVES_Y - 0.4]) w.trim.add(VAT, hoop(HALL_METRES, 0.4, inHall(0, 0, y), 40));
  w.trim.add(STRIP, hoop(4, 0.14, inHall(0, 0, 24.2))).add(LIQUOR, hoop(18.4, 0.15, inHall(0, 0, SUMP_Y + 1), 40));
  w.sign('9 LUX MEETS THE STANDARD', [0, 5.3, -0.6], 5.4, 'company', Math.PI);
}

function vat(w: Works, kit: Kit, [x, y, z]: Triple, radius: number, material: Material): void {
  const profile = [1.2, SUMP_Y, radius, Math.min(y - 2.6, -3.2), radius, y - 0.3, radius + 0.25, y - 0.25];
  addShapes(
    kit,
    material,
    lathe([...profile, radius + 0.25, y, radius - 0.15, y, radius - 0.15, y - 0.6], 24).translate(x, 0, z),
  );
  for (let band = y - 2.4; band > -3.3; band -= 1.9) w.trim.add(M.teal, hoop(radius, 0.13, [x, band, z]));
  w.trim.add(STRIP, hoop(radius + 0.02, 0.05, [x, y - 0.5, z]));
}

/** It stands in the froth, and turns about its own z. */
function paddleWheel(w: Works, name: string, radius: number, turnsPerSecond: number): void {
  const kit = new Kit().rod(M.rust, [0, 0, -3.7], [0, 0, 3.7], 0.18, 8);
  for (const z of [-0.7, 0.7]) kit.add(M.rust, new TorusGeometry(0.72 * radius, 0.07, 4, 16).translate(0, 0, z));
  for (let i = 0; i < 8; i++) {
    kit.transform.makeRotationZ((i * Math.PI) / 4);
    kit.box(M.rust, [0.85 * radius, 0, 0], [0.3 * radius, 0.08, 1.9]);
    for (const z of [-0.7, 0.7]) kit.box(M.rust, [0.4 * radius, 0, z], [0.8 * radius, 0.12, 0.1]);
  }
  // A spinner sets its own turn about z, so its bearing takes the turn about y.
  const wheel = asPart(kit.build(name), 'spinner', { turnsPerSecond });
  w.add(shadowless(placed(new Kit().build(`${name} bearing`), `${name} bearing`, [0, 0.5, 0]))).add(wheel);
}

function cascade(w: Works, masonry: Kit): void {
  for (const [i, [degrees, rim]] of VATS.entries()) {
    const at = inHall(14.3, degrees, rim);
    vat(w, masonry, at, VAT_METRES, VAT);
    w.trim.add(LIQUOR, disc(VAT_METRES, [at[0], rim - 0.3, at[2]]));
    w.within({ at, turnDegrees: MathUtils.radToDeg(Math.atan2(-at[0], -4 - at[2])) }, () => {
      paddleWheel(w, `Paddle ${i + 1}`, 2.9, (i % 2 ? 1 : -1) * (0.035 + 0.003 * i));
      addShapes(w.trim, M.teal, wrapped(stencil(`${i + 1}`, 1.3, 1.3), VAT_METRES + 0.06).translate(0, -1.5, 0));
      for (const z of [-VAT_METRES, VAT_METRES]) w.trim.box(M.teal, [0, 0.35, z], [0.8, 0.8, 0.5]);
    });
    const toward = degrees + 16.5 * Math.sign(degrees);
    const [from, lip] = [
      inHall(13, toward - 6 * Math.sign(degrees), rim),
      inHall(12.6, toward + 7 * Math.sign(degrees), rim - 0.2),
    ];
    w.trim.rod(M.teal, from, lip, 0.3, 4).rod(STRIP, lip, [lip[0], rim > 1 ? rim - 1.8 : SUMP_Y, lip[2]], 0.11, 5);
    w.trim.rod(M.rust, inHall(17.6, degrees + 9, rim - 1), inHall(17.6, degrees + 9, EAVES_Y), 0.2, 8);
  }
}

function greatCell(w: Works, masonry: Kit): void {
  const [x, z] = RING;
  vat(w, masonry, [x, -0.3, z], INNER_METRES + 0.9, VAT);
  w.mass.add(
    Object.assign(M.water.clone(), { name: 'Water green', color: new Color(0x2a7080) }),
    disc(INNER_METRES + 0.8, [x, -0.32, z]),
  );
  w.trim.rod(M.teal, [x, -0.4, z - 0.6], [x, 0, z - 0.6], 1.75, 16);
  for (let i = 0; i < 30; i++) {
    const [[frothX, frothZ], size] = [onRing(w.random(3.7, 4.3), 12 * i), w.random(0.3, 0.6)];
    w.trim.add(
      VAT,
      new SphereGeometry(size, 7, 2, 0, 2 * Math.PI, 0, Math.PI / 2).scale(1, 0.25, 1).translate(frothX, -0.33, frothZ),
    );
  }
  for (const [bracketX, bracketZ] of [onRing(7.5, 146), onRing(7.8, -120)])
    w.trim
      .rod(M.teal, [bracketX, -0.2, bracketZ], [bracketX, 0, bracketZ], 0.55, 10)
      .rod(M.teal, [bracketX, -0.2, bracketZ], [x, -4, z], 0.14, 4);
}

/** The lamps hang from a ring and a crossbar, and those from the dome. */
function rigging(w: Works): void {
  const [y, corners] = [LAMP_METRES + 2.4, LANDING_DEGREES.map((degrees) => onRing(5.6, degrees))];
  for (const [i, [x, z]] of corners.entries()) {
    const [nextX, nextZ] = corners[(i + 1) % 3];
    truss(w.trim, M.yellow, [x, y, z], [nextX, y, nextZ], 0.6);
  }
  for (const [x, z] of [...corners, [-1.3, -10], [1.3, -10]])
    w.trim.rod(M.steel, [x, LAMP_METRES + 0.3, z], [x, 23.5, z], 0.05, 4);
  for (const z of [-5, -12]) for (const x of [-2.2, 2.2]) w.trim.box(M.teal, [x, -3.8, z], [0.5, 7, 0.5]);
  w.trim.box(M.teal, [5.6, -3.8, -31], [0.6, 7, 0.6]);
}

/** Sefa's bench, where she did the sums. */
function assayPost(w: Works): void {
  w.within({ at: [onRing(7, 60)[0], 0, onRing(7, 60)[1]], turnDegrees: 60 }, () => {
    belonging(w, 'table', [0, 0, -0.2]);
    belonging(w, 'books', [-0.4, 0.76, -0.2]);
    belonging(w, 'plant', [0.45, 0.76, -0.3]);
    belonging(w, 'mug', [0.05, 0.76, 0], 1, 2);
    belonging(w, 'chair', [1.1, 0, 0.1], -1.9, 2);
    w.decal('papers', [-0.6, 0.01, 0.8], [1.2, 1]);
  });
  belonging(w, 'bag', [-1.7, 0, -15], 1.1, 2);
  belonging(w, 'kettle', [1.9, 0, -15.9]);
  const poles = LANDING_DEGREES.map((degrees) => onRing(7.6, degrees - 17));
  bunting(w, [poles[0][0], 3.8, poles[0][1]], [poles[1][0], 3.8, poles[1][1]]);
  w.sign('never go alone', [0, 0.01, -4.9], 1.8, 'chalk').rotateX(-Math.PI / 2);
  w.decal('stain', [1.4, 0.01, -3], [2.6, 2]);
  w.decal('footprints', [-0.5, 0.01, -8], [0.9, 3]);
}

export function scenery(w: Works): void {
  const masonry = new Kit();
  hall(w, masonry);
  cascade(w, masonry);
  greatCell(w, masonry);
  rigging(w);
  assayPost(w);
  w.add(masonry.build('Vats')).userData.gloam = { floor: false };
  for (const side of [-1, 1]) {
    accent(w, [side * 7.6, 7, -8], [side * 13.4, 2, -22], 22, 0.36, 0xb8ecff);
    accent(w, [side * 7.5, 6.5, -21], [side * 12.5, 10, -34], 11, 0.6, 0x78c4ff);
    accent(w, [side * 9.5, 2, -10], [side * 18, 11, -15], 8, 0.7, 0x62cdf0);
  }
  accent(w, [-1, 7, -24], [-6.3, 4.2, -31.9], 16, 0.42, 0xb8ecff);
  accent(w, [0, 11, -19], [0, 24, -22], 7, 0.95, 0x8fd8ff);
}
