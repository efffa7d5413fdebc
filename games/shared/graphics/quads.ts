import {
  BufferAttribute,
  BufferGeometry,
  type Color,
  DoubleSide,
  DynamicDrawUsage,
  Mesh,
  MeshBasicMaterial,
  type MeshBasicMaterialParameters,
  type Vector3Like,
} from 'three';

const MAX_QUADS = 4000;

/** In the order that a quad's corners are given. */
export const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

/** Unlit, see-through quads that are listed anew each frame and drawn in one call. */
export class Quads extends Mesh<BufferGeometry, MeshBasicMaterial> {
  private corners = 0;

  constructor(look: MeshBasicMaterialParameters, renderOrder: number) {
    const flags = { vertexColors: true, side: DoubleSide, transparent: true, depthWrite: false, forceSinglePass: true };
    super(new BufferGeometry(), new MeshBasicMaterial({ ...flags, ...look }));
    for (const [name, size] of Object.entries({ position: 3, color: 4, uv: 2 }))
      this.geometry.setAttribute(
        name,
        new BufferAttribute(new Float32Array(MAX_QUADS * 4 * size), size).setUsage(DynamicDrawUsage),
      );
    this.geometry.setIndex(
      Array.from({ length: MAX_QUADS * 6 }, (_, i) => 4 * Math.floor(i / 6) + [0, 1, 2, 0, 2, 3][i % 6]),
    );
    Object.assign(this, { frustumCulled: false, renderOrder });
  }

  corner({ x, y, z }: Vector3Like, { r, g, b }: Color, alpha: number, u = 0, v = 0): void {
    if (this.corners === MAX_QUADS * 4) return;
    const { position, color, uv } = this.geometry.attributes;
    position.setXYZ(this.corners, x, y, z);
    color.setXYZW(this.corners, r, g, b, alpha);
    uv.setXY(this.corners++, u, v);
  }

  /** Shows what has been listed, and starts a new list. */
  flush(): void {
    for (const attribute of Object.values(this.geometry.attributes) as BufferAttribute[]) {
      attribute.updateRanges = [{ start: 0, count: Math.max(1, this.corners) * attribute.itemSize }];
      attribute.needsUpdate = true;
    }
    this.geometry.setDrawRange(0, this.corners * 1.5);
    this.corners = 0;
  }
}
