// The old drift's timbers and track, its crystal seams, and the pocket that the toxin came out of.
import { ConeGeometry, type Material, type MeshStandardMaterial, type Triangle, Vector3 } from 'three';
import type { Spot } from '../../../../scripts/authoring/nodes.js';
import type { Triple } from '../../../shared/art/kit.js';
import { Model } from '../../../shared/art/model.js';
import { aimed, bar, block, lathe } from '../../../shared/art/shapes.js';
import { DOORWAY } from '../airlock.js';
import { along, wall } from '../architecture.js';
import { belonging } from '../belongings.js';
import { accent, WARM } from '../lamps.js';
import { glowing, M } from '../materials.js';
import { addModel } from '../painted.js';
import { boulder, drums, tank } from '../props.js';
import type { Works } from '../works.js';
import { CAVERN_Y, driftFloor, EXIT, LEDGE_Z, POCKET, PUMP_Y, rock } from './old-drift-rock.js';

/** It glows a little, and takes light too, so that its facets show. */
function crystal(name: string, color: number, nits: number): MeshStandardMaterial {
  const material = Object.assign(glowing(name, color, nits), { metalness: 0, roughness: 0.3 });
  material.color.set(color);
  return material;
}

const SEAMS = [crystal('Violet crystal', 0x7038ff, 6), crystal('Blue crystal', 0x3068ff, 9)];
const GREENS = [crystal('Green crystal', 0x14b850, 1.5), crystal('Bright crystal', 0x62ff48, 6)];
// biome-ignore format: a row
const TRACK: Spot[] = [
  [0, -4], [-0.4, -2.9], [-1.5, -2.2], [-2.6, -2.1], [-6.1, -2.1], [-13, -2.4], [-14.6, -3.3], [-15.2, -5], [-15.2, -10.6],
  [-14.6, -12.1], [-13.2, -12.8], [-10, -12.8],
];

function shard(w: Works, material: Material, foot: Vector3, way: Vector3, metres: number): void {
  const lean = (): number => w.random(-0.55, 0.55);
  const tip = foot.clone().add(way).add({ x: lean(), y: lean(), z: lean() });
  const shape =
    metres > 0.9
      ? lathe([0.1, -0.2, 0.14, 0.72, 0, 1], 5).deleteAttribute('edge')
      : new ConeGeometry(0.24, 1.2, 3, 1, true).translate(0, 0.4, 0);
  w.trim.add(material, aimed(shape.scale(metres, metres, metres), foot.toArray(), tip.toArray()));
}

/** The seams are two warped sheets through the rock, and show wherever they cut its skin. */
function crystals(w: Works, faces: readonly Triangle[]): void {
  for (const face of faces) {
    const [middle, normal] = [face.getMidpoint(new Vector3()), face.getNormal(new Vector3())];
    const { x, y, z } = middle;
    const pick = (kinds: readonly Material[]): Material => kinds[Number(w.random() < 0.35)];
    const isHigh = y > (x < -9 || z > -5 ? driftFloor(x, z) : CAVERN_Y) + 1.3;
    const offSeam = Math.min(Math.abs(y - 2.6 - 0.3 * x - Math.sin(0.5 * z)), Math.abs(y - 3.6 + 0.55 * x + 0.1 * z));
    if (z < -23.4 && middle.distanceTo(POCKET) < 5.2) {
      if (w.random() < 0.33) shard(w, pick(GREENS), middle, normal, w.random(0.5, 1.7));
    } else if (isHigh && offSeam < 0.36 && z < -0.9) {
      const isGreat = z < -9 && x > -9 && w.random() < 0.22;
      shard(w, pick(SEAMS), middle, normal, isGreat ? w.random(1, 1.9) : w.random(0.25, 0.6));
      shard(w, pick(SEAMS), middle.clone().lerp(face.a, 0.6), normal, w.random(0.15, 0.4));
    } else if (normal.y < -0.75 && y > 4.5 && w.random() < 0.035 && z < -7) {
      const metres = w.random(0.8, 2.8);
      w.trim.add(
        M.rock,
        new ConeGeometry(0.2 * metres, metres, 5, 1, true).rotateX(Math.PI).translate(x, y + 0.3 - metres / 2, z),
      );
    }
  }
}

/** Two posts and a cap, across a way that runs along z. */
function timberSet(w: Works, at: Triple, turnDegrees: number, halfMetres = 1.95, height = 3.1): void {
  w.within({ at, turnDegrees }, () => {
    for (const side of [-1, 1])
      w.trim
        .rod(M.wood, [side * halfMetres, -0.3, 0], [side * (halfMetres - 0.15), height, 0], 0.14, 4)
        .rod(M.wood, [side * (halfMetres - 0.1), height - 0.8, 0], [side * (halfMetres - 0.9), height, 0], 0.07, 4);
    w.trim.box(M.wood, [0, height + 0.1, 0], [2 * halfMetres + 0.7, 0.28, 0.3]);
    for (const x of [-1.1, -0.4, 0.4, 1.1])
      w.trim.box(M.wood, [x, height + 0.27, 0], [0.3, 0.05, 1.5], w.random(-0.1, 0.1));
  });
}

