import {
  BufferAttribute,
  BufferGeometry,
  type Color,
  LineBasicMaterial,
  LineSegments,
  type Material,
  type Vector3,
} from 'three';
import { undoExposure } from '../../gpu/undo-exposure.js';
import { setTag } from '../../scene/tags.js';
import { OVERLAY_LOOK } from './overlay-look.js';

/** Moves the numbers into an overlay's geometry, which grows to hold them. Each colour has an opacity. */
export function fillColoredGeometry(
  { geometry, material }: { geometry: BufferGeometry; material: Material },
  positions: number[],
  colors: number[],
): void {
  const count = positions.length / 3;
  if (count > (geometry.attributes.position?.count ?? -1)) {
    geometry.dispose();
    geometry.setAttribute('position', new BufferAttribute(new Float32Array(count * 6), 3));
    geometry.setAttribute('color', new BufferAttribute(new Float32Array(count * 8), 4));
  }
  for (const [name, numbers] of [
    ['position', positions],
    ['color', colors],
  ] as const) {
    (geometry.attributes[name] as BufferAttribute).set(numbers).needsUpdate = true;
    numbers.length = 0;
  }
  geometry.setDrawRange(0, count);
  // WebGPU warns of a draw of nothing.
  material.visible = count > 0;
}

/** Coloured lines that are drawn afresh each frame, in one draw call. */
export class LineBatch extends LineSegments<BufferGeometry, LineBasicMaterial> {
  private readonly positions: number[] = [];
  private readonly colors: number[] = [];

  constructor(depthTest: boolean) {
    super(new BufferGeometry(), new LineBasicMaterial({ ...OVERLAY_LOOK, depthTest }));
    this.frustumCulled = false;
    this.renderOrder = 1000;
    setTag(this.material, 'fog', false);
    undoExposure(this);
    this.flush();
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
    fillColoredGeometry(this, this.positions, this.colors);
  }

  override dispose(): void {
    this.geometry.dispose();
    this.material.dispose();
  }
}
