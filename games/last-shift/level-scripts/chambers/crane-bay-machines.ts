// What the crane bay's hoist, gantry and ropeway look like.
import { type Group, TorusGeometry } from 'three';
import { shadowless } from '../../../../scripts/authoring/nodes.js';
import { Kit, type Triple } from '../../../shared/art/kit.js';
import { lathe, plate } from '../../../shared/art/shapes.js';
import { stencil } from '../../../shared/art/stencil.js';
import { along, truss } from '../architecture.js';
import { cradle } from '../device-models.js';
import { M } from '../materials.js';
import { Paint } from '../paint.js';
import { addShapes } from '../painted.js';
import type { Works } from '../works.js';

const [YELLOW, IRON, INK, RUST, WHITE] = [0xe6ac18, 0x3a4046, 0x17181a, 0x9a4a26, 0xe4e2d8];
const LEG_XS = [-18.8, 10.8];
const GIRDER_METRES = { bottom: 13.1, top: 14.7 };

/** The hoist's rail, and its line painted on the floor. */
export function monorail(w: Works, route: readonly Triple[]): void {
  const [yellow, iron] = [new Paint(w.trim, YELLOW), new Paint(w.trim, IRON)];
  for (const [i, [x, y, z]] of route.entries()) {
    for (const side of [-1, 1]) iron.rod([x, y + 1.6, z], [x + side * 1.4, w.height, z], 0.03, 4);
    if (i === 0) continue;
    along(w, [route[i - 1][0], route[i - 1][2]], [x, z], (length) => {
      yellow.slab([-0.1, y + 1.25, -0.04], [length + 0.1, y + 1.6, 0.04]);
      for (const flange of [1.22, 1.6]) yellow.slab([-0.1, y + flange, -0.15], [length + 0.1, y + flange + 0.04, 0.15]);
      for (let at = 0.2; at < length - 0.5; at += 1.2) yellow.slab([at, 0, -0.07], [at + 0.7, 0.005, 0.07]);
    });
  }
}

/** Painted on the floor where the hoist halts. */
export function haltBay(w: Works, z: number): void {
  const ink = new Paint(w.trim, INK);
  for (const side of [-1, 1])
    w.trim
      .box(M.hazard, [side * 1.9, 0.006, z], [0.3, 0.012, 4.1])
      .box(M.hazard, [0, 0.006, z + side * 1.9], [3.5, 0.012, 0.3]);
  for (const [i, word] of ['HOIST', 'HALTS'].entries())
    ink.add(
      stencil(word, 0.6, 1.2)
        .rotateX(-Math.PI / 2)
        .translate(0, 0.012, z - 0.55 + 1.1 * i),
    );
}

/** A drum and a wire cage, for a lamp that hangs low enough to be looked in the face. */
export function lampGuard(w: Works, [x, y, z]: Triple): void {
  new Paint(w.trim, YELLOW).add(lathe([0.45, -0.2, 0.45, 0.1, 0.3, 0.22, 0.3, 0.38], 14).translate(x, y, z));
  for (const drop of [-0.1, 0.05, 0.2])
    w.trim.add(M.cage, new TorusGeometry(0.46, 0.018, 4, 14).rotateX(Math.PI / 2).translate(x, y - drop, z));
  for (let rib = 0; rib < 8; rib++) {
    const out = (radius: number, drop: number): Triple => [
      x + radius * Math.cos((rib * Math.PI) / 4),
      y - drop,
      z + radius * Math.sin((rib * Math.PI) / 4),
    ];
    w.trim.rod(M.cage, out(0.46, -0.1), out(0.46, 0.2), 0.012, 4).rod(M.cage, out(0.46, 0.2), out(0, 0.3), 0.012, 4);
  }
}

/** Lit letters, on a face this far from the middle of what bears them. */
function lettering(
  kit: Kit,
  text: string,
  middle: Triple,
  heightMetres: number,
  outMetres: number,
  turn: number,
): void {
  addShapes(
    kit,
    M.coldGlow,
    stencil(text, heightMetres, 1.2)
      .translate(0, 0, outMetres)
      .rotateY(turn)
      .translate(...middle),
  );
}

/** A cradle that can be picked out overhead, even when it is empty. */
function hangingCradle(kit: Kit, place: Triple): Kit {
  return cradle(kit, place).add(M.coldGlow, new TorusGeometry(0.31, 0.025, 4, 16).translate(...place));
}

/** About its lamp. */
export function hoist([x, y, z]: Triple): Group {
  const kit = hangingCradle(new Kit(), [x, y, z]);
  new Paint(kit, YELLOW).box([0, 0.8, 0], [1.1, 0.7, 1.2]);
  new Paint(kit, INK).box([x, y - 0.5, z], [0.95, 0.36, 0.16]);
  new Paint(kit, IRON).rod([-0.75, 0.75, 0], [0.85, 0.75, 0], 0.26, 10).rod([x, 0.6, z], [x, y + 0.26, z], 0.02, 4);
  for (const turn of [0, Math.PI]) lettering(kit, 'HOIST', [x, y - 0.5, z], 0.17, 0.085, turn);
  return shadowless(kit.build('Hoist body'));
}

