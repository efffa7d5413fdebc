// The level holds each body's shape, in a plain colour for the editor. The game draws it with its own shaders.
import { Group, Mesh, MeshStandardMaterial, PlaneGeometry, Shape, ShapeGeometry, Vector2, Vector3 } from 'three';
import { markPart, type Spot, shadowless } from '../../../scripts/authoring/nodes.js';
import type { Triple } from '../../shared/art/kit.js';
import type { Parts } from '../rules/parts.js';

const WATER = new MeshStandardMaterial({ name: 'Water', color: 0x2c5c6c, roughness: 0.2 });
const LAVA = new MeshStandardMaterial({ name: 'Molten rock', color: 0xe04808 });
const FALL_ROWS = 10;

function asTrim(mesh: Mesh, name: string): Group {
  mesh.name = `${name} surface`;
  return shadowless(markPart(Object.assign(new Group(), { name }), 'trim', {})).add(mesh);
}

/** A level sheet. Run its outline well in under its banks: the shore is drawn wherever the land comes through it. */
export function water(
  name: string,
  outline: readonly Spot[],
  levelMetres: number,
  { flow = [0, 0], isLava = false }: Partial<Parts['water']> = {},
): Group {
  const geometry = new ShapeGeometry(new Shape(outline.map(([x, z]) => new Vector2(x, -z))));
  geometry
    .rotateX(-Math.PI / 2)
    .translate(0, levelMetres, 0)
    .deleteAttribute('uv');
  return asTrim(markPart(new Mesh(geometry, isLava ? LAVA : WATER), 'water', { flow, isLava }), name);
}

/** A sheet that leaves the middle of its lip level, and falls in a parabola to its foot, which must not be straight below. */
export function waterfall(
  name: string,
  lip: Triple,
  foot: Triple,
  widthMetres: number,
  { isLava = false } = {},
): Group {
  const [from, reach] = [new Vector3(...lip), new Vector3(...foot).sub(new Vector3(...lip))];
  const across = new Vector3(reach.z, 0, -reach.x).setLength(widthMetres);
  const geometry = new PlaneGeometry(1, 1, 4, FALL_ROWS);
  const { position, uv } = geometry.attributes;
  for (let i = 0; i < position.count; i++) {
    const [side, along] = [position.getX(i), 0.5 - position.getY(i)];
    const out = along * (1 - 0.6 * side * side);
    const point = new Vector3(reach.x * out, reach.y * along * along, reach.z * out).add(from);
    position.setXYZ(i, ...point.addScaledVector(across, side * (1 + 0.2 * along)).toArray());
    uv.setXY(i, side + 0.5, along);
  }
  geometry.computeVertexNormals();
  return asTrim(markPart(new Mesh(geometry, isLava ? LAVA : WATER), 'waterfall', { isLava }), name);
}
