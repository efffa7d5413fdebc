// The hall: 22 m wide (x), 30 m long (z) and 7 m high. The way in is at +z, and the raised deck at −z.
import {
  BoxGeometry,
  type BufferAttribute,
  ExtrudeGeometry,
  type Group,
  Path,
  Shape,
  TorusGeometry,
  Vector2,
} from 'three';
import { Kit, type Triple } from '../../games/shared/art/kit.js';
import { MATERIALS } from './materials.js';

const { floor, concrete, wall, dado, steel, teal, red, yellow, tread, wood, hazard, glass } = MATERIALS;
export const [HALF_WIDTH, HALF_LENGTH, HEIGHT, DECK_HEIGHT] = [11, 15, 7, 1.2];
const BAYS_Z = [-10, -5, 0, 5, 10];
const PIT = { x0: 4.5, x1: 9.5, z0: 3, z1: 9, depth: 0.9 };
const SKYLIGHT = { x0: -6.5, x1: -2.5, z0: -4.6, z1: -0.4 };

/** A level slab with a rectangular hole. */
function holed(kit: Kit, y0: number, y1: number, hole: typeof SKYLIGHT, material = floor): void {
  const outline = ({ x0, x1, z0, z1 }: typeof SKYLIGHT): Vector2[] =>
    [
      [x0, z0],
      [x1, z0],
      [x1, z1],
      [x0, z1],
    ].map(([x, z]) => new Vector2(x, z));
  const [x, z] = [HALF_WIDTH + 0.4, HALF_LENGTH + 0.4];
  const shape = new Shape(outline({ x0: -x, x1: x, z0: -z, z1: z }));
  shape.holes.push(new Path(outline(hole)));
  kit.add(
    material,
    new ExtrudeGeometry(shape, { depth: y1 - y0, bevelEnabled: false }).rotateX(Math.PI / 2).translate(0, y1, 0),
  );
}

function rail(kit: Kit, from: Triple, to: Triple): void {
  const posts = Math.max(1, Math.round(Math.hypot(to[0] - from[0], to[2] - from[2]) / 1.5));
  const at = (share: number, rise: number): Triple =>
    [0, 1, 2].map((k) => from[k] + (to[k] - from[k]) * share + (k === 1 ? rise : 0)) as never;
  for (let i = 0; i <= posts; i++) kit.rod(yellow, at(i / posts, 0), at(i / posts, 1.05), 0.028, 6);
  for (const rise of [0.55, 1.05]) kit.rod(yellow, at(0, rise), at(1, rise), 0.028, 6);
}

function shell(): Group {
  const kit = new Kit();
  holed(kit, -1.2, 0, PIT);
  holed(kit, HEIGHT, HEIGHT + 0.3, SKYLIGHT, concrete);
  for (const [material, y0, y1] of [
    [dado, 0, 1.8],
    [wall, 1.8, HEIGHT],
  ] as const) {
    for (const side of [-1, 1]) {
      kit.slab(material, [side * HALF_WIDTH, y0, -HALF_LENGTH], [side * (HALF_WIDTH + 0.4), y1, HALF_LENGTH]);
      kit.slab(
        material,
        [-HALF_WIDTH - 0.4, y0, side * HALF_LENGTH],
        [HALF_WIDTH + 0.4, y1, side * (HALF_LENGTH + 0.4)],
      );
    }
  }
  for (const z of BAYS_Z) {
    for (const side of [-1, 1])
      kit.slab(concrete, [side * (HALF_WIDTH - 0.45), 0, z - 0.35], [side * HALF_WIDTH, HEIGHT, z + 0.35]);
  }
  return kit.build('Shell');
}

function roofwork(): Group {
  const kit = new Kit();
  for (const z of BAYS_Z) {
    for (const y of [6, 6.92]) kit.box(steel, [0, y, z], [HALF_WIDTH * 2, 0.14, 0.18]);
    for (let x = -10; x < 10; x += 2)
      kit.rod(steel, [x, 6, z], [x + 1, 6.9, z], 0.035, 4).rod(steel, [x + 1, 6.9, z], [x + 2, 6, z], 0.035, 4);
  }
  const { x0, x1, z0, z1 } = SKYLIGHT;
  kit.box(steel, [(x0 + x1) / 2, HEIGHT + 0.2, (z0 + z1) / 2], [x1 - x0, 0.06, 0.06]);
  return kit.build('Roof');
}

