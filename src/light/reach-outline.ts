import { Quaternion, Vector3 } from 'three';
import type { Emitter } from './emitter.js';
import { doorSlope } from './reach.js';

const CIRCLE_STEPS = 48;
const CORNERS = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
  [1, 1],
];

/**
 * Paths that outline where a light reaches: a sphere, a cone, or a rect's panel, doors and four planes.
 * A light with no range is drawn out to where it alone falls to `faintLux`.
 */
export function reachOutline(emitter: Emitter, faintLux: number): Vector3[][] {
  const { kind, position, forward, brightness, halfWidthMetres, halfHeightMetres } = emitter;
  const candela = kind === 'rect' ? brightness * 4 * halfWidthMetres * halfHeightMetres : brightness;
  const radius = Number.isFinite(emitter.rangeMetres)
    ? emitter.rangeMetres
    : Math.min(200, (candela / faintLux) ** (1 / (emitter.decay || 2)));
  const turn = kind === 'spot' ? new Quaternion().setFromUnitVectors(new Vector3(0, 0, 1), forward) : new Quaternion();
  const [right, up, ahead] =
    kind === 'rect'
      ? [emitter.right, emitter.up, forward]
      : [0, 1, 2].map((k) => new Vector3().setComponent(k, 1).applyQuaternion(turn));
  const place = (x: number, y: number, z: number): Vector3 =>
    position.clone().addScaledVector(right, x).addScaledVector(up, y).addScaledVector(ahead, z);
  const arc = (from: number, to: number, point: (sin: number, cos: number) => Vector3): Vector3[] =>
    Array.from({ length: CIRCLE_STEPS + 1 }, (_, i) => from + ((to - from) * i) / CIRCLE_STEPS).map((angle) =>
      point(radius * Math.sin(angle), radius * Math.cos(angle)),
    );
  const cap = (halfAngle: number): Vector3[][] => [
    arc(-halfAngle, halfAngle, (sin, cos) => place(sin, 0, cos)),
    arc(-halfAngle, halfAngle, (sin, cos) => place(0, sin, cos)),
  ];
  const ring = (cosAngle: number): Vector3[] => {
    const sinAngle = Math.sqrt(1 - cosAngle * cosAngle);
    return arc(0, 2 * Math.PI, (sin, cos) => place(sin * sinAngle, cos * sinAngle, radius * cosAngle));
  };

  if (kind === 'point') return [...cap(Math.PI), ring(0)];
  if (kind === 'spot') {
    const rim = ring(emitter.cosOuter);
    const sides = rim.filter((_, i) => i % 6 === 0).map((point) => [position, point]);
    return [rim, ring(emitter.cosInner), ...sides, ...cap(Math.acos(emitter.cosOuter))];
  }
  if (kind !== 'rect') return [];

  const frame = (halfWidth: number, halfHeight: number, z: number): Vector3[] =>
    CORNERS.map(([x, y]) => place(x * halfWidth, y * halfHeight, z));
  const panel = frame(halfWidthMetres, halfHeightMetres, 0);
  const { doorDepthMetres, doorFlareMetres } = emitter;
  if (doorDepthMetres === 0) return [panel, [position, place(0, 0, Math.min(1, radius))], ring(0), ...cap(Math.PI / 2)];
  const [slopeX, slopeY] = [doorSlope(emitter, halfWidthMetres), doorSlope(emitter, halfHeightMetres)];
  const planesAt = (z: number): Vector3[] => frame(slopeX * z - halfWidthMetres, slopeY * z - halfHeightMetres, z);
  const mouth = frame(halfWidthMetres + doorFlareMetres, halfHeightMetres + doorFlareMetres, doorDepthMetres);
  // The planes are drawn until the farthest corner between them is out of range.
  const farZ = Math.max(2 * doorDepthMetres, radius / Math.hypot(1, slopeX, slopeY));
  const far = planesAt(farZ);
  return [
    panel,
    mouth,
    planesAt((doorDepthMetres + farZ) / 2),
    far,
    ...panel.map((corner, i) => [corner, mouth[i], far[i]]),
  ];
}
