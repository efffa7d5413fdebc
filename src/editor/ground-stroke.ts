import { Box3, type Mesh, type Vector3 } from 'three';
import type { Palette } from '../level/palette.js';
import { type Brush, PaintStroke } from '../paint/brush.js';
import { worldBoxOf } from '../scene/meshes.js';

/** A stroke that paints only where it goes: a linked duplicate gets colours of its own as the brush comes near. */
export class GroundStroke extends PaintStroke {
  /** The meshes that the brush has not come near yet, with their boxes in the world. */
  private readonly unreached: Map<Mesh, Box3>;
  private readonly radiusMetres: number;
  private lastPoint: Vector3 | undefined;

  constructor(
    meshes: readonly Mesh[],
    brush: Brush,
    private readonly palette: Palette,
  ) {
    super(meshes, brush);
    this.radiusMetres = brush.radiusMetres ?? 1;
    this.unreached = new Map(meshes.map((mesh) => [mesh, worldBoxOf(mesh)]));
  }

  override to(point: Vector3): void {
    const swept = new Box3().setFromPoints([this.lastPoint ?? point, point]).expandByScalar(this.radiusMetres);
    this.lastPoint = point.clone();
    for (const [mesh, box] of this.unreached) if (box.intersectsBox(swept)) this.reach(mesh);
    super.to(point);
  }

  override fill(): void {
    for (const mesh of this.unreached.keys()) this.reach(mesh);
    super.fill();
  }

  private reach(mesh: Mesh): void {
    this.unreached.delete(mesh);
    this.palette.unlink(mesh);
  }
}
