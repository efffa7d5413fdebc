import { HalfFloatType, NearestFilter, RenderTarget, Vector2 } from 'three';
import type { Tier } from '../quality.js';
import { depthTarget } from '../shadows/depth-drawer.js';

export const blocksTarget = (): RenderTarget =>
  new RenderTarget(1, 1, {
    type: HalfFloatType,
    depthBuffer: false,
    minFilter: NearestFilter,
    magFilter: NearestFilter,
  });

/** What one view's fog is marched into. */
export class FogTargets {
  readonly size = new Vector2();
  readonly depth = depthTarget();
  /** First the stretches, and in the end the fog that materials read. */
  readonly fog = blocksTarget();
  readonly beams = blocksTarget();
  readonly joined = blocksTarget();
  lastFrame = 0;

  /** @param picture The size in pixels of what the scene will be drawn to. */
  resize(picture: Vector2, tier: Tier): void {
    const { size } = this;
    const scale = Math.min(tier.fogScale, tier.maxFogRows / Math.min(picture.x, picture.y));
    size.copy(picture).multiplyScalar(scale).ceil().clampScalar(1, 1365);
    this.depth.setSize(size.x, size.y);
    for (const target of [this.fog, this.beams, this.joined]) target.setSize(size.x * 3, size.y * 3);
  }

  dispose(): void {
    for (const target of [this.depth, this.fog, this.beams, this.joined]) target.dispose();
  }
}
