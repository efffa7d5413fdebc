// Spring bones: robes, sleeves, hair, rags and flames follow the body.
import { MathUtils, type Object3D, Quaternion, Vector3 } from 'three';
import type { Spring } from './figure.js';
import type { Limb } from './ik.js';

interface Strand extends Spring {
  readonly bone: Object3D;
  readonly metres: number;
  /** Its direction at rest, and for a skirt the way out from the hips. */
  readonly rest: Vector3;
  readonly outward: Vector3;
  /** Of its tail, in the world. */
  readonly place: Vector3;
  readonly velocity: Vector3;
  readonly lastGoal: Vector3;
}

const DAMPING_RATIO = 0.35;
const MAX_SWING_RADIANS = 1.15;
/** Longer steps would be unstable. */
const MAX_SECONDS = 1 / 50;
/** Metres a second squared, standing and for each metre a second. A flame always flutters. */
const FLUTTER = { breeze: 1.2, wake: 3, flame: 22 };
/** A skirt flies out in a spin that lasts. */
const FLARE = { radians: 1.7, fullRadiansPerSecond: 35, easing: 9 };
/** How far the wind can fold a skirt in, and a knee lift it. */
const MAX_FOLD_RADIANS = 0.45;
const MAX_LIFT_RADIANS = 1.76;
const HEM_METRES = 0.04;
/** A skirt bunches up against the ground, to this much of its length, before it spreads. */
const MIN_BUNCHED = 0.5;
const DOWN = new Vector3(0, -1, 0);
const [head, goal, aim, force, out, down, gap, parentScale] = Array.from({ length: 8 }, () => new Vector3());
const [parentTurn, hipsTurn, swing, none] = Array.from({ length: 4 }, () => new Quaternion());

export class Springs {
  private readonly strands: Strand[] = [];
  private readonly hips: Object3D;
  /** Along the legs. */
  private readonly spheres: Vector3[];
  private readonly lastHipsTurn = new Quaternion();
  private flareRadians = 0;
  private seconds = 0;

  /** The figure must be at rest. */
  constructor(
    root: Object3D,
    private readonly legs: readonly Limb[],
    private readonly legRadiusMetres: number,
  ) {
    this.hips = root.getObjectByName('hips') as Object3D;
    this.spheres = Array.from({ length: 4 * legs.length }, () => new Vector3());
    root.traverse((bone) => {
      const spring = bone.userData as Spring;
      if (!spring.tail) return;
      const rest = new Vector3(...spring.tail);
      const outward = bone.getWorldPosition(new Vector3()).setY(0).normalize();
      const [place, velocity, lastGoal] = [new Vector3(), new Vector3(), new Vector3()];
      this.strands.push({
        ...spring,
        bone,
        metres: rest.length(),
        rest: rest.normalize(),
        outward,
        place,
        velocity,
        lastGoal,
      });
    });
  }

  step(seconds: number, floorMetres: number, isCut: boolean): void {
    this.seconds += seconds;
    const spunRadians = this.hips.getWorldQuaternion(hipsTurn).angleTo(this.lastHipsTurn);
    this.lastHipsTurn.copy(hipsTurn);
    const flare = Math.min(1, spunRadians / Math.max(seconds, 1e-3) / FLARE.fullRadiansPerSecond) ** 2;
    this.flareRadians = isCut ? 0 : MathUtils.damp(this.flareRadians, FLARE.radians * flare, FLARE.easing, seconds);
    for (const [i, [thigh, shin, foot]] of this.legs.entries()) {
      const [upper, knee, lower, ankle] = this.spheres.slice(4 * i);
      thigh.getWorldPosition(upper).lerp(shin.getWorldPosition(knee), 0.6);
      lower.lerpVectors(knee, foot.getWorldPosition(ankle), 0.5);
    }
    // Parents come first.
    for (const [i, strand] of this.strands.entries()) {
      const { bone, rest, metres, place, velocity, plumb = 0, weight = 0 } = strand;
      const parent = bone.parent as Object3D;
      parent.matrixWorld.decompose(head, parentTurn, parentScale);
      head.copy(bone.position).applyMatrix4(parent.matrixWorld);
      goal.copy(rest).addScaledVector(DOWN, -plumb).applyQuaternion(parentTurn.normalize());
      goal
        .addScaledVector(DOWN, plumb + weight)
        .setLength(metres)
        .add(head);
      if (isCut) {
        place.copy(goal);
        velocity.set(0, 0, 0);
      } else if (seconds > 0) this.integrate(strand, i, Math.min(seconds, MAX_SECONDS));
      strand.lastGoal.copy(goal);
      aim.subVectors(place, head).normalize();
      const excess = aim.angleTo(goal.sub(head).normalize()) - MAX_SWING_RADIANS;
      if (excess > 0)
        aim.applyQuaternion(swing.copy(none).rotateTowards(new Quaternion().setFromUnitVectors(aim, goal), excess));
      if (strand.isSkirt) this.clearLegs(strand);
      this.clearFloor(strand, floorMetres);
      gap.copy(head).addScaledVector(aim, metres).sub(place);
      place.add(gap);
      // Half of a push is kept as speed, so cloth is flicked and not fired.
      if (seconds > 0 && !isCut) velocity.addScaledVector(gap, 0.5 / Math.max(seconds, MAX_SECONDS));
      bone.quaternion.setFromUnitVectors(rest, aim.applyQuaternion(parentTurn.invert()));
      bone.updateWorldMatrix(false, false);
    }
  }

