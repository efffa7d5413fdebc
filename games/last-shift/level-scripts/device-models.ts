// What the devices look like.
import { type Group, TorusGeometry } from 'three';
import type { Spot } from '../../../scripts/authoring/nodes.js';
import { Kit, type Triple } from '../../shared/art/kit.js';
import { M } from './materials.js';

export const SOCKET_METRES = 1.35;

/** The ring that a charge sits in, about the origin of a kit. */
export function cradle(kit: Kit, [x, y, z]: Triple): Kit {
  for (const turn of [Math.PI / 4, -Math.PI / 4])
    kit.add(M.white, new TorusGeometry(0.21, 0.016, 5, 20).rotateY(turn).translate(x, y, z));
  for (const way of [-1, 1])
    kit
      .rod(M.yellow, [x, y + way * 0.17, z], [x, y + way * 0.26, z], 0.09, 10)
      .rod(M.coldGlow, [x, y + way * 0.15, z], [x, y + way * 0.17, z], 0.06, 10);
  return kit;
}

export function socketStand(kit: Kit, [x, z]: Spot): void {
  cradle(kit, [x, SOCKET_METRES, z]).turned(
    M.teal,
    [x, 0, z],
    [
      [0.28, 0],
      [0.28, 0.1],
      [0.15, 0.18],
      [0.13, 0.85],
      [0.18, 0.9],
      [0.18, 1.04],
      [0.08, 1.1],
    ],
    8,
  );
  kit.rod(M.hazard, [x, 0.3, z], [x, 0.5, z], 0.16, 8);
}

export function leverArm(name: string): Group {
  const arm = new Kit()
    .rod(M.yellow, [0, -0.15, 0], [0, 0.18, 0], 0.02, 6)
    .rod(M.yellow, [-0.1, 0.18, 0], [0.1, 0.18, 0], 0.035, 8);
  return arm.build(name);
}

export function leverStand(kit: Kit, [x, z]: Spot): void {
  kit.box(M.steel, [x, 0.4, z], [0.12, 0.8, 0.12]).box(M.teal, [x, 0.9, z], [0.56, 0.28, 0.24]);
}

export function recorder(kit: Kit, [x, y, z]: Triple): void {
  kit.rod(M.steel, [x, y, z], [x, y + 1, z], 0.035, 6).turned(
    M.steel,
    [x, y, z],
    [
      [0.22, 0],
      [0.2, 0.04],
      [0.04, 0.09],
    ],
    8,
  );
  kit
    .box(M.rust, [x, y + 1.13, z], [0.34, 0.3, 0.34])
    .box(M.warmGlow, [x, y + 1.17, z], [0.35, 0.025, 0.22])
    .box(M.warmGlow, [x, y + 1.17, z], [0.22, 0.025, 0.35]);
  kit.rod(M.steel, [x + 0.12, y + 1.28, z], [x + 0.15, y + 1.6, z], 0.006, 4);
}

export function searchlightHead(name: string): Group {
  const yoke = new Kit()
    .rod(M.yellow, [0, 0, -0.2], [0, 0.04, 0.25], 0.2, 12)
    .add(M.yellow, new TorusGeometry(0.3, 0.025, 5, 12, Math.PI).rotateX(Math.PI / 2).translate(0, 0.05, 0.2));
  return yoke.build(name);
}
