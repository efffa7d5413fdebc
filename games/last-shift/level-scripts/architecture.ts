// Rooms of any plan, and what joins their storeys.
import {
  BoxGeometry,
  ExtrudeGeometry,
  type Material,
  MathUtils,
  PlaneGeometry,
  Shape,
  ShapeUtils,
  Vector2,
} from 'three';
import type { Spot } from '../../../scripts/authoring/nodes.js';
import type { Kit, Triple } from '../../shared/art/kit.js';
import { WALL_METRES } from './airlock.js';
import { M } from './materials.js';
import type { Works } from './works.js';

const [RAIL_METRES, RISER_METRES] = [1.1, 0.19];

/** A hole in whichever wall passes through `at`. Heights are from the frame's floor. Two may not overlap along a wall. */
export interface Opening {
  readonly at: Spot;
  readonly widthMetres: number;
  readonly sillMetres?: number;
  readonly headMetres: number;
  /** It is glazed and barred, with this many panes across and up. Light passes, and nothing else. */
  readonly panes?: readonly [across: number, up: number];
}

export interface WallOptions {
  readonly bottomMetres?: number;
  readonly topMetres?: number;
  readonly thicknessMetres?: number;
  readonly openings?: readonly Opening[];
  /** Courses on its face, such as a dado or a cornice. */
  readonly bands?: readonly (readonly [
    material: Material,
    bottomMetres: number,
    topMetres: number,
    proudMetres?: number,
  ])[];
}

/** Builds along a line, in a frame whose x runs from its start and whose +Z is to the right of the way. */
export function along(w: Works, [x0, z0]: Spot, [x1, z1]: Spot, build: (lengthMetres: number) => void, y = 0): void {
  const turnDegrees = MathUtils.radToDeg(Math.atan2(z0 - z1, x1 - x0));
  w.within({ at: [x0, y, z0], turnDegrees }, () => build(Math.hypot(x1 - x0, z1 - z0)));
}

/** Its face is on the line, and looks to the right of the way. Its thickness lies to the left. */
export function wall(w: Works, material: Material, from: Spot, to: Spot, options: WallOptions = {}): void {
  const {
    bottomMetres = -0.5,
    topMetres = w.height,
    thicknessMetres = WALL_METRES,
    openings = [],
    bands = [],
  } = options;
  const places = openings.map(({ at: [x, z] }) => w.toWorld([x, 0, z]));
  along(w, from, to, (length) => {
    const piece = (x0: number, x1: number, y0: number, y1: number): void => {
      if (Math.min(x1 - x0, y1 - y0) < 0.01) return;
      w.block(material, [x0, y0, -thicknessMetres], [x1, y1, 0]);
      for (const [paint, low, high, proud = 0.04] of bands)
        if (low < y1 && high > y0) w.trim.slab(paint, [x0, Math.max(low, y0), 0], [x1, Math.min(high, y1), proud]);
    };
    const holes = openings
      .map((opening, i) => ({ ...opening, local: w.toLocal(places[i]) }))
      .filter(({ local: [x, , z] }) => Math.abs(z) < 0.2 && x > 0 && x < length)
      .sort((a, b) => a.local[0] - b.local[0]);
    let done = 0;
    for (const { local, widthMetres, sillMetres = 0, headMetres, panes } of holes) {
      const [left, right] = [local[0] - widthMetres / 2, local[0] + widthMetres / 2];
      piece(done, left, bottomMetres, topMetres);
      // A doorway's own floor covers its sill.
      piece(left, right, bottomMetres, sillMetres - (panes ? 0 : 0.02));
      piece(left, right, headMetres, topMetres);
      if (panes) glaze(w, [left, sillMetres, -thicknessMetres / 2], [right, headMetres], panes);
      done = right;
    }
    piece(done, length, bottomMetres, topMetres);
  });
}