  private integrate(
    { hertz, drag, place, velocity, lastGoal, metres, weight = 0 }: Strand,
    index: number,
    seconds: number,
  ): void {
    const omega = 2 * Math.PI * hertz;
    const flutter =
      metres * (weight < 0 ? FLUTTER.flame : FLUTTER.breeze) +
      metres * FLUTTER.wake * 3 * Math.min(6, velocity.length());
    const beat = this.seconds * (weight < 0 ? 11 : 2.2) + 2.4 * index;
    const ripple = Math.min(1, velocity.length() / 2) * Math.sin(17 * this.seconds + 1.9 * index);
    force.set(Math.sin(beat) * 0.5 + 0.5 * ripple, 0.5 * ripple, 0.5 * Math.cos(1.3 * beat)).multiplyScalar(flutter);
    force.addScaledVector(gap.subVectors(goal, place), omega ** 2);
    force.addScaledVector(
      gap.subVectors(goal, lastGoal).divideScalar(seconds).sub(velocity),
      2 * DAMPING_RATIO * omega,
    );
    velocity.addScaledVector(force, seconds).divideScalar(1 + drag * seconds);
    place.addScaledVector(velocity, seconds);
  }

  /** Swings `aim` outward until the legs are inside it. This has no memory, so a fast leg cannot tunnel through. */
  private clearLegs({ outward, metres, rest }: Strand): void {
    const radius = this.legRadiusMetres;
    out.copy(outward).applyQuaternion(hipsTurn);
    down.copy(DOWN).applyQuaternion(hipsTurn);
    const radians = Math.atan2(aim.dot(out), aim.dot(down));
    let needed = Math.max(radians, Math.atan2(rest.dot(outward), -rest.y) - MAX_FOLD_RADIANS + this.flareRadians);
    for (const sphere of this.spheres) {
      gap.subVectors(sphere, head);
      const [across, below] = [gap.dot(out), gap.dot(down)];
      const distance = Math.hypot(across, below);
      const tangent = Math.atan2(across, below) + Math.asin(Math.min(0.9, radius / distance));
      // One that is past the hem matters less and less.
      needed = Math.max(needed, tangent - (0.6 * Math.max(0, distance - metres)) / radius);
    }
    aim.applyAxisAngle(gap.crossVectors(down, out), Math.min(needed, Math.max(radians, MAX_LIFT_RADIANS)) - radians);
  }

  private clearFloor({ bone, metres, outward, isSkirt }: Strand, floorMetres: number): void {
    const room = (head.y - floorMetres - HEM_METRES) / (metres * parentScale.y);
    const bunched = isSkirt && aim.y < -room ? MathUtils.clamp(room / Math.max(-aim.y, 1e-3), MIN_BUNCHED, 1) : 1;
    if (isSkirt) bone.scale.setScalar(bunched);
    const lowest = MathUtils.clamp(-room / bunched, -1, 0.2);
    if (aim.y >= lowest - 1e-4) return;
    aim.addScaledVector(out.copy(outward).applyQuaternion(hipsTurn), 0.3);
    aim
      .setY(0)
      .setLength(Math.sqrt(1 - lowest ** 2))
      .setY(lowest);
  }
}
