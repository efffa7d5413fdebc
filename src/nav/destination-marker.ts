import { Mesh, MeshBasicMaterial, RingGeometry } from 'three';
import { undoExposure } from '../gpu/undo-exposure.js';
import type { Path } from './planner.js';

const COLORS = { whole: 0xffffff, partial: 0xffa030 };
const APPEAR_SECONDS = 0.18;
/** A partial path's ring is left open, so that it differs by more than colour. */
const OPEN_RING_INDICES = 24 * 6;

/** A ring that closes in on the end of a path. */
export class DestinationMarker extends Mesh<RingGeometry, MeshBasicMaterial> {
  private secondsShown = 0;
  private readonly setColor = undoExposure(this);

  constructor() {
    super(
      new RingGeometry(0.24, 0.3, 32).rotateX(-Math.PI / 2),
      // Drawn over everything, so that neither a slope nor a wall hides it.
      new MeshBasicMaterial({ transparent: true, depthTest: false, depthWrite: false, toneMapped: false, fog: false }),
    );
    this.name = 'Destination';
    this.visible = false;
    this.renderOrder = 1;
  }

  /** @internal */
  follow(path: Path | null, seconds: number): void {
    const end = path?.points.at(-1);
    this.visible = end !== undefined;
    this.secondsShown = end ? this.secondsShown + seconds : 0;
    if (!path || !end) return;
    this.position.copy(end);
    this.parent?.worldToLocal(this.position);
    this.scale.setScalar(1 + Math.max(0, 1 - this.secondsShown / APPEAR_SECONDS) ** 2);
    this.setColor(path.isWhole ? COLORS.whole : COLORS.partial);
    this.geometry.setDrawRange(0, path.isWhole ? Infinity : OPEN_RING_INDICES);
  }
}
