import { BufferAttribute, BufferGeometry, type Color, LineBasicMaterial, LineSegments, type Vector3 } from 'three';
import { setTag } from '../../scene/tags.js';

/** Coloured lines that are drawn afresh each frame, in one draw call. */
export class LineBatch extends LineSegments<BufferGeometry, LineBasicMaterial> {
  private readonly positions: number[] = [];
  private readonly colors: number[] = [];

  constructor(depthTest: boolean) {
    super(
      new BufferGeometry(),
      new LineBasicMaterial({
        vertexColors: true,
        transparent: true,
        toneMapped: false,
        depthWrite: false,
        depthTest,
        fog: false,
        userData: { gloam: { fog: false } },
      }),
    );
    this.frustumCulled = false;
    this.renderOrder = 1000;
    setTag(this.material, 'fog', false);
  }

  /** @internal */
  path(points: readonly Vector3[], color: Color, opacity: number): void {
    for (let i = 1; i < points.length; i++) {
      for (const { x, y, z } of [points[i - 1], points[i]]) {
        this.positions.push(x, y, z);
        this.colors.push(color.r, color.g, color.b, opacity);
      }
    }
  }

  /** @internal Shows the paths given since the last call. */
  flush(): void {
    const count = this.positions.length / 3;
    if (count > (this.geometry.attributes.position?.count ?? -1)) {
      this.geometry.dispose();
      this.geometry.setAttribute('position', new BufferAttribute(new Float32Array(count * 6), 3));
      this.geometry.setAttribute('color', new BufferAttribute(new Float32Array(count * 8), 4));
    }
    for (const [name, numbers] of [
      ['position', this.positions],
      ['color', this.colors],
    ] as const) {
      (this.geometry.attributes[name] as BufferAttribute).set(numbers).needsUpdate = true;
      numbers.length = 0;
    }
    this.geometry.setDrawRange(0, count);
  }

  override dispose(): void {
    this.geometry.dispose();
    this.material.dispose();
  }
}
