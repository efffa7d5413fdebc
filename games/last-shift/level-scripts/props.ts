// What the works is furnished with.
import { BoxGeometry, type Group, IcosahedronGeometry, type Material, TorusGeometry, Vector3 } from 'three';
import { lump } from '../../../scripts/authoring/lump.js';
import { placed, type Spot, shadowless } from '../../../scripts/authoring/nodes.js';
import { Kit, type Triple } from '../../shared/art/kit.js';
import { M } from './materials.js';
import { asPart, type Works } from './works.js';

export function drums(w: Works, [x, z]: Spot, count: number): void {
  for (let i = 0; i < count; i++) {
    const at: Spot = [x + (i % 2) * 0.68 + w.random(0, 0.05), z - Math.floor(i / 2) * 0.68 - (i % 2) * 0.2];
    const profile = [
      [0.3, 0],
      [0.3, 0.28],
      [0.32, 0.3],
      [0.3, 0.32],
      [0.3, 0.58],
      [0.32, 0.6],
      [0.3, 0.62],
      [0.3, 0.9],
      [0.27, 0.9],
      [0.27, 0.87],
      [0, 0.87],
    ] as const;
    w.mass.turned([M.rust, M.teal, M.yellow][(i + count) % 3], [at[0], 0, at[1]], profile, 12);
    w.post(at, 0.32, 0.9);
  }
}

export function boxes(w: Works, [x, z]: Spot, count: number): void {
  for (let i = 0; i < count; i++) {
    const [size, turn] = [i === 2 ? 0.8 : 1.1, w.random(-0.15, 0.15)];
    const centre: Triple = i === 2 ? [x, 1.5, z - 0.5] : [x, 0.55, z - Math.min(i, 2) * 1.25];
    w.mass.box(M.wood, centre, [size, size, size], turn);
    for (const band of [-0.3, 0.3])
      w.trim.box(M.steel, [centre[0], centre[1] + band * size, centre[2]], [size + 0.02, 0.06, size + 0.02], turn);
    w.solid(
      [centre[0] - size / 2, centre[1] - size / 2, centre[2] - size / 2],
      [centre[0] + size / 2, centre[1] + size / 2, centre[2] + size / 2],
      {},
      turn,
    );
  }
}

export function tank(w: Works, [x, z]: Spot, radius: number, height: number, material: Material): void {
  const profile = [
    [radius * 0.9, 0],
    [radius * 0.9, 0.3],
    [radius, 0.4],
    [radius, height - 0.6],
    [radius * 0.85, height - 0.25],
    [radius * 0.4, height],
    [0, height],
  ] as const;
  w.mass.turned(material, [x, 0, z], profile, 20);
  for (let y = 0.9; y < height - 0.6; y += 1.3) w.trim.rod(M.steel, [x, y, z], [x, y + 0.1, z], radius + 0.04, 20);
  w.trim
    .rod(M.rust, [x, height, z], [x, w.height, z], 0.16, 8)
    .box(M.redGlow, [x, 1.7, z + radius + 0.03], [0.09, 0.09, 0.06]);
  for (const side of [-0.22, 0.22])
    w.trim.rod(M.yellow, [x + radius + 0.12, 0, z + side], [x + radius + 0.12, height, z + side], 0.02, 4);
  for (let y = 0.3; y < height; y += 0.32)
    w.trim.rod(M.yellow, [x + radius + 0.12, y, z - 0.22], [x + radius + 0.12, y, z + 0.22], 0.014, 4);
  w.post([x, z], radius, height);
}

export function boulder(kit: Kit, random: Works['random'], centre: Triple, half: Triple): void {
  kit.add(M.rock, lump(random, centre, half));
}

export function orePile(w: Works, [x, z]: Spot, radius: number): void {
  boulder(w.mass, w.random, [x, 0, z], [radius, radius * 0.65, radius]);
  for (let i = 0; i < 7; i++)
    boulder(
      w.trim,
      w.random,
      [x + radius * Math.cos(i * 0.9), 0.05, z + radius * Math.sin(i * 0.9)],
      [w.random(0.1, 0.3), w.random(0.1, 0.22), 0.22],
    );
  w.post([x, z], radius * 0.8, radius * 0.6);
}

/** A row of cabinets along a side wall. */
export function cabinets(
  w: Works,
  side: number,
  from: number,
  count: number,
  material: Material,
  glow: Material = M.greenGlow,
): void {
  const [back, face] = [(side * w.width) / 2, side * (w.width / 2 - 0.75)];
  w.block(M.steel, [back, 0, from], [face, 2.1, from - count * 0.8]);
  for (let i = 0; i < count; i++) {
    const z = from - 0.4 - i * 0.8;
    w.trim
      .box(material, [face, 1.08, z], [0.06, 1.88, 0.72])
      .box(M.steel, [face - side * 0.04, 1.05, z + 0.26], [0.03, 0.2, 0.03]);
    for (let slat = 0; slat < 3; slat++)
      w.trim.box(M.steel, [face - side * 0.03, 1.62 + slat * 0.08, z], [0.02, 0.025, 0.45]);
    if (w.random() < 0.6)
      w.trim.box(w.random() < 0.4 ? M.redGlow : glow, [face - side * 0.035, 1.4, z - 0.2], [0.02, 0.04, 0.04]);
  }
}

