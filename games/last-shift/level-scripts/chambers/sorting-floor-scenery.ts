// A wide ore shed under a sawtooth roof. Bins, hoppers and the picking gallery cut it in two, and its far wall is a window.
import { BoxGeometry, ConeGeometry, PlaneGeometry, Vector3 } from 'three';
import { lump } from '../../../../scripts/authoring/lump.js';
import { type Spot, shadowless } from '../../../../scripts/authoring/nodes.js';
import { Kit, type Triple } from '../../../shared/art/kit.js';
import { Model } from '../../../shared/art/model.js';
import { lathe, wrapped } from '../../../shared/art/shapes.js';
import { stencil } from '../../../shared/art/stencil.js';
import { DOORWAY } from '../airlock.js';
import { along, railing, room, stairs, truss } from '../architecture.js';
import { belonging } from '../belongings.js';
import { M, tinted } from '../materials.js';
import { addModel, addShapes } from '../painted.js';
import { bunting, drums } from '../props.js';
import { wash } from '../wash.js';
import type { Works } from '../works.js';

export const SHED = { halfMetres: 16, lengthMetres: 41, valleyMetres: 8.2, peakMetres: 11, teeth: 6 };
export const GALLERY = { metres: 2.4, eastX: -4, southZ: -16.3, northZ: -20.7, upX: -10, downX: -6.4 };
export const EXIT_X = 8;
const TOOTH_METRES = SHED.lengthMetres / SHED.teeth;
const [BINS_Z, HOPPER_XS] = [-18.5, [-0.6, 7.4, 13]];
const CLADDING = tinted(M.wall, 0xb47c44);
const ROOFING = tinted(M.wall, 0xb09870);
const DUSTY = tinted(M.concrete, 0xa08c72);
const OCHRE = tinted(M.yellow, 0xd39a3a);
const ORE = tinted(M.rock, 0x8e6040);

export function roofMetresAt(z: number): number {
  return SHED.valleyMetres + (SHED.peakMetres - SHED.valleyMetres) * ((-z / TOOTH_METRES) % 1);
}

function shed(w: Works): void {
  const { halfMetres: half, lengthMetres: length, valleyMetres: valley, peakMetres: peak } = SHED;
  const strip = { sillMetres: 2.9, headMetres: 7.6 };
  const outline: Spot[] = [
    [-half, 0],
    [half, 0],
    [half, -length],
    [-half, -length],
  ];
  room(w, outline, {
    walls: CLADDING,
    floor: DUSTY,
    bands: [
      [M.brick, 0, 2.2, 0.03],
      [OCHRE, 2.2, 2.35, 0.06],
    ],
    openings: [
      { at: [0, 0], ...DOORWAY },
      { at: [EXIT_X, -length], ...DOORWAY },
      { at: [-5, -length], widthMetres: 21, ...strip, panes: [12, 2] },
      { at: [13, -length], widthMetres: 5, ...strip, panes: [3, 2] },
    ],
  });
  const rise = peak - valley;
  for (let tooth = 0; tooth < SHED.teeth; tooth++) {
    const [south, north] = [-tooth * TOOTH_METRES, -(tooth + 1) * TOOTH_METRES];
    const onSlope = (size: Triple, x: number, lift: number): BoxGeometry =>
      new BoxGeometry(...size)
        .rotateX(Math.atan2(rise, TOOTH_METRES))
        .translate(x, valley + rise / 2 + lift, (south + north) / 2);
    const slope = Math.hypot(rise, TOOTH_METRES);
    w.scenery.add(ROOFING, onSlope([2 * half + 1, 0.2, slope + 0.2], 0, 0));
    for (let x = -12; x < half; x += 4) w.trim.add(M.rust, onSlope([0.14, 0.3, slope], x, -0.25));
    if (tooth === SHED.teeth - 1) continue;
    w.trim.add(M.window, new PlaneGeometry(2 * half, rise).translate(0, valley + rise / 2, north));
    for (let x = -half; x < half; x += 4 / 3) w.trim.rod(M.steel, [x, valley, north], [x, peak, north], 0.04, 4);
    truss(w.trim, M.rust, [-half, valley, north + 0.1], [half, valley, north + 0.1], 0.8);
    for (const side of [-1, 1])
      w.trim.slab(M.rust, [side * half, 0, north - 0.2], [side * (half - 0.3), valley, north + 0.2]);
  }
  w.sign('WAY OUT', [EXIT_X, 6, -length + 0.05], 4.4);
  w.trim.rod(M.steel, [EXIT_X, 4.75, -length], [EXIT_X, 4.75, -length + 0.8], 0.03, 4);
  for (const side of [-1, 1])
    w.trim.rod(M.greenGlow, [EXIT_X, 4.3, -length + 0.1], [EXIT_X + side * 0.9, 5.1, -length + 0.1], 0.08, 4);
}

