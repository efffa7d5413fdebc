import {
  BackSide,
  DoubleSide,
  type Material,
  Matrix4,
  type Mesh,
  type MeshBasicMaterial,
  type Plane,
  Triangle,
  Vector2,
  Vector3,
  Vector4,
} from 'three';
import type { PaintedMaterial } from '../paint/painted-material.js';
import { type PaintWeights, paintWeights } from '../paint/weights.js';
import type { MeshTree } from '../rays/mesh-tree.js';
import type { SceneIndex } from '../rays/scene-index.js';
import type { RayHit } from '../rays/segment-caster.js';
import { channelAt } from './texture-alpha.js';

/** A blended surface fainter than this is not there to the eye. */
export const FAINTEST_ALPHA = 0.02;

/** Where a ray passes through one of a mesh's triangles, which may or may not be drawn there. */
export class Crossing {
  private readonly vertices: number[];
  private readonly shares = new Vector3();

  /** @param triangle In world space. */
  constructor(
    readonly mesh: Mesh,
    private readonly triangleNumber: number,
    private readonly triangle: Triangle,
    readonly point: Vector3,
  ) {
    const { index } = mesh.geometry;
    this.vertices = [0, 1, 2].map((corner) => index?.getX(triangleNumber * 3 + corner) ?? triangleNumber * 3 + corner);
    Triangle.getBarycoord(point, triangle.a, triangle.b, triangle.c, this.shares);
  }

  /** Of the triangle that a ray has hit in an index, at this point. */
  static of({ placements }: SceneIndex, { object, placement, slot }: RayHit, point: Vector3): Crossing {
    const { corners, order } = placements.trees[placement] as MeshTree;
    const toWorld = placements.toWorld(placement, new Matrix4());
    const triangle = new Triangle(
      ...[0, 3, 6].map((at) => new Vector3().fromArray(corners, slot * 9 + at).applyMatrix4(toWorld)),
    );
    return new Crossing(object, order[slot], triangle, point);
  }

  /** Of the triangle, on the side that a ray meets. */
  normalAgainst(direction: Vector3): Vector3 {
    const normal = this.triangle.getNormal(new Vector3());
    return normal.dot(direction) > 0 ? normal.negate() : normal;
  }

  isDrawn(direction: Vector3, usesOwnClipping: boolean): boolean {
    const { material } = this;
    if (!material?.visible || !material.colorWrite) return false;
    // The renderer turns the winding round for a mirrored object, though not for a mirrored instance.
    const isFront = this.triangle.isFrontFacing(direction) !== this.mesh.matrixWorld.determinant() < 0;
    if (material.side !== DoubleSide && isFront === (material.side === BackSide)) return false;
    if (usesOwnClipping && isClipped(this.point, material.clippingPlanes ?? [], material.clipIntersection))
      return false;
    const leastAlpha = Math.max(material.alphaTest, material.transparent || material.alphaHash ? FAINTEST_ALPHA : 0);
    return leastAlpha === 0 || this.alphaOf(material) >= leastAlpha;
  }

  /** Undefined for a mesh with no vertex colours. */
  get paint(): PaintWeights | undefined {
    const color = this.blend('color');
    return (
      color && paintWeights(color.x, color.y, color.z, (this.material as Partial<PaintedMaterial> | undefined)?.invert)
    );
  }

  private get material(): Material | undefined {
    const { material, geometry } = this.mesh;
    if (!Array.isArray(material)) return material;
    const first = this.triangleNumber * 3;
    return material[
      geometry.groups.find(({ start, count }) => first >= start && first < start + count)?.materialIndex ?? -1
    ];
  }

  private alphaOf(material: Material): number {
    const { map, alphaMap, opacity, vertexColors } = material as MeshBasicMaterial;
    let alpha = opacity * (vertexColors ? (this.blend('color')?.w ?? 1) : 1);
    for (const [texture, channel] of [
      [map, 3],
      [alphaMap, 1],
    ] as const) {
      const uv = texture && this.blend(texture.channel === 0 ? 'uv' : `uv${texture.channel}`);
      if (texture && uv) alpha *= channelAt(texture, new Vector2(uv.x, uv.y), channel);
    }
    return alpha;
  }

  /** An attribute's value at the point. Parts that it lacks are 1. */
  private blend(name: string): Vector4 | undefined {
    const attribute = this.mesh.geometry.attributes[name];
    if (attribute === undefined) return undefined;
    const part = (k: number): number =>
      k < attribute.itemSize
        ? this.vertices.reduce(
            (sum, vertex, corner) => sum + attribute.getComponent(vertex, k) * this.shares.getComponent(corner),
            0,
          )
        : 1;
    return new Vector4(part(0), part(1), part(2), part(3));
  }
}

export function isClipped(point: Vector3, planes: readonly Plane[], needsAll = false): boolean {
  const isBehind = (plane: Plane): boolean => plane.distanceToPoint(point) < 0;
  return planes.length > 0 && (needsAll ? planes.every(isBehind) : planes.some(isBehind));
}
