import { BufferGeometry, DoubleSide, Mesh, MeshBasicMaterial } from 'three';
import { undoExposure } from '../../gpu/undo-exposure.js';
import { setTag } from '../../scene/tags.js';
import { fillColoredGeometry } from './line-batch.js';
import { OVERLAY_LOOK } from './overlay-look.js';

/** Translucent triangles that are only to be looked at: nothing stands on them, picks them or is shadowed by them. */
export class OverlayMesh extends Mesh<BufferGeometry, MeshBasicMaterial> {
  readonly isOverlay = true;
  readonly positions: number[] = [];
  /** With opacity. */
  readonly colors: number[] = [];

  /** @param linearOpacity Scales its opacity where it is blended before the picture is encoded, which makes a tint over the dark far stronger. */
  constructor(linearOpacity = 1) {
    super(new BufferGeometry(), new MeshBasicMaterial({ ...OVERLAY_LOOK, side: DoubleSide, forceSinglePass: true }));
    setTag(this.material, 'fog', false);
    undoExposure(this);
    const expose = this.onBeforeRender;
    this.onBeforeRender = (renderer, ...rest) => {
      expose.call(this, renderer, ...rest);
      this.material.opacity = renderer.getRenderTarget() ? linearOpacity : 1;
    };
    this.frustumCulled = false;
    this.renderOrder = 999;
    // Games often turn shadows on for all that a scene holds.
    Object.defineProperty(this, 'castShadow', { get: () => false, set: () => {} });
    this.flush();
  }

  /** Shows the corners given since the last call. */
  flush(): void {
    fillColoredGeometry(this, this.positions, this.colors);
  }

  override raycast(): void {}

  override dispose(): void {
    this.geometry.dispose();
    this.material.dispose();
  }
}