function track(w: Works): void {
  for (const [i, to] of TRACK.slice(1).entries()) {
    const [y0, y1] = [TRACK[i], to].map((spot) => driftFloor(...spot));
    along(w, TRACK[i], to, (length) => {
      for (const z of [-0.35, 0.35]) w.trim.rod(M.rust, [-0.08, y0 + 0.06, z], [length + 0.08, y1 + 0.06, z], 0.03, 4);
      for (let x = 0.35; x < length; x += 0.75)
        w.trim.box(M.wood, [x, y0 + ((y1 - y0) * x) / length, 0], [0.18, 0.07, 1.1], w.random(-0.08, 0.08));
    });
  }
}

function oreTub(): Model {
  const tub = new Model().add(
    { color: 0x9a4a24, worn: 0x3c2a20 },
    lathe([0, 0.25, 0.55, 0.25, 0.75, 1, 0.8, 1, 0.8, 1.06, 0.7, 1.06, 0.5, 0.32, 0, 0.32], 4)
      .rotateY(Math.PI / 4)
      .scale(0.85, 1, 1.3),
  );
  for (const z of [-0.4, 0.4])
    for (const x of [-0.4, 0.32]) tub.add({ color: 0x33373b }, bar([x, 0.18, z], [x + 0.08, 0.18, z], 0.18, 10));
  return tub.add({ color: 0x33373b }, block([0, 0.22, 0], [0.6, 0.08, 1.5], 0.01));
}

/** The track runs off the ledge, and a tub lies below, to show that things go over here. */
function oreTip(w: Works): void {
  const { trim } = w;
  w.mass.slab(M.wood, [-2.7, -0.25, 0], [3.9, 0, LEDGE_Z]);
  trim.slab(M.hazard, [-1.2, -0.27, LEDGE_Z + 0.25], [1.2, 0.006, LEDGE_Z - 0.02]);
  for (const x of [-2.55, 3.55])
    trim
      .box(M.wood, [x, 0.4, LEDGE_Z], [0.3, 7.8, 0.3])
      .rod(M.wood, [x, 3, LEDGE_Z], [x * 0.65, 4.1, LEDGE_Z], 0.09, 4);
  trim.box(M.wood, [0.5, 4.2, LEDGE_Z], [7.4, 0.34, 0.36]);
  for (let y = CAVERN_Y + 0.15; y < -0.3; y += 0.42) trim.box(M.wood, [0.5, y, LEDGE_Z + 0.05], [6.6, 0.3, 0.3]);
  // A body cannot pass these bars. A lamp goes through the hatch in the middle.
  for (const y of [0.55, 1.1, 2.3]) trim.rod(M.yellow, [-2.55, y, LEDGE_Z + 0.08], [3.55, y, LEDGE_Z + 0.08], 0.022, 6);
  for (const x of [-1.9, -1.2, -0.55, 0.55, 1.2, 1.9, 2.7])
    trim.rod(M.steel, [x, 0, LEDGE_Z + 0.08], [x, Math.abs(x) < 1 ? 1.1 : 2.3, LEDGE_Z + 0.08], 0.018, 5);
  for (const x of [-0.35, 0.35])
    trim
      .rod(M.rust, [x, 0.06, LEDGE_Z], [x, 0, -4.6], 0.03, 4)
      .rod(M.rust, [x, 0, -4.6], [1.4 * x, -0.7, -5.1], 0.03, 4);
  w.sign('ORE TIP', [0, 2.52, LEDGE_Z + 0.12], 1.2, 'warning');
  w.sign('ORE TIP: STAND CLEAR', [0.4, -0.6, LEDGE_Z - 0.12], 3, 'warning', Math.PI);
  for (const [x, z, width, depth] of [
    [-1.7, -5.6, 0.2, 2.4],
    [1.7, -5.6, 0.2, 2.4],
    [0, -6.9, 3.6, 0.2],
  ])
    trim.box(M.hazard, [x, CAVERN_Y, z], [width, 0.02, depth]);
  addModel(
    trim,
    new Model().include(oreTub(), (tub) => tub.rotateZ(1.3)),
    [3.6, CAVERN_Y + 0.3, -7],
    0.6,
  );
  w.post([3.1, -6.8], 0.7, 1.1, true, CAVERN_Y);
  trim.rod(M.wood, [-7, 0.2, -6.9], [-2.8, 0.65, -9.1], 0.07, 4);
}

