// A figure's bones. It faces +Z, its left is +X, and at rest it stands in an A-pose with no bone rotated.
import { Bone, Line3, Vector3 } from 'three';
import type { Triple } from '../../shared/art/kit.js';
import type { Spring } from '../view/characters/figure.js';

export type Side = 'L' | 'R';
export const SIDES = [
  ['L', 1],
  ['R', -1],
] as const;
/** Of the arms below level, at rest. */
export const ARM_DROOP_DEGREES = 40;

/** By bone. They need not add up to 1. */
export type Weights = Readonly<Record<string, number>>;
export type Skin = string | ((point: Vector3) => Weights);

export interface Proportions {
  readonly hips: number;
  readonly chest: number;
  readonly neck: Triple;
  readonly shoulder: Triple;
  /** The length of each of its two parts. */
  readonly arm: number;
  /** A figure that glides has none. */
  readonly ankle?: readonly [x: number, y: number];
}

export class Armature {
  readonly bones = new Map<string, Bone>();
  private readonly spans = new Map<string, Line3>();

  constructor(readonly proportions: Proportions) {
    const { hips, chest, neck, shoulder, arm, ankle } = proportions;
    const droop = (ARM_DROOP_DEGREES * Math.PI) / 180;
    this.add('root', undefined, [0, 0, 0]);
    this.add('hips', 'root', [0, hips, 0], [0, chest - 0.3 * (chest - hips), 0]);
    this.add('chest', 'hips', [0, chest, 0], neck);
    this.add('head', 'chest', neck, [neck[0], neck[1] + arm, neck[2]]);
    for (const [side, x] of SIDES) {
      const armAt = (parts: number): Triple => [
        x * (shoulder[0] + parts * arm * Math.cos(droop)),
        shoulder[1] - parts * arm * Math.sin(droop),
        shoulder[2],
      ];
      this.addRun([`upperArm${side}`, `forearm${side}`, `hand${side}`], 'chest', [0, 1, 2, 2.4].map(armAt));
      if (!ankle) continue;
      const leg = [hips, (hips + ankle[1]) / 2, ankle[1], 0].map((y): Triple => [x * ankle[0], y, 0]);
      this.addRun([`thigh${side}`, `shin${side}`, `foot${side}`], 'hips', leg);
    }
  }

  bone(name: string): Bone {
    const bone = this.bones.get(name);
    if (!bone) throw new Error(`The figure has no bone "${name}".`);
    return bone;
  }

  /** At rest. With a fraction, that far along the bone. */
  placeOf(name: string, fraction = 0): Triple {
    return (this.spans.get(this.bone(name).name) as Line3).at(fraction, new Vector3()).toArray();
  }

  add(name: string, parent: string | undefined, head: Triple, tail = head): Bone {
    const bone = Object.assign(new Bone(), { name });
    bone.position.set(...head);
    if (parent) this.bone(parent).add(bone.translateOnAxis(new Vector3(...this.placeOf(parent)), -1));
    this.bones.set(name, bone);
    this.spans.set(name, new Line3(new Vector3(...head), new Vector3(...tail)));
    return bone;
  }

  /** Spring bones through some points, numbered from 0. Returns their names. */
  addChain(name: string, parent: string, points: readonly Triple[], spring: Omit<Spring, 'tail'>): string[] {
    const names = points.slice(1).map((_, i) => `${name}${i}`);
    this.addRun(names, parent, points);
    for (const [i, each] of names.entries())
      this.bone(each).userData = { ...spring, tail: points[i + 1].map((value, k) => value - points[i][k]) };
    return names;
  }

  /** Shares a vertex among the nearest of some bones. */
  near(...names: string[]): Skin {
    const nearest = new Vector3();
    return (point) =>
      Object.fromEntries(
        names.map((name) => {
          const distance = (this.spans.get(this.bone(name).name) as Line3)
            .closestPointToPoint(point, true, nearest)
            .distanceTo(point);
          return [name, (distance + 0.02) ** -6];
        }),
      );
  }

  private addRun(names: readonly string[], parent: string, points: readonly Triple[]): void {
    for (const [i, name] of names.entries()) this.add(name, names[i - 1] ?? parent, points[i], points[i + 1]);
  }
}
