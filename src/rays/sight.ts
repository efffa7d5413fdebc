import type { Vector3Like } from 'three';
import type { Objects } from '../scene/walk.js';
import type { BlockerIndex } from './blocker-index.js';
import type { CastHit } from './cast-hit.js';

/** A ray of light is followed through at most this many faces that cast no shadow. */
const MAX_LIT_FACES = 6;

/** Queries against all that is drawn solid, whether or not it casts a shadow. */
export class Sight {
  constructor(
    private readonly casters: BlockerIndex,
    /** The solid meshes that cast none. */
    readonly nonCasters: BlockerIndex,
  ) {}

  blocked(from: Vector3Like, to: Vector3Like, ignore?: Objects): boolean {
    const { casters, nonCasters } = this;
    return casters.blocked(from, to, ignore) || (!nonCasters.isEmpty && nonCasters.blocked(from, to, ignore));
  }

  raycast(from: Vector3Like, to: Vector3Like, ignore?: Objects): CastHit | null {
    const hit = this.casters.raycast(from, to, ignore);
    return this.nonCasters.isEmpty ? hit : nearer(hit, this.nonCasters.raycast(from, to, ignore));
  }

  sphereCast(from: Vector3Like, to: Vector3Like, radiusMetres: number, ignore?: Objects): CastHit | null {
    const hit = this.casters.sphereCast(from, to, radiusMetres, ignore);
    return this.nonCasters.isEmpty ? hit : nearer(hit, this.nonCasters.sphereCast(from, to, radiusMetres, ignore));
  }

  /** What a ray of light falls on: the surfaces that it passes as they cast no shadow, and the one that stops it. */
  followLight(from: Vector3Like, to: Vector3Like, ignore?: Objects): { passed: CastHit[]; stop: CastHit | null } {
    const stop = this.casters.raycast(from, to, ignore);
    const passed: CastHit[] = [];
    for (let start = from, faces = 0; faces < MAX_LIT_FACES && !this.nonCasters.isEmpty; faces++) {
      const hit = this.nonCasters.raycast(start, stop?.point ?? to, ignore);
      if (hit === null) break;
      passed.push(hit);
      start = hit.point;
    }
    return { passed, stop };
  }
}

function nearer(a: CastHit | null, b: CastHit | null): CastHit | null {
  return b !== null && (a === null || b.distance < a.distance) ? b : a;
}
