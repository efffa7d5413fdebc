// Where the overhead camera must look, for what matters to lie clear of the screen's edges and of the HUD.
import { MathUtils, type PerspectiveCamera, Vector3 } from 'three';
import type { Fixture } from '../rules/fixture.js';

/** From what it looks at, at its usual range. */
export const OVERHEAD = new Vector3(0, 16, 13.6);
const BACK = OVERHEAD.clone().normalize();
/** In device coordinates. A boss's bar lies above, and the hint below. */
const SAFE_AREA = { top: 0.76, bottom: -0.72, side: 0.72 };

type Subject = Pick<Fixture, 'position' | 'heightMetres'>;

export class Framing {
  private readonly tanHalfFov: number;
  private readonly distanceMetres: number;

  /** @param range Of the usual distance. A tall screen adds to it. */
  constructor(
    private readonly camera: Pick<PerspectiveCamera, 'fov' | 'aspect'>,
    range: number,
  ) {
    this.tanHalfFov = Math.tan(MathUtils.degToRad(camera.fov / 2));
    this.distanceMetres = OVERHEAD.length() * range * tallScreenScale(camera);
  }

  /** Whether any target at this one's height has them all between the top and the bottom. */
  fits(target: Vector3, subjects: readonly Subject[]): boolean {
    const [min, max] = this.zLimits(target, subjects);
    return min <= max;
  }

  /** Moves a target as little as brings them in. Those that cannot all fit are centred. */
  bringIn(target: Vector3, subjects: readonly Subject[]): void {
    const halfMetres = SAFE_AREA.side * this.tanHalfFov * this.camera.aspect * this.distanceMetres;
    const xs = subjects.map(({ position }) => position.x);
    target.x = clampOrCentre(target.x, Math.max(...xs) - halfMetres, Math.min(...xs) + halfMetres);
    target.z = clampOrCentre(target.z, ...this.zLimits(target, subjects));
  }

  private zLimits({ y }: Vector3, subjects: readonly Subject[]): [min: number, max: number] {
    return [
      Math.max(...subjects.map(({ position }) => position.z + this.zOffset(position.y - y, SAFE_AREA.bottom))),
      Math.min(
        ...subjects.map(
          ({ position, heightMetres }) => position.z + this.zOffset(position.y + heightMetres - y, SAFE_AREA.top),
        ),
      ),
    ];
  }

  /** From a point to the target that puts it at this height on the screen. */
  private zOffset(aboveTargetMetres: number, deviceY: number): number {
    const slope = deviceY * this.tanHalfFov;
    return (slope * this.distanceMetres - aboveTargetMetres * (BACK.z + slope * BACK.y)) / (BACK.y - slope * BACK.z);
  }
}

/** A phone that is held upright draws back, to see as much to either side. */
export function tallScreenScale({ aspect }: Pick<PerspectiveCamera, 'aspect'>): number {
  return Math.max(1, 1.25 / aspect);
}

function clampOrCentre(value: number, min: number, max: number): number {
  return min > max ? (min + max) / 2 : MathUtils.clamp(value, min, max);
}