/** Where the seven were drilling on the first night. */
function face(w: Works): void {
  const { trim, random } = w;
  for (const x of [-3.2, -1.1, 1.1, 3.2]) trim.rod(M.wood, [x, 0, -22.7], [x + random(-0.2, 0.2), 1.4, -22.7], 0.06, 4);
  for (const y of [0.6, 1.15]) trim.rod(M.hazard, [-3.4, y, -22.6], [3.4, y + random(-0.2, 0.2), -22.6], 0.06, 4);
  w.sign('KEEP OUT', [0, 0.9, -22.5], 1.5, 'warning');
  const drill = new Model().add(
    { color: 0xd9a41c, worn: 0x555555 },
    bar([0, 1.4, 0.6], [0, 1.65, -0.6], 0.2, 10, 0.05),
  );
  drill.add({ color: 0x33373b }, bar([0, 1.6, -0.5], [0, 2.1, -2.8], 0.04, 6));
  for (const turn of [1, 3.1, 5.2])
    drill.add({ color: 0x33373b }, bar([0, 1.45, 0], [Math.sin(turn), 0, Math.cos(turn)], 0.04, 5));
  addModel(trim, drill, [-2, 0, -21.2], -0.3);
  addModel(trim, oreTub(), [3, 0, -20.6], 0.5);
  w.post([3, -20.6], 0.7, 1.1, true);
  // biome-ignore format: a row
  for (const [x, z, size] of [[10.6, -11.5, 1.5], [7.4, -7.2, 1.2], [-7.6, -19.8, 1.6], [-4.6, -22, 1.1], [11.4, -14.6, 0.9]]) {
    boulder(trim, random, [x, 0, z], [size, 1.5 * size, size]);
    w.post([x, z], 0.8 * size, 1.5 * size, true);
    for (let i = 0; i < 5; i++)
      shard(w, SEAMS[i % 2], new Vector3(x, size, z), new Vector3(random(-0.5, 0.5), 1, 0.2), random(1, 2.2));
  }
}

export function scenery(w: Works): void {
  crystals(w, rock(w));
  const bulkhead = { topMetres: 5.2, openings: [{ at: [0, 0] as Spot, ...DOORWAY }] };
  wall(w, M.concrete, [4.6, 0], [-3.6, 0], bulkhead);
  w.within(EXIT, () => wall(w, M.concrete, [-4.2, 0], [4.2, 0], bulkhead));
  track(w);
  oreTip(w);
  for (const x of [-4, -6.3, -9.6, -12.6]) timberSet(w, [x, driftFloor(x, -2), -2.15], 90);
  for (const z of [-6.4, -8.4, -10.4]) timberSet(w, [-15.2, driftFloor(-15.2, z), z], 0);
  for (const x of [-12.6, -10.1]) timberSet(w, [x, driftFloor(x, -12.8), -12.8], 90);
  w.sign('OLD DRIFT', [-3.83, 2.85, -2.15], 1.7, 'company', Math.PI / 2);
  w.trim.box(M.wood, [-15.2, 1.45, -6.4], [2.2, 0.6, 0.36]);
  w.sign('quiet. sleeping', [-15.2, 1.45, -6.2], 1.7, 'chalk');
  w.within({ at: [0, PUMP_Y, 0], ceilingMetres: 3.8 }, () => {
    timberSet(w, [-7.8, 0, 0.8], 0, 1.45, 2.8);
    tank(w, [-8, 4.6], 0.7, 2.2, M.teal);
    drums(w, [-15.4, -0.9], 2);
    belonging(w, 'toolbox', [-11, 0, -3.9], 0.4);
    belonging(w, 'coat', [-9.6, 1.8, -3.85], 0, 0);
    w.decal('footprints', [-10.5, 0.01, -1.4], [2.4, 0.8]);
  });
  w.within({ at: [0, CAVERN_Y, 0] }, () => face(w));

  accent(w, [0, 0, -19], [-0.3, 2, -28], 26, 0.5, 0x62ff8a);
  accent(w, [1, -1, -13], [9, 5, -16], 15, 0.72, 0x7a5cff);
  accent(w, [1, -1, -13], [-7, 5.5, -19], 14, 0.68, 0x5a78ff);
  accent(w, [0.5, -2.8, -9], [0.5, -1.2, LEDGE_Z], 7, 0.42, WARM);
  accent(w, [-7.6, -2.6, -11.8], [-4.7, -0.6, -15.2], 12, 0.55, WARM);
  accent(w, [-7.8, 0.2, 0], [-7.8, 2.4, 4.6], 6, 0.5, 0x5a78ff);
  accent(w, [-12, 0.2, -2.4], [-18.4, 2.2, -2.6], 6, 0.36, 0x7a5cff);
}