/** Beyond the window. */
function spoilHeaps(w: Works): void {
  const heaps = new Kit();
  for (const [x, z, radius, height] of [
    [-20, -62, 17, 13],
    [-7, -74, 15, 10.5],
    [24, -60, 14, 12],
  ]) {
    const heap = new ConeGeometry(radius, height, 22, 4, true);
    const { position } = heap.attributes;
    for (let i = 0; i < position.count; i++) {
      const gully = 1 + 0.07 * Math.sin(7 * Math.atan2(position.getX(i), position.getZ(i)) + 0.4 * position.getY(i));
      position.setX(i, position.getX(i) * gully).setZ(i, position.getZ(i) * gully);
    }
    heap.computeVertexNormals();
    heaps.add(ORE, heap.translate(x, height / 2 - 3, z));
  }
  truss(heaps, M.steel, [-1, 0, -56], [-19, 11.6, -62], 0.9);
  // It takes the trim's name so that the bounce leaves it out.
  w.add(shadowless(heaps.build('Trim'))).userData.gloam.floor = false;
}

function orePile(w: Works, [x, z]: Spot, radius: number): void {
  w.scenery.add(ORE, lump(w.random, [x, 0, z], [radius, radius * 0.75, radius], 2));
  w.post([x, z], radius * 0.85, 2.4);
}

function hopper(w: Works, x: number, label: string): void {
  w.within({ at: [x, 0, BINS_Z] }, () => {
    addShapes(w.trim, OCHRE, lathe([0.35, 3.2, 0.45, 3.7, 2.2, 5.7, 2.2, 8.6, 0, 8.8], 20));
    for (const y of [5.62, 8.3]) w.trim.rod(M.rust, [0, y, 0], [0, y + 0.2, 0], 2.28, 20);
    w.trim.rod(M.hazard, [0, 3.1, 0], [0, 3.5, 0], 0.5, 10).add(ORE, lump(w.random, [0, 2.3, 0], [1.6, 0.7, 1.2]));
    for (const side of [-1, 1]) {
      for (const z of [-1.2, 1.2]) w.trim.rod(M.rust, [side * 1.9, 2.3, z], [side * 1.9, 5.7, z], 0.09, 4);
      w.trim.rod(M.rust, [side * 1.9, 2.3, -1.2], [side * 1.9, 5.6, 1.2], 0.04, 4);
      const letter = wrapped(stencil(label, 1.3), 2.24).rotateY(side < 0 ? Math.PI - 0.5 : -x / 18);
      addModel(w.trim, new Model().add({ color: 0x3a1c10 }, letter), [0, 6.9, 0]);
    }
  });
}

/** Too high to climb or to shine over. */
function bins(w: Works): void {
  const [west, east] = [GALLERY.eastX, SHED.halfMetres];
  w.scenery.slab(M.rust, [west, 0, BINS_Z + 1.4], [east, 2.3, BINS_Z - 1.4]);
  w.solid([west, 0, BINS_Z + 1.4], [east, 2.3, BINS_Z - 1.4]);
  w.trim.slab(OCHRE, [west, 2.15, BINS_Z + 1.48], [east, 2.32, BINS_Z - 1.48]);
  for (let x = west + 1; x < east; x += 1.4) w.trim.box(M.steel, [x, 1.1, BINS_Z], [0.14, 2.2, 2.95]);
  for (const [i, x] of HOPPER_XS.entries()) hopper(w, x, 'ABC'[i]);
}

/** A belt on a girder, with ore on it, which hangs from the roof. */
function conveyor(w: Works, from: Triple, to: Triple): void {
  const rise = to[1] - from[1];
  const build = (length: number): void => {
    const span = Math.hypot(length, rise);
    const sloped = (size: Triple, z: number): BoxGeometry =>
      new BoxGeometry(...size).rotateZ(Math.atan2(rise, length)).translate(length / 2, rise / 2, z);
    w.trim.add(M.soot, sloped([span, 0.08, 1.1], 0));
    for (const z of [-0.6, 0.6]) {
      w.trim.add(OCHRE, sloped([span, 0.3, 0.08], z));
      if (rise !== 0) truss(w.trim, M.rust, [0, -0.15, z], [length, rise - 0.15, z], 0.6);
    }
    for (let x = 0.6; x < length; x += w.random(0.6, 1.6))
      w.trim.add(ORE, lump(w.random, [x, (rise * x) / length + 0.22, w.random(-0.2, 0.2)], [0.4, 0.26, 0.3], 0));
    if (rise === 0) return;
    for (let x = 3; x < length - 2; x += 7) {
      const top = roofMetresAt(w.toWorld([x, 0, 0])[2]) - from[1];
      for (const z of [-0.6, 0.6]) w.trim.rod(M.steel, [x, (rise * x) / length, z], [x, top, z], 0.025, 4);
    }
  };
  along(w, [from[0], from[2]], [to[0], to[2]], build, from[1]);
}

