// A plain steel-framed hall along −Z, with its airlocks.
import type { Material } from 'three';
import { CHAMBER_NAMES, CHAMBER_TITLES } from '../rules/progress.js';
import { DOOR_HALF_METRES, DOOR_HIGH_METRES, entrance, exit as exitAt, WALL_METRES } from './airlock.js';
import { M } from './materials.js';
import type { Works } from './works.js';

const BAY_METRES = 4;

export interface HallOptions {
  readonly exit?: {
    readonly x?: number;
    readonly y?: number;
    readonly needs?: readonly string[];
  };
  readonly isRock?: boolean;
  /** Where the roof is open: half its width, and from and to along z. */
  readonly skylight?: readonly [halfWidth: number, from: number, to: number];
}

export function hall(w: Works, { exit, isRock = false, skylight }: HallOptions): void {
  const [half, end, top] = [w.width / 2, -w.length, w.height];
  const [wall, outer] = [isRock ? M.rock : M.wall, half + WALL_METRES];
  w.block(isRock ? M.rock : M.concrete, [-outer, -0.5, end], [outer, 0, 0]);
  for (const side of [-1, 1]) w.block(wall, [side * half, 0, end], [side * outer, top, 0]);
  endWall(w, wall, 0, WALL_METRES, 0, 0);
  if (exit) endWall(w, wall, end - WALL_METRES, end, exit.x ?? 0, exit.y ?? 0);
  else w.block(wall, [-outer, 0, end - WALL_METRES], [outer, top, end]);
  const [gap, from, to] = skylight ?? [0, end, end];
  for (const [x0, z0, x1, z1] of [
    [-outer, WALL_METRES, outer, from],
    [-outer, from, -gap, to],
    [gap, from, outer, to],
    [-outer, to, outer, end - WALL_METRES],
  ])
    if (z0 !== z1) w.mass.slab(isRock ? M.rock : M.steel, [x0, top, z0], [x1, top + 0.3, z1]);
  if (!isRock) addTrim(w, exit?.x ?? 0, gap);

  entrance(w);
  const name = CHAMBER_NAMES.find((each) => CHAMBER_TITLES[each] === w.scene.name);
  if (exit && name) exitAt(w, name, { at: [exit.x ?? 0, exit.y ?? 0, end] }, { needs: exit.needs });
}

function endWall(w: Works, material: Material, z0: number, z1: number, x: number, y: number): void {
  const outer = w.width / 2 + WALL_METRES;
  w.block(material, [-outer, -0.5, z0], [x - DOOR_HALF_METRES, w.height, z1]);
  w.block(material, [x + DOOR_HALF_METRES, -0.5, z0], [outer, w.height, z1]);
  w.block(material, [x - DOOR_HALF_METRES, y + DOOR_HIGH_METRES, z0], [x + DOOR_HALF_METRES, w.height, z1]);
}

/** Pilasters, trusses, pipes and strips of dim light, so that the hall's shape reads in the dark. */
function addTrim(w: Works, exitX: number, roofGap: number): void {
  const { trim, height: top } = w;
  const [half, end] = [w.width / 2, -w.length];
  const bays = Math.round(w.length / BAY_METRES);
  for (let bay = 0; bay <= bays; bay++) {
    const z = Math.min(-0.2, Math.max(end + 0.2, (end * bay) / bays));
    for (const side of [-1, 1]) {
      const x = side * (half - 0.12);
      trim
        .box(M.steel, [x, top / 2, z], [0.24, top, 0.36])
        .box(M.steel, [x - side * 0.13, top / 2, z], [0.04, top, 0.5]);
      trim
        .box(M.hazard, [x - side * 0.02, 0.5, z], [0.32, 1, 0.54])
        .rod(M.steel, [x, top - 2.2, z], [x - side * 1.5, top - 0.8, z], 0.06, 4);
      if (bay === bays) continue;
      const middle = z + end / bays / 2;
      trim
        .box(M.steel, [side * (half - 0.04), top - 2.1, middle], [0.1, 0.42, 2.3])
        .box(M.coldGlow, [side * (half - 0.08), top - 2.1, middle], [0.06, 0.16, 2]);
      if ((bay + side) % 3 !== 0) continue;
      trim.box(M.steel, [side * (half - 0.08), 2.4, middle], [0.16, 1, 1.4]);
      for (let slat = 0; slat < 5; slat++)
        trim.box(M.white, [side * (half - 0.17), 2.06 + slat * 0.17, middle], [0.04, 0.07, 1.2]);
    }
    for (const [from, to] of roofGap > 0
      ? [
          [-half, -roofGap],
          [roofGap, half],
        ]
      : [[-half, half]]) {
      for (const y of [top - 0.08, top - 0.8]) trim.rod(M.steel, [from, y, z], [to, y, z], 0.07, 4);
      const webs = 2 * Math.round((to - from) / 2);
      for (let web = 0; web < webs; web++)
        trim.rod(
          M.steel,
          [from + ((to - from) * web) / webs, top - (web % 2 ? 0.08 : 0.8), z],
          [from + ((to - from) * (web + 1)) / webs, top - (web % 2 ? 0.8 : 0.08), z],
          0.035,
          4,
        );
    }
  }
  for (const side of [-1, 1]) {
    trim
      .slab(M.dado, [side * half, 0, end], [side * (half - 0.05), 1.4, 0])
      .slab(M.yellow, [side * half, 1.4, end], [side * (half - 0.06), 1.48, 0]);
    for (const [z, doorX] of [
      [-0.025, 0],
      [end + 0.025, exitX],
    ])
      trim.slab(M.dado, [doorX + side * 1.62, 0, z - 0.025], [side * half, 1.4, z + 0.025]);
    for (const [i, [material, radius]] of (
      [
        [M.rust, 0.16],
        [M.teal, 0.1],
        [M.white, 0.06],
      ] as const
    ).entries()) {
      const [x, y] = [side * (half - 0.45), 3.5 + i * 0.36 + side * 0.2];
      trim.rod(material, [x, y, 0], [x, y, end], radius, 8);
      for (let z = -2; z > end; z -= BAY_METRES) trim.rod(M.steel, [x, y, z], [x, y, z - 0.12], radius + 0.035, 8);
    }
  }
}
