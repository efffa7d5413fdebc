import {
  BoxGeometry,
  BufferAttribute,
  type BufferGeometry,
  CylinderGeometry,
  Group,
  LatheGeometry,
  type Material,
  Matrix4,
  Mesh,
  Quaternion,
  Vector2,
  Vector3,
} from 'three';
import { mergeGeometries, mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import type { TiledMaterial } from './textures.js';

export type Triple = readonly [number, number, number];

/** Collects simple parts, and joins them into one mesh for each material. */
export class Kit {
  /** It moves each part as that is added. */
  readonly transform = new Matrix4();
  private readonly parts = new Map<Material, BufferGeometry[]>();

  add(material: Material, geometry: BufferGeometry): this {
    if (!this.parts.has(material)) this.parts.set(material, []);
    this.parts
      .get(material)
      ?.push((geometry.index ? geometry.toNonIndexed() : geometry.clone()).applyMatrix4(this.transform));
    return this;
  }

  /** A box between two opposite corners. */
  slab(material: Material, [x0, y0, z0]: Triple, [x1, y1, z1]: Triple): this {
    return this.box(
      material,
      [(x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2],
      [Math.abs(x1 - x0), Math.abs(y1 - y0), Math.abs(z1 - z0)],
    );
  }

  box(material: Material, centre: Triple, size: Triple, turnRadians = 0): this {
    return this.add(material, new BoxGeometry(...size).rotateY(turnRadians).translate(...centre));
  }

  /** A round bar from one point to another, or a square one with 4 sides. */
  rod(material: Material, from: Triple, to: Triple, radius: number, sides = 10): this {
    const along = new Vector3(...to).sub(new Vector3(...from));
    const length = along.length();
    const geometry =
      sides === 4
        ? new BoxGeometry(radius * 2, length, radius * 2)
        : new CylinderGeometry(radius, radius, length, sides);
    const turn = new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), along.normalize());
    return this.add(
      material,
      geometry
        .translate(0, length / 2, 0)
        .applyQuaternion(turn)
        .translate(...from),
    );
  }

  /** An upright shape turned on a lathe, from (radius, height) pairs that run upward. */
  turned(material: Material, base: Triple, profile: readonly (readonly [number, number])[], sides = 20): this {
    return this.add(
      material,
      new LatheGeometry(
        profile.map((pair) => new Vector2(...pair)),
        sides,
      ).translate(...base),
    );
  }

  build(name: string): Group {
    const group = Object.assign(new Group(), { name });
    for (const [material, parts] of this.parts) {
      const geometry = mergeGeometries(parts.map((part) => part.deleteAttribute('uv')));
      const { tileMetres } = material as Partial<TiledMaterial>;
      if (tileMetres) projectUvs(geometry, tileMetres);
      const mesh = new Mesh(mergeVertices(geometry), material);
      mesh.geometry.normalizeNormals();
      group.add(Object.assign(mesh, { name: `${name} ${material.name}` }));
    }
    return group;
  }
}

/** Lays the texture on each triangle from the axis that it most faces, so that it runs on from part to part. */
function projectUvs(geometry: BufferGeometry, tileMetres: number): void {
  const { position } = geometry.attributes;
  const uvs: number[] = [];
  for (let first = 0; first < position.count; first += 3) {
    const corners = [0, 1, 2].map((i) => new Vector3().fromBufferAttribute(position, first + i));
    const [x, y, z] = corners[1]
      .clone()
      .sub(corners[0])
      .cross(corners[2].clone().sub(corners[0]))
      .toArray()
      .map(Math.abs);
    for (const corner of corners) {
      const [u, v] = y >= x && y >= z ? [corner.x, corner.z] : [x > z ? corner.z : corner.x, -corner.y];
      uvs.push(u / tileMetres, v / tileMetres);
    }
  }
  geometry.setAttribute('uv', new BufferAttribute(Float32Array.from(uvs), 2));
}