/** It stops a beam, and the exit is seen over it. */
function tailingsBelt(w: Works): void {
  const [south, north] = [-30.6, -SHED.lengthMetres];
  w.block(M.rust, [0.3, 0, south], [2.1, 1.35, north]);
  w.solid([0.3, 1.35, south], [2.1, 4, north], { isSeeThrough: true });
  for (let z = south - 0.1; z > north; z -= 1.3) w.trim.box(M.steel, [1.2, 0.68, z], [1.92, 1.36, 0.14]);
  w.trim.slab(M.hazard, [0.22, 1.05, south + 0.08], [2.18, 1.36, north]);
  conveyor(w, [1.2, 1.42, north], [1.2, 1.42, south]);
  conveyor(w, [1.2, 1.6, south - 0.4], [-0.3, 8.4, BINS_Z - 2]);
}

/** Where ore was picked over by hand, and Lindqvist did her assays. */
function gallery(w: Works): void {
  const { metres: y, eastX, southZ, northZ, upX, downX } = GALLERY;
  const westX = -SHED.halfMetres;
  w.block(M.brick, [westX, 0, southZ], [eastX, y - 0.15, northZ]);
  w.block(M.wood, [westX, y - 0.15, southZ], [eastX, y, northZ]);
  for (const [x, z, way] of [
    [upX, southZ, 1],
    [downX, northZ, -1],
  ]) {
    stairs(w, DUSTY, [x, 0, z + 4 * way], [x, y, z], 2);
    railing(w, [westX, y, z], [x - 1, y, z]);
    railing(w, [x + 1, y, z], [eastX, y, z]);
  }
  railing(w, [eastX, y, southZ], [eastX, y, northZ]);
  w.sign('PICKING GALLERY', [-6.4, 1.8, southZ + 0.02], 3.6);
  w.within({ at: [0, y, (southZ + northZ) / 2] }, () => {
    w.block(M.rust, [westX, 0, -0.6], [-12.2, 0.85, 0.6]);
    conveyor(w, [westX, 0.9, 0], [-12.2, 0.9, 0]);
    belonging(w, 'table', [-8.5, 0, -1.65], 0, 2);
    belonging(w, 'books', [-8.8, 0.76, -1.65], 0.3, 2);
    belonging(w, 'plant', [-8.15, 0.76, -1.75], 0, 2);
    belonging(w, 'chair', [-11.4, 0, -1.2], 0.9, 2);
    belonging(w, 'cot', [-6.6, 0, 1.6], Math.PI / 2, 2);
    w.decal('papers', [-9.3, 0.01, -0.7], [1.4, 1.4]);
    w.sign('9 is NOT 10', [-8.2, 0.01, 0.2], 1.3, 'chalk', -Math.PI / 2).rotateX(-Math.PI / 2);
    for (const x of [-12.4, -8.4, -4.1]) w.trim.rod(M.wood, [x, 0, 2.1], [x, 2.65, 2.1], 0.04, 6);
    bunting(w, [-12.4, 2.6, 2.1], [-8.4, 2.6, 2.1]);
    bunting(w, [-8.4, 2.6, 2.1], [-4.1, 2.6, 2.1]);
  });
}

function light(w: Works): void {
  w.fillColor = 0xf4dcc8;
  const upward = (name: string, place: Triple, target: Triple, lux: number, halfDegrees: number, color: number) => {
    const rangeMetres = 2.4 * new Vector3(...place).distanceTo(new Vector3(...target));
    return wash(w, name, place, target, { color, lux, halfDegrees, rangeMetres });
  };
  upward('hopper A', [-4, 1.5, -10], [-0.6, 7, BINS_Z], 16, 29, 0xffe0b0);
  upward('hoppers B and C', [5, 1.5, -9], [9.5, 7.5, BINS_Z], 14, 30, 0xffe0b0);
  upward('west wall', [-7, 1.5, -7], [-15, 9, -15], 8, 34, 0xffc490);
  upward('far west wall', [-6, 1.5, -26], [-14, 10, -33], 9, 38, 0xffc490);
  upward('far east wall', [6, 1.5, -27], [15, 10, -32], 9, 38, 0xffc490);
  upward('hoppers from behind', [3, 1.5, -29], [4, 9, BINS_Z], 10, 34, 0xffe0b0);
  upward('spoil heaps', [-4, 26, -43], [-4, 2, -72], 9, 48, 0xffc080).userData.gloam.measured = false;
}

export function dressSortingFloor(w: Works): void {
  w.hasBulkyTrim = true;
  shed(w);
  spoilHeaps(w);
  bins(w);
  tailingsBelt(w);
  gallery(w);
  light(w);
  conveyor(w, [-16, 4.6, -9], [-2, 8.8, -17]);
  conveyor(w, [16, 6.5, -8], [-16, 8.2, -13]);
  orePile(w, [13, -9.5], 2.8);
  orePile(w, [7.6, -12.4], 1.7);
  orePile(w, [-12.6, -4], 2.4);
  orePile(w, [-13, -36], 2.8);
  orePile(w, [14, -28.8], 2);
  drums(w, [4.4, -1.2], 3);
  w.decal('stain', [0.8, 0.01, -4], [3, 3]);
  w.decal('footprints', [-5.4, 0.01, -8.6], [1, 4]).rotateZ(0.85);
  w.decal('oil', [8.4, 0.01, -25.6], [2, 2]);
  w.decal('scuff', [-5.4, 0.01, -27], [2.2, 2.2]);
}
