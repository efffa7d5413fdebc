// Flesh, as a signed distance field: blobs that melt into each other, and carry their colours and bones with them.
import { MeshoptSimplifier } from 'meshoptimizer';
import { Box3, Line3, MathUtils, Vector3, Vector4 } from 'three';
import type { Triple } from '../../shared/art/kit.js';
import { surfaceNets } from '../../shared/art/surface-nets.js';
import type { Weights } from './armature.js';
import { linear } from './paint.js';

await MeshoptSimplifier.ready;

export interface Blob {
  distance(point: Vector3): number;
  readonly bounds: Box3;
  readonly color: number;
  readonly bone: string;
  /** It is scooped out of those before it. */
  readonly isHollow?: boolean;
}

export interface Vertex {
  readonly point: Vector3;
  readonly normal: Vector3;
  readonly color: Vector4;
  readonly weights: Weights;
}

/** Along the longest side, before it is simplified. */
const CELLS = 56;
const scratch = new Vector3();

export function ball(centre: Triple, radius: number | Triple, color: number, bone: string): Blob {
  const middle = new Vector3(...centre);
  const radii = typeof radius === 'number' ? new Vector3().setScalar(radius) : new Vector3(...radius);
  return {
    distance(point): number {
      const scaled = scratch.subVectors(point, middle).divide(radii).length() + 1e-9;
      return (scaled * (scaled - 1)) / (scratch.divide(radii).length() + 1e-9);
    },
    bounds: new Box3(middle.clone().sub(radii), middle.clone().add(radii)),
    color,
    bone,
  };
}

/** A capsule that tapers. */
export function limb(
  from: Triple,
  to: Triple,
  [first, last]: readonly [number, number],
  color: number,
  bone: string,
): Blob {
  const line = new Line3(new Vector3(...from), new Vector3(...to));
  return {
    distance(point): number {
      const fraction = line.closestPointToPointParameter(point, true);
      return line.at(fraction, scratch).distanceTo(point) - MathUtils.lerp(first, last, fraction);
    },
    bounds: new Box3().setFromPoints([line.start, line.end]).expandByScalar(Math.max(first, last)),
    color,
    bone,
  };
}

export function hollow(blob: Blob): Blob {
  return { ...blob, isHollow: true };
}

/** Blobs of the left side, and their mirror images. */
export function paired(...blobs: Blob[]): Blob[] {
  const image = new Vector3();
  return blobs.flatMap((blob) => [
    blob,
    {
      ...blob,
      distance: (point) => blob.distance(image.copy(point).setX(-point.x)),
      bounds: new Box3(
        blob.bounds.min.clone().setX(-blob.bounds.max.x),
        blob.bounds.max.clone().setX(-blob.bounds.min.x),
      ),
      bone: blob.bone.replace(/L$/, 'R'),
    },
  ]);
}

function smoothMin(a: number, b: number, reach: number): number {
  return Math.min(a, b) - Math.max(reach - Math.abs(a - b), 0) ** 2 / (4 * reach);
}

export class Clay {
  readonly bounds = new Box3();

  /** @param melt How far apart two blobs still run together. */
  constructor(
    private readonly blobs: readonly Blob[],
    private readonly melt: number,
  ) {
    for (const { bounds } of blobs) this.bounds.union(bounds);
  }

  readonly distance = (point: Vector3): number => {
    let distance = 1e3;
    for (const blob of this.blobs)
      distance = blob.isHollow
        ? -smoothMin(-distance, blob.distance(point), this.melt / 2)
        : smoothMin(distance, blob.distance(point), this.melt);
    return distance;
  };

  /** At the nearest place on its surface. */
  vertexAt(near: Vector3): Vertex {
    const [point, normal] = [near.clone(), new Vector3()];
    const step = this.melt / 4;
    for (let pass = 0; pass < 2; pass++) {
      for (let axis = 0; axis < 3; axis++) {
        const offset = new Vector3().setComponent(axis, step);
        normal.setComponent(axis, this.distance(point.clone().add(offset)) - this.distance(point.clone().sub(offset)));
      }
      point.addScaledVector(normal.normalize(), -this.distance(point));
    }
    const weights: Record<string, number> = {};
    const color = new Vector4(0, 0, 0, 0);
    let total = 0;
    for (const blob of this.blobs) {
      const gap = Math.abs(blob.distance(point)) / this.melt;
      const share = Math.exp(-7 * gap);
      weights[blob.bone] = Math.max(weights[blob.bone] ?? 0, Math.exp(-2 * gap));
      color.addScaledVector(linear(blob.color), share);
      total += share;
    }
    return { point, normal, color: color.divideScalar(total), weights };
  }

  /** Where a ray first meets it, or else passes closest. */
  hit(from: Vector3, direction: Vector3): Vertex {
    const point = from.clone();
    let closest = { point: from, distance: Infinity };
    for (let i = 0; i < 200 && closest.distance > 1e-4; i++) {
      const distance = this.distance(point);
      if (distance < closest.distance) closest = { point: point.clone(), distance };
      point.addScaledVector(direction, 0.7 * Math.min(distance, 1));
    }
    return this.vertexAt(closest.point);
  }

  /** Three vertices for each. */
  triangles(count: number): Vertex[] {
    const cell = Math.max(...this.bounds.getSize(scratch)) / (count > 300 ? CELLS : CELLS / 2);
    const { min, max } = this.bounds.clone().expandByScalar(this.melt + 2 * cell);
    const { points, indices } = surfaceNets((point) => -this.distance(point), min.toArray(), max.toArray(), cell);
    const vertices = points.map((point) => this.vertexAt(point));
    const [kept] = MeshoptSimplifier.simplifyWithAttributes(
      Uint32Array.from(indices),
      Float32Array.from(vertices.flatMap(({ point }) => point.toArray())),
      3,
      Float32Array.from(vertices.flatMap(({ normal, color }) => [...normal, ...color])),
      7,
      [0.3, 0.3, 0.3, 1, 1, 1, 1],
      null,
      3 * count,
      1,
      ['RegularizeLight'],
    );
    return [...kept].map((index) => vertices[index]);
  }
}
