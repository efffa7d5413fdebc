import { Vector3 } from 'three';
import { UNSET_DOUBLE } from '../scene/double.js';
import { doorSlope } from './barn-doors.js';
import type { Emitter } from './emitter.js';
import { rangeWindow } from './photometry.js';
import type { Sensor } from './sensor.js';

const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/**
 * The part of a rect light that a sensor can see, and the light that comes from it.
 * Places on the panel are (u, v) in metres along its width and height, from the spot nearest to the sensor on its plane.
 */
export class PanelView {
  readonly apex: Vector3;
  readonly toPlane = new Vector3();
  readonly across = new Vector3();
  readonly along = new Vector3();
  minU = UNSET_DOUBLE;
  maxU = UNSET_DOUBLE;
  minV = UNSET_DOUBLE;
  maxV = UNSET_DOUBLE;
  /** Shadow samples, and the share of the light that each stands for. Filled by `placeSamples`. */
  readonly us: Float64Array;
  readonly vs: Float64Array;
  readonly weights: Float64Array;

  private depth = UNSET_DOUBLE;
  /** The sensor's normal along u, along v, and toward the plane. */
  private readonly normal = new Vector3();
  private readonly corners = new Float64Array(8);
  private readonly outline = new Float64Array(12);
  private readonly pattern: Float64Array;

  constructor(
    private readonly sensor: Sensor,
    sampleCount: number,
  ) {
    this.apex = sensor.position;
    this.us = new Float64Array(sampleCount);
    this.vs = new Float64Array(sampleCount);
    this.weights = new Float64Array(sampleCount);
    // A golden-ratio lattice: no two samples share a row or a column, so an edge along either axis crosses them singly.
    this.pattern = Float64Array.from(
      { length: sampleCount },
      (_, i) => (0.5 + (i - (sampleCount - 1) / 2) * GOLDEN_RATIO + sampleCount) % 1,
    );
  }

  /** Looks at a rect light, and sets the sensor's `attenuation` to its exact unshadowed light. */
  face(emitter: Emitter): void {
    const { sensor } = this;
    const { forward, right, up, halfWidthMetres, halfHeightMetres } = emitter;
    const x = emitter.position.x - sensor.position.x;
    const y = emitter.position.y - sensor.position.y;
    const z = emitter.position.z - sensor.position.z;
    const depth = -(x * forward.x + y * forward.y + z * forward.z);
    const fade = rangeWindow(x * x + y * y + z * z, emitter.rangeMetres);
    sensor.attenuation = 0;
    if (depth <= 1e-9 || fade === 0) return;
    const centreU = x * right.x + y * right.y + z * right.z;
    const centreV = x * up.x + y * up.y + z * up.z;
    this.depth = depth;
    this.minU = centreU - halfWidthMetres;
    this.maxU = centreU + halfWidthMetres;
    this.minV = centreV - halfHeightMetres;
    this.maxV = centreV + halfHeightMetres;
    if (emitter.doorDepthMetres > 0 && !this.lookThroughDoors(emitter)) return;

    this.across.copy(right);
    this.along.copy(up);
    this.toPlane.x = -depth * forward.x;
    this.toPlane.y = -depth * forward.y;
    this.toPlane.z = -depth * forward.z;
    if (sensor.hasNormal) {
      this.normal.x = sensor.normal.dot(right);
      this.normal.y = sensor.normal.dot(up);
      this.normal.z = -sensor.normal.dot(forward);
      this.integrateOnPlane();
    } else {
      this.integrateSolidAngle();
    }
    sensor.attenuation *= fade;
  }

  /**
   * Spreads the fixed pattern over the visible part, closer together where the panel is near,
   * so that the samples carry about equal light even a hand's width from a large panel.
   */
  placeSamples(): void {
    const { minU, maxU, minV, maxV, depth, us, vs, weights, pattern, normal } = this;
    const { hasNormal } = this.sensor;
    const count = us.length;
    const scaleU = 1.5 * (depth + Math.max(0, minV, -maxV));
    const firstU = minU / (Math.abs(minU) + scaleU);
    const stepU = (maxU / (Math.abs(maxU) + scaleU) - firstU) / count;
    let total = 0;
    for (let i = 0; i < count; i++) {
      const s = firstU + (i + 0.5) * stepU;
      const stretchU = 1 / (1 - Math.abs(s));
      const u = scaleU * s * stretchU;
      const scaleV = 1.5 * (depth + Math.abs(u));
      const firstV = minV / (Math.abs(minV) + scaleV);
      const spanV = maxV / (Math.abs(maxV) + scaleV) - firstV;
      const t = firstV + pattern[i] * spanV;
      const stretchV = 1 / (1 - Math.abs(t));
      const v = scaleV * t * stretchV;
      const area = stretchU * stretchU * stretchV * stretchV * scaleV * spanV;
      const distanceSquared = u * u + v * v + depth * depth;
      const facing = hasNormal
        ? Math.max(0, normal.x * u + normal.y * v + normal.z * depth)
        : Math.sqrt(distanceSquared);
      us[i] = u;
      vs[i] = v;
      weights[i] = (area * facing) / (distanceSquared * distanceSquared);
      total += weights[i];
    }
    const perWeight = total > 0 ? 1 / total : 0;
    for (let i = 0; i < count; i++) weights[i] *= perWeight;
  }

