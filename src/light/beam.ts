// How a lamp's light is spread over directions by its cookie or its profile, for tools. None of this is on a reading's path.
import { Vector3 } from 'three';
import { readCookie } from './cookie.js';
import type { Emitter } from './emitter.js';
import { applyPattern } from './filters.js';
import { luminance } from './photometry.js';
import { evaluatePunctualLight, PUNCTUAL_ROW, packPunctualLight } from './punctual.js';
import { Sensor } from './sensor.js';

const RINGS = 90;
const SECTORS = 72;
/** Of the angle between two sectors. Each ring is turned by this, so that no plane or stripe is always hit or missed. */
const GOLDEN_SHARE = 0.618034;

export function isPatterned({ cookie, profile }: Emitter): boolean {
  return cookie !== undefined || profile !== undefined;
}

/** A point or spot light with a cookie or a profile, apart from its distance. */
export class Beam {
  private readonly emitter: Emitter;
  private readonly row = new Float64Array(PUNCTUAL_ROW);
  private readonly sensor = new Sensor(1);

  constructor(source: Emitter) {
    // With no falloff, and with the cookie at every depth.
    const unbounded = { rangeMetres: Infinity, decay: 0, cookieNearMetres: 0, cookieFarMetres: Infinity };
    this.emitter = Object.assign(source.clone(), unbounded);
    readCookie(this.emitter);
    packPunctualLight(this.row, 0, this.emitter);
  }

  /** The unit direction at these angles from `forward`, and from `right` toward `up`. */
  directionAt(polarRadians: number, azimuthRadians: number): Vector3 {
    const { right, up, forward } = this.emitter;
    return new Vector3()
      .addScaledVector(right, Math.sin(polarRadians) * Math.cos(azimuthRadians))
      .addScaledVector(up, Math.sin(polarRadians) * Math.sin(azimuthRadians))
      .addScaledVector(forward, Math.cos(polarRadians));
  }

  get halfAngleRadians(): number {
    return Math.acos(Math.max(-1, this.emitter.cosOuter));
  }

  /** The share of its brightness that goes one way. */
  shareToward(direction: Vector3): number {
    const { emitter, sensor } = this;
    sensor.position.addVectors(emitter.position, direction);
    sensor.isTinted = false;
    evaluatePunctualLight(sensor, this.row, 0);
    applyPattern(sensor, emitter);
    if (!sensor.isTinted) return sensor.attenuation;
    const { r, g, b } = emitter.isDark ? sensor.tint : sensor.tint.multiply(emitter.color);
    return (sensor.attenuation * luminance(r, g, b)) / (emitter.brightness || 1);
  }

  /** The flux that leaves it for each candela, and where it is meant to shine: its aim, unless that is dim. */
  survey(): { lumensPerCandela: number; mainDirection: Vector3 } {
    const step = this.halfAngleRadians / RINGS;
    let mainDirection = this.directionAt(0, 0);
    let [lumensPerCandela, shareToBeat] = [0, 2 * this.shareToward(mainDirection)];
    for (let ring = 0; ring < RINGS; ring++) {
      const steradians = (2 * Math.PI * (Math.cos(ring * step) - Math.cos((ring + 1) * step))) / SECTORS;
      for (let sector = 0; sector < SECTORS; sector++) {
        const direction = this.directionAt(
          (ring + 0.5) * step,
          (2 * Math.PI * (sector + ring * GOLDEN_SHARE)) / SECTORS,
        );
        const share = this.shareToward(direction);
        lumensPerCandela += share * steradians;
        if (share > shareToBeat) [mainDirection, shareToBeat] = [direction, share];
      }
    }
    return { lumensPerCandela, mainDirection };
  }
}