function deck(): Group {
  const kit = new Kit();
  const edge = -10.5;
  kit.slab(concrete, [-HALF_WIDTH, 0, -HALF_LENGTH], [HALF_WIDTH, DECK_HEIGHT, edge]);
  kit.slab(hazard, [-HALF_WIDTH, DECK_HEIGHT - 0.18, edge], [HALF_WIDTH, DECK_HEIGHT - 0.01, edge + 0.02]);
  const ramp = new BoxGeometry(2.6, DECK_HEIGHT, 5).translate(0, DECK_HEIGHT / 2, edge + 2.5);
  const corners = ramp.attributes.position as BufferAttribute;
  for (let i = 0; i < corners.count; i++) if (corners.getZ(i) > edge + 1) corners.setY(i, corners.getY(i) * 0.005);
  ramp.computeVertexNormals();
  kit.add(tread, ramp);
  for (const side of [-1, 1]) {
    rail(kit, [side * 1.25, 0, edge + 5], [side * 1.25, DECK_HEIGHT, edge - 0.1]);
    rail(kit, [side * 1.25, DECK_HEIGHT, edge - 0.1], [side * 10.4, DECK_HEIGHT, edge - 0.1]);
    kit.slab(hazard, [side * 1.5, DECK_HEIGHT, -HALF_LENGTH], [side * 1.75, DECK_HEIGHT + 3, -HALF_LENGTH + 0.2]);
    kit.slab(red, [side * 0.02, DECK_HEIGHT, -HALF_LENGTH], [side * 1.5, DECK_HEIGHT + 2.75, -HALF_LENGTH + 0.1]);
    for (const y of [0.5, 1.4, 2.3])
      kit.box(steel, [side * 0.76, DECK_HEIGHT + y, -HALF_LENGTH + 0.12], [1.3, 0.1, 0.06]);
  }
  kit.slab(hazard, [-1.5, DECK_HEIGHT + 2.75, -HALF_LENGTH], [1.5, DECK_HEIGHT + 3, -HALF_LENGTH + 0.2]);

  // The glazed control booth.
  kit
    .slab(teal, [4.5, DECK_HEIGHT, -12.2], [9.5, DECK_HEIGHT + 0.9, -12.1])
    .slab(steel, [4.4, DECK_HEIGHT + 2.6, -HALF_LENGTH], [9.6, DECK_HEIGHT + 2.75, -12]);
  kit
    .slab(teal, [9.4, DECK_HEIGHT, -HALF_LENGTH], [9.5, DECK_HEIGHT + 2.6, -12.2])
    .slab(glass, [4.5, DECK_HEIGHT + 0.9, -12.155], [9.5, DECK_HEIGHT + 2.6, -12.145]);
  for (const x of [4.5, 6.17, 7.83, 9.45]) kit.box(steel, [x, DECK_HEIGHT + 1.3, -12.15], [0.1, 2.6, 0.14]);
  for (const x of [6, 7.2, 8.4]) kit.box(steel, [x, DECK_HEIGHT + 0.95, -14.7], [1.1, 1.9, 0.55]);
  return kit.build('Deck');
}

function pit(): Group {
  const { x0, x1, z0, z1, depth } = PIT;
  const kit = new Kit().slab(concrete, [x0, -1.2, z0], [x1, -depth, z1]);
  for (let step = 1; step <= 3; step++)
    kit.slab(tread, [x0, -depth, 5.2], [x0 + step * 0.4, (-step * depth) / 4, 6.8 - step * 0.001]);
  for (const [from, to] of [
    [
      [x0, z0],
      [x1, z0],
    ],
    [
      [x0, z1],
      [x1, z1],
    ],
    [
      [x0, z0],
      [x0, 5.1],
    ],
    [
      [x0, 6.9],
      [x0, z1],
    ],
  ]) {
    rail(kit, [from[0] - 0.08, 0, from[1]], [to[0] - 0.08, 0, to[1]]);
  }
  for (const z of [4.4, 7.6]) {
    kit
      .rod(teal, [6.6, -0.35, z], [8, -0.35, z], 0.48, 18)
      .rod(steel, [8, -0.35, z], [8.25, -0.35, z], 0.62, 18)
      .rod(steel, [6.4, -0.35, z], [6.6, -0.35, z], 0.3, 14);
    kit
      .rod(red, [8.7, -depth, z], [8.7, 4.6, z], 0.22, 14)
      .rod(red, [8.2, -0.35, z], [8.7, -0.35, z], 0.22, 14)
      .rod(red, [8.48, 4.6, z], [HALF_WIDTH, 4.6, z], 0.23, 14);
    for (const y of [0.5, 2.4, 4.2]) kit.rod(steel, [8.7, y, z], [8.7, y + 0.1, z], 0.31, 14);
    kit
      .rod(steel, [8.2, 1.3, z], [8.7, 1.3, z], 0.04, 6)
      .add(yellow, new TorusGeometry(0.26, 0.03, 6, 16).rotateY(Math.PI / 2).translate(8.2, 1.3, z));
  }
  return kit.build('Pit');
}

