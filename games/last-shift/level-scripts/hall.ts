// The shell of a chamber, and the airlocks that join one to the next.
import { type Material, Object3D } from 'three';
import { placed } from '../../../scripts/authoring/nodes.js';
import { Kit, type Triple } from '../../shared/art/kit.js';
import { bulb, COLD, pool } from './lamps.js';
import { M } from './materials.js';
import { asPart, type Works } from './works.js';

const WALL_METRES = 0.5;
const [DOOR_HALF_METRES, DOOR_HIGH_METRES] = [1.3, 2.7];
const BAY_METRES = 4;
/** From the face of the wall to the middle of an airlock. */
const AIRLOCK_METRES = 2.25;

export interface HallOptions {
  readonly exit?: {
    readonly x?: number;
    readonly y?: number;
    readonly needs?: readonly string[];
    readonly leadsTo: string;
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

  airlock(w, 0, 0, AIRLOCK_METRES, 'Entry', 1, []);
  w.add(placed(new Object3D(), 'Spawn', [0, 0, AIRLOCK_METRES]));
  if (!exit) return;
  const { x = 0, y = 0, needs = [], leadsTo } = exit;
  airlock(w, x, y, end - AIRLOCK_METRES, 'Exit', -1, needs);
  w.part('exit', 'POI_Exit', [x, y, end - AIRLOCK_METRES], { door: 'Exit door' });
  pool(w, 'Exit lamp', [x, end + 0.8], 1.5, { floor: y, height: y + 4.3, lux: 26 });
  w.trim.box(M.greenGlow, [x, y + 3.02, end + 0.2], [2.6, 0.1, 0.1]);
  for (const side of [-1, 1]) w.trim.box(M.greenGlow, [x + side * 1.72, y + 2.2, end + 0.1], [0.07, 1.5, 0.07]);
  w.sign(leadsTo, [x, y + 3.55, end + 0.12], 3.4);
}

function endWall(w: Works, material: Material, z0: number, z1: number, x: number, y: number): void {
  const outer = w.width / 2 + WALL_METRES;
  w.block(material, [-outer, -0.5, z0], [x - DOOR_HALF_METRES, w.height, z1]);
  w.block(material, [x + DOOR_HALF_METRES, -0.5, z0], [outer, w.height, z1]);
  w.block(material, [x - DOOR_HALF_METRES, y + DOOR_HIGH_METRES, z0], [x + DOOR_HALF_METRES, w.height, z1]);
  const face = z0 === 0 ? -0.06 : z1 + 0.06;
  for (const side of [-1, 1]) w.trim.box(M.hazard, [x + side * 1.46, y + 1.35, face], [0.32, 2.7, 0.14]);
  w.trim.box(M.steel, [x, y + 2.86, face], [3.3, 0.32, 0.2]);
}

/** Both ends of a passage are built alike, so that the step from one level to the next does not show. */
function airlock(
  w: Works,
  x: number,
  y: number,
  z: number,
  name: string,
  away: number,
  needs: readonly string[],
): void {
  const [near, far] = [z - away * AIRLOCK_METRES, z + away * AIRLOCK_METRES];
  w.block(M.steel, [x - 1.8, y - 0.5, near], [x + 1.8, y, far]);
  w.mass.slab(M.white, [x - 1.8, y + DOOR_HIGH_METRES, near + away * WALL_METRES], [x + 1.8, y + 3.1, far]);
  w.solid([x - 1.3, y + DOOR_HIGH_METRES, near], [x + 1.3, y + 3.1, far]);
  for (const side of [-1, 1]) {
    w.block(M.white, [x + side * 1.3, y, near + away * WALL_METRES], [x + side * 1.8, y + DOOR_HIGH_METRES, far]);
    w.trim
      .box(M.dado, [x + side * 1.29, y + 0.45, z], [0.04, 0.9, 3.4])
      .box(M.coldGlow, [x + side * 1.28, y + 2.3, z], [0.03, 0.05, 2.8]);
    w.trim.rod(M.yellow, [x + side * 1.24, y + 1.05, z - 1.1], [x + side * 1.24, y + 1.05, z + 1.1], 0.022, 8);
    for (const along of [-1.62, 0, 1.62])
      w.trim.box(M.steel, [x + side * 1.29, y + 1.35, z + along], [0.08, 2.7, 0.14]);
  }
  for (const along of [-1.62, 1.62]) w.trim.box(M.hazard, [x, y + 0.004, z + along], [2.6, 0.008, 0.25]);
  w.add(bulb(`${name} airlock lamp`, [x, y + 2.2, z], 3.4, COLD));
  w.trim
    .rod(M.steel, [x, y + 2.62, z], [x, y + 2.7, z], 0.3, 14)
    .rod(M.glass, [x, y + 2.58, z], [x, y + 2.62, z], 0.24, 14);
  const half = [DOOR_HALF_METRES, DOOR_HIGH_METRES / 2, 0.1] as const;
  const door = asPart(
    placed(leaf(new Kit(), [0, 0, 0]).build(`${name} door`), `${name} door`, [x + 2.62, y + half[1], z - away * 2]),
    'door',
    {
      needs,
      shut: [-2.62, 0, 0],
      half: [...half],
    },
  );
  w.add(door);
  leaf(w.mass, [x, y + half[1], z + away * 2]);
  w.solid([x - 1.3, y, z + away * 1.9], [x + 1.3, y + DOOR_HIGH_METRES, z + away * 2.1]);
}

function leaf(kit: Kit, [x, y, z]: Triple): Kit {
  kit.box(M.dado, [x, y, z], [2.64, 2.74, 0.14]).box(M.hazard, [x, y - 1.05, z], [2.6, 0.3, 0.18]);
  for (const panel of [x - 0.62, x + 0.62])
    kit.box(M.white, [panel, y + 0.28, z], [1.02, 1.75, 0.2]).box(M.dado, [panel, y + 0.62, z], [0.5, 0.12, 0.24]);
  return kit;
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