  /** Narrows the view to what shows through the hood's mouth. Returns false if nothing does. */
  private lookThroughDoors(emitter: Emitter): boolean {
    const { halfWidthMetres, halfHeightMetres, doorDepthMetres, doorFlareMetres } = emitter;
    const { depth, minU, maxU, minV, maxV } = this;
    if (depth <= doorDepthMetres) {
      const flare = (doorFlareMetres * depth) / doorDepthMetres;
      return Math.max(minU, -maxU, minV, -maxV) <= flare;
    }
    // The four-plane test.
    if (Math.max(maxU, -minU) >= depth * doorSlope(emitter, halfWidthMetres)) return false;
    if (Math.max(maxV, -minV) >= depth * doorSlope(emitter, halfHeightMetres)) return false;
    const magnify = depth / (depth - doorDepthMetres);
    this.minU = Math.max(minU, (minU - doorFlareMetres) * magnify);
    this.maxU = Math.min(maxU, (maxU + doorFlareMetres) * magnify);
    this.minV = Math.max(minV, (minV - doorFlareMetres) * magnify);
    this.maxV = Math.min(maxV, (maxV + doorFlareMetres) * magnify);
    return this.minU < this.maxU && this.minV < this.maxV;
  }

  /** Van Oosterom and Strackee's solid angle of a triangle, for both halves of the rectangle in one arctangent. */
  private integrateSolidAngle(): void {
    const { minU, maxU, minV, maxV, depth } = this;
    const zz = depth * depth;
    const a = Math.sqrt(minU * minU + minV * minV + zz);
    const b = Math.sqrt(maxU * maxU + minV * minV + zz);
    const c = Math.sqrt(maxU * maxU + maxV * maxV + zz);
    const d = Math.sqrt(minU * minU + maxV * maxV + zz);
    const uu = minU * maxU + zz;
    const vv = minV * maxV + zz;
    const diagonal = a * c + uu + vv - zz;
    const first = b * diagonal + c * (uu + minV * minV) + a * (vv + maxU * maxU);
    const second = d * diagonal + c * (vv + minU * minU) + a * (uu + maxV * maxV);
    const volume = depth * (maxU - minU) * (maxV - minV);
    this.sensor.attenuation = 2 * Math.abs(Math.atan2(volume * (first + second), first * second - volume * volume));
  }

  /** Lambert's formula for a polygon, on the part above the sensor's horizon. The view shrinks to that part. */
  private integrateOnPlane(): void {
    const { outline, normal, depth } = this;
    const length = this.cutAtHorizon();
    let sum = 0;
    this.minU = this.minV = Infinity;
    this.maxU = this.maxV = -Infinity;
    for (let at = 0; at < length; at += 2) {
      const u = outline[at];
      const v = outline[at + 1];
      const nextU = outline[(at + 2) % length];
      const nextV = outline[(at + 3) % length];
      const crossU = depth * (v - nextV);
      const crossV = depth * (nextU - u);
      const crossDepth = u * nextV - v * nextU;
      const sine = Math.sqrt(crossU * crossU + crossV * crossV + crossDepth * crossDepth);
      const angle = Math.atan2(sine, u * nextU + v * nextV + depth * depth);
      if (sine > 0) sum += (angle * (normal.x * crossU + normal.y * crossV + normal.z * crossDepth)) / sine;
      this.minU = Math.min(this.minU, u);
      this.maxU = Math.max(this.maxU, u);
      this.minV = Math.min(this.minV, v);
      this.maxV = Math.max(this.maxV, v);
    }
    this.sensor.attenuation = Math.max(0, sum / 2);
  }

  /** Fills `outline` with (u, v) pairs, and returns how many numbers that is. */
  private cutAtHorizon(): number {
    const { corners, outline, normal, depth } = this;
    corners[0] = corners[6] = this.minU;
    corners[2] = corners[4] = this.maxU;
    corners[1] = corners[3] = this.minV;
    corners[5] = corners[7] = this.maxV;
    let length = 0;
    for (let at = 0; at < 8; at += 2) {
      const next = (at + 2) & 7;
      const height = normal.x * corners[at] + normal.y * corners[at + 1] + normal.z * depth;
      const nextHeight = normal.x * corners[next] + normal.y * corners[next + 1] + normal.z * depth;
      if (height > 0) {
        outline[length++] = corners[at];
        outline[length++] = corners[at + 1];
      }
      if (height > 0 !== nextHeight > 0) {
        const t = height / (height - nextHeight);
        outline[length++] = corners[at] + t * (corners[next] - corners[at]);
        outline[length++] = corners[at + 1] + t * (corners[next + 1] - corners[at + 1]);
      }
    }
    return length;
  }
}