function glaze(w: Works, [left, sill, z]: Triple, [right, head]: Spot, [across, up]: readonly [number, number]): void {
  w.trim.add(
    M.window,
    new PlaneGeometry(right - left, head - sill).translate((left + right) / 2, (sill + head) / 2, z),
  );
  w.solid([left, sill, z - 0.05], [right, head, z + 0.05]);
  for (let i = 0; i <= across; i++)
    w.mass.box(M.steel, [MathUtils.lerp(left, right, i / across), (sill + head) / 2, z], [0.08, head - sill, 0.14]);
  for (let i = 0; i <= up; i++)
    w.mass.box(M.steel, [(left + right) / 2, MathUtils.lerp(sill, head, i / up), z], [right - left, 0.07, 0.12]);
}

/** A level slab of any outline, with holes. It is not solid: give it blocks or solids to stand on. */
export function deck(
  kit: Kit,
  material: Material,
  outline: readonly Spot[],
  bottom: number,
  top: number,
  holes: readonly (readonly Spot[])[] = [],
): void {
  const shapeOf = (spots: readonly Spot[]): Shape => new Shape(spots.map(([x, z]) => new Vector2(x, -z)));
  const shape = Object.assign(shapeOf(outline), { holes: holes.map(shapeOf) });
  kit.add(
    material,
    new ExtrudeGeometry(shape, { depth: top - bottom, bevelEnabled: false })
      .rotateX(-Math.PI / 2)
      .translate(0, bottom, 0),
  );
}

export interface RoomOptions extends WallOptions {
  readonly walls: Material;
  /** Its collider is the box around the outline. Leave it out to lay your own, with pits and wells. */
  readonly floor?: Material;
  readonly roof?: Material;
  readonly skylights?: readonly (readonly Spot[])[];
}

/** Walls all round an outline, which runs either way. */
export function room(
  w: Works,
  outline: readonly Spot[],
  { walls, floor, roof, skylights, ...options }: RoomOptions,
): void {
  const { topMetres = w.height, thicknessMetres = WALL_METRES } = options;
  const points = outline.map((spot) => new Vector2(...spot));
  if (ShapeUtils.isClockWise(points)) points.reverse();
  const outer = points.map((point, i): Spot => {
    const [before, after] = [points.at(i - 1) as Vector2, points[(i + 1) % points.length]];
    const [into, onward] = [point.clone().sub(before).normalize(), after.clone().sub(point).normalize()];
    const [a, b] = [into, onward].map(({ x, y }) => new Vector2(y, -x).multiplyScalar(thicknessMetres));
    const mitre = a
      .clone()
      .add(b)
      .divideScalar(1 + into.dot(onward))
      .add(point)
      .toArray();
    wall(w, walls, point.toArray(), after.toArray(), options);
    // Light would get in at the notch behind a corner.
    if (into.cross(onward) > 1e-6)
      deck(
        w.mass,
        walls,
        [point.toArray(), a.add(point).toArray(), mitre, b.add(point).toArray()],
        options.bottomMetres ?? -0.5,
        topMetres,
      );
    return mitre;
  });
  if (roof) deck(w.scenery, roof, outer, topMetres, topMetres + 0.3, skylights);
  if (!floor) return;
  deck(w.mass, floor, outline, -0.5, 0);
  const [xs, zs] = [0, 1].map((k) => outline.map((spot) => spot[k]));
  w.solid([Math.min(...xs), -0.5, Math.min(...zs)], [Math.max(...xs), 0, Math.max(...zs)]);
}

/** Points on an arc, for an outline. Degrees run left from −Z. */
export function arc([x, z]: Spot, radius: number, fromDegrees: number, toDegrees: number, steps: number): Spot[] {
  return Array.from({ length: steps + 1 }, (_, i) => {
    const radians = MathUtils.degToRad(MathUtils.lerp(fromDegrees, toDegrees, i / steps));
    return [x - radius * Math.sin(radians), z - radius * Math.cos(radians)];
  });
}

