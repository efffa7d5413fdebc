// A jointed character, as one mesh. It faces +Z, its right is −X, and at rest its limbs hang straight down.
import {
  Bone,
  BufferAttribute,
  type BufferGeometry,
  CapsuleGeometry,
  Color,
  ConeGeometry,
  LatheGeometry,
  Quaternion,
  SphereGeometry,
  Vector2,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Triple } from '../../../shared/art/kit.js';

const PARENTS = {
  hips: undefined,
  chest: 'hips',
  head: 'chest',
  armRight: 'chest',
  foreRight: 'armRight',
  hand: 'foreRight',
  armLeft: 'chest',
  foreLeft: 'armLeft',
  legRight: 'hips',
  shinRight: 'legRight',
  legLeft: 'hips',
  shinLeft: 'legLeft',
} as const;

export type Joint = keyof typeof PARENTS;
export const JOINTS = Object.keys(PARENTS) as Joint[];

/** In metres. Limbs are two parts of this length. */
export interface Proportions {
  readonly leg: number;
  readonly back: number;
  readonly shoulder: number;
  readonly arm: number;
}

/** A colour that shines. */
export const alight = (hex: number): Color => new Color(hex).multiplyScalar(6).addScalar(0.001);

export class Rig {
  private readonly parts: BufferGeometry[] = [];
  private readonly offsets: Record<Joint, Triple>;
  private merged: BufferGeometry | undefined;

  constructor(readonly proportions: Proportions) {
    const { leg, back, shoulder, arm } = proportions;
    this.offsets = {
      hips: [0, 2 * leg, 0],
      chest: [0, 0.25 * back, 0],
      head: [0, 0.8 * back, 0],
      armRight: [-shoulder, 0.62 * back, 0],
      foreRight: [0, -arm, 0],
      hand: [0, -arm, 0],
      armLeft: [shoulder, 0.62 * back, 0],
      foreLeft: [0, -arm, 0],
      legRight: [-0.5 * shoulder, 0, 0],
      shinRight: [0, -leg, 0],
      legLeft: [0.5 * shoulder, 0, 0],
      shinLeft: [0, -leg, 0],
    };
  }

  get geometry(): BufferGeometry {
    this.merged ??= mergeGeometries(this.parts);
    return this.merged;
  }

  /** A new skeleton, in the order of `JOINTS`. */
  bones(): Bone[] {
    const bones = JOINTS.map((joint) => new Bone().translateOnAxis(new Vector3(...this.offsets[joint]), 1));
    for (const [i, joint] of JOINTS.entries()) bones[JOINTS.indexOf(PARENTS[joint] as Joint)]?.add(bones[i]);
    return bones;
  }

  /** The geometry is about its joint. */
  add(joint: Joint, color: number | Color, geometry: BufferGeometry): this {
    for (let each: Joint | undefined = joint; each; each = PARENTS[each]) geometry.translate(...this.offsets[each]);
    const { count } = geometry.attributes.position;
    const same = (values: number[]): BufferAttribute =>
      new BufferAttribute(
        Float32Array.from({ length: count * values.length }, (_, i) => values[i % values.length]),
        values.length,
      );
    geometry.deleteAttribute('uv').setAttribute('color', same(new Color(color).toArray()));
    this.parts.push(
      geometry
        .setAttribute('skinIndex', same([JOINTS.indexOf(joint), 0, 0, 0]))
        .setAttribute('skinWeight', same([1, 0, 0, 0])),
    );
    return this;
  }

  ball(joint: Joint, color: number | Color, centre: Triple, half: Triple | number): this {
    const [x, y, z] = typeof half === 'number' ? [half, half, half] : half;
    return this.add(joint, color, new SphereGeometry(1, 10, 7).scale(x, y, z).translate(...centre));
  }

  bar(joint: Joint, color: number | Color, from: Triple, to: Triple, radius: number): this {
    return this.along(joint, color, from, to, (length) => new CapsuleGeometry(radius, length, 2, 7));
  }

  spike(joint: Joint, color: number | Color, from: Triple, to: Triple, radius: number): this {
    return this.along(joint, color, from, to, (length) => new ConeGeometry(radius, length, 6));
  }

  /** Turned on a lathe from (radius, height) pairs that run upward, and flattened front to back. */
  robe(joint: Joint, color: number | Color, profile: readonly (readonly [number, number])[], depth = 1): this {
    return this.add(
      joint,
      color,
      new LatheGeometry(
        profile.map((pair) => new Vector2(...pair)),
        12,
      ).scale(1, 1, depth),
    );
  }

  /** Builds the left, on which x is positive, and the right. */
  both(build: (side: 'Left' | 'Right', x: number) => void): this {
    build('Left', 1);
    build('Right', -1);
    return this;
  }

  private along(
    joint: Joint,
    color: number | Color,
    from: Triple,
    to: Triple,
    make: (length: number) => BufferGeometry,
  ): this {
    const direction = new Vector3(...to).sub(new Vector3(...from));
    const geometry = make(direction.length()).translate(0, direction.length() / 2, 0);
    return this.add(
      joint,
      color,
      geometry
        .applyQuaternion(new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), direction.normalize()))
        .translate(...from),
    );
  }
}
