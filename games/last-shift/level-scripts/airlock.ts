// The airlocks that join one chamber to the next.
import { Object3D } from 'three';
import { placed } from '../../../scripts/authoring/nodes.js';
import { Kit, type Triple } from '../../shared/art/kit.js';
import type { Powered } from '../rules/parts.js';
import { CHAMBER_NAMES, CHAMBER_TITLES, type ChamberName } from '../rules/progress.js';
import { bulb, COLD, pool } from './lamps.js';
import { M } from './materials.js';
import { asPart, type Frame, type Works } from './works.js';

export const WALL_METRES = 0.5;
export const [DOOR_HALF_METRES, DOOR_HIGH_METRES] = [1.3, 2.7];
/** The hole that an airlock needs in its wall. An open door slides 2.6 m into the wall beside it. */
export const DOORWAY = { widthMetres: 2 * DOOR_HALF_METRES, headMetres: DOOR_HIGH_METRES };
/** From the face of the wall to the middle of an airlock. */
const AIRLOCK_METRES = 2.25;

/** Every chamber is entered at the origin, toward −Z, through a wall whose face is at z = 0. */
export function entrance(w: Works): void {
  doorFrame(w, -0.06);
  airlock(w, 0, 0, AIRLOCK_METRES, 'Entry', 1, {});
  w.add(placed(new Object3D(), 'Spawn', [0, 0, AIRLOCK_METRES]));
}

/**
 * Returns where a wire meets it, on its left and on its right.
 * @param frame At the foot of the doorway, on the wall's face. The player leaves toward its −Z.
 */
export function exit(w: Works, from: ChamberName, frame: Frame, power: Powered = {}): [left: Triple, right: Triple] {
  const next = CHAMBER_NAMES.indexOf(from) + 1;
  return w.within(frame, () => {
    doorFrame(w, 0.06);
    airlock(w, 0, 0, -AIRLOCK_METRES, 'Exit', -1, power);
    w.part('exit', 'POI_Exit', [0, 0, -AIRLOCK_METRES], { door: 'Exit door' });
    pool(w, 'Exit lamp', [0, 0.8], 1.5, { height: Math.min(4.3, w.height - 0.45), lux: 26 });
    w.trim.box(M.greenGlow, [0, 3.02, 0.2], [2.6, 0.1, 0.1]);
    for (const side of [-1, 1]) w.trim.box(M.greenGlow, [side * 1.72, 2.2, 0.1], [0.07, 1.5, 0.07]);
    w.sign(`${next + 1}  ${CHAMBER_TITLES[CHAMBER_NAMES[next]].toUpperCase()}`, [0, 3.55, 0.12], 3.4);
    if (power.needs) for (const side of [-1, 1]) w.trim.box(M.yellow, [side * 1.92, 2.6, 0.08], [0.26, 0.34, 0.2]);
    return [w.toWorld([-1.9, 2.6, 0.1]), w.toWorld([1.9, 2.6, 0.1])];
  });
}

function doorFrame(w: Works, z: number): void {
  for (const side of [-1, 1]) w.trim.box(M.hazard, [side * 1.46, 1.35, z], [0.32, 2.7, 0.14]);
  w.trim.box(M.steel, [0, 2.86, z], [3.3, 0.32, 0.2]);
}

/** Both ends of a passage are built alike, so that the step from one level to the next does not show. */
function airlock(w: Works, x: number, y: number, z: number, name: string, away: number, power: Powered): void {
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
      ...power,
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