export function conveyor(w: Works, from: Triple, to: Triple): void {
  const [start, end] = [new Vector3(...from), new Vector3(...to)];
  const across = end
    .clone()
    .sub(start)
    .cross(new Vector3(0, 1, 0))
    .setLength(0.6);
  const at = (t: number, side: number, up = 0): Triple =>
    start.clone().lerp(end, t).addScaledVector(across, side).add({ x: 0, y: up, z: 0 }).toArray();
  for (const side of [-1, 1])
    w.trim.rod(M.yellow, at(0, side), at(1, side), 0.09, 4).rod(M.steel, at(0, side, -0.5), at(1, side, -0.5), 0.04, 4);
  const count = Math.round(start.distanceTo(end) / 0.8);
  for (let i = 0; i < count; i++) {
    w.trim.rod(M.steel, at(i / count, -1), at(i / count, 1), 0.11, 6);
    for (const side of [-1, 1])
      w.trim.rod(M.steel, at(i / count, side, i % 2 ? 0 : -0.5), at((i + 1) / count, side, i % 2 ? -0.5 : 0), 0.025, 4);
    if (i % 5 === 2)
      w.trim.rod(M.steel, at(i / count, 0), [at(i / count, 0)[0], w.height, at(i / count, 0)[2]], 0.03, 4);
    if (i % 3 === 0) boulder(w.trim, w.random, at(i / count, w.random(-0.4, 0.4), 0.25), [0.3, 0.2, 0.3]);
  }
}

/** A wheel of blades that turns about its own z. */
export function fan(w: Works, name: string, place: Triple, radius: number, turnsPerSecond: number, blades = 7): Group {
  const kit = new Kit().rod(M.steel, [0, 0, -0.15], [0, 0, 0.3], radius * 0.2, 14);
  for (let i = 0; i < blades; i++)
    kit.add(
      M.steel,
      new BoxGeometry(radius * 0.36, radius * 0.85, 0.04)
        .rotateY(0.5)
        .translate(0, radius * 0.55, 0)
        .rotateZ((2 * Math.PI * i) / blades),
    );
  return w.add(shadowless(asPart(placed(kit.build(name), name, place), 'spinner', { turnsPerSecond })));
}

export function ring(w: Works, material: Material, place: Triple, radius: number, thickness: number): void {
  w.trim.add(material, new TorusGeometry(radius, thickness, 6, 36).translate(...place));
}

/** Where the crew slept: blankets, a stove, tins, and a string of bulbs. */
export function camp(w: Works, [x, z]: Spot, side = 1): void {
  const { trim, random } = w;
  for (const along of [-0.55, 0.55]) {
    trim
      .box(M.wood, [x, 0.06, z + along], [1.9, 0.1, 0.85], random(-0.1, 0.1))
      .box(along > 0 ? M.cloth : M.teal, [x - side * 0.15, 0.16, z + along], [1.45, 0.12, 0.74], random(-0.12, 0.12));
    trim.rod(M.white, [x + side * 0.7, 0.2, z + along - 0.28], [x + side * 0.7, 0.2, z + along + 0.28], 0.11, 8);
  }
  const [stoveX, stoveZ] = [x - side * 0.2, z + 1.5];
  trim
    .box(M.wood, [stoveX, 0.22, stoveZ], [0.6, 0.44, 0.5], 0.3)
    .rod(M.redGlow, [stoveX, 0.44, stoveZ], [stoveX, 0.47, stoveZ], 0.11, 10);
  trim.turned(
    M.white,
    [stoveX, 0.47, stoveZ],
    [
      [0.1, 0],
      [0.13, 0.06],
      [0.1, 0.17],
      [0.03, 0.2],
      [0, 0.23],
    ],
    10,
  );
  for (let i = 0; i < 6; i++) {
    const [tinX, tinZ] = [stoveX + random(0.4, 0.9) * side, stoveZ + random(-0.3, 0.4)];
    trim.rod(i % 2 ? M.yellow : M.white, [tinX, 0, tinZ], [tinX, 0.13, tinZ], 0.05, 8);
  }
  bunting(w, [x + side * 0.9, 2.3, z - 1.6], [x + side * 0.9, 2.3, z + 2]);
  for (const along of [-1.6, 2])
    trim.rod(M.wood, [x + side * 0.9, 0, z + along], [x + side * 0.9, 2.35, z + along], 0.035, 6);
}

export function bunting(w: Works, from: Triple, to: Triple): void {
  const count = Math.round(new Vector3(...from).distanceTo(new Vector3(...to)) / 0.45);
  const points = Array.from({ length: count + 1 }, (_, i) =>
    new Vector3(...from)
      .lerp(new Vector3(...to), i / count)
      .add({ x: 0, y: (-1.6 * i * (count - i)) / count ** 2, z: 0 }),
  );
  for (const [i, point] of points.slice(1).entries())
    w.trim
      .rod(M.steel, points[i].toArray(), point.toArray(), 0.007, 4)
      .add(M.warmGlow, new IcosahedronGeometry(0.035).translate(point.x, point.y - 0.05, point.z));
}

/** A painted walkway along z. */
export function lane(w: Works, x: number, from: number, to: number): void {
  for (const side of [-1.1, 1.1])
    for (let z = from; z > to; z -= 2)
      w.trim.slab(M.yellow, [x + side - 0.05, 0, z], [x + side + 0.05, 0.004, Math.max(to, z - 1.4)]);
}

export function container(
  w: Works,
  [x0, x1]: readonly [number, number],
  z: number,
  material: Material,
  high = 2.6,
): void {
  w.block(material, [x0, 0, z - 1.2], [x1, high, z + 1.2]);
  for (const face of [z - 1.2, z + 1.2]) {
    for (let x = x0 + 0.3; x < x1 - 0.2; x += 0.42) w.trim.box(material, [x, high / 2, face], [0.18, high - 0.3, 0.09]);
    for (const x of [x0, x1]) w.trim.box(M.steel, [x, high / 2, face], [0.18, high + 0.04, 0.18]);
    for (const y of [0.08, high - 0.06]) w.trim.box(M.steel, [(x0 + x1) / 2, y, face], [x1 - x0, 0.16, 0.14]);
  }
}
