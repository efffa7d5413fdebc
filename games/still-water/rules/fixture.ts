import type { Vector3 } from 'three';

/** What can be aimed at and struck, and is no demon. */
export interface Fixture {
  readonly id: number;
  /** Its foot. */
  readonly position: Vector3;
  readonly radiusMetres: number;
  readonly heightMetres: number;
  /** Only a stroke that is aimed at it counts. */
  readonly needsAim?: boolean;
  /** Whether a stroke would gain anything. Aim help passes over it otherwise. */
  readonly wantsStrike: boolean;
  /** @param isStray The stroke was aimed at something else. */
  strike(from: Vector3, isStray?: boolean): void;
}
