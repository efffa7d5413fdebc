import { type Camera, Frustum, type Sphere, Vector3 } from 'three';
import type { Elements } from './elements.js';
import { frustumOf } from './instanced-batch.js';

const MAX_SHADOW_METRES = 60;
/** Shadows are followed down to so far under the camera's focus. Lower still, they are lost in haze. */
const DROP_METRES = 12;
/** For soft edges, and for shadows that only a reflection shows. */
const MARGIN_METRES = 1.5;

/** The sun's last cascade holds the whole realm. This tells which of its casters may shade what the camera sees. */
export class ShadowCuller {
  private readonly frustum = new Frustum();
  private readonly shadowEnd = new Vector3();

  constructor(private readonly elements: Elements) {}

  follow(camera: Camera): void {
    frustumOf(camera, this.frustum);
  }

  /** Only the sun's views, which are orthographic, leave anything out. */
  keeps({ center, radius }: Sphere, { projectionMatrix }: Camera): boolean {
    if (projectionMatrix.elements[11] !== 0) return true;
    const { uToSun, uFocus } = this.elements;
    const dropMetres = Math.max(0, center.y - uFocus.value.y + DROP_METRES);
    const metres = Math.min(MAX_SHADOW_METRES, dropMetres / Math.max(0.01, uToSun.value.y));
    const end = this.shadowEnd.copy(center).addScaledVector(uToSun.value, -metres);
    return this.frustum.planes.every(
      (plane) => Math.max(plane.distanceToPoint(center), plane.distanceToPoint(end)) > -radius - MARGIN_METRES,
    );
  }
}
