import { BoxGeometry, Group } from 'three';
import { placed, shadowless } from '../../../scripts/authoring/nodes.js';
import { Kit } from '../../shared/art/kit.js';
import { M } from './materials.js';

/** The shuttle, standing on the origin with its hatch toward +Z. It is 11.4 m high, and its feet are 4.2 m out. */
export function skylark(): Group {
  const hull = [
    [1.5, 1.6],
    [2.1, 2.2],
    [2.3, 3.4],
    [2.3, 7],
    [2, 8.6],
    [1.3, 10.1],
    [0.5, 11.1],
    [0, 11.4],
  ] as const;
  const ship = new Kit();
  ship.turned(M.white, [0, 0, 0], hull, 28).turned(
    M.steel,
    [0, 0, 0],
    [
      [1.5, 0.3],
      [1.1, 1],
      [0.7, 1.7],
    ],
    18,
  );
  ship
    .rod(M.red, [0, 6.2, 0], [0, 6.9, 0], 2.32, 28)
    .rod(M.dado, [0, 3.3, 0], [0, 3.5, 0], 2.33, 28)
    .rod(M.warmGlow, [0, 8.2, 1.9], [0, 8.25, 2.13], 0.42, 16);
  for (const turn of [0.9, -0.9, Math.PI]) {
    ship.add(M.red, new BoxGeometry(0.16, 4, 1.5).rotateX(-0.38).translate(0, 2.4, 2.7).rotateY(turn));
    ship.rod(
      M.steel,
      [3.8 * Math.sin(turn), 0, 3.8 * Math.cos(turn)],
      [3.8 * Math.sin(turn), 0.7, 3.8 * Math.cos(turn)],
      0.35,
      8,
    );
  }
  ship.rod(M.steel, [0, 8.19, 1.8], [0, 8.24, 2.1], 0.55, 16);
  return shadowless(ship.build('Skylark')).add(placed(new Group(), 'Nozzle', [0, 0.3, 0]));
}
