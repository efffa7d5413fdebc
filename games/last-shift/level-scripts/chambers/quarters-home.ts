// What the crew made of their house: the table, the tree, the washing and the bunks.
import { IcosahedronGeometry, type Material, OctahedronGeometry, Vector3 } from 'three';
import { shadowless } from '../../../../scripts/authoring/nodes.js';
import { Kit, type Triple } from '../../../shared/art/kit.js';
import { aimed, hose, lathe, plate } from '../../../shared/art/shapes.js';
import { nodeNamed } from '../../../shared/parts.js';
import { belonging, CREW_COLORS } from '../belongings.js';
import { M } from '../materials.js';
import { Paint } from '../paint.js';
import type { Works } from '../works.js';
import { FIRST, SECOND } from './quarters-scenery.js';

const WREN = 6;
const [LINEN, IRON, BARK] = [0xf0e8d4, 0x34383c, 0x5a3d26];
const TABLE = { x: 0, top: 0.78, south: -4.9, north: -9.9 };

/** A slack line. Returns points along it, about `spacingMetres` apart. */
function line(w: Works, from: Triple, to: Triple, sagMetres: number, spacingMetres: number): Triple[] {
  const [start, end] = [new Vector3(...from), new Vector3(...to)];
  const count = Math.round(start.distanceTo(end) / spacingMetres);
  const at = (share: number): Triple =>
    start
      .clone()
      .lerp(end, share)
      .add({ x: 0, y: -4 * sagMetres * share * (1 - share), z: 0 })
      .toArray();
  new Paint(w.trim, IRON).add(hose([0, 0.25, 0.5, 0.75, 1].map(at), 0.01, 3, 3));
  return Array.from({ length: count - 1 }, (_, i) => at((i + 1) / count));
}

function bulbs(w: Works, kit: Kit, material: Material, from: Triple, to: Triple, sagMetres: number): void {
  for (const [x, y, z] of line(w, from, to, sagMetres, 0.55))
    kit.add(material, new OctahedronGeometry(0.06).translate(x, y - 0.06, z));
}

/** Strings of bulbs over the lower stair, which light with its lamp. */
export function stairLights(w: Works, lamp: string): void {
  const kit = new Kit();
  for (const x of [-3.1, -5]) bulbs(w, kit, M.glass, [x, 2.6, -4.4], [x, FIRST + 2.4, -12], 0.5);
  for (const x of [-3.1, -5])
    new Paint(w.trim, IRON).rod([x, 0, -4.4], [x, 2.6, -4.4], 0.03).rod([x, FIRST, -12], [x, FIRST + 2.4, -12], 0.03);
  nodeNamed(w.scene, lamp).attach(shadowless(kit.build('Stair bulbs')));
}

function washing(w: Works, from: Triple, to: Triple): void {
  const shirt = [-0.42, 0, 0.42, 0, 0.46, -0.26, 0.25, -0.24, 0.26, -0.75, -0.26, -0.75, -0.25, -0.24, -0.46, -0.26];
  const trousers = [-0.22, 0, 0.22, 0, 0.27, -1, 0.06, -1, 0, -0.3, -0.06, -1, -0.27, -1];
  const towel = [-0.34, 0, 0.34, 0, 0.36, -0.92, -0.32, -0.88];
  for (const [i, place] of line(w, from, to, 0.45, 1.05).entries())
    if (w.random() < 0.85)
      new Paint(w.trim, i % 3 === 2 ? LINEN : CREW_COLORS[Math.floor(w.random(0, 6))]).add(
        plate([shirt, trousers, towel][i % 3], 0.02)
          .rotateX(w.random(-0.12, 0.12))
          .rotateY(w.random(-0.25, 0.25))
          .translate(...place),
      );
}