/** Light and the Grip pass it, and it cannot be jumped. It may slope. */
export function railing(w: Works, from: Triple, to: Triple, material: Material = M.yellow): void {
  const rise = to[1] - from[1];
  along(
    w,
    [from[0], from[2]],
    [to[0], to[2]],
    (length) => {
      const bays = Math.ceil(length / 1.6);
      for (let i = 0; i <= bays; i++)
        w.trim.rod(
          material,
          [(length * i) / bays, (rise * i) / bays, 0],
          [(length * i) / bays, (rise * i) / bays + RAIL_METRES, 0],
          0.025,
          6,
        );
      for (const y of [RAIL_METRES / 2, RAIL_METRES]) w.trim.rod(material, [0, y, 0], [length, y + rise, 0], 0.024, 6);
      w.solid([0, Math.min(rise, 0), -0.04], [length, Math.max(rise, 0) + 2.4, 0.04], { isSeeThrough: true });
    },
    from[1],
  );
}

/** A straight flight, from the middle of its foot to the middle of its head. It is solid down to its foot's level. */
export function stairs(
  w: Works,
  material: Material,
  foot: Triple,
  head: Triple,
  widthMetres: number,
  railSides: readonly number[] = [-1, 1],
): void {
  const [rise, half] = [head[1] - foot[1], widthMetres / 2];
  const count = Math.ceil(rise / RISER_METRES);
  along(
    w,
    [foot[0], foot[2]],
    [head[0], head[2]],
    (length) => {
      for (let i = 0; i < count; i++) {
        const [x, y] = [(length * i) / count, (rise * (i + 1)) / count];
        w.mass.slab(material, [x, 0, -half], [x + length / count, y, half]);
        w.trim.slab(M.yellow, [x - 0.01, y - 0.03, -half], [x + 0.05, y + 0.004, half]);
        w.solid([x, 0, -half], [x + length / count, y, half]);
      }
      for (const side of railSides) railing(w, [0, 0, side * half], [length, rise, side * half]);
    },
    foot[1],
  );
}

/** A level walkway of grating, which throws its pattern on what is below. */
export function catwalk(
  w: Works,
  from: Spot,
  to: Spot,
  y: number,
  widthMetres: number,
  railSides: readonly number[] = [-1, 1],
): void {
  const half = widthMetres / 2;
  along(
    w,
    from,
    to,
    (length) => {
      w.mass.add(M.grating, new PlaneGeometry(length, widthMetres).rotateX(-Math.PI / 2).translate(length / 2, 0, 0));
      w.solid([0, -0.15, -half], [length, 0, half], { isSeeThrough: true });
      for (const side of [-1, 1]) w.trim.box(M.steel, [length / 2, -0.09, side * half], [length, 0.26, 0.08]);
      for (const side of railSides) railing(w, [0, 0, side * half], [length, 0, side * half]);
    },
    y,
  );
}

/** An open-web girder between two points on its top chord. */
export function truss(kit: Kit, material: Material, from: Triple, to: Triple, depthMetres = 0.7): void {
  const webs =
    2 * Math.max(1, Math.round(Math.hypot(...from.map((metres, k) => to[k] - metres)) / (2.6 * depthMetres)));
  const at = (share: number, isLow: boolean): Triple => {
    const [x, y, z] = from.map((metres, k) => MathUtils.lerp(metres, to[k], share));
    return [x, y - (isLow ? depthMetres : 0), z];
  };
  for (const isLow of [false, true]) kit.rod(material, at(0, isLow), at(1, isLow), 0.07, 4);
  for (let i = 0; i < webs; i++)
    kit.rod(material, at(i / webs, i % 2 === 1), at((i + 1) / webs, i % 2 === 0), 0.035, 4);
}

/** A barrel vault, or one rib of it, along z. It springs from `[x, y]` ± the radius. */
export function vault(
  kit: Kit,
  material: Material,
  [x, y]: Spot,
  radius: number,
  [z0, z1]: Spot,
  thicknessMetres = 0.4,
  facets = 12,
): void {
  for (let i = 0; i < facets; i++) {
    const width = 2 * (radius + thicknessMetres) * Math.tan(Math.PI / facets / 2);
    kit.add(
      material,
      new BoxGeometry(width, thicknessMetres, Math.abs(z1 - z0))
        .translate(0, radius + thicknessMetres / 2, 0)
        .rotateZ(Math.PI * ((i + 0.5) / facets - 0.5))
        .translate(x, y, (z0 + z1) / 2),
    );
  }
}
