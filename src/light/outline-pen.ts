import type { Vector3 } from 'three';
import type { Emitter } from './emitter.js';
import { axesOf } from './reach.js';

const CIRCLE_STEPS = 48;
const CORNERS = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
  [1, 1],
];

/** Makes paths about a light, along its right, up and forward. Arcs lie on a sphere of the given radius. */
export class OutlinePen {
  private readonly axes: readonly Vector3[];

  constructor(
    private readonly emitter: Emitter,
    readonly radiusMetres: number,
  ) {
    this.axes = axesOf(emitter);
  }

  place(x: number, y: number, z: number): Vector3 {
    const [right, up, forward] = this.axes;
    return this.emitter.position.clone().addScaledVector(right, x).addScaledVector(up, y).addScaledVector(forward, z);
  }

  frame(halfWidth: number, halfHeight: number, z: number): Vector3[] {
    return CORNERS.map(([x, y]) => this.place(x * halfWidth, y * halfHeight, z));
  }

  /** Two arcs that cross straight ahead. */
  cap(halfAngle: number): Vector3[][] {
    return [
      this.arc(-halfAngle, halfAngle, (sin, cos) => this.place(sin, 0, cos)),
      this.arc(-halfAngle, halfAngle, (sin, cos) => this.place(0, sin, cos)),
    ];
  }

  ring(cosAngle: number): Vector3[] {
    const sinAngle = Math.sqrt(1 - cosAngle * cosAngle);
    const ahead = this.radiusMetres * cosAngle;
    return this.arc(0, 2 * Math.PI, (sin, cos) => this.place(sin * sinAngle, cos * sinAngle, ahead));
  }

  private arc(from: number, to: number, point: (sin: number, cos: number) => Vector3): Vector3[] {
    return Array.from({ length: CIRCLE_STEPS + 1 }, (_, i) => {
      const angle = from + ((to - from) * i) / CIRCLE_STEPS;
      return point(this.radiusMetres * Math.sin(angle), this.radiusMetres * Math.cos(angle));
    });
  }
}