/** A portal across the dock, which runs on rails along it. */
export function gantry(w: Works, z: number): void {
  const [yellow, iron, ink] = [YELLOW, IRON, INK].map((color) => new Paint(w.trim, color));
  const { bottom, top } = GIRDER_METRES;
  const [west, east] = LEG_XS;
  for (const side of [-1, 1]) {
    yellow.slab([west - 0.8, bottom, z + side * 1.3], [east + 0.8, top, z + side * 1.8]);
    for (const y of [bottom, top])
      yellow.slab([west - 0.8, y - 0.05, z + side * 1.2], [east + 0.8, y + 0.05, z + side * 1.95]);
    truss(w.trim, M.yellow, [west, top + 1.6, z + side * 1.55], [east, top + 1.6, z + side * 1.55], 1.6);
  }
  ink.letters('MERIDIAN ORE', [-6, (bottom + top) / 2, z + 1.82], 0.95);
  for (const x of [-16.5, -15.3, -14.1, 7.2, 8.4, 9.6])
    ink.add(plate([-0.8, -0.72, -0.25, -0.72, 0.8, 0.72, 0.25, 0.72], 0.02).translate(x, (bottom + top) / 2, z + 1.81));
  for (const x of LEG_XS) {
    for (const side of [-1, 1]) {
      const leg = [side * 4.3, 1, side * 3.6, 1, side * 0.7, bottom, side * 2, bottom];
      yellow.add(
        plate(leg, 0.8)
          .rotateY(Math.PI / 2)
          .translate(x, 0, z),
      );
      for (const metres of [3.4, 4.4])
        iron.rod([x - 0.2, 0.42, z + side * metres], [x + 0.2, 0.42, z + side * metres], 0.42, 12);
      w.trim.box(M.redGlow, [x, top + 1.8, z + side * 1.55], [0.25, 0.3, 0.25]);
    }
    yellow.box([x, 0.95, z], [0.95, 0.8, 10]).box([x, 7.5, z], [0.5, 0.5, 5]);
    iron.slab([x - 0.08, 0, z + 5.5], [x + 0.08, 0.05, -35]);
    w.solid([x - 0.5, 0, z - 5], [x + 0.5, 3, z + 5], { isSeeThrough: true });
  }
  // Dunn's cab, with the light left on.
  new Paint(w.trim, WHITE)
    .slab([7.2, 10.7, z + 1], [9.6, 11.5, z + 3])
    .slab([7.1, 12.7, z + 0.9], [9.7, bottom, z + 3.1]);
  w.trim.slab(M.cage, [7.3, 11.5, z + 1.1], [9.5, 12.7, z + 2.9]);
  for (const x of [7.25, 8.4, 9.55]) for (const side of [1.05, 2.95]) iron.box([x, 12.1, z + side], [0.1, 1.2, 0.1]);
}

/** About its lamp. */
export function gantryTrolley([x, y, z]: Triple): Group {
  const kit = hangingCradle(new Kit(), [x, y, z]);
  const iron = new Paint(kit, IRON).rod([x, y + 0.25, z], [x, y + 0.5, z], 0.05);
  new Paint(kit, WHITE).box([0, 1.5, 0], [3, 2.2, 2.3]);
  new Paint(kit, INK).box([x, y + 0.65, z], [1.3, 0.42, 1.3]);
  for (const side of [-1, 1]) {
    iron.rod([x + 0.5 * side, y + 0.8, z], [x + 0.8 * side, 0.5, z], 0.025, 4);
    kit.box(M.redGlow, [x + 0.5 * side, y + 0.92, z], [0.14, 0.12, 0.14]);
  }
  for (const side of [0, 1, 2, 3]) lettering(kit, 'GANTRY', [x, y + 0.65, z], 0.19, 0.66, (side * Math.PI) / 2);
  return shadowless(kit.build('Gantry trolley'));
}

/** The buckets' rope, with a sheave at each corner, and warnings on the floor beneath. */
export function ropeway(w: Works, loop: readonly Triple[]): void {
  const iron = new Paint(w.trim, IRON);
  for (const [i, [x, y, z]] of loop.slice(1).entries()) {
    const [lastX, , lastZ] = loop[i];
    iron.rod([lastX, y + 1.5, lastZ], [x, y + 1.5, z], 0.03, 5);
    iron
      .rod([x, y + 1.5, z], [x, w.height, z], 0.07)
      .add(new TorusGeometry(0.35, 0.08, 4, 12).rotateX(Math.PI / 2).translate(x, y + 1.6, z));
    if (z === lastZ) for (let at = -3; at < 5; at += 1.2) w.trim.box(M.hazard, [at, 0.004, z], [0.7, 0.008, 0.25]);
  }
}

export function bucket(name: string): Group {
  const kit = new Kit().rod(M.redGlow, [0, 0.14, 0], [0, 0.2, 0], 0.48, 10);
  new Paint(kit, RUST)
    .add(lathe([0, -0.5, 0.32, -0.5, 0.46, 0.15, 0.46, 0.28, 0, 0.42], 10))
    .rod([-0.45, 0.2, 0], [0, 1, 0], 0.03, 4)
    .rod([0.45, 0.2, 0], [0, 1, 0], 0.03, 4)
    .rod([0, 1, 0], [0, 1.55, 0], 0.035, 4);
  return kit.build(name);
}
