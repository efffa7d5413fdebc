// What the Grip carries, each about its own middle.
import { Group, PlaneGeometry, TorusGeometry } from 'three';
import { shadowless } from '../../../scripts/authoring/nodes.js';
import { Kit } from '../../shared/art/kit.js';
import type { Sheet } from '../rules/parts.js';
import { M, PANES } from './materials.js';

export function crateModel(name: string): Group {
  const kit = new Kit().box(M.rust, [0, 0, 0], [0.94, 0.98, 0.94]);
  for (const a of [-0.45, 0.45]) {
    for (const b of [-0.45, 0.45])
      kit
        .box(M.yellow, [a, 0, b], [0.1, 1, 0.1])
        .box(M.yellow, [0, a, b], [0.8, 0.1, 0.1])
        .box(M.yellow, [a, b, 0], [0.1, 0.1, 0.8]);
    kit
      .rod(M.yellow, [-0.4, -0.4, a * 1.02], [0.4, 0.4, a * 1.02], 0.03, 4)
      .rod(M.yellow, [a * 1.02, -0.4, 0.4], [a * 1.02, 0.4, -0.4], 0.03, 4);
  }
  return kit.build(name);
}

export function workLampModel(name: string): Group {
  const kit = new Kit()
    .turned(
      M.cage,
      [0, -0.3, 0],
      [
        [0, 0],
        [0.17, 0],
        [0.17, 0.14],
        [0.1, 0.24],
        [0, 0.24],
      ],
      10,
    )
    .turned(
      M.cage,
      [0, 0.2, 0],
      [
        [0, 0],
        [0.14, 0],
        [0.05, 0.08],
        [0, 0.08],
      ],
      10,
    );
  for (let i = 0; i < 6; i++)
    kit.rod(
      M.cage,
      [0.125 * Math.cos(i * 1.047), -0.12, 0.125 * Math.sin(i * 1.047)],
      [0.125 * Math.cos(i * 1.047), 0.2, 0.125 * Math.sin(i * 1.047)],
      0.008,
      4,
    );
  kit.add(M.cage, new TorusGeometry(0.09, 0.012, 4, 10, Math.PI).translate(0, 0.27, 0));
  return kit.build(name);
}

/** Only its face has a say in the light. */
export function sheetModel(name: string, kind: Sheet, halfWidth: number, halfHeight: number): Group {
  const [width, height] = [2 * halfWidth, 2 * halfHeight];
  const face =
    kind === 'white'
      ? new Kit().box(M.reflector, [0, 0, 0], [width, height, 0.04])
      : new Kit().add(kind === 'netting' ? M.netting : PANES[kind], new PlaneGeometry(width, height));
  const frame = new Kit();
  for (const side of [-1, 1])
    frame
      .box(M.yellow, [side * halfWidth, 0, 0], [0.06, height, 0.07])
      .box(M.yellow, [0, side * (halfHeight - 0.03), 0], [width, 0.06, 0.07])
      .box(M.yellow, [side * halfWidth, 0.03 - halfHeight, 0], [0.07, 0.06, 0.5]);
  return new Group().add(face.build(`${name} face`), shadowless(frame.build('Trim')));
}
