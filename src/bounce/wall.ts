import { Plane, type Vector3 } from 'three';

/** A wall's plane, and where a line met it. */
export class Wall extends Plane {
  /** Whether it is known to be a room's wall, and not a prop's side. */
  isBroad = false;

  constructor(
    normal: Vector3,
    readonly point: Vector3,
    /** Undefined for the plane of one face. Otherwise it lies midway between two. */
    readonly thicknessMetres: number | undefined,
  ) {
    super(normal, -normal.dot(point));
  }

  get isFace(): boolean {
    return this.thicknessMetres === undefined;
  }

  reversed(): Wall {
    return Object.assign(new Wall(this.normal.clone().negate(), this.point, this.thicknessMetres), {
      isBroad: this.isBroad,
    });
  }

  /** Whether they lie in one plane, near a point. */
  coincides(other: Wall, near: Vector3): boolean {
    const cosine = this.normal.dot(other.normal);
    const gapMetres = this.distanceToPoint(near) - Math.sign(cosine) * other.distanceToPoint(near);
    return Math.abs(cosine) > 0.9995 && Math.abs(gapMetres) < 0.01;
  }
}