function tanks(): Group {
  const kit = new Kit();
  for (const z of [-7.5, 2.5, 7.5]) {
    const x = -8.6;
    kit.turned(
      teal,
      [x, 0.5, z],
      [
        [0, 0],
        [1.1, 0.1],
        [1.5, 0.45],
        [1.5, 0.5],
        [1.5, 3.4],
        [1.5, 3.45],
        [1.15, 3.9],
        [0.4, 4.1],
        [0, 4.12],
      ],
      28,
    );
    for (const y of [1.1, 2.5, 3.8]) kit.rod(steel, [x, y, z], [x, y + 0.1, z], 1.54, 28);
    for (const [dx, dz] of [
      [1, 1],
      [1, -1],
      [-1, 1],
      [-1, -1],
    ])
      kit.box(steel, [x + dx, 0.55, z + dz], [0.18, 1.1, 0.18]);
    kit
      .rod(red, [x, 4.5, z], [x, 5.4, z], 0.16)
      .rod(red, [x + 1.3, 1.5, z], [x + 1.9, 1.5, z], 0.12)
      .rod(red, [x + 1.9, 1.62, z], [x + 1.9, 0, z], 0.12);
    kit.add(yellow, new TorusGeometry(0.2, 0.025, 6, 16).rotateX(Math.PI / 2).translate(x + 1.9, 1.75, z));
  }
  kit.rod(red, [-8.6, 5.4, -HALF_LENGTH], [-8.6, 5.4, HALF_LENGTH], 0.22, 14);
  for (const [y, radius] of [
    [3.2, 0.09],
    [3.5, 0.13],
  ])
    kit.rod(steel, [10.35, y, -HALF_LENGTH], [10.35, y, HALF_LENGTH], radius);
  return kit.build('Tanks');
}

export function crate(kit: Kit, [x, y, z]: Triple, size: number): Kit {
  const half = size / 2;
  kit.box(wood, [x, y + half, z], [size - 0.04, size - 0.04, size - 0.04]);
  for (const a of [-half + 0.04, half - 0.04]) {
    for (const b of [-half + 0.04, half - 0.04]) {
      kit.box(steel, [x + a, y + half, z + b], [0.082, size + 0.002, 0.082]);
      kit
        .box(steel, [x, y + half + a, z + b], [size - 0.01, 0.08, 0.08])
        .box(steel, [x + a, y + half + b, z], [0.08, 0.08, size - 0.01]);
    }
  }
  return kit;
}

function stores(): Group {
  const kit = new Kit();
  for (const [place, size] of [
    [[-4.2, 0, 10.6], 1.3],
    [[-5.6, 0, 11.2], 1.2],
    [[-4.8, 1.3, 10.9], 0.9],
    [[3.4, 0, -7.6], 1.1],
    [[-5, DECK_HEIGHT, -14], 1.2],
  ] as const)
    crate(kit, place, size);
  for (const [x, z, material] of [
    [-2.4, 5.2, red],
    [-3.05, 5.5, teal],
    [-2.6, 5.95, red],
    [5.5, 13.9, red],
    [6.2, 14.2, teal],
    [9.6, -8.6, red],
  ] as const) {
    kit.rod(material, [x, 0, z], [x, 0.9, z], 0.29, 16);
    for (const y of [0.02, 0.3, 0.58, 0.88]) kit.rod(steel, [x, y, z], [x, y + 0.03, z], 0.305, 16);
  }
  // The bench by the way in, where the lantern stands.
  kit.box(wood, [2.2, 0.86, 10.6], [1.9, 0.07, 0.75]).box(wood, [2.2, 0.25, 10.6], [1.7, 0.04, 0.6]);
  for (const [dx, dz] of [
    [1, 1],
    [1, -1],
    [-1, 1],
    [-1, -1],
  ])
    kit.box(steel, [2.2 + dx * 0.85, 0.42, 10.6 + dz * 0.3], [0.06, 0.84, 0.06]);
  for (const x of [-1.5, 1.5]) kit.slab(yellow, [x - 0.05, 0, -5.5], [x + 0.05, 0.0008, 9.5]);
  return kit.build('Stores');
}

export function building(): Group[] {
  return [shell(), roofwork(), deck(), pit(), tanks(), stores()];
}