/** Six have eaten and pushed back their chairs. The place at its foot is still laid. */
function table(w: Works): void {
  const { x, top, south, north } = TABLE;
  w.trim.slab(M.wood, [x - 0.6, top - 0.06, south], [x + 0.6, top, north]);
  for (const z of [south - 0.4, north + 0.4])
    for (const side of [-1, 1]) w.trim.box(M.wood, [x + side * 0.48, top / 2 - 0.03, z], [0.09, top - 0.06, 0.09]);
  w.solid([x - 0.6, 0, south], [x + 0.6, top, north], { isSeeThrough: true });
  w.trim.slab(M.cloth, [x - 1.5, 0, south + 1], [x + 1.5, 0.008, north - 0.5]);
  const linen = new Paint(w.trim, LINEN).slab([x - 0.17, top, south - 0.7], [x + 0.17, top + 0.004, north]);
  const dish = (dishX: number, z: number): void =>
    void linen.add(lathe([0.09, 0, 0.15, 0.025, 0.09, 0.012, 0, 0.012], 12).translate(dishX, top, z));
  for (let seat = 0; seat < 6; seat++) {
    const [side, z] = [seat % 2 ? 1 : -1, south - 1.3 - 1.35 * Math.floor(seat / 2)];
    dish(x + side * 0.38, z);
    new Paint(w.trim, 0x9aa0a4).box([x + side * 0.38, top + 0.03, z], [0.2, 0.006, 0.02], w.random(0, 3));
    belonging(w, 'mug', [x + side * w.random(0.2, 0.45), top, z - 0.3], w.random(0, 6), seat);
    belonging(w, 'chair', [x + side * w.random(1, 1.2), 0, z], (-side * Math.PI) / 2 + w.random(-0.7, 0.7), seat);
  }
  const z = south - 0.3;
  dish(x, z);
  for (const side of [-1, 1]) new Paint(w.trim, 0xc4c8cc).box([x + side * 0.2, top + 0.004, z], [0.02, 0.006, 0.2]);
  new Paint(w.trim, 0xf2d21e).add(new IcosahedronGeometry(0.05, 1).scale(1.3, 1, 1).translate(x, top + 0.06, z));
  belonging(w, 'mug', [x + 0.32, top, z - 0.2], 0, WREN);
  belonging(w, 'chair', [x, 0, south + 0.12], Math.PI, WREN);
  belonging(w, 'kettle', [x, top, south - 2], 1);
  belonging(w, 'chess', [x, top, north + 0.35], 0.3);
  for (const along of [1, 3.2]) {
    linen.rod([x, top, south - along], [x, top + 0.16, south - along], 0.025);
    w.trim.add(M.warmGlow, new OctahedronGeometry(0.018).scale(1, 2, 1).translate(x, top + 0.2, south - along));
  }
}

/** A lemon tree, in half an ore drum. */
function tree(w: Works, x: number, z: number): void {
  new Paint(w.trim, 0x2a7a77).add(lathe([0.7, 0, 0.82, 0.6, 0.88, 0.6, 0.88, 0.68, 0.76, 0.68], 14).translate(x, 0, z));
  w.post([x, z], 0.85, 2.2, true);
  const bark = new Paint(w.trim, BARK).rod([x, 0.5, z], [x, 0.62, z], 0.79, 14);
  const fork: Triple = [x + 0.05, 1.6, z];
  bark.add(hose([[x, 0.6, z], [x - 0.09, 1.1, z + 0.04], fork], 0.075));
  for (let bough = 0; bough < 9; bough++) {
    const [turn, out] = [2.4 * bough, 1.05 - 0.1 * bough];
    const tip = new Vector3(x + out * Math.cos(turn), 2.1 + 0.14 * bough, z + out * Math.sin(turn));
    bark.add(hose([fork, [(x + tip.x) / 2, tip.y - 0.4, (z + tip.z) / 2], tip.toArray()], 0.028, 4, 2));
    const near = (metres: number): Triple =>
      new Vector3(w.random(-1, 1), w.random(-0.7, 0.7), w.random(-1, 1)).setLength(metres).add(tip).toArray();
    for (let leaf = 0; leaf < 30; leaf++)
      new Paint(w.trim, [0x3f8a2c, 0x5fa836, 0x7cbf42][leaf % 3]).add(
        aimed(new OctahedronGeometry(1).scale(0.08, 0.16, 0.02).rotateY(leaf), near(w.random(0.1, 0.45)), near(2)),
      );
    if (bough % 2 === 0) new Paint(w.trim, 0xf2d21e).add(new IcosahedronGeometry(0.06).translate(...near(0.45)));
  }
}

