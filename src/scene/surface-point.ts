import { type Material, type Mesh, type Texture, type Triangle, Vector2, Vector3, Vector4 } from 'three';
import { ALPHA, alphaChannelOf, lookOf } from './look.js';
import { channelAt } from './pixels.js';

/** Undefined for a triangle that is in no group of a mesh with several. */
export function materialOfTriangle({ material, geometry }: Mesh, triangleNumber: number): Material | undefined {
  if (!Array.isArray(material)) return material;
  const first = triangleNumber * 3;
  return material[
    geometry.groups.find(({ start, count }) => first >= start && first < start + count)?.materialIndex ?? -1
  ];
}

/** A point on one of a mesh's triangles, which may or may not be drawn there. `triangle` and `point` are in world space. */
export class SurfacePoint {
  private readonly barycentric = new Vector3();

  /** @param instanceId -1 for a plain mesh. */
  constructor(
    readonly mesh: Mesh,
    readonly instanceId: number,
    private readonly triangleNumber: number,
    readonly triangle: Triangle,
    readonly point: Vector3,
  ) {
    triangle.getBarycoord(point, this.barycentric);
  }

  /** Undefined for a triangle that is in no group of a mesh with several. */
  get material(): Material | undefined {
    return materialOfTriangle(this.mesh, this.triangleNumber);
  }

  /** From 0 to 1: the product of the opacity, the vertex colours' alpha, the map's alpha and the alpha map's green. */
  get alpha(): number {
    const look = lookOf(this.material);
    if (look === undefined) return 0;
    const { map, alphaMap, opacity, vertexColors } = look;
    const vertexAlpha = vertexColors ? (this.interpolate('color')?.w ?? 1) : 1;
    return opacity * vertexAlpha * this.sample(map, ALPHA) * this.sample(alphaMap, alphaChannelOf(look));
  }

  /** An attribute's value at the point. Parts that it lacks are 1. */
  interpolate(name: string): Vector4 | undefined {
    const { index, attributes } = this.mesh.geometry;
    const attribute = attributes[name];
    if (attribute === undefined) return undefined;
    const vertices = [0, 1, 2].map((corner) => this.triangleNumber * 3 + corner).map((i) => index?.getX(i) ?? i);
    const part = (k: number): number =>
      k < attribute.itemSize
        ? this.barycentric.dot(new Vector3(...vertices.map((vertex) => attribute.getComponent(vertex, k))))
        : 1;
    return new Vector4(part(0), part(1), part(2), part(3));
  }

  private sample(texture: Texture | null | undefined, channel: number): number {
    const uv = texture && this.interpolate(texture.channel === 0 ? 'uv' : `uv${texture.channel}`);
    return texture && uv ? channelAt(texture, new Vector2(uv.x, uv.y), channel) : 1;
  }
}