/** Six bunks stripped to the slats, and one made up. */
function bunks(w: Works): void {
  const iron = new Paint(w.trim, 0x8d9296);
  for (const z of [-7.7, -10.1, -12.5]) {
    for (const x of [8.6, 9.5]) for (const end of [-1, 1]) iron.box([x, 1, z + end], [0.05, 2, 0.05]);
    for (const y of [0.4, 1.5]) {
      for (const x of [8.6, 9.5]) iron.box([x, y, z], [0.04, 0.08, 2]);
      for (let slat = -0.9; slat < 1; slat += 0.3) w.trim.box(M.wood, [9.05, y, z + slat], [0.88, 0.02, 0.12]);
    }
    w.solid([8.55, 0, z - 1], [9.6, 2.4, z + 1], { isSeeThrough: true });
    w.decal('tally', [9.59, 1, z], [1.4, 0.6], -Math.PI / 2);
  }
  belonging(w, 'cot', [8.9, 0, -17.1], 0, WREN);
  belonging(w, 'boots', [8.1, 0, -16.4], -1.4, WREN);
  belonging(w, 'helmet', [8.9, 0.48, -16.6], -1, WREN);
  belonging(w, 'coat', [9.58, 1.9, -15.3], -Math.PI / 2, WREN);
  w.decal('photo', [8.9, 1.4, -18.39], [0.6, 0.45], 0);
  w.decal('crayon', [9.59, 1.3, -17], [0.8, 0.6], -Math.PI / 2);
  w.sign('wren', [8.9, 2, -18.38], 0.9, 'chalk');
  bulbs(w, w.trim, M.warmGlow, [9.55, 2.5, -14.6], [6.6, 2.6, -18.35], 0.3);
}

export function furnish(w: Works): void {
  table(w);
  tree(w, -0.2, -14.4);
  w.within({ at: [0, SECOND, 0] }, () => bunks(w));
  const strings: [y: number, westZ: number, eastZ: number][] = [
    [6.4, -3.3, -8.7],
    [6.4, -8.7, -3.3],
    [10.1, -3.3, -8.7],
    [10.1, -8.7, -16.1],
    [10.1, -16.1, -8.7],
  ];
  for (const [y, westZ, eastZ] of strings) bulbs(w, w.trim, M.warmGlow, [-5, y, westZ], [5, y, eastZ], y > 8 ? 0.5 : 1);
  for (const y of [FIRST, SECOND]) bulbs(w, w.trim, M.warmGlow, [-3.1, y - 0.2, -15.9], [3.1, y - 0.2, -15.9], 0.4);
  washing(w, [-5, 9.6, -6], [5, 9.8, -6.4]);
  washing(w, [-5, 8.2, -10.6], [3.1, 7.9, -8.4]);
  for (const [i, z] of [-1.6, -4.6, -7.4, -10.4].entries())
    new Paint(w.trim, CREW_COLORS[i]).box([-4.96, [SECOND, FIRST][i % 2] + 0.6, z], [0.05, 1.05, 1.1]);
  for (let owner = 0; owner < 7; owner++)
    if (owner === WREN) belonging(w, 'coat', [-2.4 - 0.35 * owner, 1.8, -0.05], Math.PI, owner);
    else
      new Paint(w.trim, CREW_COLORS[owner]).rod(
        [-2.2 - 0.35 * owner, 1.8, 0],
        [-2.2 - 0.35 * owner, 1.83, -0.14],
        0.02,
      );
  belonging(w, 'guitar', [-2.85, 0, -8.4], Math.PI / 2);
  belonging(w, 'books', [-2.7, 0, -7.6]);
  belonging(w, 'plant', [-2.7, 0, -9.4]);
  belonging(w, 'bag', [-6.6, FIRST, -17.2], 0.5);
  w.decal('crayon', [-3.09, 1.3, -10.4], [1.1, 0.8], Math.PI / 2);
  w.decal('crayon', [4.05, 4.8, -8.56], [1.7, 1.3], 0);
  w.decal('poster', [3.4, 1.7, -0.01], [0.9, 1.2], Math.PI);
  w.sign('welcome home', [0, 4.6, -0.02], 5, 'chalk', Math.PI);
}
